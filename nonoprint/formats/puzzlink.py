"""puzz.link addresses: `https://puzz.link/p?nonogram/4/3/2g1g1g1g212i`.

Each column, then each row, has a slot for every block that could fit in it, last block first.
"""

import re
from collections.abc import Iterator

from nonoprint.formats.parsing import Content, check_clues_fit, one_a_line, parse_size
from nonoprint.model.errors import InputError, NotPossibleError
from nonoprint.model.puzzle import Puzzle
from nonoprint.words.text import quoted

_UNUSED = "ghijklmnopqrstuvwxyz"
"""For 1 to 20 unused slots."""
_LARGEST = 255
_TOKEN = re.compile(r"-[0-9a-f]{2}|.")


def _slot_counts(width: int, height: int) -> list[int]:
    return [(height + 1) // 2] * width + [(width + 1) // 2] * height


def write(puzzle: Puzzle) -> str:
    check_clues_fit(puzzle)
    clues = puzzle.columns + puzzle.rows
    if any(block > _LARGEST for clue in clues for block in clue):
        raise NotPossibleError(f"an address has no room for a block longer than {_LARGEST}.")
    slots = "".join(
        "".join(f"{block:x}" if block < 16 else f"-{block:x}" for block in reversed(clue))
        + "_" * (count - len(clue))
        for clue, count in zip(clues, _slot_counts(puzzle.width, puzzle.height), strict=True)
    )
    body = re.sub("_{1,20}", lambda run: _UNUSED[len(run[0]) - 1], slots)
    return f"https://puzz.link/p?nonogram/{puzzle.width}/{puzzle.height}/{body}\n"


def read(content: Content) -> Iterator[Puzzle]:
    return one_a_line(content, _puzzle)


def _puzzle(address: str) -> Puzzle:
    query = re.split("[&#]", address.lower().replace("%2f", "/").split("?", 1)[-1], maxsplit=1)[0]
    kind, *parts = re.sub("/v:[^/]*", "", query).split("/", 4)
    if not re.fullmatch("nonogram(_edit|_play)?", kind) or len(parts) < 2:
        raise InputError(
            f"{quoted(address)} is not the puzz.link address of a nonogram, which is like "
            "https://puzz.link/p?nonogram/4/3/2g1g1g1g212i. Nothing is fetched from the web."
        )
    width, height = parse_size(parts[0], parts[1])
    counts = _slot_counts(width, height)
    slots = _slots(parts[2] if parts[2:] else "", sum(counts))
    clues, start = [], 0
    for count in counts:
        clues.append(tuple(filter(None, reversed(slots[start : start + count]))))
        start += count
    return Puzzle(tuple(clues[width:]), tuple(clues[:width]))


def _slots(body: str, room: int) -> list[int]:
    """The numbers, with 0 for an unused slot. They may stop early."""
    slots: list[int] = []
    for match in _TOKEN.finditer(body):
        token = match[0]
        if len(slots) >= room:
            raise InputError("The address holds more clues than its size has room for.")
        if token in _UNUSED:
            slots += [0] * (_UNUSED.index(token) + 1)
        elif token == ".":
            raise InputError("The address has an unknown number (a ?) among its clues.")
        elif len(token) == 3 or token in "0123456789abcdef":
            slots.append(int(token.lstrip("-"), 16))
        else:
            raise InputError(f"The address holds {quoted(token)}, which is no part of a clue.")
    return slots
