"""The first moves that are worth telling a solver."""

from collections.abc import Hashable
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from nonoprint.logic.steps import Step, Walk, marks_after
from nonoprint.model.errors import NotPossibleError
from nonoprint.model.puzzle import CROSSED, UNKNOWN, Marks, Puzzle

_STEPS_WEIGHED = 12
"""For each that is told. Past them the grid is too far on for a first move."""


class FirstMoves(NamedTuple):
    steps: list[Step]
    needs_empty_lines: bool
    """The steps count on the lines whose clue is 0 being crossed out first."""
    marks: Marks
    """The grid after them."""


def first_moves(puzzle: Puzzle, count: int) -> FirstMoves:
    """Each follows from those before it. None is an empty line, and few repeat another."""
    start = _with_empty_lines_crossed(puzzle)
    try:
        walk = list(islice(Walk(replace(puzzle, givens=start)), _STEPS_WEIGHED * count))
    except NotPossibleError:  # A puzzle printed by force may have no solution.
        walk = []
    steps = _varied(walk, start, count)
    if len(steps) < count:
        steps = walk[:count]
    needs_them = any(_line(start, step) != _line(puzzle.start, step) for step in steps)
    return FirstMoves(steps, needs_them, marks_after(start if needs_them else puzzle.start, steps))


def _with_empty_lines_crossed(puzzle: Puzzle) -> Marks:
    return tuple(
        "".join(
            CROSSED if mark == UNKNOWN and not (row and column) else mark
            for mark, column in zip(marks, puzzle.columns, strict=True)
        )
        for marks, row in zip(puzzle.start, puzzle.rows, strict=True)
    )


def _varied(walk: list[Step], marks: Marks, count: int) -> list[Step]:
    told: dict[Hashable, Step] = {}
    for step in walk:
        fills = set(step.cells.values()) != {CROSSED}
        # A step that builds on one that was passed over would not follow.
        if fills and _lesson(step) not in told and _line(marks, step) == step.before:
            told[_lesson(step)] = step
            marks = marks_after(marks, [step])
    return list(told.values())[:count]


def _lesson(step: Step) -> Hashable:
    """Equal for steps that teach the same thing."""
    fills_its_line = UNKNOWN not in step.after and not step.before.strip(UNKNOWN + CROSSED)
    return (fills_its_line, len(step.clue) > 1) if fills_its_line else tuple(sorted(step.clue))


def _line(marks: Marks, step: Step) -> str:
    return marks[step.index] if step.line == "row" else "".join(row[step.index] for row in marks)
