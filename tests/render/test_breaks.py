import pytest

from nonoprint.render.breaks import pieces


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("  two \t words ", " two| words"),
        ("Ligne\xa03\xa0: noircir", " Ligne\xa03\xa0:| noircir"),
        ("行は、ちょっと。", " 行|は、|ちょっ|と。"),
        ("ブロック「3」をC2-E2の5マスに", " ブロック|「3」|を|C2-E2の|5マス|に"),
    ],
)
def test_where_a_line_may_end(text, expected):
    assert "|".join(pieces(text)) == expected
