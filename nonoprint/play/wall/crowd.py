"""Who is online, which segments each has in view, and which puzzle each is at."""

from collections.abc import Collection, Container
from dataclasses import dataclass
from itertools import islice
from typing import Generic, TypeVar

MOST_COLOURS = 4
"""A border has four sides."""

Link = TypeVar("Link")


@dataclass(eq=False, slots=True)
class Visitor(Generic[Link]):
    """One open page. A player may have several."""

    link: Link
    """How to reach it; the crowd never looks inside."""
    player: int
    colour: str
    solved: int
    """By this player, on any page."""
    segments: frozenset[int] = frozenset()
    at: int | None = None


class _Groups(dict[int, dict[Visitor[Link], None]]):
    """Visitors by key, in the order they came. An empty group takes no room."""

    def add(self, key: int, visitor: Visitor[Link]) -> None:
        self.setdefault(key, {})[visitor] = None

    def remove(self, key: int, visitor: Visitor[Link]) -> None:
        del self[key][visitor]
        if not self[key]:
            del self[key]


class Crowd(Generic[Link]):
    def __init__(self) -> None:
        self.visitors: set[Visitor[Link]] = set()
        self._pages: _Groups[Link] = _Groups()
        self._viewers: _Groups[Link] = _Groups()
        self._solvers: _Groups[Link] = _Groups()

    @property
    def online(self) -> int:
        """Players, however many pages each has open."""
        return len(self._pages)

    @property
    def busy(self) -> Container[int]:
        """The puzzles that someone is at."""
        return self._solvers

    @property
    def segments_in_view(self) -> list[int]:
        return list(self._viewers)

    def pages(self, player: int) -> Collection[Visitor[Link]]:
        return self._pages.get(player, ())

    def viewers(self, segment: int) -> Collection[Visitor[Link]]:
        return self._viewers.get(segment, ())

    def colours_at(self, number: int) -> list[str]:
        return [visitor.colour for visitor in islice(self._solvers.get(number, ()), MOST_COLOURS)]

    def colours_among(self, numbers: range) -> dict[int, list[str]]:
        return {number: self.colours_at(number) for number in numbers if number in self._solvers}

    def enter(self, visitor: Visitor[Link]) -> None:
        self.visitors.add(visitor)
        self._pages.add(visitor.player, visitor)

    def look(self, visitor: Visitor[Link], segments: Collection[int]) -> list[int]:
        """Put just these segments in view, and return those that were not before."""
        before, visitor.segments = visitor.segments, frozenset(segments)
        for segment in before - visitor.segments:
            self._viewers.remove(segment, visitor)
        added = sorted(visitor.segments - before)
        for segment in added:
            self._viewers.add(segment, visitor)
        return added

    def move(self, visitor: Visitor[Link], number: int | None) -> list[int]:
        """Go to a puzzle, or to none, and return the puzzles whose border may have changed."""
        before, visitor.at = visitor.at, number
        if before == number:
            return []
        if before:
            self._solvers.remove(before, visitor)
        if number:
            self._solvers.add(number, visitor)
        return [changed for changed in (before, number) if changed]

    def leave(self, visitor: Visitor[Link]) -> list[int]:
        """As `move`, for good."""
        self.look(visitor, ())
        self.visitors.remove(visitor)
        self._pages.remove(visitor.player, visitor)
        return self.move(visitor, None)
