"""Line logic over a whole puzzle: solve it from its clues, and say how hard that was."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple, Self

from nonoprint.logic.board import Known, board_of
from nonoprint.logic.rules import RULES_UP_TO, Contradiction, full_line
from nonoprint.logic.sweep import Lines
from nonoprint.puzzle import Clue, Grade, Grid, Marks, Puzzle, clue_of

NOTHING = Known()


class Outcome(NamedTuple):
    """How far line logic gets. There is a grade only if it decides every cell."""

    known: Known
    grade: Grade | None


class Solver:
    """Line logic for one set of clues.

    Past the `deadline`, a reading of `time.monotonic`, any call raises `OutOfTime`.
    """

    def __init__(
        self, rows: Sequence[Clue], columns: Sequence[Clue], deadline: float | None = None
    ) -> None:
        self.board = board_of(len(columns), len(rows))
        self.rows = Lines(self.board.rows, rows, deadline)
        self.columns = Lines(self.board.columns, columns, deadline)

    @classmethod
    def for_picture(cls, picture: Grid) -> Self:
        return cls([*map(clue_of, picture.rows)], [*map(clue_of, picture.columns)])

    def solve(self, start: Known = NOTHING) -> Outcome:
        """Solve and grade. Raises `Contradiction` where a line shows that there is no solution."""
        known, passes = self.run_passes(start)
        if self.board.undecided(known):
            return Outcome(known, None)
        return Outcome(known, Grade(self.lowest_tier(start), passes))

    def run_passes(self, known: Known = NOTHING) -> tuple[Known, int]:
        """Full line analysis until nothing moves, and the last pass in which something did."""
        passes = last_useful = 0
        while True:
            passes += 1
            after_rows = full_line(self.rows, known)
            if after_rows != known:
                last_useful = passes
            elif passes > 1:
                break
            known = full_line(self.columns, after_rows)
            if known == after_rows:
                break
            last_useful = passes
        return known, max(last_useful, 1)

    def lowest_tier(self, known: Known = NOTHING) -> int:
        """The tier of a puzzle that full line analysis is known to finish."""
        for tier in (1, 2, 3):
            known = self.settle(tier, known)
            if not self.board.undecided(known):
                return tier
        return 4

    def settle(self, tier: int, known: Known = NOTHING) -> Known:
        """Repeat the rules of tiers 1 to `tier` until they decide nothing more."""
        groups, cells = RULES_UP_TO[tier], self.board.cells
        group = 0
        while group < len(groups):
            before = known
            for lines in (self.rows, self.columns):
                for rule in groups[group]:
                    known = rule(lines, known)
                if known.filled | known.crossed == cells:
                    return known
            group = group + 1 if known == before else 0
        return known


def grade_of(picture: Grid, givens: Marks | None = None) -> Grade | None:
    """The grade of a picture's clues, or None if they are not fair. Givens must agree with it."""
    solver = Solver.for_picture(picture)
    return solver.solve(solver.board.known(givens) if givens else NOTHING).grade


def proved(puzzle: Puzzle, deadline: float | None = None) -> Puzzle | None:
    """The puzzle with the solution and grade that its clues and givens give, if it is fair."""
    solver = Solver(puzzle.rows, puzzle.columns, deadline)
    try:
        known, grade = solver.solve(solver.board.known(puzzle.start))
    except Contradiction:
        return None
    if grade is None:
        return None
    return replace(puzzle, solution=solver.board.grid(known.filled), grade=grade)
