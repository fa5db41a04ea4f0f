"""What is solved on one wall: the check of a finished grid, the counts, and what is left."""

import random
from collections.abc import Container, Iterator

from nonoprint.factory.census.index import Index
from nonoprint.play.wall.layout import SEGMENT, Layout, section_of
from nonoprint.play.wall.store import Store


class Progress:
    """Reads the store and never writes it. Whoever writes calls `count` or `recount`."""

    def __init__(self, layout: Layout, index: Index, store: Store) -> None:
        self._layout, self._index, self._store = layout, index, store
        self.revision = 0
        """Goes up whenever a count may have changed."""
        self.recount(store.section_counts(layout))

    def recount(self, counts: list[int]) -> None:
        self.counts, self.solved = counts, sum(counts)
        self.revision += 1

    def count(self, number: int) -> None:
        """Note a solve that has just been stored."""
        self.counts[section_of(number) - 1] += 1
        self.solved += 1
        self.revision += 1

    def is_answer(self, number: int, grid: int) -> bool:
        """A fair puzzle has one solution, so the grid must be the very one of that number."""
        return self._index.number_of_grid(grid) == number

    def pictures(self, segment: int) -> dict[int, int]:
        """The grid of each solved puzzle in a segment."""
        numbers = self._layout.segment(segment)
        if not (solved := self._store.solved_among(numbers)):
            return {}
        grids = enumerate(self._index.grids(numbers.start, len(numbers)), numbers.start)
        return {number: grid for number, grid in grids if number in solved}

    def random_unsolved(self, busy: Container[int] = ()) -> int | None:
        """An unsolved puzzle, if any is left; where there is a choice nearby, one not `busy`."""
        sections = [*map(self._layout.section, range(1, self._layout.sections + 1))]
        left = [len(numbers) - done for numbers, done in zip(sections, self.counts, strict=True)]
        if not any(left):
            return None
        for numbers in _runs_in_random_order(random.choices(sections, left)[0]):
            if unsolved := list(set(numbers) - self._store.solved_among(numbers)):
                return random.choice([n for n in unsolved if n not in busy] or unsolved)
        return None


def _runs_in_random_order(numbers: range) -> Iterator[range]:
    starts = range(0, len(numbers), SEGMENT)
    return (numbers[start : start + SEGMENT] for start in random.sample(starts, len(starts)))
