"""Nudging a pattern until the rules of a tier can finish it."""

from nonoprint.factory.patterns.shapes import Symmetry, twin
from nonoprint.logic.board import Board, Known
from nonoprint.logic.grade import Solver
from nonoprint.puzzle import Grid
from nonoprint.rng import Stream

ROUNDS = 12


def repaired(
    picture: Grid, tier: int, density: int, symmetry: Symmetry, stream: Stream
) -> Grid | None:
    """A picture near this one that tiers 1 to `tier` solve, if a few rounds find one.

    A flip changes the clue of a crossing line, and may undo what was deduced from it. A round
    ignores that and presses on to the end, so the next one starts again from a blank grid.
    """
    solver = Solver.for_picture(picture)
    board = solver.board
    filled, wanted = board.bits(picture.rows), picture.width * picture.height * density // 1000
    for _ in range(ROUNDS):
        known = solver.settle(tier)
        if not board.undecided(known):
            return picture
        while undecided := board.undecided(known):
            line = _cheapest_line(board, filled, undecided, filled.bit_count() < wanted, stream)
            for x, y in board.places(line):
                line |= board.bit(*twin(symmetry, board.width, board.height, x, y))
            filled ^= line
            picture = board.grid(filled)
            solver = Solver.for_picture(picture)
            decided = board.cells ^ undecided | line
            known = solver.settle(tier, Known(decided & filled, decided & ~filled))
    return None


def _cheapest_line(board: Board, filled: int, undecided: int, fill: bool, stream: Stream) -> int:
    """The fewest flips that leave a line's undecided cells all filled, or all empty."""
    wrong = undecided & ~filled if fill else undecided & filled
    wrong = wrong or undecided
    lines = [
        axis.line(i) & wrong for axis in (board.rows, board.columns) for i in range(axis.count)
    ]
    fewest = min(line.bit_count() for line in lines if line)
    return stream.choice([line for line in lines if line.bit_count() == fewest])
