"""Cutting a line of text into runs that one font can draw."""

import unicodedata
from collections.abc import Sequence
from itertools import groupby

from nonoprint.errors import InputError, quoted
from nonoprint.sheets.fonts import Font
from nonoprint.sheets.page import Text


def set_runs(text: str, fonts: Sequence[Font], size: float) -> list[Text]:
    """The text from x = 0 on the baseline y = 0, each character in the first font that has it."""
    runs, x = [], 0.0
    for font, characters in groupby(text, lambda character: _font_for(character, text, fonts)):
        run = "".join(characters)
        runs.append(Text(x, 0, run, font, size, font.width(run) * size))
        x += runs[-1].width
    return runs


def character_name(character: str) -> str:
    return f"U+{ord(character):04X} {unicodedata.name(character, '')}".rstrip()


def _font_for(character: str, text: str, fonts: Sequence[Font]) -> Font:
    for font in fonts:
        if font.has(character):
            return font
    raise InputError(
        f"The font lacks {character_name(character)}, in {quoted(text)}. "
        "Leave it out, or give a font that has it with --font."
    )
