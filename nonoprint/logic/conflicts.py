"""Why clues, or a player's marks, cannot be right."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import repeat

from nonoprint.logic.grade import Solver
from nonoprint.logic.naming import Names
from nonoprint.logic.rules import Contradiction
from nonoprint.model.errors import InputError
from nonoprint.model.puzzle import (
    CROSSED,
    FILLED,
    Clue,
    LineKind,
    Marks,
    Puzzle,
    clue_of,
    line_name,
    room_needed,
    transposed,
)
from nonoprint.words.text import counted


@dataclass(frozen=True)
class Conflict:
    """A line whose clue cannot be fitted around its marks."""

    line: LineKind
    index: int
    """Counted from 0."""
    text: str

    def __str__(self) -> str:
        return self.text


def conflict_in(puzzle: Puzzle, marks: Marks) -> Conflict | None:
    """The first line that is wrong by its own marks alone."""
    solver = Solver.for_puzzle(puzzle)
    try:
        solver.check_lines(solver.known(marks))
    except Contradiction as error:
        kind, index = error.kind, error.index
        clues, grid = (puzzle.rows, marks) if kind == "row" else (puzzle.columns, transposed(marks))
        clue, line = clues[index], grid[index]
        heading = Names(kind, index, clue).heading()
        return Conflict(kind, index, f"{heading}: {_fault(clue, line)}.")
    return None


def _fault(clue: Clue, line: str) -> str:
    filled, total = line.count(FILLED), sum(clue)
    if filled > total:
        return f"it has {counted(filled, 'filled cell')}, and the clue allows {total or 'none'}"
    if (longest := max(clue_of(line), default=0)) > max(clue, default=0):
        return f"it has a block of {longest}, and the longest in the clue is {max(clue)}"
    if len(line) - line.count(CROSSED) < total:
        return "it has too many crosses to leave room for the clue"
    return "the clue cannot be fitted around these marks, so one of them is wrong"


def check_is_puzzle(puzzle: object) -> None:
    """`load` gives a list, which is easily passed on whole."""
    if not isinstance(puzzle, Puzzle):
        raise InputError(
            f"Give one Puzzle, such as nonoprint.load(path)[0], not a {type(puzzle).__name__}."
        )


def plain_fault(puzzle: Puzzle) -> str | None:
    """Why there is no solution, where adding up the clues shows it."""
    row_inks, column_inks = puzzle.inks or (repeat(""), repeat(""))
    axes: tuple[tuple[LineKind, Iterable[int], int], ...] = (
        ("row", map(room_needed, puzzle.rows, row_inks), puzzle.width),
        ("column", map(room_needed, puzzle.columns, column_inks), puzzle.height),
    )
    for kind, needs, length in axes:
        for index, needed in enumerate(needs):
            if needed > length:
                return f"{line_name(kind, index)} needs {needed:,} cells and has {length:,}"
    across, down = sum(map(sum, puzzle.rows)), sum(map(sum, puzzle.columns))
    if across != down:
        return f"the rows add up to {across:,} and the columns to {down:,}"
    return None


def line_fault(puzzle: Puzzle, error: Contradiction) -> str:
    """Why there is no solution, where line logic ran into it."""
    cause = "the given cells and the other lines" if puzzle.givens else "the other lines"
    return f"{cause} leave no way to complete {line_name(error.kind, error.index)}"
