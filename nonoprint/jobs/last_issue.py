"""The puzzles of a newsletter's last issue, whose answers go under this one's."""

from collections.abc import Sequence
from dataclasses import replace

from nonoprint.jobs.print_ import proved_again
from nonoprint.jobs.puzzle_files import PuzzleFile
from nonoprint.model.errors import NotPossibleError
from nonoprint.model.puzzle import Puzzle
from nonoprint.model.sources import Source


def last_issue(source: Source, most: int) -> list[Puzzle]:
    """A file's last puzzles, with the answers that their clues give."""
    puzzles = []
    for each in PuzzleFile.of(source).puzzles()[-most:]:
        puzzle = proved_again(each.puzzle)
        if not puzzle.solution:
            cause = "It has no single answer to print."
            raise NotPossibleError(cause, code="not-fair", field="previous").at(str(each))
        puzzles.append(puzzle)
    return puzzles


def numbered_after(before: Sequence[Puzzle], puzzles: Sequence[Puzzle]) -> list[Puzzle]:
    """For pictures of the user's own, which have no place in a series."""
    first = (before[-1].number or len(before)) + 1
    return [replace(puzzle, number=number) for number, puzzle in enumerate(puzzles, first)]
