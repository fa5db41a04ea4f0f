"""For a set that cannot be made: the nearest level, size and count that can, found by trying."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from time import monotonic
from typing import Any

from nonoprint.factory.options import PuzzleOptions
from nonoprint.factory.ordering import order
from nonoprint.model.errors import CancelledError, InputError, NotPossibleError
from nonoprint.model.options import given
from nonoprint.model.puzzle import DIFFICULTIES
from nonoprint.model.work import Watcher, working
from nonoprint.words.messages import Message, Remedy, use

SECONDS = 2.0
"""The error waits for the search, so what is not found by then is left as advice."""
_SIDES = (5, 8, 10, 15, 20, 30, 40)

Options = Mapping[str, Any]
Works = Callable[[Options], bool]


def with_nearest(told: Message, request: Options) -> Message:
    """A remedy that is found takes the place of any other for the same option."""
    deadline = monotonic() + SECONDS

    def works(changes: Options) -> bool:
        if monotonic() > deadline:
            raise CancelledError("Stopped.")
        return _can_be_dealt({**request, **changes})

    remedies = [*told.remedies]
    with working(Watcher(is_cancelled=lambda: monotonic() > deadline)), suppress(CancelledError):
        if works({}):  # The fault is in the page, not in the puzzles.
            return told
        for name, values in _neighbours(told, request, works):
            own = [remedy for remedy in remedies if [*remedy.changes] == [name]]
            ways = [*own, *(use(name, value) for value in values)]
            if found := next((way for way in ways if works(way.changes)), None):
                remedies = _replaced(remedies, own, found)
        if untrue := [way for way in told.remedies if way.changes and not works(way.changes)]:
            kept = [way for way in remedies if way not in untrue]
            # Where no one change is enough, each is still a step on the way.
            remedies = kept if any(way.changes for way in kept) else remedies
    return told._replace(remedies=tuple(remedies))


def _can_be_dealt(request: Options) -> bool:
    with suppress(InputError, NotPossibleError):
        return bool([*order(**given(request, PuzzleOptions)).deal()])
    return False


def _neighbours(
    told: Message, request: Options, works: Works
) -> Iterator[tuple[str, Iterable[object]]]:
    """Options, and their other values from the nearest on."""
    if (level := request.get("difficulty")) in DIFFICULTIES:
        yield "difficulty", reversed(DIFFICULTIES[: DIFFICULTIES.index(level)])
    if told.code == "ran-out":
        fewer = range(1, request.get("count", 1))
        most = bisect_left(fewer, True, key=lambda count: not works({"count": count}))
        yield "count", [most] if most else []
    asked = str(request.get("size", ""))
    side = int(asked) if asked.isdecimal() else 0
    yield "size", sorted({*_SIDES} - {side}, key=lambda other: (other < side, abs(other - side)))


def _replaced(remedies: list[Remedy], old: list[Remedy], new: Remedy) -> list[Remedy]:
    at = remedies.index(old[0]) if old else len(remedies)
    return [*remedies[:at], new, *(each for each in remedies[at:] if each not in old)]
