"""What to tell a player who is stuck: the next step, or else the line that holds a mistake."""

from bisect import bisect_left
from dataclasses import dataclass, replace

from nonoprint.logic.conflicts import Conflict
from nonoprint.logic.steps import Step, next_step
from nonoprint.logic.verdict import Verdict, check
from nonoprint.puzzle import (
    CROSSED,
    FILLED,
    UNKNOWN,
    LineKind,
    Marks,
    Puzzle,
    cell_name,
    line_name,
)

SEARCH_SECONDS = 2


@dataclass(frozen=True)
class Hint:
    """One piece of advice. `str` gives its text."""

    text: str
    line: LineKind | None = None
    """With `index`, the line that it is about."""
    index: int | None = None
    cells: tuple[tuple[int, int], ...] = ()
    """The (x, y) of the cells to mark; for a mistake, those of the whole line."""
    is_mistake: bool = False
    step: Step | None = None
    """Where it is a step of line logic."""

    def __str__(self) -> str:
        return self.text


def hint_for(verdict: Verdict, marks: Marks) -> Hint:
    """The hint for these marks on an unfinished puzzle, given the verdict on its clues."""
    puzzle = verdict.puzzle
    if verdict.solutions == "none":
        return Hint(verdict.text)
    found = next_step(puzzle, marks)
    if isinstance(found, Conflict):
        return _mistake(puzzle, found.line, found.index, found.text)
    if (y := _first_wrong_row(verdict, marks)) is not None:
        text = f"A mark in {line_name('row', y)} is wrong, though it fits that row's clue so far."
        return _mistake(puzzle, "row", y, text)
    if found:
        return Hint(found.text, found.line, found.index, tuple(found.cells), step=found)
    return _past_line_logic(puzzle, marks)


def _mistake(puzzle: Puzzle, line: LineKind, index: int, text: str) -> Hint:
    if line == "row":
        cells = tuple((x, index) for x in range(puzzle.width))
    else:
        cells = tuple((index, y) for y in range(puzzle.height))
    return Hint(text, line, index, cells, is_mistake=True)


def _first_wrong_row(verdict: Verdict, marks: Marks) -> int | None:
    """The first row whose marks, with those above it, leave no solution."""
    puzzle = verdict.puzzle
    if puzzle.solution:
        rows = (row.replace(UNKNOWN, CROSSED) for row in puzzle.solution.rows)
        for y, (row, right) in enumerate(zip(marks, rows, strict=True)):
            if any(mark not in (UNKNOWN, answer) for mark, answer in zip(row, right, strict=True)):
                return y
        return None

    def is_dead_end(y: int) -> bool:
        return _given(puzzle, marks[: y + 1] + puzzle.start[y + 1 :]).solutions == "none"

    if marks == puzzle.start or not is_dead_end(puzzle.height - 1):
        return None
    return bisect_left(range(puzzle.height - 1), True, key=is_dead_end)


def _past_line_logic(puzzle: Puzzle, marks: Marks) -> Hint:
    stalled = "No single line gives anything more: this puzzle is not fair."
    solution = puzzle.solution or _given(puzzle, marks).solution
    for y, row in enumerate(solution.rows if solution else ()):
        for x, answer in enumerate(row):
            if answer == FILLED != marks[y][x]:
                text = f"{stalled} Filling {cell_name(x, y)} leads to a solution."
                return Hint(text, "row", y, ((x, y),))
    return Hint(stalled)


def _given(puzzle: Puzzle, marks: Marks) -> Verdict:
    return check(replace(puzzle, givens=marks), SEARCH_SECONDS)
