import pytest

from nonoprint.terminal.player import times_table
from nonoprint.terminal.session import Session
from tests.support.screens import WIN, type_in
from tests.support.shared import ROOT

VERSION_1 = (ROOT / "tests/data/player_v1.json").read_text()


def test_version_1_is_read_for_ever(saves):
    saves.player.path.write_text(VERSION_1)
    record = saves.player.record()
    assert (record.auto_cross, record.tried) == (True, ["0123456789abcdef"])
    assert times_table(record.best) == [
        "Size          easy   medium     hard   expert",
        "5×5           0:21     1:04        -        -",
        "15×15            -        -  1:02:05        -",
    ]


def test_only_a_quicker_solve_is_a_new_best(session_on, saves, now):
    said = []
    for gap, seconds in enumerate((70, 90, 65)):
        session = type_in(session_on(["".join(".#"[x != gap] for x in range(3))]), "s end m")
        now[0] += seconds
        said.append(
            type_in(session, "home " + " ".join(("f l", "l")[x == gap] for x in range(3))).standing
        )
    assert said == [
        "That sets your best time at 3×1 easy.",
        "Your best at 3×1 easy is 1:10.",
        "A new best at 3×1 easy! It was 1:10.",
    ]
    assert saves.player.record().best == {"3×1": {"easy": 65}}


@pytest.mark.parametrize("earlier", ["i", "!", "i r", "f r y", "a y r", "a y"])
@pytest.mark.parametrize("is_reopened", [False, True])
def test_help_or_a_second_try_sets_no_time(session_on, saves, earlier, is_reopened):
    session = type_in(session_on(), f"{earlier} escape home")
    if is_reopened or session.attempt.is_over:
        session = session_on()
    assert "Only an unaided first try" in type_in(session, WIN).standing
    assert saves.player.record().best == {}


def test_solving_it_again_sets_no_time(session_on, saves, now):
    session = type_in(session_on(), "f")
    now[0] = 50
    type_in(session, f"{WIN.removeprefix('f')} r home k {WIN}")
    assert (session.game.status, str(session.attempt.clock)) == ("won", "0:00")
    assert saves.player.record().best == {"4×3": {"easy": 50}}


def test_a_hint_before_any_mark_is_saved(session_on, saves):
    type_in(session_on(), "i")
    assert next(saves.unfinished()).hints == 1


def test_a_version_1_save_sets_no_time_even_once_saved_again(saves):
    saves.folder.mkdir()
    (saves.folder / "a.json").write_bytes((ROOT / "tests/data/save_v1.json").read_bytes())
    saves.keep(next(saves.unfinished()))
    session = type_in(Session(next(saves.unfinished()), "", saves, None), "home s l f")
    assert "counted no hints" in session.standing
    assert saves.player.record().best == {}


def test_an_unfair_puzzle_has_no_time(session_on):
    assert "not fair" in type_in(session_on(["#.", ".#"]), "f l j f").standing


@pytest.mark.parametrize(
    "text", ["", "[]", VERSION_1.replace("21.25", "-1"), VERSION_1.replace('"15', '"big')]
)
def test_a_damaged_file_is_set_aside_and_the_player_is_told(session_on, saves, text):
    saves.player.path.write_text(text)
    assert "best times was damaged" in session_on().notice
    assert [path.read_text() for path in saves.folder.parent.glob("*.damaged")] == [text]


def test_a_newer_file_is_left_alone_and_no_time_is_claimed(session_on, saves):
    saves.player.path.write_text('{"nonoprint_player": 2}')
    session = session_on()
    assert "newer nonoprint" in session.notice
    assert type_in(session, f"X {WIN}").standing == "This time could not be kept."
    assert saves.player.path.read_text() == '{"nonoprint_player": 2}'
