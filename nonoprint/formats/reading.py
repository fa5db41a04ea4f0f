"""Reading puzzles from a file, or from an ID, an address or a code, whatever the format."""

import os
import re
import warnings
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from nonoprint.errors import InputError, NonoprintWarning, printable
from nonoprint.files import byte_size, decode_text, read_bytes
from nonoprint.formats.detect import is_one_liner, likely_formats
from nonoprint.formats.parsing import MAX_BYTES, MAX_PIECES, Broken, Content, check_amount
from nonoprint.formats.table import Format
from nonoprint.puzzle import Puzzle

_LABEL_LENGTH = 40


def load(source: str | os.PathLike[str]) -> list[Puzzle]:
    """The puzzles in a file, a Pattern ID, a puzz.link address or a 5×5 clue code.

    They are not yet proved or graded: `check` does that. Raises `InputError`, naming the place and
    the cause, if the source is broken or stores an answer that contradicts its clues.

    >>> load("4x3:2/1/1/1/1.2/2/")[0].rows
    ((1, 2), (2,), ())
    """
    if not isinstance(source, str | os.PathLike):
        raise InputError("Give a path, a Pattern ID, a puzz.link address or a clue code.")
    if isinstance(source, str) and is_one_liner(source) and not os.path.lexists(source):
        label = source if len(source) <= _LABEL_LENGTH else source[: _LABEL_LENGTH - 1] + "…"
        return parse(source.encode(errors="replace"), label, has_lines=False)
    path = Path(source)
    return parse(read_bytes(path, MAX_BYTES), os.fspath(source), path.suffix)


def parse(data: bytes, label: str, extension: str = "", *, has_lines: bool = True) -> list[Puzzle]:
    """The puzzles, at least one, in a file's content. Errors start with `label`."""
    try:
        if len(data) > MAX_BYTES:
            raise InputError(f"It is larger than the limit of {byte_size(MAX_BYTES)}.")
        content = Content(data, _text_of(data), [])
        puzzles = _read_any(content, likely_formats(content, extension))
    except InputError as error:
        place = f", {error.place}" if isinstance(error, Broken) and has_lines else ""
        raise InputError(printable(f"{label}{place}: {error}")) from None
    for message in content.warnings:
        warnings.warn(printable(f"{label}: {message}"), NonoprintWarning, stacklevel=3)
    return puzzles


def _text_of(data: bytes) -> str:
    # Files joined by `cat` have byte-order marks inside, and DOS ends a file with Ctrl+Z.
    text = decode_text(data).replace("\ufeff", "").removesuffix("\x1a")
    if text.count("\n") > MAX_PIECES:
        raise InputError(f"It has more than the limit of {MAX_PIECES:,} lines.")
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
