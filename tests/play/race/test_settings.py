import pytest

from nonoprint.model.errors import InputError
from nonoprint.play.race.settings import Settings, clean_name


@pytest.mark.parametrize(
    ("given", "name"),
    [
        ("  Ada \t\n Byron ", "Ada Byron"),
        ("Nguye\u0302\u0303n", "Nguyễn"),
        ("<b>Даша</b>", "<b>Даша</b>"),
        ("A\u202eda\x1b\x00 \ud800", "Ada"),
        ("👩\u200d🚀", "👩\u200d🚀"),
    ],
)
def test_a_name_is_tidied_and_stays_text(given, name):
    assert clean_name(given) == name


@pytest.mark.parametrize("given", ["", "   ", "\u200b\u200d", "\u0301", "x" * 25])
def test_a_name_must_be_seen_and_be_short(given):
    with pytest.raises(InputError, match="name"):
        clean_name(given)


def test_settings_are_checked():
    with pytest.raises(InputError, match="5, 8, 10, 15, 20 or 30"):
        Settings(size=100)
    with pytest.raises(InputError, match='Did you mean "hard"'):
        Settings(difficulty="herd")
