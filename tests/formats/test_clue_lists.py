import pytest
from hypothesis import given, settings

from nonoprint.formats.parsing import clues_text
from nonoprint.model.errors import InputError
from nonoprint.model.puzzle import Puzzle
from nonoprint.model.work import Watcher, working
from tests.support.puzzle_files import COLUMNS, ROWS, clues, pictures, read

R, C = clues_text(ROWS), clues_text(COLUMNS)


@pytest.mark.parametrize(
    "text",
    [
        f"{R}\n{C}",
        f"{R}\n\n\n{C}".replace(" ", ","),
        f"{R}-----\n{C}",
        f"* A remark\n{R}&\n* Another\n{C}",
        f"{R},\n{C}",
        f"4x3\n{R}{C}",
        f"3,4\n\n{R}\n{C}",
        f"3\n{R}4\n{C}",
        f"{R}{C}",
        "2 1\n0 0\n0 3\n\n0 1\n1 1\n1 0\n1 1\n",
        "2 1, 0, 3\n1, 1 1, 1, 1 1\n",
        "2,1 0 3\n1 1,1 1 1,1\n",
        "2 1;;3\n1;1 1;1;1 1\n",
        "[[2, 1], [], [3]]\n[[1], [1, 1], [1], [1, 1]]\n",
    ],
)
def test_layouts(text):
    with pytest.warns() as said:
        assert clues(read(text, ".txt")) == (ROWS, COLUMNS)
    assert "the first list is read as the rows" in str(said[-1].message)


@pytest.mark.parametrize(
    "text",
    [
        f"# columns\n{C}# rows\n{R}",
        f"A cat\n\nRow clues:\n{R}\nColumn clues:\n{C}",
        f"[Size]\n3\n4\n[Row clues]\n{R}[Column clues]\n{C}[Score]\n7\n",
    ],
)
def test_headings_say_which_list_is_which(text, recwarn):
    assert clues(read(text)) == (ROWS, COLUMNS) and not recwarn


def test_one_number_is_the_side_of_a_square():
    assert clues(read("2\n2\n1\n2\n1\n")) == (((2,), (1,)), ((2,), (1,)))


def test_lists_with_no_solution_are_left_to_the_solver():
    with pytest.warns(match="first list"):
        assert clues(read("3\n1 1\n\n1\n1\n1\n")) == (((3,), (1, 1)), ((1,), (1,), (1,)))


def test_ones_could_be_a_picture_too():
    with pytest.warns(match=r"either 3×3 \(lists\) or 1×6 \(drawing\)"):
        assert read("1\n1\n1\n\n1\n1\n1\n").size == "3×3"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1 1 1\n2\n7\n", "cannot be divided"),
        ("3\n1 1\n0\n0\n2\n1\n2\n0\n", "can be read as 6×2 or as 5×3"),
        ("3\n1 l\n\n2\n1\n2\n", 'line 2: "1 l" is not a clue'),
    ],
)
def test_faults(text, message):
    with pytest.raises(InputError, match=message):
        read(text)


@settings(max_examples=40)
@given(pictures(3, 9))
def test_lists_are_never_read_as_another_puzzle_in_silence(picture):
    puzzle = Puzzle.from_solution(picture)
    said = []
    with working(Watcher(warning=said.append)):
        try:
            back = read(f"{clues_text(puzzle.rows)}\n{clues_text(puzzle.columns)}")
        except InputError as error:
            assert "can be read as" in str(error)
        else:
            assert clues(back) == clues(puzzle) or "could be either" in str(said[-1])
