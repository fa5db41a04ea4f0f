import pytest

from nonoprint.terminal.events import IGNORED, Mouse, key_name, read_sequence


@pytest.mark.parametrize(
    ("sent", "event"),
    [
        (b"A", "up"),
        (b"1;2D", "shift-left"),
        (b"3~", "delete"),
        (b"15~", IGNORED),
        (b"1;5a", IGNORED),
        (b"[A", IGNORED),
        (b"<0;1;2M", Mouse("left", 0, 1)),
        (b"<16;1;2M", Mouse("left", 0, 1)),
        (b"<34;300;2M", Mouse("drag", 299, 1)),
        (b"<2;5;6m", Mouse("release", 4, 5)),
        (b"<66;5;6M", IGNORED),
        (b"<1;5;6M", Mouse("middle", 4, 5)),
        (b'M"\xf0!', Mouse("right", 207, 0)),
        (b"M#!!", Mouse("release", 0, 0)),
    ],
)
def test_a_sequence_is_read_to_its_end_and_no_further(sent, event):
    codes = iter(sent + b"q")
    assert read_sequence(codes.__next__) == event
    assert bytes(codes) == b"q"


@pytest.mark.parametrize("sent", [b"", b"<0;1", b"M", b"1" * 1000])
def test_a_sequence_that_never_ends_is_ignored(sent):
    codes = iter(sent)
    assert read_sequence(lambda: next(codes, -1)) == IGNORED


def test_keys_have_names():
    names = ["ctrl-z", "enter", "space", "backspace", "U", IGNORED]
    assert [*map(key_name, b"\x1a\r \x7fU\xc3")] == names
