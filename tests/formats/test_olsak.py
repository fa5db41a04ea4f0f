import pytest

from nonoprint.model.errors import InputError
from tests.support.puzzle_files import COLUMNS, ROWS, SAMPLES, clues, read

G = SAMPLES["g"]


@pytest.mark.parametrize(
    "text",
    [
        "Prose\nwidth 9\n\n12 34\n:\n2 1\n0\n3\n:-----\n1\n1 1\n1\n1 1\n: konec\nMore\n: prose\n",
        "#d\n 0:  #FFFFFF\n a:/ #000000\n:\n2a 1a\n\n3a\n:\n1a\n1a 1a\n1a\n1a 1a\n:\n",
        f"[A note]\n{G}",
        G.removesuffix(": end\n"),
    ],
)
def test_dialects(text):
    assert clues(read(text)) == (ROWS, COLUMNS)


def test_blank_lines_at_an_open_end_are_in_doubt():
    with pytest.warns(match="ends with 2 blank lines, not read as empty columns"):
        assert clues(read(G.replace(": end", "\n"))) == (ROWS, COLUMNS)


def test_a_blank_line_before_a_mark_is_a_clue():
    assert clues(read(":\n1\n\n:\n\n1\n\n:\n")) == (((1,), ()), ((), (1,), ()))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (G.replace("3", "3r"), 'row 3 has the ink "r", which no column has'),
        (f"#T\n{G}", r"line 1: This is a triangular puzzle \(a triddler\)"),
        (f"#d\n<:> white/black\n{G}", "line 2: This puzzle has triangular cells"),
        (G.removesuffix("1 1\n: end\n"), "line 9: The file ends early"),
        (":\n:\n:\n", "line 1: A grid needs at least one row"),
    ],
)
def test_faults(text, message):
    with pytest.raises(InputError, match=message):
        read(text)
