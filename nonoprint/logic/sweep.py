"""Where the blocks of every line can lie, found without listing any placement.

Going forward, a set of markers moves along all lines together. For the clue `2 1`:

    the line              . . . x . . g
    gap 0 can hold        - - - - - - -     flood from the start through cells that may be empty
    block 0 can start     ^ ^     ^         one past the gap, on enough uncrossed cells
    and is followed by        ^ ^     ^     each line's markers jump by its own block length
    gap 1 can hold            - - - - -     flood again; and so on for each block

Going backward from the guard keeps only the markers that lead to a whole placement. A jump is
made bit by bit of the length and a flood in doubling strides, so a block costs O(log n) operations.
"""

from collections.abc import Sequence
from time import monotonic
from typing import NamedTuple

from nonoprint.logic.board import Axis, Known
from nonoprint.puzzle import Clue, room_needed

Strides = list[tuple[int, int]]
"""For 1, 2, 4… cells: the shift, and the cells from which that far forward is clear."""


class OutOfTime(Exception):
    """The deadline passed."""


def check_deadline(deadline: float | None) -> None:
    """`deadline` is a reading of `time.monotonic`, or None for no limit."""
    if deadline is not None and monotonic() > deadline:
        raise OutOfTime


class Reach(NamedTuple):
    """What the placements of each line allow. A line with no placement is in none of these."""

    can_fill: int
    can_empty: int
    shared: int
    """Cells that two different blocks can cover, or two different gaps."""


class _Block(NamedTuple):
    """The j-th block of every line."""

    lines: int
    """The lines that have one."""
    length_bits: list[int]
    """For 1, 2, 4… cells: the lines where that is a binary digit of its length."""


class Lines:
    """The clues of all rows, or of all columns, in the form that sweeps use."""

    def __init__(self, axis: Axis, clues: Sequence[Clue], deadline: float | None = None) -> None:
        self.axis = axis
        self.clues = clues
        self.totals = [sum(clue) for clue in clues]
        self._deadline = deadline
        # A clue too long for its line is cut to one that is just too long: it fails the same.
        fitting = [c if room_needed(c) <= axis.length else (axis.length + 1,) for c in clues]
        self._blocks = [self._block(fitting, j) for j in range(max(map(len, fitting)))]
        self._digits = max((len(block.length_bits) for block in self._blocks), default=0)

    def _block(self, clues: Sequence[Clue], j: int) -> _Block:
        check_deadline(self._deadline)
        by_length: dict[int, int] = {}
        for index, clue in enumerate(clues):
            if j < len(clue):
                by_length[clue[j]] = by_length.get(clue[j], 0) | 1 << index
        length_bits = [
            self.axis.whole_lines(sum([at for n, at in by_length.items() if n >> digit & 1]))
            for digit in range(max(by_length).bit_length())
        ]
        return _Block(self.axis.whole_lines(sum(by_length.values())), length_bits)

    def reach(self, known: Known) -> Reach:
        """Sweep forward and back over the placements that fit the known cells."""
        axis, step, deadline = self.axis, self.axis.step, self._deadline
        may_empty = axis.cells & ~known.filled | axis.guards
        floods = strides(axis, may_empty)
        jumps = []
        clear = axis.cells & ~known.crossed
        for digit in range(self._digits):
            jumps.append((step << digit, clear))
            clear &= clear >> (step << digit)

        gap = flood_forward(axis.firsts & may_empty, floods)
        starts = axis.firsts
        trail = []
        for block in self._blocks:
            if deadline:
                check_deadline(deadline)
            markers = (starts | (gap & axis.cells) << step) & block.lines
            for (shift, clear), lines in zip(jumps, block.length_bits, strict=False):
                moving = markers & lines
                markers = markers ^ moving | (moving & clear) << shift
            trail.append((block, gap, markers))
            gap, starts = flood_forward(markers & may_empty, floods), 0

        can_empty = gap = gap & flood_backward(gap & axis.guards, floods)
        can_fill = shared = 0
        for block, earlier_gap, ends in reversed(trail):
            if deadline:
                check_deadline(deadline)
            markers, cover = ends & gap, 0
            for digit in range(len(block.length_bits) - 1, -1, -1):
                shift = step << digit
                moving = markers & block.length_bits[digit]
                landed = moving >> shift
                markers = markers ^ moving | landed
                # Doubled at each smaller digit, a landing grows to all the cells jumped over.
                cover |= cover << shift | landed
            gap_ends = markers >> step & axis.cells | axis.guards & ~block.lines
            gap = earlier_gap & flood_backward(gap_ends & earlier_gap, floods)
            shared |= can_fill & cover | can_empty & gap
            can_fill |= cover
            can_empty |= gap
        return Reach(can_fill, can_empty & axis.cells, shared)


def strides(axis: Axis, passable: int) -> Strides:
    """The strides of a flood that stays on passable cells and within each line."""
    result = []
    shift = axis.step
    clear = passable & axis.cells & passable >> shift
    while clear:
        result.append((shift, clear))
        clear &= clear >> shift
        shift *= 2
    return result


def flood_forward(cells: int, floods: Strides) -> int:
    for shift, clear in floods:
        cells |= (cells & clear) << shift
    return cells


def flood_backward(cells: int, floods: Strides) -> int:
    for shift, clear in floods:
        cells |= cells >> shift & clear
    return cells
