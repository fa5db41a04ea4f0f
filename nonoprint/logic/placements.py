"""Where each block of one line can start. The sweeps find cells; this says whose they are."""

from itertools import accumulate

from nonoprint.model.puzzle import CROSSED, FILLED, UNKNOWN, Clue

_MAY_FILL = str.maketrans(FILLED + CROSSED + UNKNOWN, "101")
_MAY_EMPTY = str.maketrans(FILLED + CROSSED + UNKNOWN, "011")


def first_starts(clue: Clue, line: str) -> list[int]:
    """The leftmost placement that fits the marks. There must be one."""
    return [
        len(line) - size - start
        for size, start in zip(clue, last_starts(clue[::-1], line[::-1])[::-1], strict=True)
    ]


def last_starts(clue: Clue, line: str) -> list[int]:
    """The rightmost placement that fits the marks. There must be one."""
    starts = []
    limit = len(line)
    for size, ends in zip(clue[::-1], _ends(clue, line)[::-1], strict=True):
        start = (ends & (2 << limit) - 1).bit_length() - 1 - size
        starts.append(start)
        limit = start - 1
    return starts[::-1]


def all_starts(clue: Clue, line: str) -> list[list[int]]:
    """For each block, every start that it has in some placement that fits the marks."""
    onward, backward = _ends(clue, line), _ends(clue[::-1], line[::-1])[::-1]
    return [
        [
            start
            for start in range(len(line) - size + 1)
            if ends >> start + size & 1 and mirrored >> len(line) - start & 1
        ]
        for size, ends, mirrored in zip(clue, onward, backward, strict=True)
    ]


def packed_starts(clue: Clue, first: int) -> list[int]:
    """The placement with no cell to spare that begins at `first`."""
    return list(accumulate([size + 1 for size in clue[:-1]], initial=first))


def _ends(clue: Clue, line: str) -> list[int]:
    """For each block, as bits, the cells that can follow it, given the marks up to there."""
    backwards = (line + CROSSED)[::-1]
    may_fill = int(backwards.translate(_MAY_FILL), 2)
    may_empty = int(backwards.translate(_MAY_EMPTY), 2)
    result = []
    markers = 1
    for size in clue:
        # A carry runs from each marker through the cells that may be empty, and one further.
        markers |= (may_empty + (markers & may_empty)) ^ may_empty
        for _ in range(size):
            markers = (markers & may_fill) << 1
        markers &= may_empty
        result.append(markers)
        markers <<= 1
    return result
