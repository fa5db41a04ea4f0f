"""Drawing one grid: a puzzle with its clues, or a small answer."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from nonoprint.model.puzzle import CROSSED, FILLED, Puzzle, transposed
from nonoprint.render.page import MM, WHITE, Box, Figure, Item, Line, Rect, outline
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
_RUNS = re.compile("#+")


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
        digits = [len(str(max(map(max, filter(None, clues)), default=0))) for clues in sides]
        return cls(puzzle.width, puzzle.height, *depths, *digits)

    @classmethod
    def around(cls, shapes: Iterable["Shape"]) -> "Shape":
        """One with room for any of them."""
        return cls(*map(max, zip(*shapes, strict=True)))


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


def puzzle_figure(
    puzzle: Puzzle, cell: float, design: Design, marks: Sequence[str] | None = None
) -> Figure:
    """The grid with its clues, and with its givens or else these marks."""
    scale, face = Scale(Shape.of(puzzle), design), design.face
    box, size = scale.grid_box(cell), scale.text_size(cell)
    rise, pad = face.cap_height * size / 2, _PAD * size
    items = _ruled(box, cell, design, left=0, top=0)
    for index, clue in enumerate(puzzle.rows):
        y = box.y + (index + 0.5) * cell + rise
        for slot, number in enumerate(clue or (0,), -len(clue or (0,))):
            x = box.x - pad + (slot + 0.5) * scale.row_slot * size
            items += face.line(str(number), x, y, size, align="centre")
    for index, clue in enumerate(puzzle.columns):
        x = box.x + (index + 0.5) * cell
        for slot, number in enumerate(clue or (0,), -len(clue or (0,))):
            y = box.y - pad + (slot + 0.5) * _SLOT * size + rise
            items += face.line(str(number), x, y, size, align="centre")
    if marks := marks or puzzle.givens:
        items += mark_items(marks, box.x, box.y, cell, design)
    return Figure(items, *scale.extent(cell))


def answer_figure(marks: Sequence[str], cell: float, design: Design) -> Figure:
    """A picture, or any marks, without clues."""
    edge = design.template.heavy_line_pt / 2
    box = Box(edge, edge, len(marks[0]) * cell, len(marks) * cell)
    if cell >= _SMALLEST_RULED_CELL:
        items = _ruled(box, cell, design, box.x, box.y)
    else:
        items = outline(box, 2 * edge)
    items += mark_items(marks, box.x, box.y, cell, design)
    return Figure(items, box.right + edge, box.bottom + edge)


def _ruled(box: Box, cell: float, design: Design, left: float, top: float) -> list[Item]:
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


def mark_items(marks: Sequence[str], x: float, y: float, cell: float, design: Design) -> list[Item]:
    """Filled and crossed cells. Between two filled cells the grid shows in white."""
    thin = design.template.line_pt
    items: list[Item] = []
    for row, line in enumerate(marks):
        top = y + row * cell
        items += [
            Rect(x + run.start() * cell, top, len(run[0]) * cell, cell)
            for run in _RUNS.finditer(line)
        ]
        for cross in re.finditer(CROSSED, line):
            inner = Box(x + cross.start() * cell, top, cell, cell).inset(*[cell * 0.3] * 3)
            weight = max(thin, cell / 22)
            items.append(Line(inner.x, inner.y, inner.right, inner.bottom, weight))
            items.append(Line(inner.x, inner.bottom, inner.right, inner.y, weight))
    if cell >= _SMALLEST_RULED_CELL:
        for at, start, end in _seams(marks, cell, thin):
            items.append(Line(x + start, y + at, x + end, y + at, thin, WHITE))
        for at, start, end in _seams(transposed(marks), cell, thin):
            items.append(Line(x + at, y + start, x + at, y + end, thin, WHITE))
    return items


def _seams(lines: Sequence[str], cell: float, thin: float) -> Iterable[tuple[float, float, float]]:
    """Where a line and the next are both filled: how far across, and from where to where."""
    for index in range(1, len(lines)):
        pairs = zip(lines[index - 1], lines[index], strict=True)
        both = [FILLED if a == b == FILLED else " " for a, b in pairs]
        for run in _RUNS.finditer("".join(both)):
            yield index * cell, run.start() * cell + thin, run.end() * cell - thin
