"""What the cells and blocks of a line are called in a sentence."""

from collections.abc import Iterable, Sequence

from nonoprint.model.puzzle import Clue, LineKind, cell_name, clue_text, line_name
from nonoprint.words.text import listed

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")


def runs(cells: Iterable[int]) -> list[range]:
    """Rising numbers, as unbroken stretches."""
    result: list[range] = []
    for cell in cells:
        start = result.pop().start if result and result[-1].stop == cell else cell
        result.append(range(start, cell + 1))
    return result


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def ordinal(number: int) -> str:
    if number <= len(_ORDINALS):
        return _ORDINALS[number - 1]
    ending = {1: "st", 2: "nd", 3: "rd"}.get(number % 10) if number // 10 % 10 != 1 else None
    return f"{number}{ending or 'th'}"


class Names:
    """The names in one line. Cells and blocks are counted along it, from 0."""

    def __init__(self, kind: LineKind, index: int, clue: Clue) -> None:
        self.kind, self.index, self.clue = kind, index, clue

    def heading(self) -> str:
        """`Row 2 (clue 3 1)`."""
        return f"{capitalised(line_name(self.kind, self.index))} (clue {clue_text(self.clue)})"

    def cell(self, cell: int) -> str:
        return cell_name(cell, self.index) if self.kind == "row" else cell_name(self.index, cell)

    def run(self, run: range) -> str:
        """`C2-E2`, or `C2` for one cell."""
        return f"{self.cell(run[0])}-{self.cell(run[-1])}" if len(run) > 1 else self.cell(run[0])

    def cells(self, cells: Iterable[int]) -> str:
        """`A2 and C2-E2`."""
        return listed(map(self.run, runs(cells)))

    def block(self, block: int) -> str:
        """`the 3`, or `the second 3` where the clue has several."""
        size = self.clue[block]
        equals, place = self.clue.count(size), self.clue[: block + 1].count(size)
        if equals == 1:
            return f"the {size}"
        return f"the {'last' if place == equals > 2 else ordinal(place)} {size}"

    def blocks(self, blocks: Sequence[int]) -> str:
        """`the 3 and both 2s`."""
        sizes = [self.clue[block] for block in blocks]
        names = [
            f"{'both' if count == 2 else 'all the'} {size}s"
            if (count := sizes.count(size)) == self.clue.count(size) > 1
            else self.block(block)
            for block, size in zip(blocks, sizes, strict=True)
        ]
        return listed(dict.fromkeys(names))
