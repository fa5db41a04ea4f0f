import pytest

from nonoprint.model.errors import InputError
from tests.support.puzzle_files import COLUMNS, ROWS, SAMPLES, clues, read


@pytest.mark.parametrize("name", ["mk", "nin", "cwd"])
def test_a_blank_line_serves_as_an_empty_clue(name):
    assert clues(read(SAMPLES[name].replace("\n0\n", "\n\n"))) == (ROWS, COLUMNS)


@pytest.mark.parametrize("extension", [".txt", None])
@pytest.mark.parametrize("name", ["mk", "nin", "cwd"])
def test_a_size_is_read_the_only_way_round_that_holds_the_clues(name, extension):
    with pytest.warns(match="size is read as 4×3, since 3×4 cannot hold its clues"):
        puzzle = read(SAMPLES[name][2::-1] + SAMPLES[name][3:], extension or f".{name}")
    assert clues(puzzle) == (ROWS, COLUMNS)


def test_clues_that_no_size_holds_are_read_as_given():
    assert clues(read("3 2\n2\n2\n1\n1\n1\n")) == (((2,), (2,)), ((1,), (1,), (1,)))


def test_surplus_lines_after_a_nin_are_ignored():
    assert clues(read(SAMPLES["nin"] + "0\n7 7\n" * 90)) == (ROWS, COLUMNS)


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("nin", "4 3", "3 3", "line 1: The size calls for 6 clues, but the file has 7"),
        ("nin", "4 3", "5 3", "line 1: The size calls for 8 clues, but the file has 7"),
        ("nin", "2 1", "2 l", 'line 2: "2 l" is not a clue'),
        ("nin", "2 1", "2r 1", 'line 2: "2r 1" is not a clue'),
        ("nin", "4 3", "4 3 2", "line 1: Expected the size here: width, then height"),
        ("mk", "3 4", "4 4", "line 1: The size calls for 4 row clues, but the file has 3"),
        ("mk", "3 4", "0 4", "line 1: A grid needs at least one row"),
        ("cwd", "2 1", "0 1", "line 3: A clue is numbers above 0, or 0 alone"),
    ],
)
def test_faults(name, old, new, message):
    with pytest.raises(InputError, match=message):
        read(SAMPLES[name].replace(old, new), f".{name}")


def test_an_mk_without_its_divider_keeps_its_sides():
    assert clues(read(SAMPLES["mk"].replace("#\n", ""), ".mk")) == (ROWS, COLUMNS)


@pytest.mark.parametrize("text", ["1 2\n1\n0\n1\n", "1 2\n2\n2\n1\n"], ids=["both", "neither"])
def test_an_mk_without_its_divider_is_refused_unless_one_way_round_adds_up(text):
    with pytest.raises(InputError, match="line 1: No line with only # divides"):
        read(text, ".mk")
