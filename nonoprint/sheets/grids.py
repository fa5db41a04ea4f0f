"""Drawing one grid: a puzzle with its clues, or a small answer."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from itertools import chain, pairwise
from typing import NamedTuple

from nonoprint.model.puzzle import CROSSED, FILLED, UNKNOWN, Puzzle, transposed
from nonoprint.render.page import MM, WHITE, Box, Figure, Group, Item, Line, Mark, Rect, outline
from nonoprint.render.typeface import Typeface
from nonoprint.sheets.design import Design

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
_SMALLEST_RULED_CELL = 1.2 * MM
_AS_BITS = str.maketrans({FILLED: "1", CROSSED: "0", UNKNOWN: "0"})
_RUNS = re.compile("1+")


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

    @classmethod
    def of(cls, puzzle: Puzzle) -> "Shape":
        sides = (puzzle.rows, puzzle.columns)
        depths = [max(1, *map(len, clues)) for clues in sides]
        digits = [len(str(max(chain(*clues), default=0))) for clues in sides]
        return cls(puzzle.width, puzzle.height, *depths, *digits)

    @classmethod
    def around(cls, shapes: Iterable["Shape"]) -> "Shape":
        """One with room for any of them."""
        first, *others = set(shapes)
        return cls(*map(max, first, *others)) if others else first


class Scale:
    """The measures of a shape at any cell size. Clues grow with the cell, within limits."""

    def __init__(self, shape: Shape, design: Design) -> None:
        self.shape, self._template = shape, design.template
        self._digit = max(design.face.width(digit, 1) for digit in "0123456789")
        self.row_slot = max(_SLOT, shape.row_digits * self._digit + _SPACE)
        self._margins = (shape.row_depth * self.row_slot + _PAD, shape.column_depth * _SLOT + _PAD)
        self._least_text = design.template.small_pt
        self._most_text = max(_LARGEST_CLUE_TEXT, 1.25 * self._least_text)
        self._text_per_cell = min(_TEXT_PER_CELL, 0.76 / (shape.column_digits * self._digit))

    @cached_property
    def least_cell(self) -> float:
        """The smallest cell in which the smallest text stays clear of the lines."""
        text = max(self.shape.column_digits * self._digit, 0.9) * self._least_text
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
        ys = [slot * _SLOT * size for slot in range(shape.column_depth)]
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
    box, size, face = scale.grid_box(cell), scale.text_size(cell), design.face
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
    items = [*_ruled(box, cell, design, left=0, top=0), Group(box.x, box.y, numbers)]
    if marks := marks or puzzle.givens:
        items += mark_items(marks, box.x, box.y, cell, design)
    return Figure(items, *scale.extent(cell))


@lru_cache(maxsize=1 << 14)
def _number(face: Typeface, number: int, x: float, y: float, size: float) -> Sequence[Item]:
    return face.line(str(number), x, y, size, align="centre")


def answer_figure(marks: Sequence[str], cell: float, design: Design) -> Figure:
    """A picture, or any marks, without clues."""
    edge = design.template.heavy_line_pt / 2
    box = Box(edge, edge, len(marks[0]) * cell, len(marks) * cell)
    if cell >= _SMALLEST_RULED_CELL:
        items = [*_ruled(box, cell, design, box.x, box.y)]
    else:
        items = outline(box, 2 * edge)
    items += mark_items(marks, box.x, box.y, cell, design)
    return Figure(items, box.right + edge, box.bottom + edge)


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


def mark_items(marks: Sequence[str], x: float, y: float, cell: float, design: Design) -> list[Mark]:
    """Filled and crossed cells. Between two filled cells the grid shows in white."""
    thin, rows = design.template.line_pt, _filled(marks)
    items: list[Mark] = []
    for row, (line, filled) in enumerate(zip(marks, rows, strict=True)):
        top = y + row * cell
        for start, end in _runs(filled):
            items.append(Rect(x + start * cell, top, (end - start) * cell, cell))
        if CROSSED in line:
            for cross in re.finditer(CROSSED, line):
                items += _cross(Box(x + cross.start() * cell, top, cell, cell), thin)
    if cell < _SMALLEST_RULED_CELL:
        return items
    for index, (above, below) in enumerate(pairwise(rows), 1):
        at = y + index * cell
        for start, end in _runs(above & below):
            items.append(Line(x + start * cell + thin, at, x + end * cell - thin, at, thin, WHITE))
    for index, (left, right) in enumerate(pairwise(_filled(transposed(marks))), 1):
        at = x + index * cell
        for start, end in _runs(left & right):
            items.append(Line(at, y + start * cell + thin, at, y + end * cell - thin, thin, WHITE))
    return items


def _cross(cell: Box, thin: float) -> list[Mark]:
    inner, weight = cell.inset(*[cell.width * 0.3] * 3), max(thin, cell.width / 22)
    return [
        Line(inner.x, inner.y, inner.right, inner.bottom, weight),
        Line(inner.x, inner.bottom, inner.right, inner.y, weight),
    ]


def _filled(lines: Sequence[str]) -> list[int]:
    """Each line's filled cells as bits, with the first cell lowest."""
    return [int(line[::-1], 2) for line in " ".join(lines).translate(_AS_BITS).split()]


@lru_cache(maxsize=1 << 13)
def _runs(bits: int) -> Sequence[tuple[int, int]]:
    """Where each run of set bits starts and ends."""
    return tuple([run.span() for run in _RUNS.finditer(f"{bits:b}"[::-1])])
