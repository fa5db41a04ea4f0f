"""What an ink is called."""

from functools import cache

from nonoprint.words.languages import Language
from nonoprint.words.text import printable


def colour_name(name: str, language: Language) -> str:
    """A pencil's name is translated. Any other came with a puzzle, and stays as it is."""
    return _pencils(language).get(name) or printable(name)


@cache
def _pencils(language: Language) -> dict[str, str]:
    return {
        # Translators: the pencils of a school box, as each name stands alone in a legend.
        "black": language.pgettext("colour", "black"),
        "red": language.pgettext("colour", "red"),
        "orange": language.pgettext("colour", "orange"),
        "yellow": language.pgettext("colour", "yellow"),
        "green": language.pgettext("colour", "green"),
        "blue": language.pgettext("colour", "blue"),
        "light blue": language.pgettext("colour", "light blue"),
        "purple": language.pgettext("colour", "purple"),
        "pink": language.pgettext("colour", "pink"),
        "brown": language.pgettext("colour", "brown"),
        # Translators: a pale sandy brown, like beige.
        "tan": language.pgettext("colour", "tan"),
        "grey": language.pgettext("colour", "grey"),
    }
