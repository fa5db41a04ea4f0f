""".nin: width and height, the rows, and the columns."""

from collections.abc import Iterator

from nonoprint.formats.bare import from_lines, split_size
from nonoprint.formats.parsing import Content, at, clues_text, not_blank, parse_size
from nonoprint.puzzle import Puzzle


def write(puzzle: Puzzle) -> str:
    return f"{puzzle.width} {puzzle.height}\n{clues_text(puzzle.rows + puzzle.columns)}"


def read(content: Content) -> Iterator[Puzzle]:
    first, second, head, lines = split_size(content, "width, then height")
    with at(head.number):
        width, height = parse_size(first, second)
    written = not_blank(lines)
    if len(written) > width + height:
        # Real files have lines to spare. If the totals differ, the size is wrong instead.
        puzzle = from_lines(written[: width + height], width, height, head.number)
        if sum(map(sum, puzzle.rows)) == sum(map(sum, puzzle.columns)):
            yield puzzle
            return
    yield from_lines(lines, width, height, head.number)
