import pytest

from nonoprint.terminal.attempt import Clock
from tests.support.screens import WIN, type_in


@pytest.mark.parametrize(
    ("keys", "marks"),
    [
        ("h k space end J x", "#... .... ...x"),
        ("l x h s L space", "#x## .... ...."),
        ("s l l j j x", "x... x... x..."),
        ("s l escape l f", "..#. .... ...."),
        ("f s l l u", "#... .... ...."),
        ("s L f u ctrl-y backspace", "###. .... ...."),
        ("f r n", "#... .... ...."),
        ("f r y U", ".... .... ...."),
        ("? f", ".... .... ...."),
        ("a f f", "#... .... ...."),
        ("f a y l f u backspace", "#... .... ...."),
        (f"{WIN} j f x", "#.## ##.. ...."),
        (f"{WIN} u", "#.## .... ...."),
    ],
)
def test_keys(session_on, keys, marks):
    assert type_in(session_on(), keys).game.marks == tuple(marks.split())


def test_the_clock_runs_from_the_first_mark_to_the_win(session_on, now):
    session = type_in(session_on(), "l h i escape home")
    now[0] = 100
    type_in(session, "f")
    now[0] = 165
    type_in(session, WIN.removeprefix("f "))
    now[0] = 500
    assert str(session.attempt.clock) == "1:05"
    type_in(session, "u")
    now[0] = 510
    assert str(session.attempt.clock) == "1:15"
    assert str(type_in(session, "r y").attempt.clock) == "0:00"
    assert str(Clock(3725.9)) == "1:02:05"


def test_moving_about_saves_the_clock_now_and_then(session_on, saves, now):
    session = type_in(session_on(), "f")
    now[0] = 60
    type_in(session, "l")
    assert next(saves.unfinished()).clock.seconds == 60


def test_a_hint_stays_until_it_is_followed(session_on):
    session = type_in(session_on(["###", "#..", "..."]), "J L i")
    assert session.cursor == (0, 0)
    assert type_in(session, "f l f l").notice.startswith("Row 1")
    assert type_in(session, "f").notice == ""


@pytest.mark.parametrize("ending", [WIN, "f a y", "f r y"])
def test_a_game_that_has_ended_is_not_resumed(session_on, saves, ending):
    type_in(session_on(), ending)
    assert list(saves.unfinished()) == []


def test_looking_at_a_puzzle_does_not_drop_another_windows_save(session_on, saves):
    looker = session_on()
    type_in(session_on(), "f")
    looker.autosave.save()
    assert len(list(saves.unfinished())) == 1


def test_a_game_that_cannot_be_saved_goes_on_and_is_not_left_unasked(session_on, saves):
    saves.folder.write_text("a file in the way")
    session = type_in(session_on(), "f n")
    assert "not being saved" in session.autosave.failure
    assert "could not be saved" in session.question.text
    saves.folder.unlink()
    type_in(session, "escape l x")
    assert session.autosave.failure == ""
    assert next(saves.unfinished()).game.marks[0] == "#x.."
