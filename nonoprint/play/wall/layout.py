"""How puzzles are grouped. Puzzles, segments and sections all count from 1."""

from dataclasses import dataclass

SECTION = 25_000
"""The puzzles on one scrolling page. Stored counts depend on it."""
SEGMENT = 250
"""The puzzles that a page loads, and follows, at a time. Browsers' caches depend on it."""


def section_of(number: int) -> int:
    return (number - 1) // SECTION + 1


def segment_of(number: int) -> int:
    return (number - 1) // SEGMENT + 1


@dataclass(frozen=True)
class Layout:
    """A wall of the puzzles numbered 1 to `puzzles`. Its last section and segment may be short."""

    puzzles: int

    @property
    def sections(self) -> int:
        return section_of(self.puzzles)

    @property
    def segments(self) -> int:
        return segment_of(self.puzzles)

    def section(self, section: int) -> range:
        return self._numbers(section, SECTION)

    def segment(self, segment: int) -> range:
        return self._numbers(segment, SEGMENT)

    def _numbers(self, group: int, size: int) -> range:
        return range((group - 1) * size + 1, min(group * size, self.puzzles) + 1)
