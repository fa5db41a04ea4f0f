"""A move in words: the line, its clue, the reason in the case at hand, and the cells."""

import re
from collections.abc import Iterable, Sequence

from nonoprint.errors import counted, listed
from nonoprint.logic import techniques
from nonoprint.logic.placements import all_starts, first_starts, last_starts, packed_starts
from nonoprint.logic.techniques import Move
from nonoprint.puzzle import (
    CROSSED,
    FILLED,
    UNKNOWN,
    Clue,
    LineKind,
    cell_name,
    clue_text,
    line_name,
    room_needed,
)

MOST_FACTS = 3
"""A reason that would tell of more blocks than this is summed up."""

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
_ENDS = {"row": ("left", "right"), "column": ("up", "down")}


def runs(cells: Iterable[int]) -> list[range]:
    """Rising numbers, as unbroken stretches."""
    result: list[range] = []
    for cell in cells:
        start = result.pop().start if result and result[-1].stop == cell else cell
        result.append(range(start, cell + 1))
    return result


def run_name(kind: LineKind, index: int, run: range) -> str:
    """`C2-E2`, or `C2` for one cell."""
    ends = (run[0], run[-1]) if len(run) > 1 else run
    return "-".join([cell_name(c, index) if kind == "row" else cell_name(index, c) for c in ends])


def heading(kind: LineKind, index: int, clue: Clue) -> str:
    """`Row 2 (clue 3 1)`."""
    name = line_name(kind, index)
    return f"{name[0].upper()}{name[1:]} (clue {clue_text(clue)})"


def sentence(move: Move) -> str:
    return f"{heading(move.kind, move.number, move.clue)}: {_Case(move).told()}."


