import pytest

from nonoprint.model.errors import InputError, NonoprintWarning
from tests.support.puzzle_files import SAMPLES, read, sample

MARKS, DIGITS = "x,X,,x\n,,,\n,x,x,x\n", SAMPLES["csv"]


@pytest.mark.parametrize(
    "text",
    [
        MARKS,
        MARKS.replace(",", ";"),
        MARKS.replace(",", "\t"),
        MARKS.replace(",", "\t").lower().replace("x", "1"),
        "sep=;\n" + MARKS.replace(",", ";"),
        '"#", "#","", "#"\n""\n,#,#,#',
        DIGITS.replace("1", "TRUE").replace("0", "FALSE"),
        DIGITS.replace("0", "0.000e+00").replace("1", "1.0"),
        ",,,,,\n" + "".join(f",{line},\n" for line in DIGITS.split()) + ",,,,,\n",
    ],
)
@pytest.mark.parametrize("extension", [".csv", ""])
def test_as_spreadsheets_save_it(text, extension):
    assert read(text, extension) == sample()


@pytest.mark.parametrize(
    ("text", "size", "edges"),
    [
        (",,\n,x,\n,,\n", "3×3", "first row, last row, first column and last column"),
        (MARKS + ",,,\n", "4×4", "last row"),
        (MARKS.replace("\n", ",\n"), "5×3", "last column"),
    ],
)
def test_unmarked_edges_count_but_not_in_silence(text, size, edges):
    with pytest.warns(NonoprintWarning, match=f"^in: .* {size}, counting the unmarked {edges}\\."):
        assert read(text).size == size


@pytest.mark.filterwarnings("error")
def test_a_stray_separator_at_the_end_of_a_row_adds_no_column():
    assert read(MARKS.replace("\n", ",\n", 1)) == sample()


def test_a_title_above():
    assert read(f'"Cat, asleep",,,\n,,,\n{MARKS}') == sample(title="Cat, asleep")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"A,B,C,D\n{MARKS}", 'line 1: "a" is not a mark'),
        (MARKS + "2,,,\n", 'line 4: "2" is not a mark'),
        (MARKS + "#,,,\n", "line 4: Both .* two colours"),
        (",,,\n,,,\n", "Colours are not saved"),
    ],
)
def test_faults(text, message):
    with pytest.raises(InputError, match=message):
        read(text, ".csv")
