import json

import pytest

from nonoprint import Game, Puzzle
from tests.support.shared import ROOT

TABLE = json.loads((ROOT / "tests/data/stroke_cases.json").read_text())


@pytest.mark.parametrize("case", TABLE["cases"], ids=lambda case: case["name"])
def test_the_table_of_cases(case):
    game = Game(Puzzle(**TABLE["puzzles"][case["puzzle"]]))
    for move in case["moves"]:
        if move["move"] == "stroke":
            game.stroke(move["from"], move["to"], move["mark"])
        else:
            getattr(game, move["move"])(*move.get("at", ()))
    assert case["expect"] == {
        "marks": list(game.marks),
        "status": game.status,
        "satisfied_rows": [y for y in range(game.height) if game.row_satisfied(y)],
        "satisfied_columns": [x for x in range(game.width) if game.col_satisfied(x)],
        "can_undo": game.can_undo,
        "can_redo": game.can_redo,
    }
