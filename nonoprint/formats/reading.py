"""Reading puzzles from a file, or from an ID, an address or a code, whatever the format."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress

from nonoprint.files.reading import byte_size, decode_text, read_bytes
from nonoprint.formats.detect import is_one_liner, likely_formats
from nonoprint.formats.parsing import MAX_BYTES, MAX_PIECES, Broken, Content, check_amount
from nonoprint.formats.table import Format
from nonoprint.model.errors import InputError
from nonoprint.model.puzzle import Puzzle
from nonoprint.model.sources import ONE_SOURCE, Source, readable
from nonoprint.model.work import held_warnings, warn
from nonoprint.words.text import printable

_LABEL_LENGTH = 40


def load(source: Source) -> list[Puzzle]:
    """The puzzles in a file, or in an ID, an address or a code. They are not yet proved."""
    if not isinstance(source, ONE_SOURCE):
        raise InputError("Give a path, a Pattern ID, a puzz.link address or a clue code.")
    if isinstance(source, str) and is_one_liner(source) and not os.path.lexists(source):
        label = source if len(source) <= _LABEL_LENGTH else source[: _LABEL_LENGTH - 1] + "…"
        return parse(source.encode(errors="replace"), label, has_lines=False)
    file = readable(source, "The puzzle")
    label = source if isinstance(source, str) else str(file)
    return parse(read_bytes(file, MAX_BYTES), label, file.suffix)


def parse(data: bytes, label: str, extension: str = "", *, has_lines: bool = True) -> list[Puzzle]:
    """The puzzles, at least one, in a file's content. Errors start with `label`."""
    try:
        if len(data) > MAX_BYTES:
            raise InputError(
                f"It is larger than the limit of {byte_size(MAX_BYTES)}.", code="too-large"
            )
        content = Content(data, _text_of(data))
        with held_warnings() as assumed:
            puzzles = _read_any(content, likely_formats(content, extension))
    except InputError as error:
        place = f", {error.place}" if isinstance(error, Broken) and has_lines else ""
        raise InputError(error.message).at(printable(f"{label}{place}")) from None
    for warning in assumed:
        warn(warning.at(printable(label)))
    return puzzles


def _text_of(data: bytes) -> str:
    # Files joined by `cat` have byte-order marks inside, and DOS ends a file with Ctrl+Z.
    text = decode_text(data).replace("\ufeff", "").removesuffix("\x1a")
    if text.count("\n") > MAX_PIECES:
        raise InputError(f"It has more than the limit of {MAX_PIECES:,} lines.", code="too-large")
    if text.startswith("```"):  # Pasted from Markdown.
        return re.sub(r"(?m)^```.*", "", text)
    return text


def _read_any(content: Content, formats: Iterator[Format]) -> list[Puzzle]:
    """Read as the first format that works, or fail as the likeliest does."""
    likeliest = next(formats)
    try:
        return _read(content, likeliest)
    except InputError:
        for format in formats:
            with suppress(InputError):
                return _read(content, format)
        raise


def _read(content: Content, format: Format) -> list[Puzzle]:
    puzzles, cells = [], 0
    for puzzle in format.codec().read(content):
        puzzles.append(puzzle)
        cells += puzzle.width * puzzle.height
        check_amount(len(puzzles), cells)
    if not puzzles:
        raise InputError("It holds no puzzle.")
    return puzzles
