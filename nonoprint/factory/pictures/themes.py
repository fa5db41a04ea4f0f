"""Catalogue pictures as subjects: one picture, or a theme in the order that a seed picks."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain, groupby, islice
from typing import Self

from nonoprint.errors import NotPossibleError, counted
from nonoprint.factory.pictures.catalogue import ANY, SIZES, Entry, in_theme
from nonoprint.factory.pictures.fair import fair_puzzle, hardened_puzzle, too_easy
from nonoprint.factory.pictures.icons import icon_ink
from nonoprint.factory.pictures.sampling import renderings
from nonoprint.factory.pictures.subject import FixedSubject, PictureSubject
from nonoprint.factory.request import DEFAULT_SIDE, Request, Size
from nonoprint.puzzle import DIFFICULTIES, Grid, Puzzle
from nonoprint.rng import Stream

_INK_PER_CELL, _MOST_INK = 24, 2400
"""The pixels that an icon is filled at: along a cell, and along a side."""


def entry_renderings(entry: Entry, width: int, height: int) -> Iterator[Grid]:
    pixels = min(_INK_PER_CELL * max(width, height), _MOST_INK)
    return renderings(icon_ink(entry.icon, pixels), width, height)


@lru_cache(maxsize=4096)
def entry_puzzle(
    entry: Entry, width: int, height: int, tier: int | None = None, repair: str = "flips"
) -> Puzzle | None:
    """A picture with its title and credit, proved; or None if it is too easy for the tier."""
    puzzle = fair_puzzle(entry_renderings(entry, width, height), tier, repair)
    return puzzle and _credited(puzzle, entry)


def _credited(puzzle: Puzzle, entry: Entry) -> Puzzle:
    icons = entry.icon_set
    return replace(puzzle, title=entry.title, author=icons.author, license=icons.license)


@dataclass(frozen=True)
class Picture(FixedSubject):
    """One picture of the catalogue. Its cells depend on the size and tier, and not on the seed."""

    entry: Entry

    def _puzzle(self, index: int, size: Size | None, tier: int | None) -> Puzzle:
        side = max(DEFAULT_SIDE, self.entry.smallest)
        width, height = size[:2] if size else (side, side)
        self._check_fits(width, height)
        puzzle = entry_puzzle(self.entry, width, height, tier, self.repair)
        if not puzzle and tier and self.repair == "flips":
            puzzle = hardened_puzzle(entry_renderings(self.entry, width, height), tier)
            puzzle = puzzle and _credited(puzzle, self.entry)
        if not puzzle:
            raise too_easy(f"The picture {self.entry.name}", f"{width}×{height}", tier)
        return puzzle

    def _flags(self) -> list[str]:
        return [f"--picture {self.entry.number}"]

    def outline(self, width: int, height: int, request: Request, number: int = 1) -> Puzzle:
        self._check_fits(width, height)
        grid = next(entry_renderings(self.entry, width, height))
        return _credited(Puzzle.from_solution(grid), self.entry)

    def _check_fits(self, width: int, height: int) -> None:
        if min(width, height) < self.entry.smallest:
            raise NotPossibleError(
                f"The picture {self.entry.name} cannot be recognised at {width}×{height}. "
                f"It needs at least {self.entry.smallest} cells each way."
            )


@dataclass(frozen=True)
class Theme(PictureSubject):
    """The pictures of a theme, each once."""

    name: str
    passed_over: range = range(0)
    """Numbers that went to other difficulties. Their pictures serve once the series has ended."""

    def after(self, numbers: range) -> Self:
        return replace(self, passed_over=numbers)

    def deal(self, request: Request, number: int) -> Puzzle:
        series = self._first(number, request)
        if len(series) < number:
            picture = Picture(self._left_over(series, request, number), repair=self.repair)
            size = Size(request.width, request.height, request.width == request.height)
            return replace(picture.deal(replace(request, size=size), 1), number=number)
        puzzle = self._puzzle(series[-1], request)
        assert puzzle
        return self._stamped(puzzle, request, number, number)

    def count(self, request: Request) -> int:
        """How many pictures there are at the request's size and tier. Above easy, all are tried."""
        return sum([self._reaches(entry, request) for entry in self._offered(request)])

    def pick(self, request: Request, label: str, tiers: Iterable[int | None] = ()) -> Picture:
        """A picture that depends on the seed, the size, the tiers and this label alone.

        It can be dealt at each of `tiers`, which default to the request's own: so this also gives
        one picture for several levels. Two labels may get the same picture.
        """
        return next(self.picks(request, label, tiers))

    def picks(
        self, request: Request, label: str, tiers: Iterable[int | None] = ()
    ) -> Iterator[Picture]:
        """`pick`, and then that label's other choices in order, to fall back on after a clash."""
        levels = [replace(request, tier=tier) for tier in tiers] or [request]
        found = False
        for entry in chain(*self._editions(request, "picture for", label)):
            if all(self._reaches(entry, level) for level in levels):
                found = True
                yield Picture(entry, repair=self.repair)
        if not found:
            raise self._used_up(max(levels, key=lambda level: level.tier or 0), 0)

    def outline(self, width: int, height: int, request: Request, number: int = 1) -> Puzzle:
        request = replace(request, size=Size(width, height), tier=None)
        series = self._first(number, request)
        if len(series) < number:
            raise self._used_up(request, len(series))
        return Picture(series[-1]).outline(width, height, request)

    def _flags(self) -> list[str]:
        return [f"--theme {self.name}"]

    def _first(self, count: int, request: Request) -> list[Entry]:
        editions = self._editions(request, "theme")
        return list(islice(chain(*[self._series(order, request) for order in editions]), count))

    def _left_over(self, series: list[Entry], request: Request, number: int) -> Entry:
        """A picture for a number past the end: if possible, one that the batch has not shown."""
        start, stop = self.passed_over.start - 1, self.passed_over.stop - 1
        skipped = series[start:stop] if self.passed_over else []
        shown = self._first(stop, replace(request, tier=None))[start:] if skipped else []
        place = number - max(len(series), stop) - 1
        if not 0 <= place < len(skipped):
            raise self._used_up(request, len(series))
        return sorted(skipped, key=shown.__contains__)[place]

    def _editions(self, request: Request, *labels: str) -> list[list[Entry]]:
        return _shuffled(self.name, min(request.width, request.height), request.seed, *labels)

    def _series(self, order: Sequence[Entry], request: Request) -> Iterator[Entry]:
        """The pictures that reach the tier, placed so that a batch of several tiers has no repeat.

        Number n is the n-th picture at every tier that it reaches. Where it is too easy, a spare
        from the far end stands in: if possible one that no harder tier could ask for.
        """
        used = set()
        for place, own in enumerate(order):
            spares = order[:place:-1]
            topping_out = (e for e in spares[: len(order) // 4] if self._tops_out(e, request))
            choices = (e for e in chain([own], topping_out, spares) if e not in used)
            entry = next((e for e in choices if self._reaches(e, request)), None)
            if entry is None:
                return
            used.add(entry)
            yield entry

    def _offered(self, request: Request) -> list[Entry]:
        return in_theme(self.name, min(request.width, request.height))

    def _puzzle(self, entry: Entry, request: Request) -> Puzzle | None:
        return entry_puzzle(entry, request.width, request.height, request.tier, self.repair)

    def _reaches(self, entry: Entry, request: Request) -> bool:
        return request.tier in (None, 1) or self._puzzle(entry, request) is not None

    def _tops_out(self, entry: Entry, request: Request) -> bool:
        harder = replace(request, tier=(request.tier or 0) + 1)
        return self._reaches(entry, request) and (
            request.tier == len(DIFFICULTIES) or not self._reaches(entry, harder)
        )

    def _used_up(self, request: Request, count: int) -> NotPossibleError:
        offered, side = len(self._offered(request)), min(request.width, request.height)
        has = f"The theme {self.name} has {counted(count, 'picture') if count else 'no picture'}"
        where = f"at {request.width}×{request.height}"
        ways = ["ask for fewer"] if count else []
        if request.tier and count < offered:
            where = f"hard enough for {DIFFICULTIES[request.tier - 1]} {where}, out of {offered}"
            ways.append("choose an easier level")
        if more := next(
            (n for n in SIZES if n > side and len(in_theme(self.name, n)) > offered), 0
        ):
            ways.append(f"use --size {more}, which has {len(in_theme(self.name, more))} in all")
        if self.name != ANY and offered:
            ways.append(f"use --theme {ANY}")
        advice = ", or ".join(ways)
        return NotPossibleError(f"{has} {where}. {advice[0].upper()}{advice[1:]}.")


@lru_cache(maxsize=64)
def _shuffled(theme: str, side: int, seed: str, *labels: str) -> list[list[Entry]]:
    """The pictures of each edition, in order of a draw that each makes for itself."""
    order = sorted(
        in_theme(theme, side), key=lambda e: (e.edition, Stream(*labels, seed, e.number).take(8))
    )
    return [list(edition) for _, edition in groupby(order, key=lambda entry: entry.edition)]
