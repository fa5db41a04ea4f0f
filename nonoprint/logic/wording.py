"""A move in words: the line, its clue, the reason in the case at hand, and the cells."""

import re
from collections.abc import Sequence

from nonoprint.logic import techniques
from nonoprint.logic.naming import Names, capitalised
from nonoprint.logic.placements import all_starts, first_starts, last_starts, packed_starts
from nonoprint.logic.techniques import Move
from nonoprint.model.puzzle import CROSSED, FILLED, UNKNOWN, room_needed
from nonoprint.words.text import listed

MOST_FACTS = 4
"""A reason that would tell of more blocks than this is summed up."""

_WAYS = {"row": ("left", "right"), "column": ("up", "down")}


def sentence(move: Move) -> str:
    case = _Case(move)
    if move.technique is techniques.SIMPLE_BOXES:
        parts = _simple_boxes(case)
    elif move.technique is techniques.FINISHED_LINES:
        parts = _finished_line(case)
    elif move.technique is techniques.FULL_LINE:
        parts = _full_line(case)
    else:
        parts = _between_crosses(case) if move.technique.tier == 2 else _around_marks(case)
    return f"{case.heading()}: {'. '.join([parts[0], *map(capitalised, parts[1:])])}."


class _Case(Names):
    """The line before a move, and the cells that the move decides."""

    def __init__(self, move: Move) -> None:
        super().__init__(move.kind, move.number, move.clue)
        self.line = move.before
        new = [cell for cell, mark in enumerate(move.after) if mark != move.before[cell]]
        self.fills = [cell for cell in new if move.after[cell] == FILLED]
        self.crosses = [cell for cell in new if move.after[cell] == CROSSED]

    def space(self, cell: int) -> range:
        """The cells between the crosses on either side of this one."""
        line = self.line + CROSSED
        return range(line.rfind(CROSSED, 0, cell) + 1, line.find(CROSSED, cell))


class _Slides:
    """Each block of a case, between its start in the leftmost and in the rightmost placement."""

    def __init__(self, case: _Case, first: list[int], last: list[int]) -> None:
        places = list(zip(case.clue, first, last, strict=True))
        self.spans = [range(early, late + size) for size, early, late in places]
        self.overlaps = [range(late, early + size) for size, early, late in places]
        fills = set(case.fills)
        self.owners = [b for b, cells in enumerate(self.overlaps) if not fills.isdisjoint(cells)]
        """The blocks that cover the cells to fill."""

    @classmethod
    def fitting(cls, case: _Case, line: str) -> "_Slides":
        return cls(case, first_starts(case.clue, line), last_starts(case.clue, line))

    def is_fixed(self, block: int) -> bool:
        return self.spans[block] == self.overlaps[block]

    def reaching(self, cell: int) -> list[int]:
        return [block for block, span in enumerate(self.spans) if cell in span]

    def fixed_beside(self, cell: int) -> list[int]:
        return [
            block
            for block, span in enumerate(self.spans)
            if cell in (span.start - 1, span.stop) and self.is_fixed(block)
        ]

    def concerned(self, unreached: list[int]) -> list[int]:
        """The blocks that a reason must tell of: the owners, and those either side of a cell."""
        blocks = set(self.owners)
        for cell in unreached:
            after = sum(span.start < cell for span in self.spans)
            pair = range(max(after - 1, 0), min(after + 1, len(self.spans)))
            beside = self.fixed_beside(cell)
            if blocks.isdisjoint(beside):
                blocks.update(beside[:1] or pair)
        return sorted(blocks)


def _it(cells: Sequence[int]) -> str:
    return "it" if len(cells) == 1 else "them"


