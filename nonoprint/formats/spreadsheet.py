"""A picture drawn in a spreadsheet and saved as CSV: a mark in each filled cell."""

import csv
import re
from collections.abc import Iterator
from dataclasses import replace

from nonoprint.errors import InputError
from nonoprint.formats.credits import read_text
from nonoprint.formats.drawing import is_mark, picture_puzzle
from nonoprint.formats.parsing import Broken, Content, at, bits_of
from nonoprint.puzzle import MAX_SIDE, Puzzle

_SEPARATOR_LINE = re.compile(r'\s*"?sep=(.)"?.*', re.IGNORECASE)


def write(puzzle: Puzzle) -> str:
    assert puzzle.solution
    # With 0 for an empty cell, a spreadsheet keeps empty edges when it saves the file again.
    return "".join(",".join(bits_of(row)) + "\n" for row in puzzle.solution.rows)


def read(content: Content) -> Iterator[Puzzle]:
    rows = list(_rows(content))
    title = None
    if rows and _is_title(rows[0][1]):
        number, cells = rows.pop(0)
        with at(number):
            title = read_text("".join(cells))
    # Some programs leave out the empty cells that end a row.
    width = max((len(cells) for _, cells in rows), default=0)
    marks = [
        (number, [cell.lower() for cell in cells] + [""] * (width - len(cells)))
        for number, cells in rows
    ]
    yield replace(picture_puzzle(marks), title=title)


def _is_title(cells: list[str]) -> bool:
    texts = [cell for cell in cells if cell]
    return (
        len(texts) == 1
        and not all(map(is_mark, texts[0].lower()))
        and len(texts[0]) > 1
        and (not is_mark(texts[0].lower()))
    )


def _rows(content: Content) -> Iterator[tuple[int, list[str]]]:
    text = content.text
    separator = next((s for s in sorted(",;", key=text.count, reverse=True) if s in text), "\t")
    if declared := _SEPARATOR_LINE.match(text):
        separator, text = declared[1], "\n" * declared[0].count("\n") + text[declared.end() :]
    count = 0
    for match in re.finditer(r"[^\n]+", text):
        if separator not in match[0] and match[0].isspace():
            continue
        count += 1
        if count > MAX_SIDE + 1 or match[0].count(separator) >= MAX_SIDE:
            raise InputError(f"The grid is too large; the most is {MAX_SIDE:,} cells a side.")
        number = text.count("\n", 0, match.start()) + 1
        try:
            cells = next(csv.reader([match[0]], delimiter=separator, skipinitialspace=True))
        except (csv.Error, ValueError) as error:
            raise Broken(f"This is not valid CSV: {error}.", number) from None
        yield number, [cell.strip() for cell in cells]
