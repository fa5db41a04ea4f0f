"""Drawing one grid: a puzzle with its clues, or a small answer."""

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from itertools import chain
from typing import NamedTuple

from nonoprint.model.palette import Palette
from nonoprint.model.puzzle import Puzzle
from nonoprint.render.page import (
    BLACK,
    MM,
    Box,
    Figure,
    Group,
    Item,
    Line,
    outline,
)
from nonoprint.render.typeface import Typeface
from nonoprint.sheets.design import Design
from nonoprint.sheets.inks import PATCH_HEIGHT, backdrop, clue_patch, pens_of
from nonoprint.sheets.marks import filled_items, mark_items, white_dots

SMALLEST_CELL = 3 * MM
SMALL_CELL = 5 * MM
"""Below this a pencil is cramped."""

_TEXT_PER_CELL = 0.54
_LARGEST_CLUE_TEXT = 16
_SLOT = 1.26
"""The least room for one number along its clue, in ems."""
_SPACE = 0.5
"""Between the widest numbers of a row clue, in ems."""
_PAD = 0.16
"""Between a clue and the frame, in ems."""
_SMALLEST_RULED_CELL, _SMALLEST_DOTTED_CELL = 4 * MM, 1.1 * MM


class Shape(NamedTuple):
    """What decides the room that a puzzle takes."""

    width: int
    height: int
    row_depth: int
    """The numbers in the longest row clue."""
    column_depth: int
    row_digits: int
    """The digits in the largest number of any row clue."""
    column_digits: int
    is_colour: bool = False

    @classmethod
    def of(cls, puzzle: Puzzle) -> "Shape":
        sides = (puzzle.rows, puzzle.columns)
        depths = [max(1, *map(len, clues)) for clues in sides]
        digits = [len(str(max(chain(*clues), default=0))) for clues in sides]
        return cls._make(
            (puzzle.width, puzzle.height, *depths, *digits, puzzle.palette is not None)
        )

    @classmethod
    def around(cls, shapes: Iterable["Shape"]) -> "Shape":
        """One with room for any of them."""
        first, *others = set(shapes)
        return cls._make(map(max, first, *others)) if others else first


class Scale:
    """The measures of a shape at any cell size. Clues grow with the cell, within limits."""

    def __init__(self, shape: Shape, design: Design) -> None:
        self.shape, self._template = shape, design.template
        self._digit = max(design.face.width(digit, 1) for digit in "0123456789")
        self.row_slot = max(_SLOT, shape.row_digits * self._digit + _SPACE)
        self.column_slot = PATCH_HEIGHT + 0.15 if shape.is_colour else _SLOT
        self._margins = (
            shape.row_depth * self.row_slot + _PAD,
            shape.column_depth * self.column_slot + _PAD,
        )
        self._least_text = design.template.small_pt
        self._most_text = max(_LARGEST_CLUE_TEXT, 1.25 * self._least_text)
        self._text_per_cell = min(_TEXT_PER_CELL, 0.76 / (shape.column_digits * self._digit))
        if shape.is_colour:
            self._text_per_cell = min(self._text_per_cell, 0.8 / PATCH_HEIGHT)

    @cached_property
    def least_cell(self) -> float:
        """The smallest cell in which the smallest text stays clear of the lines."""
        height = PATCH_HEIGHT - 0.1 if self.shape.is_colour else 0.9
        text = max(self.shape.column_digits * self._digit, height) * self._least_text
        lines = (self._template.line_pt + self._template.heavy_line_pt) / 2
        return max(SMALLEST_CELL, text + lines + 0.2)

    def text_size(self, cell: float) -> float:
        return min(max(cell * self._text_per_cell, self._least_text), self._most_text)

    def grid_box(self, cell: float) -> Box:
        """Where the cells are within the figure."""
        left, top = (ems * self.text_size(cell) for ems in self._margins)
        return Box(left, top, self.shape.width * cell, self.shape.height * cell)

    def extent(self, cell: float) -> tuple[float, float]:
        box, frame = self.grid_box(cell), self._template.heavy_line_pt / 2
        return box.right + frame, box.bottom + frame

    def cut_lines(self, cell: float) -> tuple[list[float], list[float]]:
        """The xs and the ys, ends included, at which the figure can be cut between numbers."""
        box, size, shape = self.grid_box(cell), self.text_size(cell), self.shape
        xs = [slot * self.row_slot * size for slot in range(shape.row_depth)]
        ys = [slot * self.column_slot * size for slot in range(shape.column_depth)]
        xs += [box.x + x * cell for x in range(shape.width + 1)]
        ys += [box.y + y * cell for y in range(shape.height + 1)]
        return xs, ys

    def cell_within(self, width: float, height: float) -> float:
        """The largest cell at which it fits, up to the template's largest."""
        cell = max(self._template.max_cell_mm * MM, self.least_cell)
        for room, cells, ems in zip((width, height), self.shape[:2], self._margins, strict=True):
            room -= self._template.heavy_line_pt / 2
            text = self.text_size(room / (cells + ems * self._text_per_cell))
            cell = min(cell, (room - ems * text) / cells)
        return cell


@lru_cache(maxsize=256)
def scale_of(shape: Shape, design: Design) -> Scale:
    """A batch has few shapes, so each is measured once."""
    return Scale(shape, design)


def puzzle_figure(
    puzzle: Puzzle, cell: float, design: Design, marks: Sequence[str] | None = None
) -> Figure:
    """The grid with its clues, and with its givens or else these marks."""
    return clued_figure(puzzle, scale_of(Shape.of(puzzle), design), cell, design, marks)