def _simple_boxes(case: _Case) -> list[str]:
    clue, line, fill = case.clue, case.line, case.cells(case.fills)
    room = range(len(line) - len(line.lstrip(CROSSED)), len(line.rstrip(CROSSED)))
    spare, whole = len(room) - room_needed(clue), len(room) == len(line)
    if not spare:
        what = f"the {clue[0]} takes" if len(clue) == 1 else "the blocks and their gaps take"
        where = f"the whole {case.kind}" if whole else f"all the room left, {case.run(room)}"
        return [f"{what} up {where}, so fill {fill}"]
    first = packed_starts(clue, room.start)
    owners = _Slides(case, first, [start + spare for start in first]).owners
    if len(owners) > 1:
        return [
            f"the blocks and their gaps need {room_needed(clue)} of the {len(room)} cells"
            f"{'' if whole else ' left'}, so each block can slide by only {spare}",
            f"fill {fill}, which {case.blocks(owners)} cover wherever they lie",
        ]
    (block,), (one_way, other_way) = owners, _WAYS[case.kind]
    near = range(first[block], first[block] + clue[block])
    far = range(near.start + spare, near.stop + spare)
    pushed = "pushed" if len(clue) == 1 else "with the blocks pushed"
    both = range(far.start, near.stop)
    action = f"fill {fill}, which it covers both times"
    if len(both) > len(case.fills):  # Or the reader works out more cells than are named.
        action = f"it covers {case.run(both)} both times, so fill {fill} too"
    return [
        f"{pushed} {one_way}, {case.block(block)} lies on {case.run(near)}; "
        f"pushed {other_way}, on {case.run(far)}",
        action,
    ]


def _finished_line(case: _Case) -> list[str]:
    reason = {
        0: f"nothing in this {case.kind} is filled",
        1: f"the {sum(case.clue)} is complete",
        2: "both blocks are complete",
    }.get(len(case.clue), "all the blocks are complete")
    return [f"{reason}, so cross out {case.cells(case.crosses)}"]


def _between_crosses(case: _Case) -> list[str]:
    slides = _Slides.fitting(case, case.line.replace(FILLED, UNKNOWN))
    # A cell that a block could reach is crossed only because its space is too short.
    cramped = [c for c in case.crosses if slides.reaching(c) or len(case.space(c)) < min(case.clue)]
    unreached = [cell for cell in case.crosses if cell not in cramped]
    parts = [_too_short(case, slides, cramped)] if cramped else []
    blocks = slides.concerned(unreached)
    if len(blocks) > MOST_FACTS:
        return parts + _summed_up(case, "crosses", unreached)
    if blocks:
        facts = [
            f"{case.block(block)} {'fits ' if block == blocks[0] else ''}only "
            + _place(case, slides, block)
            for block in blocks
        ]
        parts += [f"because of the crosses, {listed(facts)}", *_actions(case, slides, unreached)]
    return parts


def _too_short(case: _Case, slides: _Slides, cells: list[int]) -> str:
    spaces = list(dict.fromkeys(map(case.space, cells)))
    blocks = sorted({block for cell in cells for block in slides.reaching(cell)})
    longest = max(map(len, spaces))
    if len(case.clue) == 1:
        what = case.block(0)
    elif longest < min(case.clue):
        what = "any of the blocks"
    elif len(blocks) == 1 and longest < case.clue[blocks[0]]:
        what = f"{case.block(blocks[0])}, and no other block can get there"
    else:
        what = "any block that can get there"
    names = listed(map(case.run, spaces))
    subject = f"the space at {names} is" if len(spaces) == 1 else f"the spaces at {names} are"
    return f"{subject} too short for {what}, so cross out {case.cells(cells)}"


def _around_marks(case: _Case) -> list[str]:
    slides = _Slides.fitting(case, case.line)
    blocks = slides.concerned(case.crosses)
    if len(blocks) > MOST_FACTS:
        return _summed_up(case, "marks", case.crosses)
    complete, anchored, squeezed = [], [], []
    for block in blocks:
        name, place = case.block(block), _place(case, slides, block)
        anchors = [cell for cell in slides.overlaps[block] if case.line[cell] == FILLED]
        if len(anchors) == case.clue[block]:
            complete.append(f"{name} at {case.cells(anchors)}")
        elif anchors:
            anchored.append(f"{case.cells(anchors)} must be part of {name}, so it lies {place}")
        else:
            squeezed.append(f"{name} only {place}")
    facts = anchored
    if complete:
        facts.insert(0, f"{listed(complete)} {'is' if len(complete) == 1 else 'are'} complete")
    if squeezed:
        facts.append(f"the marks leave room for {listed(squeezed)}")
    return facts + _actions(case, slides, case.crosses)


