"""The trims, and what is asked of the marks on any paperback's page."""

import re
from typing import NamedTuple

from nonoprint.model.errors import InputError
from nonoprint.render.page import INCH
from nonoprint.render.paper import PAPERS
from nonoprint.words.text import unknown

LEAST_TEXT = 7.0
LEAST_LARGE_TEXT = 18.0
LEAST_LINE = 0.75
LEAST_TINT = 0.1


class Trim(NamedTuple):
    name: str
    width: float
    height: float


TRIMS = {
    trim.name.lower(): trim
    for trim in (
        Trim("8.5x11", 8.5 * INCH, 11 * INCH),
        Trim("8x10", 8 * INCH, 10 * INCH),
        Trim("7x10", 7 * INCH, 10 * INCH),
        Trim("6x9", 6 * INCH, 9 * INCH),
        Trim("A4", *PAPERS["a4"]),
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


def inches(points: float) -> str:
    return f"{points / INCH:.3f}".rstrip("0").rstrip(".") + " in"
