""".cwd: the height, the width, the rows, a blank line, and the columns."""

from collections.abc import Iterator

from nonoprint.formats.parsing import Content, clues_text, not_blank
from nonoprint.formats.size_and_clues import either_way_round, from_lines, split_size
from nonoprint.model.puzzle import Puzzle


def write(puzzle: Puzzle) -> str:
    rows, columns = clues_text(puzzle.rows), clues_text(puzzle.columns)
    return f"{puzzle.height}\n{puzzle.width}\n{rows}\n{columns}"


def read(content: Content) -> Iterator[Puzzle]:
    width, height, start, lines = split_size(content, height_first=True)
    blanks_are_clues = len(not_blank(lines)) < width + height
    if blanks_are_clues and len(lines) > height and not lines[height].text:
        del lines[height]  # All but the one between the blocks.
    yield either_way_round(from_lines(lines, width, height, start))