def _place(case: _Case, slides: _Slides, block: int) -> str:
    return f"{'on' if slides.is_fixed(block) else 'within'} {case.run(slides.spans[block])}"


def _actions(case: _Case, slides: _Slides, unreached: list[int]) -> list[str]:
    actions = []
    if owners := slides.owners:
        cover = "covers wherever it lies" if len(owners) == 1 else "cover wherever they lie"
        why = "" if all(map(slides.is_fixed, owners)) else f", which {case.blocks(owners)} {cover}"
        actions.append(f"fill {case.cells(case.fills)}{why}")
    if unreached:
        if all(map(slides.fixed_beside, unreached)):
            why = "as a block needs a gap beside it"
        else:
            why = "which no block can reach"
        actions.append(f"cross out {case.cells(unreached)}, {why}")
    return actions


def _summed_up(case: _Case, limits: str, unreached: list[int]) -> list[str]:
    one_way, other_way = _WAYS[case.kind]
    parts = [f"push the blocks as far {one_way} as the {limits} allow, then as far {other_way}"]
    if case.fills:
        parts.append(f"fill {case.cells(case.fills)}, where the same block lies both times")
    if unreached:
        parts.append(f"cross out {case.cells(unreached)}, which no block can reach")
    return parts


def _full_line(case: _Case) -> list[str]:
    """Here it is not known which block is where, so the reasons go through the choices."""
    starts = all_starts(case.clue, case.line)
    untold = {*case.fills, *case.crosses}
    parts = []
    doubts: dict[range, list[int]] = {}
    for found in re.finditer(f"{FILLED}+", case.line):
        run = range(*found.span())
        owners = [
            (block, range(start, start + size))
            for block, size in enumerate(case.clue)
            for start in starts[block]
            if start <= run.start < start + size
        ]
        choices = {place for _, place in owners}
        inside = sorted(untold.intersection(*choices))
        beside = sorted(untold.intersection(*[(on.start - 1, on.stop) for on in choices]))
        if inside or beside:
            untold -= {*inside, *beside}
            parts += _either_way(case, run, choices, inside, beside)
        if 1 < len(blocks := sorted({block for block, _ in owners})) <= MOST_FACTS:
            doubts[run] = blocks
    if untold and doubts:
        run = min(doubts, key=lambda run: abs(run.start - min(untold)))
        names = listed(map(case.block, doubts[run]), "or")
        parts.append(f"{case.run(run)} could be part of {names}, so try each")
    ways = "way of fitting the blocks around the marks covers"
    if fills := [cell for cell in case.fills if cell in untold]:
        parts.append(f"every {ways} {case.cells(fills)}, so fill {_it(fills)}")
    if crosses := [cell for cell in case.crosses if cell in untold]:
        parts.append(f"no {ways} {case.cells(crosses)}, so cross {_it(crosses)} out")
    return parts


def _either_way(
    case: _Case, run: range, choices: set[range], inside: list[int], beside: list[int]
) -> list[str]:
    subject = f"the block at {case.run(run)}"
    if choices == {run}:
        parts = [f"{subject} cannot be longer, whichever block it is"]
    elif len(choices) <= MOST_FACTS:
        ordered = sorted(choices, key=lambda on: (on.start, on.stop))
        places = listed(map(case.run, ordered), "or")
        parts = [f"whichever block covers {case.run(run)}, it lies on {places}"]
    else:
        sizes = listed(map(str, sorted(set(map(len, choices)))), "or")
        parts = [f"{subject} must be {sizes} long"]
    if inside:
        why = ", which it covers in every case" if len(choices) > 1 else ""
        parts.append(f"fill {case.cells(inside)}{why}")
    if beside:
        why = ", which is next to its end in every case" if len(choices) > 1 else " beside it"
        parts.append(f"cross out {case.cells(beside)}{why}")
    return parts
