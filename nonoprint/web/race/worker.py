"""Dealing and printing, in another process: a thread would take turns with the event loop."""

import asyncio
import multiprocessing
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from contextlib import suppress
from dataclasses import astuple, dataclass, field, replace
from itertools import islice
from typing import NamedTuple, TypeVar

from nonoprint.factory.ordering import order
from nonoprint.factory.pictures.catalogue import ANY
from nonoprint.jobs.print_ import save_puzzles
from nonoprint.model.errors import NotPossibleError
from nonoprint.model.processes import prepare_worker
from nonoprint.model.puzzle import DIFFICULTIES, Puzzle
from nonoprint.model.seeds import draw_seed
from nonoprint.play.race.settings import SIZES, Settings
from nonoprint.words.text import listed

T = TypeVar("T")

MOST_WAITING = 1000
"""From one address."""
FRESH_SEEDS = 20
"""How many are tried for a series that does not begin with the picture just seen."""


class Wanted(NamedTuple):
    """One puzzle of a seed's series."""

    settings: Settings
    seed: str
    number: int


def deal(wanted: Wanted) -> Puzzle:
    try:
        return _make(wanted)
    except NotPossibleError:
        if wanted.settings.theme is None:
            raise
        # The page offers only some sizes, so the factory's own advice may not be open to it.
        raise NotPossibleError(_no_picture(wanted)) from None


def following(wanted: Wanted) -> Wanted:
    """Another puzzle of the kind. Pictures go on through their series, which has no repeats."""
    afresh = (Wanted(wanted.settings, draw_seed(), 1) for _ in range(FRESH_SEEDS))
    if wanted.settings.theme is None:
        return next(afresh)
    with suppress(NotPossibleError):
        _make(after := wanted._replace(number=wanted.number + 1))
        return after
    if wanted.number == 1:
        return wanted  # It is the only one.
    last = deal(wanted).title
    return next((fresh for fresh in afresh if deal(fresh).title != last), wanted._replace(number=1))


def _make(wanted: Wanted) -> Puzzle:
    size, difficulty, theme = astuple(wanted.settings)
    seed, start = wanted.seed, wanted.number
    return next(order(size=size, seed=seed, difficulty=difficulty, start=start, theme=theme).deal())


def _no_picture(wanted: Wanted) -> str:
    """What is missing, and the nearest size and difficulty at which it is not."""

    def exists(settings: Settings) -> bool:
        with suppress(NotPossibleError):
            return bool(_make(wanted._replace(settings=settings)))
        return False

    settings, _, number = wanted
    size, difficulty, theme = astuple(settings)
    has = "There is" if theme == ANY else f"The theme {theme} has"
    picture = f"{difficulty} picture" if difficulty else "picture"
    if number > 1:
        return f"{has} no {picture} number {number} at {size}×{size}."
    easier = DIFFICULTIES[: DIFFICULTIES.index(difficulty)] if difficulty else ()
    sizes = (f"{n}×{n}" for n in SIZES if n > size and exists(replace(settings, size=n)))
    levels = (name for name in easier[::-1] if exists(replace(settings, difficulty=name)))
    ways = [*islice(sizes, 1), *islice(levels, 1), "a pattern"]
    return f"{has} no {picture} at {size}×{size}. Choose {listed(ways, 'or')}."


def print_pdf(wanted: Wanted) -> bytes:
    """The sheet alone: a key would give the picture away before the end."""
    return save_puzzles({"puzzles": [deal(wanted)], "answers": "none"}).files[0].content


def worker_process() -> Executor:
    # Forking would hand every player's socket to the worker.
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), prepare_worker)


@dataclass
class _Queue:
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    length: int = 0


class Worker:
    """One worker, started on first use and replaced if it dies.

    Each address has one job with it at a time, so addresses take turns however much one asks for.
    """

    def __init__(self, make_executor: Callable[[], Executor] = worker_process) -> None:
        self._make_executor = make_executor
        self._executor: Executor | None = None
        self._queues: dict[str, _Queue] = {}

    async def run(self, address: str, job: Callable[..., T], *arguments: object) -> T:
        queue = self._queues.setdefault(address, _Queue())
        if queue.length >= MOST_WAITING:
            raise NotPossibleError("The server is busy. Try again in a moment.")
        queue.length += 1
        try:
            async with queue.turn:
                return await self._in_worker(job, *arguments)
        finally:
            queue.length -= 1
            if not queue.length:
                del self._queues[address]

    async def _in_worker(self, job: Callable[..., T], *arguments: object) -> T:
        executor = self._executor = self._executor or self._make_executor()
        try:
            return await asyncio.get_running_loop().run_in_executor(executor, job, *arguments)
        except BrokenExecutor:
            if self._executor is executor:
                self.stop()
            raise NotPossibleError("The puzzle could not be dealt. Try again.") from None

    def stop(self) -> None:
        if self._executor:
            self._executor.shutdown(cancel_futures=True)
            self._executor = None
