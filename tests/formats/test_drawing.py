import pytest

from nonoprint.model.errors import InputError
from tests.support.puzzle_files import SAMPLES, read, sample


@pytest.mark.parametrize("marks", ["#.", "X-", "x.", "10", "█·", "*_"])
@pytest.mark.parametrize("gap", ["", " ", "\t"])
def test_marks(marks, gap):
    assert read(gap.join(SAMPLES["drawing"].translate(str.maketrans("#.", marks)))) == sample()


def test_a_full_grid():
    assert read("##\n##").rows == ((2,), (2,))
    with pytest.warns(match="a full 2×2 grid, though its spaces could be empty cells"):
        assert read("1 1\n1 1").rows == ((2,), (2,))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("##.#\n\n...\n", "line 3: This row has 3 cells, but the first has 4"),
        ("1101\n000\n0111", "line 2: This row has 3 cells"),
        ("##.#\n.q..\n", 'line 2: "q" is not a mark'),
        ("##.#\n.x..\n", 'line 2: Both "#" and "x" are used'),
        ("# #\n# #\n", "Mark each empty cell with a dot"),
        ("##\n#\n", "line 2: This row has 1 cell"),
    ],
)
def test_faults(text, message):
    with pytest.raises(InputError, match=message):
        read(text, ".txt")
