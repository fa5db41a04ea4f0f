"""A game saved by Simon Tatham's Pattern. The puzzle is read, and the player's moves are not."""

import re
from collections.abc import Iterator

from nonoprint.formats.parsing import Content, at
from nonoprint.formats.pattern_id import puzzle_of_id
from nonoprint.model.errors import InputError
from nonoprint.model.puzzle import Puzzle
from nonoprint.words.text import quoted

_RECORD = re.compile(r"(GAME|C?PARAMS|DESC)\s*:[0-9]+:(.*)", re.IGNORECASE)


def read(content: Content) -> Iterator[Puzzle]:
    records = {
        match[1].upper(): line._replace(text=match[2])
        for line in content.lines()
        if (match := _RECORD.fullmatch(line.text))
    }
    if "GAME" in records and records["GAME"].text.lower() != "pattern":
        raise InputError(f"This is a saved game of {quoted(records['GAME'].text)}, not of Pattern.")
    # PARAMS is for the next game, and may differ from the one in play.
    size = records.get("CPARAMS") or records.get("PARAMS")
    if not size or "DESC" not in records:
        raise InputError("This saved game ends before its puzzle.", "save it again")
    with at(records["DESC"].number):
        yield puzzle_of_id(f"{size.text}:{records['DESC'].text}")
