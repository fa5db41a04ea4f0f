import json
from contextlib import closing
from pathlib import Path

import pytest

from nonoprint.play.wall.store import Solve, Store

PERSON, BOT = "00000000000a", "0000000000b0"


@pytest.fixture
def owner(cli):
    """Run `nonoprint wall` on a wall where a person solved two puzzles and a bot a thousand."""
    Path("data").mkdir()
    with closing(Store(Path("data"))) as store:
        store.add([Solve(1, 0xA, 1_700_000_000), Solve(2, 0xA, 1_700_000_040)])
        store.add([Solve(10 + n, 0xB0, 1_700_000_000 + 2 * n) for n in range(1000)])
    return lambda *arguments: cli("wall", *arguments, "--data", "data")


def test_the_busiest_come_first_with_their_pace(owner):
    rows = [line.split()[:3] for line in owner("players").out.splitlines()[1:]]
    assert rows == [[BOT, "1,000", "2.0"], [PERSON, "2", "40.0"]]
    assert json.loads(owner("players", "--json", "--count", 1).out) == {
        "player": BOT,
        "solved": 1000,
        "first": "2023-11-14T22:13:20+00:00",
        "last": "2023-11-14T22:46:38+00:00",
    }


def test_undo_takes_back_only_that_player_s_solves(owner):
    assert owner("undo", BOT.upper(), BOT).out == "Undid 1,000 solves by 1 player.\n"
    assert json.loads(owner("players", "--json").out)["player"] == PERSON
    assert owner("undo", PERSON).code == 0
    assert owner("players").out == "Nobody has solved a puzzle yet.\n"


@pytest.mark.parametrize(
    ("other", "code", "words"),
    [("00000000000c", 1, "nothing was undone"), ("1 OR 1=1", 2, "is not a player's id")],
)
def test_one_wrong_id_undoes_nothing(owner, other, code, words):
    result = owner("undo", BOT, other)
    assert (result.code, words in result.err) == (code, True)
    assert BOT in owner("players").out


def test_a_mistyped_folder_is_not_made(cli):
    result = cli("wall", "players", "--data", "elsewhere")
    assert (result.code, list(Path().iterdir())) == (2, [])
    assert "elsewhere holds no wall" in result.err
