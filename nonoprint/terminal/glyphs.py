"""The characters that draw the grid, with Unicode and without."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Glyphs:
    cells: dict[str, str]
    """Two characters for each kind of cell, or for a kind in one light as `kind/light`."""
    rule: str
    open_rule: str
    more: str
    up: str
    down: str
    halves: str
    """Neither, the upper, the lower and both halves of a character inked."""
    is_ascii: bool

    @property
    def ink(self) -> str:
        return self.halves[-1]

    def cell(self, kind: str, light: str, scale: int) -> tuple[str, ...]:
        """The lines of one cell."""
        plain = kind.removeprefix("given-")
        names = (f"{plain}/{light}", kind, plain)
        pair = next(self.cells[name] for name in names if name in self.cells)
        if scale == 1:
            return (pair,)
        return (pair * 2,) * 2 if pair[0] == pair[1] != " " else (f" {pair} ", "    ")


def glyphs_for(unicode: bool, colour: bool) -> Glyphs:
    cells = {"empty/cursor": "[]", "crossed/cursor": "><", "wrong": "!!"}
    if unicode:
        cells |= {"empty": " ·", "crossed": " ×", "filled": "██", "missed": "▒▒"}
    else:
        cells |= {"empty": " .", "crossed": " x", "filled": "##", "missed": "++"}
    if colour:
        cells |= {"filled/cursor": "[]", "missed": "  "}
    else:  # The characters must say what the colours would.
        cells |= {"empty/lit": " :"}
        cells |= {"empty/hinted": " ?", "crossed/hinted": "?x", "filled/hinted": "??"}
        cells |= {"filled/cursor": "@@", "given-crossed": " X"}
        cells |= {"given-filled": "▓▓" if unicode else "%%"}
    if unicode:
        return Glyphs(cells, "│", "┊", "…", "↑", "↓", " ▀▄█", is_ascii=False)
    return Glyphs(cells, "|", ":", "~", "^", "v", " ',#", is_ascii=True)