def clued_figure(
    puzzle: Puzzle, scale: Scale, cell: float, design: Design, marks: Sequence[str] | None = None
) -> Figure:
    """As `puzzle_figure`, for who already has the puzzle's own scale."""
    box = scale.grid_box(cell)
    clues = (_patches if puzzle.palette else _numbers)(puzzle, scale, cell, design)
    items = [Group(box.x, box.y, clues), *_ruled(box, cell, design, left=0, top=0)]
    if marks := marks or puzzle.givens:
        items += mark_items(marks, box, design, puzzle.palette, with_signs=marks is puzzle.givens)
    return Figure(items, *scale.extent(cell))


def _numbers(puzzle: Puzzle, scale: Scale, cell: float, design: Design) -> list[Item]:
    size, face = scale.text_size(cell), design.face
    rise, pad = face.cap_height * size / 2, _PAD * size
    # Drawn from the grid's corner, a number is the same mark however deep the other clues are.
    xs = [(slot + 0.5) * scale.row_slot * size - pad for slot in range(-scale.shape.row_depth, 0)]
    ys = [(slot + 0.5) * _SLOT * size + rise - pad for slot in range(-scale.shape.column_depth, 0)]
    numbers: list[Item] = []
    for index, clue in enumerate(puzzle.rows):
        y = (index + 0.5) * cell + rise
        for slot, number in enumerate(clue or (0,), -len(clue) or -1):
            numbers += _number(face, number, xs[slot], y, size)
    for index, clue in enumerate(puzzle.columns):
        x = (index + 0.5) * cell
        for slot, number in enumerate(clue or (0,), -len(clue) or -1):
            numbers += _number(face, number, x, ys[slot], size)
    return numbers


@lru_cache(maxsize=1 << 14)
def _number(face: Typeface, number: int, x: float, y: float, size: float) -> Sequence[Item]:
    return face.line(str(number), x, y, size, align="centre")


def _patches(puzzle: Puzzle, scale: Scale, cell: float, design: Design) -> list[Item]:
    """A colour puzzle's clues, drawn from the grid's corner."""
    assert puzzle.palette
    pens, size = pens_of(puzzle.palette, design), scale.text_size(cell)
    across, down, pad = scale.row_slot * size, scale.column_slot * size, _PAD * size
    # Outlines share their sides. Patches of colour stand apart, as two may be of one ink.
    gap = 0 if design.template.greyscale else design.template.line_pt / 2
    items: list[Item] = []
    for kind in ("row", "column"):
        for index, clue in enumerate(puzzle.blocks(kind)):
            for slot, block in enumerate(clue or [None], -len(clue) or -1):
                if kind == "row":
                    box = Box(slot * across - pad, index * cell, across, cell).inset(sides=gap)
                else:
                    box = Box(index * cell, slot * down - pad, cell, down).inset(gap, gap)
                if block:
                    items += clue_patch(block, pens[block.ink], box, size, design)
                else:
                    baseline = box.y + (box.height + design.face.cap_height * size) / 2
                    items += _number(design.face, 0, box.x + box.width / 2, baseline, size)
    return items


def answer_figure(
    marks: Sequence[str], cell: float, design: Design, palette: Palette | None = None
) -> Figure:
    """A picture, or any marks, without clues.

    Rules would turn a small one grey, so that has every fifth rule, and dots to count cells by.
    """
    edge = design.template.heavy_line_pt / 2
    box = Box(edge, edge, len(marks[0]) * cell, len(marks) * cell)
    items = backdrop(palette, box, design)
    if cell >= _SMALLEST_RULED_CELL and not (palette and design.template.greyscale):
        items += _ruled(box, cell, design, box.x, box.y)
        items += mark_items(marks, box, design, palette, with_signs=False)
    else:
        is_signs = bool(palette and design.template.greyscale)
        has_dots = cell >= _SMALLEST_DOTTED_CELL and not is_signs
        items += _lightly_ruled(box, cell, design, has_dots)
        items += filled_items(marks, box, design, palette, with_signs=False)
        items += white_dots(marks, box, design) if has_dots else []
    return Figure(items + outline(box, 2 * edge), box.right + edge, box.bottom + edge)


@lru_cache(maxsize=64)
def _lightly_ruled(box: Box, cell: float, design: Design, has_dots: bool) -> Sequence[Item]:
    thin = design.template.line_pt
    columns, rows = round(box.width / cell), round(box.height / cell)
    xs = [box.x + index * cell for index in range(5, columns, 5)]
    ys = [box.y + index * cell for index in range(5, rows, 5)]
    items: list[Item] = []
    if cell >= _SMALLEST_DOTTED_CELL:
        items += [Line(x, box.y, x, box.bottom, thin) for x in xs]
        items += [Line(box.x, y, box.right, y, thin) for y in ys]
    for y in (box.y + index * cell for index in range(1, rows) if has_dots and index % 5):
        items.append(Line(box.x, y, box.right, y, thin, BLACK, cell))
    return items


@lru_cache(maxsize=64)
def _ruled(box: Box, cell: float, design: Design, left: float, top: float) -> Sequence[Item]:
    """The lines of a grid, carried on through the clues as far as `left` and `top`."""
    thin, heavy = design.template.line_pt, design.template.heavy_line_pt
    columns, rows = round(box.width / cell), round(box.height / cell)
    items: list[Item] = []
    for index in range(columns + 1):
        x, weight = box.x + index * cell, heavy if index % 5 == 0 or index == columns else thin
        items.append(Line(x, min(top + weight / 2, box.y), x, box.bottom, weight))
    for index in range(rows + 1):
        y, weight = box.y + index * cell, heavy if index % 5 == 0 or index == rows else thin
        items.append(Line(min(left + weight / 2, box.x), y, box.right, y, weight))
    return items
