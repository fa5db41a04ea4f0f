"""Line logic over a whole puzzle: solve it from its clues, and say how hard that was."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle
from typing import NamedTuple, Self

from nonoprint.logic.board import Known, board_of
from nonoprint.logic.rules import RULES_UP_TO, Contradiction, agreed, extremes, with_one_owner
from nonoprint.logic.sweep import Lines, Reach
from nonoprint.model.puzzle import Clue, Grade, Grid, Marks, Puzzle, clue_of

NOTHING = Known()
_LONGEST_TRAIL = 200
"""The sweeps kept for grading: 130 MB at the largest size."""


class Outcome(NamedTuple):
    """How far line logic gets. There is a grade only if it decides every cell."""

    known: Known
    grade: Grade | None


_Sweep = tuple[Lines, Known, Reach]
"""Half a pass: the lines, what was known before, and what they then allowed."""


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
        trail: list[_Sweep] = []
        known, passes = self.run_passes(start, trail)
        if self.board.undecided(known):
            return Outcome(known, None)
        return Outcome(known, Grade(self.lowest_tier(start, trail), passes))

    def run_passes(
        self, known: Known = NOTHING, trail: list[_Sweep] | None = None
    ) -> tuple[Known, int]:
        """Full line analysis until nothing moves, and the last pass in which something did.

        The first sweeps are added to `trail`, which saves `lowest_tier` from making them again.
        """
        last_useful = 0
        for sweep, lines in enumerate(cycle((self.rows, self.columns))):
            reach = lines.reach(known)
            after = agreed(reach, lines.axis)
            if after != known:
                last_useful = sweep
            elif sweep:
                break
            if trail is not None and sweep < _LONGEST_TRAIL:
                trail.append((lines, known, reach))
            known = after
        return known, last_useful // 2 + 1

    def lowest_tier(self, start: Known = NOTHING, trail: Sequence[_Sweep] = ()) -> int:
        """The tier of a puzzle that full line analysis is known to finish."""
        known = self.settle(2, start)
        if not self.board.undecided(known):
            return 2 if self.board.undecided(self.settle(1, start)) else 1
        known = self._follow(trail, known)
        return 4 if self.board.undecided(self.settle(3, known)) else 3

    def _follow(self, trail: Sequence[_Sweep], known: Known) -> Known:
        """Tier 3 at half the cost: once it knows all that a sweep began with, it reuses that."""
        last = self.columns
        for lines, before, reach in trail:
            idle = 0
            while (before.filled | known.filled, before.crossed | known.crossed) != known:
                last = self.columns if last is self.rows else self.rows
                after = extremes(last, known)
                known, idle = after, idle + 1 if after == known else 0
                if idle == 2:
                    return known
            known, last = with_one_owner(reach, known), lines
        return known

    def settle(self, tier: int, known: Known = NOTHING) -> Known:
        """Repeat the rules of tiers 1 to `tier` until they decide nothing more."""
        groups, cells = RULES_UP_TO[tier], self.board.cells
        group = 0
        while group < len(groups) and known.filled | known.crossed != cells:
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
