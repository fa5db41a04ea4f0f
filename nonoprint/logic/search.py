"""Search for solutions where line logic stalls, with a SAT solver.

There is a variable for each undecided cell, and for each block and each start that line logic
leaves it, one that says "this block has started by here". Those rise along the line, so

    a cell is filled  if a block has started by it, but had not a block's length before;
    a cell is empty   if one block is over before it, and the next has not started.
"""

from collections.abc import Iterator, Sequence
from itertools import count
from threading import Event, Thread
from typing import Any, NamedTuple

from nonoprint.logic.board import board_of
from nonoprint.logic.placements import first_starts, last_starts
from nonoprint.logic.sweep import check_deadline
from nonoprint.model.puzzle import CROSSED, FILLED, UNKNOWN, Clue, Grid, Marks, Puzzle, transposed

MOST_VARIABLES = 1_000_000
"""Keeps the solver's memory under a gigabyte."""

TRUE, FALSE = 1, -1
"""Variable 1 is held true, so that what is already known needs no case of its own."""

_WAKE_SECONDS, _GRACE_SECONDS = 0.02, 0.3


class TooLarge(Exception):
    """The search would take more memory than it is allowed."""


class NoSolver(Exception):
    """python-sat is not installed: some systems have no build of it."""


class _Line(NamedTuple):
    clue: Clue
    cells: Sequence[int]
    """A literal for each cell."""
    first: list[int]
    last: list[int]


def solutions(puzzle: Puzzle, marks: Marks, deadline: float | None) -> Iterator[Grid]:
    """Up to two solutions that agree with the marks, which line logic must have finished with.

    Raises `OutOfTime`, `TooLarge` or `NoSolver`, perhaps after the first.
    """
    search = None
    if not (first := stored_solution(puzzle, marks)):
        search = _Search(puzzle, marks, deadline)
        if not (first := search.solve()):
            return
    yield first
    if not (second := _switched(first, marks)):
        search = search or _Search(puzzle, marks, deadline)
        search.forbid(first)
        second = search.solve()
    if second:
        yield second


def stored_solution(puzzle: Puzzle, marks: Marks) -> Grid | None:
    """The answer that came with the puzzle, if it really is one and has these marks."""
    if puzzle.solution is None:
        return None
    same_clues = Puzzle.from_solution(puzzle.solution).clue_key == puzzle.clue_key
    return puzzle.solution if same_clues and not any(at_odds(puzzle.solution, marks)) else None


def at_odds(solution: Grid, marks: Marks) -> Iterator[tuple[int, int]]:
    """The (x, y) of each mark that this solution does not have, in reading order."""
    for y, (row, drawn) in enumerate(zip(marks, solution.rows, strict=True)):
        answer = drawn.replace(UNKNOWN, CROSSED)
        if row != answer and row.strip(UNKNOWN):
            yield from ((x, y) for x, mark in enumerate(row) if mark not in (UNKNOWN, answer[x]))


def _switched(solution: Grid, marks: Marks) -> Grid | None:
    """Another solution, if two lone cells that touch at a corner can take the other diagonal."""
    board = board_of(solution.width, solution.height)
    filled, down = board.bits(solution.rows), board.stride
    undecided = board.undecided(board.known(marks))
    # Each set holds the top left cells of 2×2 squares.
    pairs = undecided & undecided >> 1
    across = (filled ^ filled >> 1) & ~(filled << 1 | filled >> 2) & pairs
    along = (filled ^ filled >> down) & ~(filled << down | filled >> 2 * down)
    corners = across & across >> down & along & along >> 1
    if not corners:
        return None
    return board.grid(filled ^ (corners & -corners) * (3 | 3 << down))


class _Search:
    def __init__(self, puzzle: Puzzle, marks: Marks, deadline: float | None) -> None:
        try:
            from pysat.solvers import Glucose4
        except ImportError:
            raise NoSolver from None

        self._deadline = deadline
        numbers = count(TRUE + 1)
        decided = {FILLED: TRUE, CROSSED: FALSE}
        self._cells = [[decided.get(mark) or next(numbers) for mark in row] for row in marks]
        self._unused = next(numbers)
        lines = self._open_lines(puzzle, marks)
        self._sat: Any = Glucose4()
        self._sat.add_clause([TRUE])
        for line in lines:
            self._encode(line)

    def _open_lines(self, puzzle: Puzzle, marks: Marks) -> list[_Line]:
        literals = [*self._cells, *zip(*self._cells, strict=True)]
        everything = zip(
            puzzle.rows + puzzle.columns, marks + transposed(marks), literals, strict=True
        )
        lines, variables = [], self._unused
        for clue, line, cells in everything:
            check_deadline(self._deadline)
            if UNKNOWN in line:
                first, last = first_starts(clue, line), last_starts(clue, line)
                lines.append(_Line(clue, cells, first, last))
                variables += sum(last) - sum(first)
                if variables > MOST_VARIABLES:
                    raise TooLarge
        return lines

    def _encode(self, line: _Line) -> None:
        add, cells = self._sat.add_clause, line.cells
        length = len(cells)
        # Before the first block stands an imaginary one that is over before the line begins.
        over, gap_from = [TRUE] * length, 0
        for size, first, last in zip(line.clue, line.first, line.last, strict=True):
            check_deadline(self._deadline)
            own = range(self._unused, self._unused + last - first)
            self._unused = own.stop
            started = [FALSE] * first + [*own] + [TRUE] * (length - last)
            for cell in range(first, last):
                add([-started[cell], started[cell + 1]])
                if cell:
                    add([-started[cell], over[cell - 1]])
            for cell in range(gap_from, last):
                if cells[cell] != FALSE:
                    add([-over[cell], started[cell], -cells[cell]])
            over, gap_from = [FALSE] * size + started, first + size
            for cell in range(first, last + size):
                if cells[cell] != TRUE:
                    add([-started[cell], over[cell], cells[cell]])
        for cell in range(gap_from, length):
            add([-over[cell], -cells[cell]])

    def forbid(self, solution: Grid) -> None:
        """Rule one solution out."""
        literals = [
            cell if mark == FILLED else -cell
            for cells, row in zip(self._cells, solution.rows, strict=True)
            for cell, mark in zip(cells, row, strict=True)
            if cell > TRUE
        ]
        self._sat.add_clause([-literal for literal in literals])

    def solve(self) -> Grid | None:
        if not self._satisfiable():
            return None
        model = self._sat.get_model()
        return Grid.of(
            [cell != FALSE and model[cell - 1] > 0 for cell in cells] for cells in self._cells
        )

    def _satisfiable(self) -> bool:
        """The solver runs in a thread, which leaves this one to the clock and to Ctrl+C."""
        check_deadline(self._deadline)
        answers: list[bool | BaseException] = []
        done = Event()

        def work() -> None:
            try:
                answers.append(self._sat.solve_limited(expect_interrupt=True))
            except BaseException as error:
                answers.append(error)
            done.set()

        try:
            Thread(target=work, daemon=True).start()
            while not done.wait(_WAKE_SECONDS):
                check_deadline(self._deadline)
        except BaseException:
            # It stops at its next restart. If that is slow to come, it is left to end by itself.
            self._sat.interrupt()
            done.wait(_GRACE_SECONDS)
            raise
        if isinstance(answers[0], BaseException):
            raise answers[0]
        return answers[0]
