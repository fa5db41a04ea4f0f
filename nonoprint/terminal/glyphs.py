"""The characters that draw the grid, with Unicode and without."""

from dataclasses import dataclass

from nonoprint.model.palette import Palette


@dataclass(frozen=True)
class Glyphs:
    cells: dict[str, str]
    """Two characters for each kind of cell, or for a kind in one light as `kind/light`."""
    rule: str
    open_rule: str
    level_rule: str
    more: str
    up: str
    down: str
    halves: str
    """Neither, the upper, the lower and both halves of a character inked."""
    is_ascii: bool
    is_rich: bool
    """Whether the grid is drawn on coloured paper."""

    @property
    def ink(self) -> str:
        return self.halves[-1]

    def signs(self, palette: Palette | None) -> dict[str, str]:
        """By letter: each ink's sign on paper, or in ASCII the letter itself."""
        if palette is None:
            return {}
        if self.is_ascii:
            return {letter: letter for letter in palette.letters}
        from nonoprint.sheets.signs import sign_characters

        return sign_characters(palette)

    def inked_cell(self, sign: str, scale: int) -> tuple[str, ...]:
        """The lines of a cell in colour. Without true colours, it is all sign."""
        if not self.is_rich:
            return (sign * 2 * scale,) * scale
        return (f" {sign}",) if scale == 1 else (f"  {sign} ", "    ")

    def cell(self, kind: str, light: str, scale: int) -> tuple[str, ...]:
        """The lines of one cell."""
        plain = kind.rpartition("-")[2]
        names = (f"{plain}/{light}", kind, plain)
        pair = next(self.cells[name] for name in names if name in self.cells)
        if scale == 1:
            return (pair,)
        return (pair * 2,) * 2 if pair[0] == pair[1] != " " else (f" {pair} ", "    ")


def glyphs_for(unicode: bool, colour: bool) -> Glyphs:
    cells = {"empty/cursor": "[]", "crossed/cursor": "><", "wrong": "!!"}
    cells |= {"maybe": " ?", "maybe/cursor": "[?", "miscrossed": "!x"}
    if unicode:
        cells |= {"empty": " ·", "crossed": " ×", "filled": "██", "missed": "▒▒"}
    else:
        cells |= {"empty": " .", "crossed": " x", "filled": "##", "missed": "++"}
    if colour:
        cells |= {"filled/cursor": "[]", "missed": "  "}
    else:  # The characters must say what the colours would.
        cells |= {"empty/lit": " :"}
        cells |= {"empty/hinted": " *", "crossed/hinted": "*x", "filled/hinted": "**"}
        cells |= {"maybe/hinted": "*?"}
        cells |= {"filled/cursor": "@@", "given-crossed": " X"}
        cells |= {"given-filled": "▓▓" if unicode else "%%"}
    if unicode:
        return Glyphs(cells, "│", "┊", "─", "…", "↑", "↓", " ▀▄█", is_ascii=False, is_rich=colour)
    return Glyphs(cells, "|", ":", "-", "~", "^", "v", " ',#", is_ascii=True, is_rich=colour)
