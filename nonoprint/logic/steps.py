"""A solve as a person would do it: one line at a time, the simplest technique first."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from nonoprint.errors import InputError, NotPossibleError
from nonoprint.logic.conflicts import Conflict, conflict_in, line_fault, plain_fault
from nonoprint.logic.grade import Solver
from nonoprint.logic.rules import Contradiction
from nonoprint.logic.techniques import TECHNIQUES, Move, moves
from nonoprint.logic.wording import sentence
from nonoprint.puzzle import Clue, LineKind, Marks, Puzzle


@dataclass(frozen=True)
class Step:
    """One technique used on one line."""

    technique: str
    """An id such as `simple-boxes`."""
    tier: int
    line: LineKind
    index: int
    """Of the row or column, from 0."""
    clue: Clue
    before: str
    """The line, in `#` (filled), `x` (crossed) and `.` (unknown)."""
    after: str
    text: str
    """The line, its clue, the reason and the cells, in words."""

    @property
    def name(self) -> str:
        """The technique as it is printed: `Simple boxes`."""
        return TECHNIQUES[self.technique].name

    @property
    def cells(self) -> dict[tuple[int, int], str]:
        """The (x, y) of each cell that the step decides, and its mark: `#` or `x`."""
        return {
            (place, self.index) if self.line == "row" else (self.index, place): mark
            for place, mark in enumerate(self.after)
            if mark != self.before[place]
        }

    def __str__(self) -> str:
        return self.text


def explain(puzzle: Puzzle, steps: int | None = None) -> list[Step]:
    """The solve, or its first `steps` steps. It ends early where line logic stalls.

    Raises `NotPossibleError` where a total or a line shows that there is no solution.

    >>> print(explain(Puzzle(rows=[[2], [1]], columns=[[2], [1]]))[0])
    Row 1 (clue 2): the 2 takes up the whole row, so fill A1-B1.
    """
    if steps is not None and (not isinstance(steps, int) or steps < 0):
        raise InputError(f"The number of steps must be a whole number from 0 up, not {steps!r}.")
    return list(islice(each_step(puzzle), steps and min(steps, puzzle.width * puzzle.height)))


def each_step(puzzle: Puzzle) -> Iterator[Step]:
    """The steps of `explain`, each worked out when it is asked for."""
    return map(_told, _solve(puzzle))


def techniques_needed(puzzle: Puzzle) -> set[str]:
    """The ids of the techniques that the explanation uses."""
    return {move.technique.id for move in _solve(puzzle)}


def next_step(puzzle: Puzzle, marks: Marks) -> Step | Conflict | None:
    """The simplest step from any marks, or a line where they cannot be right.

    None if no line can move. The solution is not looked at: a wrong mark that still fits its row
    and its column is taken as true.
    """
    return conflict_in(puzzle, marks) or next(map(_told, moves(puzzle, marks)), None)


def marks_after(marks: Marks, steps: Iterable[Step]) -> Marks:
    rows = [list(row) for row in marks]
    for step in steps:
        for (x, y), mark in step.cells.items():
            rows[y][x] = mark
    return tuple(map("".join, rows))


def _solve(puzzle: Puzzle) -> Iterator[Move]:
    if fault := plain_fault(puzzle):
        raise NotPossibleError(f"There is no solution: {fault}.")
    solver = Solver(puzzle.rows, puzzle.columns)
    try:
        solver.run_passes(solver.board.known(puzzle.start))
    except Contradiction as error:
        raise NotPossibleError(f"There is no solution: {line_fault(puzzle, error)}.") from None
    return moves(puzzle, puzzle.start)


def _told(move: Move) -> Step:
    technique = move.technique
    return Step(
        technique.id,
        technique.tier,
        move.kind,
        move.number,
        move.clue,
        move.before,
        move.after,
        sentence(move),
    )
