"""A cover's three colours, and the choice of ones that can be read on them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from nonoprint.model.errors import InputError
from nonoprint.model.palette import PENCIL_BOX, channels
from nonoprint.sheets.inks import luminance, takes_black
from nonoprint.words.text import unknown

LEAST_CONTRAST = 4.5
"""What the Web Content Accessibility Guidelines ask of text."""
LEAST_SHAPE_CONTRAST = 1.5
"""Below this a badge or a band is lost on its ground."""
PAPER, INK = "#ffffff", "#000000"

_STEPS = 20


class Colours(NamedTuple):
    ground: str
    accent: str
    second: str

    @property
    def darkest(self) -> str:
        return min(self, key=luminance)


def contrast(one: str, other: str) -> float:
    """From 1 to 21."""
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def mixed(one: str, other: str, share: float) -> str:
    """With that share of the other."""
    levels = zip(channels(one), channels(other), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in levels).hex()


def legible(ground: str, *wanted: str, least: float = LEAST_CONTRAST) -> str:
    """The first wanted colour that stands out; or the first, darkened or paled until it does."""
    extreme = INK if takes_black(ground) else PAPER
    shades = (mixed(wanted[0], extreme, step / _STEPS) for step in range(1, _STEPS))
    return next((each for each in (*wanted, *shades) if contrast(each, ground) >= least), extreme)


def parse_colours(value: str | Sequence[str]) -> tuple[str, ...]:
    """Read `["#14213d", "gold"]` or `navy, #fc0`."""
    parts = [value] if isinstance(value, str) else value
    words = [word for part in parts for word in re.split(r"[,;]|(?=#)", part) if word.strip()]
    if not 1 <= len(words) <= len(Colours._fields):
        raise InputError(
            f"A cover has one to three colours, not {len(words)}.",
            "give the background, and then up to two accents",
            field="cover_colours",
        )
    return tuple(map(_parse_colour, words))


def _parse_colour(text: str) -> str:
    from PIL import ImageColor

    word = "".join(text.lower().split())
    pencils = {ink.name.replace(" ", ""): ink.rgb for ink in PENCIL_BOX}
    if word in pencils:
        return pencils[word]
    if word in ImageColor.colormap:
        return "#" + bytes(ImageColor.getrgb(word)).hex()
    if digits := re.fullmatch("#?([0-9a-f]{6})|#([0-9a-f]{3})", word):
        return "#" + (digits[1] or "".join(2 * digit for digit in digits[2]))
    raise InputError(
        unknown("colour", text.strip(), []),
        'write it like "#d72832", or by a name such as "navy"',
        code="unknown-name",
        field="cover_colours",
    )
