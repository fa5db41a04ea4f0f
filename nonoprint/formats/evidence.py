"""Whether numbers can be a puzzle's clues. It decides between the ways to read a bare file."""

from collections.abc import Sequence

from nonoprint.model.puzzle import Clue, Puzzle, room_needed


def total(clues: Sequence[Clue]) -> int:
    return sum(map(sum, clues))


def adds_up(puzzle: Puzzle) -> bool:
    """Whether rows and columns have one total, as they seldom do if divided at the wrong line."""
    return total(puzzle.rows) == total(puzzle.columns)


def can_cross(first: Sequence[Clue], second: Sequence[Clue]) -> bool:
    """Whether two lists of black clues have one total, and each clue fits its line."""
    return (
        bool(first and second)
        and total(first) == total(second)
        and max(map(room_needed, first)) <= len(second)
        and max(map(room_needed, second)) <= len(first)
    )


def holds(puzzle: Puzzle) -> bool:
    """Whether a black puzzle's size can hold its clues."""
    return can_cross(puzzle.rows, puzzle.columns)
