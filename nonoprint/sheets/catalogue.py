"""The catalogue of pictures: each one at its smallest size, under the name to ask for."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from nonoprint.model.puzzle import Grid, Puzzle
from nonoprint.model.recipe import Recipe
from nonoprint.render.page import MM, Box, Figure, Page, Rect, outline, stacked
from nonoprint.sheets.design import Design
from nonoprint.sheets.headings import heading
from nonoprint.sheets.marks import filled_items
from nonoprint.sheets.small_print import credit_of
from nonoprint.words.text import counted
from nonoprint.words.voices import Option

_LEAST_SIDE, _GAP = 21 * MM, 4 * MM
_BLEED = 0.1
"""Rows overlap by this many points, so that a screen shows no hairline between them."""


class Sample(NamedTuple):
    name: str
    puzzle: Puzzle
    """At its smallest size."""


def catalogue_pages(
    theme: str, entries: Sequence[Sample], design: Design, style: Sequence[Option] = ()
) -> Iterator[Page]:
    """One theme, from the pictures that need the fewest cells to those that need the most."""
    box, small = design.box, design.template.small_pt
    columns = max(1, int((box.width + _GAP) // (max(_LEAST_SIDE, 8 * small) + _GAP)))
    side = (box.width + _GAP) / columns - _GAP
    flags = str(Recipe("", [*style, Option("theme", theme)])).removeprefix("nonoprint").strip()
    aside = f"{flags} · {counted(len(entries), 'picture')}"
    head = heading(theme.capitalize(), design, box.width, aside)
    credit = " · ".join(sorted({credit_of(art, design) for _, art in entries}))
    foot = design.face.block(f"Ask for one with --picture NAME. {credit}", box.width, small)
    body = box.inset(top=head.height + _GAP, bottom=foot.height + _GAP / 2)

    def new_page() -> Page:
        items = head.at(box.x, box.y) + foot.at(box.x, box.bottom - foot.height)
        return Page(design.width, design.height, items)

    ordered = sorted(entries, key=lambda entry: (_side(entry.puzzle), entry.name))
    page, y = new_page(), body.y
    for first in range(0, len(ordered), columns):
        tiles = [_tile(entry, side, design) for entry in ordered[first : first + columns]]
        height = max(tile.height for tile in tiles)
        if y + height > body.bottom and y > body.y:
            yield page
            page, y = new_page(), body.y
        for column, tile in enumerate(tiles):
            page.parts += tile.at(body.x + column * (side + _GAP), y)
        y += height + _GAP * 0.6
    yield page


def _side(puzzle: Puzzle) -> int:
    return max(puzzle.width, puzzle.height)


def _tile(entry: Sample, side: float, design: Design) -> Figure:
    puzzle, face, small = entry.puzzle, design.face, design.template.small_pt
    assert puzzle.solution
    caption = [
        face.block(entry.name, side, small, bold=True),
        face.block(f"from {_side(puzzle)}×{_side(puzzle)}", side, small),
    ]
    return stacked([_picture(puzzle.solution, side, design), stacked(caption)], gap=2)


def _picture(grid: Grid, side: float, design: Design) -> Figure:
    """Framed, and without grid lines, which at this size would hide it."""
    weight, margin = design.template.line_pt, side / 14
    cell = (side - 2 * margin) / max(grid.width, grid.height)
    left, top = (side - grid.width * cell) / 2, (side - grid.height * cell) / 2
    items = outline(Box(0, 0, side, side).inset(*[weight / 2] * 3), weight)
    if grid.palette:
        box = Box(left, top, grid.width * cell, grid.height * cell)
        items += filled_items(grid.rows, box, design, grid.palette, with_signs=False)
    items += [
        Rect(left + run.start() * cell, top + y * cell, len(run[0]) * cell, cell + _BLEED)
        for y, row in enumerate(grid.rows)
        for run in re.finditer("#+", row)
    ]
    return Figure(items, side, side)