class _Case:
    """One move, with the words for its cells and blocks."""

    def __init__(self, move: Move) -> None:
        self.technique, self.kind, self.index, self.clue, self.line, after = move
        new = [cell for cell, mark in enumerate(self.line) if mark != after[cell]]
        self.fills = [cell for cell in new if after[cell] == FILLED]
        self.crosses = [cell for cell in new if after[cell] == CROSSED]

    def told(self) -> str:
        if self.technique is techniques.SIMPLE_BOXES:
            return self._simple_boxes()
        if self.technique is techniques.FINISHED_LINES:
            return f"{self._finished()}, so cross out {self._cells(self.crosses)}"
        if self.technique is techniques.FULL_LINE:
            return self._full_line()
        return self._between_crosses() if self.technique.tier == 2 else self._around_marks()

    def _simple_boxes(self) -> str:
        clue, fill = self.clue, self._cells(self.fills)
        room = range(
            len(self.line) - len(self.line.lstrip(CROSSED)), len(self.line.rstrip(CROSSED))
        )
        spare = len(room) - room_needed(clue)
        whole = len(room) == len(self.line)
        if not spare:
            where = f"the whole {self.kind}" if whole else f"all the room left, {self._run(room)}"
            if len(clue) == 1:
                return f"the {clue[0]} takes up {where}{'' if whole else ''}, so fill {fill}"
            return f"with one empty cell between them, the blocks take up {where}, so fill {fill}"
        first = packed_starts(clue, room.start)
        owners = self._owners(first, [start + spare for start in first])
        if len(owners) > 1:
            cells = f"the {len(room)} cells" + ("" if whole else " left")
            blocks = listed(map(self._block, owners)) if len(owners) <= MOST_FACTS else "some"
            return (
                f"the blocks and the gaps between them need {room_needed(clue)} of {cells}, so "
                f"each block can slide by only {spare}, and {blocks} are longer than that. "
                f"Wherever they lie, you can fill {fill}"
            )
        (block,), (one_way, other_way) = owners, _ENDS[self.kind]
        near, far = (self._run(range(s := first[block] + d, s + clue[block])) for d in (0, spare))
        pushed = "pushed" if len(clue) == 1 else "with all the blocks pushed"
        return (
            f"{pushed} {one_way}, {self._block(block)} lies on {near}; pushed {other_way}, on "
            f"{far}. Fill {fill}, which it covers both times"
        )

    def _finished(self) -> str:
        if not self.clue:
            return f"nothing in this {self.kind} is filled"
        if len(self.clue) == 1:
            return f"the {self.clue[0]} is already complete"
        return f"{'both' if len(self.clue) == 2 else 'all the'} blocks are already complete"

    def _between_crosses(self) -> str:
        crosses_only = self.line.replace(FILLED, UNKNOWN)
        first, last = first_starts(self.clue, crosses_only), last_starts(self.clue, crosses_only)
        smallest = min(self.clue)
        cramped = [c for c in self.crosses if len(self._space(c)) < smallest]
        skipped = [c for c in self.crosses if c not in cramped and self._reaching(c, first, last)]
        if not self.fills and len(cramped) + len(skipped) == len(self.crosses):
            return self._too_short(first, last)
        # Where the cells to fill already make the point, a cramped space needs no more words.
        beyond = [c for c in self.crosses if c not in cramped and c not in skipped]
        blocks = sorted({*self._owners(first, last), *self._neighbours(beyond, first, last)})
        facts = [
            f"{self._block(b)} fits only {'on' if first[b] == last[b] else 'within'} "
            f"{self._run(range(first[b], last[b] + self.clue[b]))}"
            for b in blocks
        ]
        if len(facts) > MOST_FACTS:
            return self._summed_up("between the crosses")
        reason = f"with the crosses in the way, {listed(facts)}"
        return f"{reason}. {self._action(first, last, 'where no block can go')}"

    def _too_short(self, first: Sequence[int], last: Sequence[int]) -> str:
        spaces = list(dict.fromkeys(map(self._space, self.crosses)))
        names = listed(map(self._run, spaces))
        subject = f"the space at {names} is" if len(spaces) == 1 else f"the spaces at {names} are"
        blocks = sorted({b for c in self.crosses for b in self._reaching(c, first, last)})
        if len(self.clue) == 1:
            reason = self._block(0)
        elif max(map(len, spaces)) < min(self.clue):
            reason = f"even the smallest block, a {min(self.clue)}".replace("a 8", "an 8")
        elif len(blocks) == 1 and max(map(len, spaces)) < self.clue[blocks[0]]:
            reason = f"{self._block(blocks[0])}, and no other block can get there"
        else:
            reason = "any block that can get there"
        return f"{subject} too short for {reason}, so cross out {self._cells(self.crosses)}"

    def _around_marks(self) -> str:
        first, last = first_starts(self.clue, self.line), last_starts(self.clue, self.line)
        blocks = sorted({*self._owners(first, last), *self._neighbours(self.crosses, first, last)})
        if len(blocks) > MOST_FACTS:
            return self._summed_up("around the marks")
        facts = "; ".join(self._whereabouts(b, first[b], last[b]) for b in blocks)
        return f"{facts}. {self._action(first, last, 'which no block can reach')}"

    def _whereabouts(self, block: int, first: int, last: int) -> str:
        name, size = self._block(block), self.clue[block]
        span = self._run(range(first, last + size))
        place = f"on {span}" if first == last else f"within {span}"
        anchors = [cell for cell in range(last, first + size) if self.line[cell] == FILLED]
        if len(anchors) == size:
            return f"{name} is complete at {span}"
        if anchors:
            return f"{self._cells(anchors)} must be part of {name}, so it lies {place}"
        return f"the marks leave room for {name} only {place}"

    def _action(self, first: Sequence[int], last: Sequence[int], why_empty: str) -> str:
        parts = []
        if self.fills:
            owners = self._owners(first, last)
            cover = f"{self._block(owners[0])} covers" if len(owners) == 1 else "they cover"
            slides = any(first[block] != last[block] for block in owners)
            why = f", which {cover} wherever {'it lies' if len(owners) == 1 else 'they lie'}"
            parts.append(f"Fill {self._cells(self.fills)}{why if slides else ''}")
        if self.crosses:
            parts.append(f"Cross out {self._cells(self.crosses)}, {why_empty}")
        return ". ".join(parts)

    def _summed_up(self, where: str) -> str:
        parts = []
        if self.fills:
            parts.append(f"they cover {self._cells(self.fills)}")
        if self.crosses:
            parts.append(f"they miss {self._cells(self.crosses)}")
        if self.fills and self.crosses:
            action = f"Fill {self._cells(self.fills)}. Cross out {self._cells(self.crosses)}"
            return f"however the blocks are fitted {where}, some cells come out the same. {action}"
        many = len(self.fills + self.crosses) > 1
        them = "them" if many else "it"
        action = f"fill {them}" if self.fills else f"cross {them} out"
        return f"however the blocks are fitted {where}, {parts[0]}, so {action}"

    def _full_line(self) -> str:
        """Here it is not known which block is where, so each case is an "either way"."""
        starts = all_starts(self.clue, self.line)
        left = {*self.fills, *self.crosses}
        parts = []
        for found in re.finditer(f"{FILLED}+", self.line):
            options = [
                (block, range(start, start + size))
                for block, size in enumerate(self.clue)
                for start in starts[block]
                if start <= found.start() < start + size
            ]
            fills = [c for c in self.fills if c in left and all(c in on for _, on in options)]
            ends = left.intersection(*[(on.start - 1, on.stop) for _, on in options])
            if fills or ends:
                left -= {*fills, *ends}
                sizes = sorted({self.clue[block] for block, _ in options})
                parts.append(self._either_way(range(*found.span()), sizes, fills, sorted(ends)))
        if fills := [cell for cell in self.fills if cell in left]:
            parts.append(
                f"every way of fitting the blocks around the marks covers {self._cells(fills)}, "
                f"so fill {'it' if len(fills) == 1 else 'them'}"
            )
        if crosses := [cell for cell in self.crosses if cell in left]:
            parts.append(
                f"no way of fitting the blocks around the marks covers {self._cells(crosses)}, "
                f"so cross {'it' if len(crosses) == 1 else 'them'} out"
            )
        return ". ".join([parts[0], *[part[0].upper() + part[1:] for part in parts[1:]]])

    def _either_way(self, run: range, sizes: list[int], fills: list[int], ends: list[int]) -> str:
        lengths = listed(map(str, sizes), "or")
        if sizes == [len(run)]:
            reason = f"the block at {self._run(run)} can only be {lengths} long, so it is complete"
            return f"{reason}. Cross out {self._cells(ends)} beside it"
        actions = [f"Fill {self._cells(fills)}, which it always covers"] if fills else []
        if ends:
            actions.append(f"Cross out {self._cells(ends)}, which it always stops short of")
        return ". ".join([f"the block at {self._run(run)} must be {lengths} long", *actions])

    def _owners(self, first: Sequence[int], last: Sequence[int]) -> list[int]:
        """The blocks that cover the cells to fill."""
        fills = set(self.fills)
        return [
            block
            for block, size in enumerate(self.clue)
            if not fills.isdisjoint(range(last[block], first[block] + size))
        ]

    def _reaching(self, cell: int, first: Sequence[int], last: Sequence[int]) -> list[int]:
        return [b for b, size in enumerate(self.clue) if first[b] <= cell < last[b] + size]

    def _neighbours(self, cells: list[int], first: Sequence[int], last: Sequence[int]) -> set[int]:
        """The blocks that stop short of these cells. One that is fixed beside a cell is enough."""
        result = set()
        for cell in cells:
            after = sum(start < cell for start in first)
            pair = [block for block in (after - 1, after) if 0 <= block < len(self.clue)]
            beside = [
                b
                for b in pair
                if first[b] == last[b] and cell in (first[b] - 1, first[b] + self.clue[b])
            ]
            result.update(beside[:1] or pair)
        return result

    def _space(self, cell: int) -> range:
        """The cells between the crosses on either side of this one."""
        return range(
            self.line.rfind(CROSSED, 0, cell) + 1, (self.line + CROSSED).find(CROSSED, cell)
        )

    def _block(self, block: int) -> str:
        """`the 3`, or `the second 3` where the clue has several."""
        size = self.clue[block]
        equals, earlier = self.clue.count(size), self.clue[:block].count(size)
        if equals == 1:
            return f"the {size}"
        if earlier == equals - 1 and equals > 2:
            return f"the last {size}"
        if earlier < len(_ORDINALS):
            return f"the {_ORDINALS[earlier]} {size}"
        return f"the {size} that has {counted(block, 'block')} before it"

    def _run(self, run: range) -> str:
        return run_name(self.kind, self.index, run)

    def _cells(self, cells: list[int]) -> str:
        return listed(map(self._run, runs(cells)))
