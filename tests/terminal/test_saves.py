import json
import os

import pytest

from nonoprint import Game, InputError
from nonoprint.terminal.attempt import Attempt
from tests.support.shared import ROOT

VERSION_1 = (ROOT / "tests/data/save_v1.json").read_text()
VERSION_2 = (ROOT / "tests/data/save_v2.json").read_text()


def put(saves, text):
    saves.folder.mkdir(exist_ok=True)
    (saves.folder / "game.json").write_text(text)


def changed(path, value, text=VERSION_1):
    record = json.loads(text)
    *parents, key = path.split(".")
    (record[parents[0]] if parents else record)[key] = value
    return json.dumps(record)


def test_version_1_is_read_for_ever(saves):
    put(saves, VERSION_1)
    (attempt,) = saves.unfinished()
    game = attempt.game
    assert (attempt.label, attempt.following) == ("4×3 easy, demo.json no. 1", ("--size=4x3",))
    assert (str(attempt.clock), attempt.cursor, game.puzzle.title) == ("1:23", (3, 1), "Hook")
    assert game.marks == ("#x##", "....", "....")
    assert game.redo()
    assert game.marks == ("#x##", "...x", "...x")
    assert sum(iter(game.undo, False)) == 2
    assert game.marks == (".x..", "....", "....")


def test_version_2_is_read_for_ever_and_written_back_whole(saves):
    put(saves, VERSION_2)
    (attempt,) = saves.unfinished()
    saves.keep(attempt)
    (path,) = saves.folder.iterdir()
    assert json.loads(path.read_text()) == json.loads(VERSION_2)
    game = attempt.game
    assert (attempt.ink, attempt.help_had, game.puzzle.license) == ("b", "2 hints, 1 check", "MIT")
    assert (game.cell(1, 1), game.struck("row", 0)) == ("maybe", (True, False))
    assert game.redo() and game.status == "won"
    assert sum(iter(game.undo, False)) == 4
    assert (game.marks, game.struck("row", 0)) == (("...", "x.."), (False, False))


def test_a_black_puzzles_save_has_the_name_that_it_had_in_version_1(saves):
    put(saves, VERSION_1)
    list(saves.unfinished())
    assert [path.stem for path in saves.folder.iterdir()] == ["99319ae92af856be"]


def test_the_same_numbers_in_other_inks_have_a_save_of_their_own(saves, in_colour):
    game = in_colour("rb")
    game.fill(0, 0, "r")
    saves.keep(Attempt(game, ""))
    assert saves.find(game.puzzle) and not saves.find(in_colour("br").puzzle)


def test_a_save_under_any_name_ends_with_its_game(saves):
    put(saves, VERSION_1)
    (attempt,) = saves.unfinished()
    attempt.gave_up = True
    saves.keep(attempt)
    assert list(saves.folder.iterdir()) == []


def test_each_puzzle_has_its_own_save_and_the_last_played_comes_first(saves):
    for age, rows in enumerate([["##."], ["#.#"], ["###"]]):
        game = Game.from_grid(rows)
        game.fill(0, 0)
        saves.keep(Attempt(game, rows[0]))
        os.utime(max(saves.folder.iterdir(), key=os.path.getmtime), (100 - age, 100 - age))
    assert [attempt.label for attempt in saves.unfinished()] == ["##.", "#.#", "###"]
    assert saves.find(Game.from_grid(["#.#"]).puzzle).label == "#.#"
    assert saves.find(Game.from_grid(["#.."]).puzzle) is None


DAMAGED = [
    "",
    "null",
    "[" * 100_000,
    VERSION_1[:200],
    changed("nonoprint_save", "one"),
    changed("label", 5),
    changed("following", [None]),
    changed("seconds", float("nan")),
    changed("cursor", [4, 0]),
    changed("cursor", [0.5, 0]),
    changed("puzzle.rows", [[-1], [2], []]),
    changed("puzzle.title", ["Hook"]),
    changed("puzzle.solution", ["####", "....", "...."]),
    changed("game.marks", ["####", "....", "...."]),
    changed("game.marks", ["#x##", "...."]),
    changed("game.undo", []),
    changed("game.undo", [[0, 0, "."]]),
    changed("game.redo", [[3, 1, "xx"]]),
    changed("game.redo", [[-1, 1, "x"]]),
    changed("game.redo", [[4, 1, "x!x"]]),
    changed("game.redo", [[4, 1, ["x"]]]),
    changed("ink", "rb", VERSION_2),
    changed("hints", -1, VERSION_2),
    changed("puzzle.author", 5, VERSION_2),
    changed("puzzle.palette", {"r": {"name": "red", "rgb": "red"}}, VERSION_2),
    changed("game.struck", "xx....", VERSION_2),
    changed("game.struck", "x", VERSION_2),
    changed("game.redo", [[7, 1, "?"]], VERSION_2),
    changed("game.redo", [[12, 1, "x"]], VERSION_2),
]


@pytest.mark.parametrize("text", DAMAGED, ids=range(len(DAMAGED)))
def test_a_damaged_save_is_set_aside_whole(saves, text):
    put(saves, text)
    assert list(saves.unfinished()) == []
    (aside,) = saves.folder.iterdir()
    assert aside.read_text() == text
    assert saves.problems == [f"A saved game was damaged, and is set aside as {aside}."]


def test_a_newer_save_is_left_alone(saves):
    put(saves, VERSION_1)
    (attempt,) = saves.unfinished()
    (path,) = saves.folder.iterdir()
    path.write_text('{"nonoprint_save": 3}')
    assert list(saves.unfinished()) == []
    assert "saved by a newer nonoprint" in saves.problems[0]
    with pytest.raises(InputError, match="newer nonoprint"):
        saves.find(attempt.game.puzzle)
    assert path.read_text() == '{"nonoprint_save": 3}'


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_that_an_editor_wrote_back_is_read(saves, encoding):
    saves.folder.mkdir(exist_ok=True)
    (saves.folder / "game.json").write_text(VERSION_1, encoding, newline="\r\n")
    assert [attempt.game.marks[0] for attempt in saves.unfinished()] == ["#x##"]
