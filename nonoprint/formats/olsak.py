"""Olsak's .g: prose, then rows and columns between three lines that start with a colon."""

import re
from collections.abc import Iterator

from nonoprint.formats.credits import as_comments, from_comments
from nonoprint.formats.parsing import TRIDDLER, Broken, Content, Line, at, clues_text, parse_clues
from nonoprint.model.errors import InputError
from nonoprint.model.puzzle import Puzzle

_TRIANGLE_INK = re.compile(r"\S:.\s*\S*[/\\]")


def write(puzzle: Puzzle) -> str:
    rows, columns = clues_text(puzzle.rows, empty=""), clues_text(puzzle.columns, empty="")
    # Other readers expect a line of prose first, and these very words after the colons.
    comments = as_comments(puzzle) or "Nonogram\n"
    return f"{comments}: rows\n{rows}: columns\n{columns}: end\n"


def read(content: Content) -> Iterator[Puzzle]:
    lines = content.lines()
    marks = [index for index, line in enumerate(lines) if line.text.startswith(":")][:3]
    preamble = lines[: marks[0]] if marks else lines
    _refuse_triangles(preamble)
    if len(marks) < 3:
        raise Broken(
            'The file ends early. It needs three lines that start with a colon: ": rows", '
            '": columns" and ": end".',
            len(lines),
        )
    inks: set[str] = set()
    rows = parse_clues(lines[marks[0] + 1 : marks[1]], inks)
    columns = parse_clues(lines[marks[1] + 1 : marks[2]], inks)
    with at(lines[marks[0]].number):
        yield Puzzle(rows, columns, **from_comments(line.text for line in preamble))


def _refuse_triangles(preamble: list[Line]) -> None:
    in_palette = False
    for line in preamble:
        opening = line.text[:2].lower()
        in_palette |= opening == "#d"
        with at(line.number):
            if opening == "#t":
                raise InputError(TRIDDLER)
            if in_palette and _TRIANGLE_INK.match(line.text):
                raise InputError(
                    "This puzzle has triangular cells; nonoprint handles only squares."
                )
