"""The seven techniques, and the order in which a person would use them on a grid."""

from collections.abc import Iterator
from typing import NamedTuple

from nonoprint.logic import rules
from nonoprint.logic.board import Known, board_of
from nonoprint.logic.sweep import Lines
from nonoprint.model.puzzle import Clue, LineKind, Marks, Puzzle, transposed


class Technique(NamedTuple):
    id: str
    name: str
    tier: int


SIMPLE_BOXES = Technique("simple-boxes", "Simple boxes", 1)
FINISHED_LINES = Technique("finished-lines", "Finished lines", 1)
SPLIT_LINE = Technique("split-line", "Spaces split the line", 2)
SIMPLE_SPACES = Technique("simple-spaces", "Simple spaces", 2)
FORCING = Technique("forcing", "Forcing from known cells", 3)
OUT_OF_REACH = Technique("out-of-reach", "Out of reach", 3)
FULL_LINE = Technique("full-line", "Full line analysis", 4)

# Each rule, with the name of its step when that fills a cell, and when it only crosses out.
_LADDER: tuple[tuple[rules.Rule, Technique, Technique], ...] = (
    (rules.simple_boxes, SIMPLE_BOXES, SIMPLE_BOXES),
    (rules.finished_lines, FINISHED_LINES, FINISHED_LINES),
    (rules.spaces, SPLIT_LINE, SIMPLE_SPACES),
    (rules.extremes, FORCING, OUT_OF_REACH),
    (rules.full_line, FULL_LINE, FULL_LINE),
)

TECHNIQUES = {technique.id: technique for _, *names in _LADDER for technique in names}
"""By id, simplest first."""


class Move(NamedTuple):
    """One technique used on one line."""

    technique: Technique
    kind: LineKind
    number: int
    """Of the line, from 0."""
    clue: Clue
    before: str
    after: str


class _Line:
    """A row or a column, held as a board one cell high so that the rules apply to it alone."""

    def __init__(self, kind: LineKind, index: int, clue: Clue, marks: str) -> None:
        self.kind, self.index, self.clue = kind, index, clue
        self.board = board_of(len(marks), 1)
        self.filled, self.crossed, _ = self.board.known([marks])
        self._alone = Lines(self.board.rows, [clue])
        self._last: dict[rules.Rule, tuple[Known, Known]] = {}

    def gain(self, rule: rules.Rule) -> Known | None:
        """The cells that the rule newly decides, if any."""
        filled, crossed = self.filled, self.crossed
        if filled | crossed == self.board.cells:
            return None
        # A rule is given only the marks that it looks at, and runs again only if those change.
        if rule is rules.simple_boxes:
            room = self.board.cells ^ crossed
            seen = Known(0, self.board.cells ^ (1 << room.bit_length()) - (room & -room))
        else:
            seen = Known(0 if rule is rules.spaces else filled, crossed)
        last = self._last.get(rule)
        if last is None or last[0] != seen:
            last = self._last[rule] = seen, rule(self._alone, seen)
        fill, cross = last[1].filled & ~filled, last[1].crossed & ~crossed
        return Known(fill, cross) if fill or cross else None

    def marks(self) -> str:
        return self.board.marks(Known(self.filled, self.crossed))[0]


class _Rung:
    """What one rule has to offer on each line. Lines are looked at again only once changed."""

    def __init__(self, rule: rules.Rule, lines: list[_Line]) -> None:
        self._rule, self._lines = rule, lines
        self.changed = set(range(len(lines)))
        self._offers: dict[int, tuple[bool, int, int, Known]] = {}

    def best(self) -> tuple[int, Known] | None:
        """A line that fills before one that only crosses; then most cells; then the first."""
        for place in self.changed:
            if gain := self._lines[place].gain(self._rule):
                fills = bool(gain.filled) or self._rule is rules.full_line
                self._offers[place] = fills, (gain.filled | gain.crossed).bit_count(), -place, gain
            else:
                self._offers.pop(place, None)
        self.changed.clear()
        if not self._offers:
            return None
        _, _, place, gain = max(self._offers.values())
        return -place, gain


def moves(puzzle: Puzzle, marks: Marks) -> Iterator[Move]:
    """Always the simplest technique that moves any line, until none does.

    Each move depends on the marks alone. Before every move each line must still have a placement.
    """
    lines = [_Line("row", y, puzzle.rows[y], row) for y, row in enumerate(marks)]
    lines += [_Line("column", x, puzzle.columns[x], c) for x, c in enumerate(transposed(marks))]
    rungs = [_Rung(rule, lines) for rule, _, _ in _LADDER]
    while True:
        for rung, (_, filling, crossing) in zip(rungs, _LADDER, strict=True):
            if offer := rung.best():
                technique = filling if offer[1].filled else crossing
                break
        else:
            return
        place, gain = offer
        line = lines[place]
        before = line.marks()
        changed = [place, *_mark(line, gain, lines, puzzle.height if line.kind == "row" else 0)]
        for rung in rungs:
            rung.changed.update(changed)
        yield Move(technique, line.kind, line.index, line.clue, before, line.marks())


def _mark(line: _Line, gain: Known, lines: list[_Line], first_across: int) -> list[int]:
    """Enter the cells in their line and in the lines across it. Returns the places of those."""
    line.filled |= gain.filled
    line.crossed |= gain.crossed
    places = []
    for cell, _ in line.board.places(gain.filled | gain.crossed):
        across = lines[first_across + cell]
        if gain.filled >> cell & 1:
            across.filled |= 1 << line.index
        else:
            across.crossed |= 1 << line.index
        places.append(first_across + cell)
    return places
