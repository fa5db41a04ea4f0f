"""What people choose at a table, checked where it comes in: the puzzle, and their names."""

import unicodedata
from dataclasses import dataclass

from nonoprint.model.errors import InputError
from nonoprint.model.puzzle import DIFFICULTIES
from nonoprint.words.text import listed, unknown

SIZES = (5, 10, 15, 20)
LEAST_SEATS, DEFAULT_SEATS, MOST_SEATS = 2, 4, 40
LONGEST_NAME = 24

# Persian and Indic names and joined emoji need these. Other format characters reorder or hide text.
_JOINERS = "\u200c\u200d"
_UNSEEN = ("Cc", "Cf", "Cs")


@dataclass(frozen=True)
class Settings:
    size: int = 10
    difficulty: str | None = None
    theme: str | None = None
    """None for a pattern."""

    def __post_init__(self) -> None:
        if self.size not in SIZES:
            raise InputError(f"The size in the browser is {listed(map(str, SIZES), 'or')}.")
        if self.difficulty is not None and self.difficulty not in DIFFICULTIES:
            raise InputError(unknown("difficulty", self.difficulty, DIFFICULTIES))


def clean_name(text: str) -> str:
    """The name on one line, without whatever is invisible or would disturb the text around it."""
    words = unicodedata.normalize("NFC", text).split()
    kept = [c for c in " ".join(words) if c in _JOINERS or unicodedata.category(c) not in _UNSEEN]
    name = " ".join("".join(kept).split())
    if not any(unicodedata.category(c)[0] in "LNPS" for c in name):
        raise InputError("Give a name, so that the others know who you are.")
    if len(name) > LONGEST_NAME:
        raise InputError(f"A name has at most {LONGEST_NAME} characters.")
    return name
