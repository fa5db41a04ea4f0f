"""What each style looks like in 256 colours, in 8, and in none.

A style is a kind, such as `filled` or `clue`, with `/light` where it is `lit`, `hinted` or the
`cursor`. Then come any of ` odd` (the second of two shades), ` tinted` and ` underline`.
"""

import curses
import os
from contextlib import suppress
from typing import NamedTuple

DEFAULT = -1
_ON_WINDOWS = 768
"""The colours that PDCurses reports: the usual 256, and room for a program's own."""


class Look(NamedTuple):
    ink: int = DEFAULT
    paper: int = DEFAULT
    attributes: int = curses.A_NORMAL


_WORDS = {"plain": curses.A_NORMAL, "strong": curses.A_BOLD, "label": curses.A_DIM}
_WORDS["alert"] = curses.A_BOLD | curses.A_REVERSE

# For each light, the even shade and the odd one. They alternate so that cells can be counted.
_PAPER_256 = {"": (231, 255), "lit": (153, 153), "hinted": (157, 157), "cursor": (220, 220)}
_FILL_256 = {"": (235, 238), "lit": (24, 25), "hinted": (22, 28), "cursor": (235, 235)}
_INK_256 = {"empty": 245, "crossed": 240, "given-crossed": 90}
_INK_256 |= {"clue": 16, "done": 249, "rule": 240, "picture": 235, "label": 16}
_TINT_256, _GIVEN_256, _RED_256 = 20, 54, 160


def _in_256_colours(kind: str, light: str, flags: list[str]) -> Look:
    odd = "odd" in flags
    paper, fill = _PAPER_256[light][odd], _FILL_256[light][odd]
    if kind == "wrong":
        return Look(231, _RED_256, curses.A_BOLD)
    if kind == "missed":
        return Look(16, 246 + odd)
    if light == "cursor":
        ink, paper = (paper, fill) if kind.endswith("filled") else (16, paper)
        return Look(ink, paper, curses.A_BOLD)
    if kind.endswith("filled"):
        ink = fill if kind == "filled" else _GIVEN_256
        return Look(ink, ink)  # Ink on ink hides the gaps that some fonts leave between blocks.
    if kind == "clue" and "tinted" in flags:
        return Look(_TINT_256, paper)
    return Look(244 if (kind, light) == ("done", "lit") else _INK_256[kind], paper)


def _in_8_colours(kind: str, light: str) -> Look:
    lights = {"lit": curses.COLOR_CYAN, "hinted": curses.COLOR_GREEN, "cursor": curses.COLOR_YELLOW}
    if kind == "wrong":
        return Look(curses.COLOR_WHITE, curses.COLOR_RED, curses.A_BOLD)
    if light in lights and kind not in ("clue", "done"):
        reverse = curses.A_REVERSE if light == "cursor" else 0
        bold = 0 if kind.endswith("filled") else curses.A_BOLD
        return Look(lights[light], attributes=bold | reverse)
    if kind.startswith("given"):
        return Look(curses.COLOR_MAGENTA)
    return _in_no_colour(kind, light)


def _in_no_colour(kind: str, light: str) -> Look:
    weight = {"clue": curses.A_BOLD, "done": curses.A_DIM}.get(kind, curses.A_NORMAL)
    is_margin = kind in ("clue", "done", "label")
    stands_out = light == "cursor" or kind == "wrong" or (is_margin and light == "lit")
    return Look(attributes=weight | (curses.A_REVERSE if stands_out else 0))


class Theme:
    """Turns styles into curses attributes. Make it after the screen."""

    def __init__(self) -> None:
        self.colours = 0
        if curses.has_colors() and not os.environ.get("NO_COLOR"):
            with suppress(curses.error):
                curses.start_color()
                curses.use_default_colors()
                self.colours = curses.COLORS
        self._pairs = {(DEFAULT, DEFAULT): 0}
        self._attributes: dict[str, int] = {}

    @property
    def is_rich(self) -> bool:
        """Whether the grid is drawn on coloured paper. Direct-colour terminals have no palette."""
        return self.colours in (256, _ON_WINDOWS)

    def attributes(self, style: str) -> int:
        if style not in self._attributes:
            name, *flags = style.split()
            ink, paper, attributes = self._look(name, flags)
            if (ink, paper) not in self._pairs:
                self._pairs[ink, paper] = len(self._pairs)
                curses.init_pair(self._pairs[ink, paper], ink, paper)
            if pair := self._pairs[ink, paper]:
                attributes |= curses.color_pair(pair)
            self._attributes[style] = attributes | (
                curses.A_UNDERLINE if "underline" in flags else 0
            )
        return self._attributes[style]

    def _look(self, name: str, flags: list[str]) -> Look:
        if name in _WORDS:
            return Look(attributes=_WORDS[name])
        kind, _, light = name.partition("/")
        if self.is_rich:
            return _in_256_colours(kind, light, flags)
        return _in_8_colours(kind, light) if self.colours >= 8 else _in_no_colour(kind, light)
