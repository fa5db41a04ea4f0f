"""What themes, pictures, images and words have in common as subjects of a request."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from nonoprint.factory.request import Request, Size
from nonoprint.model.errors import NotPossibleError
from nonoprint.model.puzzle import DIFFICULTIES, Puzzle
from nonoprint.words.text import counted
from nonoprint.words.voices import Option


@dataclass(frozen=True, kw_only=True)
class PictureSubject(ABC):
    repair: str = "flips"

    @property
    def default_count(self) -> int:
        return 1

    @property
    def default_size(self) -> Size | None:
        return None

    def over_levels(self, shares: Sequence[tuple[Request, int]], start: int) -> Self:
        """As `Subject.over_levels`."""
        return self

    @abstractmethod
    def deal(self, request: Request, number: int) -> Puzzle:
        """As `Subject.deal`."""

    @abstractmethod
    def outline(self, width: int, height: int, request: Request, number: int = 1) -> Puzzle:
        """Picture `number` at exactly this size, which may be several hundred cells, to cut up.

        It has its solution, title and credit, but it is not made fair and so has no grade. Of the
        request only the seed counts. Make each piece fair with `from_grid(..., repair="givens")`.
        """

    @abstractmethod
    def _options(self) -> list[Option]:
        """Those that name the subject itself."""

    def options(self) -> list[Option]:
        """As `Subject.options`."""
        return self._options() + ([] if self.repair == "flips" else [Option("repair", self.repair)])

    def _stamped(self, puzzle: Puzzle, request: Request, number: int, start: int) -> Puzzle:
        recipe = request.recipe(start, *self.options())
        return replace(puzzle, seed=request.seed, number=number, recipe=recipe)


@dataclass(frozen=True)
class FixedSubject(PictureSubject):
    """Pictures that the user chose. They come round again, once for each difficulty."""

    def deal(self, request: Request, number: int) -> Puzzle:
        count = self.default_count
        if number > count * (len(DIFFICULTIES) if request.tier else 1):
            raise NotPossibleError(
                f"There {'is' if count == 1 else 'are'} only {counted(count, 'picture')} to deal, "
                "once at each difficulty (copies and mirror images count as one).",
                "ask for fewer puzzles or an earlier start",
                "use a theme",
                code="ran-out",
                field="count",
            )
        puzzle = self._puzzle((number - 1) % count, request.size, request.tier)
        return self._stamped(puzzle, request, number, 1)

    @abstractmethod
    def _puzzle(self, index: int, size: Size | None, tier: int | None) -> Puzzle:
        """One of the pictures, proved."""
