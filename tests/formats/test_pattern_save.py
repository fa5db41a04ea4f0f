import pytest

from nonoprint.model.errors import InputError
from tests.support.puzzle_files import COLUMNS, ROWS, clues, read

SAVE = """SAVEFILE:41:Simon Tatham's Portable Puzzle Collection
GAME    :7:Pattern
PARAMS  :5:15x15
CPARAMS :3:4x3
DESC    :22:1/1.1/1/1.1/2.1//3,Al
MOVE    :8:F0,0,1,1
"""


def test_the_game_in_play_is_read_with_its_givens():
    puzzle = read(SAVE)
    assert (clues(puzzle), puzzle.givens) == ((ROWS, COLUMNS), ("#...", "....", "...."))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Pattern", "Mines", 'a saved game of "Mines"'),
        ("DESC", "SEED", "ends before its puzzle"),
        ("4x3", "4x4", "line 5: A 4×4 Pattern ID has 8 clues"),
    ],
)
def test_faults(old, new, message):
    with pytest.raises(InputError, match=message):
        read(SAVE.replace(old, new))
