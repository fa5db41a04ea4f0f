"""What each style looks like in 256 colours, in 8, and in none.

A style is a kind, such as `filled` or `clue`, with `/light` for the state that it is in, and
perhaps ` underline`.
"""

import curses
import os
from contextlib import suppress
from typing import NamedTuple

DEFAULT = -1


class Look(NamedTuple):
    ink: int = DEFAULT
    paper: int = DEFAULT
    attributes: int = curses.A_NORMAL


_WORDS = {"plain": curses.A_NORMAL, "strong": curses.A_BOLD, "label": curses.A_DIM}
_WORDS["alert"] = curses.A_BOLD | curses.A_REVERSE

_PAPER_256 = {"even": 231, "odd": 255, "lit": 153, "hinted": 157, "cursor": 220}
_FILL_256 = {"even": 235, "odd": 237, "lit": 24, "hinted": 28}
_INK_256 = {"empty": 245, "crossed": 240, "given-crossed": 90}
_INK_256 |= {"clue": 16, "done": 249, "rule": 240, "picture": 235, "label": 16}


def _in_256_colours(kind: str, light: str) -> Look:
    paper = _PAPER_256[light]
    if kind == "wrong":
        return Look(231, 160, curses.A_BOLD)
    if kind == "missed":
        return Look(16, 246 if light == "even" else 247)
    if kind in ("filled", "given-filled"):
        if light == "cursor":
            return Look(paper, _FILL_256["even"], curses.A_BOLD)
        ink = _FILL_256[light] if kind == "filled" else 54
        return Look(ink, ink)  # Ink on ink hides the gaps that some fonts leave between blocks.
    if light == "cursor":
        return Look(16, paper, curses.A_BOLD)
    return Look(244 if (kind, light) == ("done", "lit") else _INK_256[kind], paper)


def _in_8_colours(kind: str, light: str) -> Look:
    lights = {"lit": curses.COLOR_CYAN, "hinted": curses.COLOR_GREEN, "cursor": curses.COLOR_YELLOW}
    if kind == "wrong":
        return Look(curses.COLOR_WHITE, curses.COLOR_RED, curses.A_BOLD)
    if light in lights and kind not in ("clue", "done"):
        if kind.endswith("filled"):
            return Look(lights[light], attributes=curses.A_REVERSE * (light == "cursor"))
        return Look(
            lights[light], attributes=curses.A_BOLD | curses.A_REVERSE * (light == "cursor")
        )
    if kind.startswith("given"):
        return Look(curses.COLOR_MAGENTA)
    return _in_no_colour(kind, light)


def _in_no_colour(kind: str, light: str) -> Look:
    weight = {"clue": curses.A_BOLD, "done": curses.A_DIM}.get(kind, curses.A_NORMAL)
    is_margin = kind in ("clue", "done", "label")
    stands_out = light == "cursor" or kind == "wrong" or (is_margin and light == "lit")
    return Look(attributes=weight | curses.A_REVERSE * stands_out)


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
        return self.colours == 256

    def attributes(self, style: str) -> int:
        if style not in self._attributes:
            name, _, underline = style.partition(" ")
            ink, paper, attributes = self._look(name)
            if (ink, paper) not in self._pairs:
                self._pairs[ink, paper] = len(self._pairs)
                curses.init_pair(self._pairs[ink, paper], ink, paper)
            if pair := self._pairs[ink, paper]:
                attributes |= curses.color_pair(pair)
            self._attributes[style] = attributes | (curses.A_UNDERLINE if underline else 0)
        return self._attributes[style]

    def _look(self, name: str) -> Look:
        if name in _WORDS:
            return Look(attributes=_WORDS[name])
        kind, _, light = name.partition("/")
        palette = _in_8_colours if self.colours >= 8 else _in_no_colour
        return (_in_256_colours if self.is_rich else palette)(kind, light or "even")
