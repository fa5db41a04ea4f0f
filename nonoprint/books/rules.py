"""What Amazon KDP asks of a paperback in black ink on white paper, with no bleed."""

import re
from typing import NamedTuple

from nonoprint.model.errors import InputError
from nonoprint.render.page import INCH
from nonoprint.render.paper import PAPERS
from nonoprint.words.text import unknown

FEWEST_PAGES = 24
LEAST_MARGIN = 0.25 * INCH
LEAST_TEXT = 7.0
LEAST_LARGE_TEXT = 18.0
LEAST_LINE = 0.75
LEAST_TINT = 0.1
PAGE_THICKNESS = 0.002252 * INCH

_GUTTERS = {150: 0.375, 300: 0.5, 500: 0.625, 700: 0.75, 828: 0.875}
"""In inches, by the most pages that each serves."""


class Trim(NamedTuple):
    name: str
    width: float
    height: float
    most_pages: int = max(_GUTTERS)


TRIMS = {
    trim.name.lower(): trim
    for trim in (
        Trim("8.5x11", 8.5 * INCH, 11 * INCH, 590),
        Trim("8x10", 8 * INCH, 10 * INCH),
        Trim("7x10", 7 * INCH, 10 * INCH),
        Trim("6x9", 6 * INCH, 9 * INCH),
        Trim("A4", *PAPERS["a4"], 780),
        Trim("A5", *PAPERS["a5"]),
    )
}
DEFAULT_TRIM = TRIMS["8.5x11"]


def parse_trim(text: str) -> Trim:
    """Read `6x9`, `6 × 9 in`, `8,5x11` or `A5`."""
    name = re.sub(r'\s|"|inches|inch|in', "", text.lower()).replace("×", "x").replace(",", ".")
    if trim := TRIMS.get("8.5x11" if name == "letter" else name):
        return trim
    # No nearest choice is offered: a trim that is spelt nearly the same is another size.
    raise InputError(unknown("trim", text, []), f"choose from {', '.join(TRIMS)}", field="trim")


def least_gutter(pages: int) -> float:
    """The narrowest inside margin that a book of this many pages may have."""
    return _GUTTERS[min((most for most in _GUTTERS if most >= pages), default=max(_GUTTERS))] * INCH


def inches(points: float) -> str:
    return f"{points / INCH:.3f}".rstrip("0").rstrip(".") + " in"
