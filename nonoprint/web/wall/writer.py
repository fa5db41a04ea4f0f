"""The one writer. It stores solves off the event loop, as many in a commit as are waiting."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from nonoprint.play.wall.database import StorageError
from nonoprint.play.wall.layout import Layout
from nonoprint.play.wall.store import Solve, Store, Written

T = TypeVar("T")

Receipt = Callable[[Written | StorageError], None]
"""Told what came of a solve once that is on the disk, or why it could not be stored."""


class Writer:
    """Results come back on the event loop in the order in which the store was asked."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._thread = ThreadPoolExecutor(1, "writer")
        self._waiting: list[tuple[Solve, Receipt]] = []
        self._has_work = asyncio.Event()
        self._turn = asyncio.Lock()

    def submit(self, solve: Solve, receipt: Receipt) -> None:
        self._waiting.append((solve, receipt))
        self._has_work.set()

    async def run(self) -> None:
        while await self._has_work.wait():
            self._has_work.clear()
            batch, self._waiting = self._waiting, []
            results = await self._write([solve for solve, _ in batch])
            for (_, receipt), result in zip(batch, results, strict=True):
                receipt(result)

    async def _write(self, solves: list[Solve]) -> Sequence[Written | StorageError]:
        try:
            return await self._ask(self._store.add, solves)
        except StorageError as error:
            return [error] * len(solves)

    async def counts_if_edited(self, layout: Layout) -> list[int] | None:
        """The sections' counts, if another program has written to the store since last time."""
        if await self._ask(self._store.changed_by_others):
            return await self._ask(self._store.section_counts, layout)
        return None

    async def _ask(self, question: Callable[..., T], *arguments: object) -> T:
        async with self._turn:
            loop = asyncio.get_running_loop()
            return await loop.run_in_executor(self._thread, question, *arguments)

    def close(self) -> None:
        """Wait for a commit that is under way."""
        self._thread.shutdown()
