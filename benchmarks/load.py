"""A server in a process of its own, and a crowd of websocket clients on loopback. Linux only."""

import asyncio
import gc
import json
import math
import os
import re
import subprocess
import sys
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass
from pathlib import Path
from time import perf_counter
from typing import Any

import aiohttp

from nonoprint.web.frame import allow_many_sockets

RELAY = [sys.executable, "-m", "benchmarks.relay"]
PATIENCE_SECONDS = 30


@dataclass(frozen=True)
class Server:
    link: str
    """It ends with `/`."""
    pid: int

    def peak_megabytes(self) -> float:
        """Peak resident memory of the server and of the processes that it started, added up."""
        statuses = [(folder / "status").read_text() for folder in _family(self.pid)]
        return sum(int(status.split("VmHWM:")[1].split()[0]) for status in statuses) * 1024 / 1e6

    def cpu_seconds(self) -> float:
        """User and system time of the main process so far."""
        fields = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def machine_cpu_seconds() -> float:
    """The time that every core has spent at work, or that the hypervisor has taken from it."""
    ticks = [int(field) for field in Path("/proc/stat").read_text().split()[1:9]]
    idle, waiting_for_disk = ticks[3:5]
    return (sum(ticks) - idle - waiting_for_disk) / os.sysconf("SC_CLK_TCK")


def _family(pid: int) -> Iterator[Path]:
    folder = Path(f"/proc/{pid}")
    yield folder
    for children in folder.glob("task/*/children"):
        for child in children.read_text().split():
            yield from _family(int(child))


@contextmanager
def started(command: Sequence[str | Path]) -> Iterator[Server]:
    """Run a command until the block ends. The block begins once it has printed its link."""
    allow_many_sockets()
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            links = (re.search(r"http://\S+/", line) for line in process.stdout or ())
            if not (link := next(filter(None, links), None)):
                raise subprocess.CalledProcessError(process.wait(), command)
            yield Server(link[0], process.pid)
        finally:
            process.terminate()


class Crowd:
    """Clients that each read all the time, as a browser does."""

    def __init__(self, http: aiohttp.ClientSession) -> None:
        self.http = http
        self.dropped = 0
        """How many connections the server has closed."""
        self.readers: list[asyncio.Task[None]] = []
        self._door = asyncio.Semaphore(50)

    async def join(
        self, url: str, on_message: Callable[[Any], None], **options: Any
    ) -> aiohttp.ClientWebSocketResponse:
        async with self._door:
            client = await self.http.ws_connect(url, **options)
        self.readers.append(asyncio.create_task(self._read(client, on_message)))
        return client

    async def _read(
        self, client: aiohttp.ClientWebSocketResponse, on_message: Callable[[Any], None]
    ) -> None:
        async for message in client:
            on_message(json.loads(message.data))
        self.dropped += 1


@asynccontextmanager
async def crowd() -> AsyncIterator[Crowd]:
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http:
        people = Crowd(http)
        try:
            yield people
        finally:
            for reader in people.readers:
                reader.cancel()
            for result in await asyncio.gather(*people.readers, return_exceptions=True):
                if isinstance(result, Exception):
                    raise result


async def paced(count: int, per_second: float, act: Callable[[int], Awaitable[None]]) -> float:
    """Call `act(0)`, `act(1)`... on a timetable that waits for no reply. Returns the rate kept."""
    gc.collect()
    gc.disable()  # The crowd's own pauses would be charged to the server.
    try:
        start = perf_counter()
        for number in range(count):
            await asyncio.sleep(max(0, start + number / per_second - perf_counter()))
            await act(number)
        return count / (perf_counter() - start)
    finally:
        gc.enable()


async def until(condition: Callable[[], object]) -> bool:
    """Wait for the condition, and return whether it came in time."""
    deadline = perf_counter() + PATIENCE_SECONDS
    while not condition() and perf_counter() < deadline:
        await asyncio.sleep(0.02)
    return bool(condition())


class Deliveries:
    """The time from each send to each of its arrivals, both on this process's clock."""

    def __init__(self) -> None:
        self.expected = 0
        self.delays: list[float] = []
        self._sent_at: dict[Hashable, float] = {}

    def sent(self, key: Hashable, receivers: int) -> None:
        self._sent_at[key] = perf_counter()
        self.expected += receivers

    def arrived(self, key: Hashable) -> None:
        self.delays.append(perf_counter() - self._sent_at[key])

    @property
    def lost(self) -> int:
        return self.expected - len(self.delays)

    async def settle(self) -> None:
        await until(lambda: self.lost <= 0)

    def percentile(self, rank: float) -> float:
        return sorted(self.delays)[math.ceil(len(self.delays) * rank / 100) - 1]
