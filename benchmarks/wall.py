"""The wall under load, and with a million solves: `python -m benchmarks.wall`.

Load: 3,000 players connect on loopback, ten to a segment. On a fixed timetable, 200 a second send
a finished grid and move to another puzzle. A delay runs from the send to the picture's arrival at
each of the nine neighbours, so it includes the commit to the disk. The bare relay gets the same
messages in rooms of ten. The server is the real command with its usual limits; the players stand
behind 100 addresses, named as a proxy would. The pile-up puts all 3,000 on one segment.

A million solves: half of them fill the first sections and half lie scattered. Start-up is CPU time
until the link is printed. A segment's load is the median time to get both its clues and its state,
and on the large wall those segments are wholly solved, which is the most to send.
"""

import argparse
import asyncio
import json
import random
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import Any

from benchmarks.load import RELAY, Deliveries, Server, crowd, paced, started, until
from benchmarks.measure import NONOPRINT, Table, duration
from nonoprint.factory.census.index import Index, load_index
from nonoprint.play.wall.layout import SEGMENT
from nonoprint.play.wall.store import Solve, Store

PLAYERS, NEIGHBOURS, ADDRESSES, SOLVES_A_SECOND = 3_000, 10, 100, 200
MILLION = 1_000_000
WALL = [*NONOPRINT, "serve-wall", "--port=0", "--trust-proxy=127.0.0.1"]


class Load:
    """One run of the timetable, against the wall or the relay."""

    def __init__(self, index: Index, count: int, group: int) -> None:
        self.deliveries = Deliveries()
        self.acknowledged: set[int] = set()
        self.dropped = 0
        self.rate = self.busy = 0.0
        self._group = group
        self._seated = 0
        order = random.Random(0).sample(range(PLAYERS), PLAYERS)
        done = [0] * (PLAYERS // group)
        self._turns: list[tuple[int, int, int]] = []
        for turn in range(count):
            player = order[turn % PLAYERS]
            done[player // group] += 1
            number = player // group * SEGMENT + done[player // group]
            self._turns.append((player, number, next(index.grids(number, 1))))
        self._solvers = {number: player for player, number, _ in self._turns}

    def _hear(self, player: int, message: dict[str, Any]) -> None:
        if message["type"] == "solve":  # From the relay.
            self.deliveries.arrived(message["number"])
        elif message["type"] == "change":
            for number, _ in message["solved"]:
                if self._solvers[number] != player:
                    self.deliveries.arrived(number)
        elif message["type"] == "result" and message["outcome"] == "stored":
            self.acknowledged.add(message["number"])
        elif message["type"] == "segment":
            self._seated += 1

    async def run(self, server: Server, is_wall: bool) -> None:
        async def join(player: int) -> Any:
            segment = player // self._group + 1
            client = await people.join(
                f"{server.link}ws?room={segment}",
                partial(self._hear, player),
                headers={"X-Forwarded-For": f"127.0.1.{player % ADDRESSES}"},
            )
            if is_wall:
                await client.send_json({"type": "hello"})
                await client.send_json({"type": "look", "segments": [segment]})
            return client

        async def take_turn(turn: int) -> None:
            player, number, grid = self._turns[turn]
            self.deliveries.sent(number, self._group - 1)
            await clients[player].send_json({"type": "solve", "number": number, "grid": grid})
            await clients[player].send_json({"type": "at", "number": number + 1})

        async with crowd() as people:
            clients = await asyncio.gather(*map(join, range(PLAYERS)))
            await until(lambda: not is_wall or self._seated == PLAYERS)
            cpu, start = server.cpu_seconds(), perf_counter()
            self.rate = await paced(len(self._turns), SOLVES_A_SECOND, take_turn)
            self.busy = (server.cpu_seconds() - cpu) / (perf_counter() - start)
            await self.deliveries.settle()
            await until(lambda: not is_wall or len(self.acknowledged) == len(self._turns))
            self.dropped = people.dropped

    def lost(self, folder: Path) -> int:
        """Solves not acknowledged or not on the disk, pictures not delivered, players dropped."""
        with closing(Store.existing(folder)) as store:
            stored = store.solved_among(range(max(self._solvers) + 1))
        unsafe = self._solvers.keys() - (self.acknowledged & stored)
        return len(unsafe) + self.deliveries.lost + self.dropped


@contextmanager
def empty_folder() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as name:
        yield Path(name)


def on_the_wall(load: Load) -> tuple[float, int]:
    """The server's peak megabytes, and how much was lost."""
    with empty_folder() as folder, started([*WALL, "--data", folder]) as server:
        asyncio.run(load.run(server, is_wall=True))
        return server.peak_megabytes(), load.lost(folder)


def under_load(table: Table, index: Index, seconds: int) -> None:
    wall, bare = (Load(index, seconds * SOLVES_A_SECOND, NEIGHBOURS) for _ in range(2))
    megabytes, lost = on_the_wall(wall)
    with started(RELAY) as relay:
        asyncio.run(bare.run(relay, is_wall=False))
    kept = wall.rate >= 0.99 * SOLVES_A_SECOND
    table.fact(f"Solves a second by {PLAYERS:,} players", f"{wall.rate:.0f}", "200", kept)
    table.fact("Lost", f"{lost} of {wall.deliveries.expected:,} deliveries", "0", lost == 0)
    ours, theirs = wall.deliveries.percentile(99), bare.deliveries.percentile(99)
    table.ratio("Solve to neighbours, 99th percentile", ours, "bare relay", theirs, 5)
    table.fact("The same, median", duration(wall.deliveries.percentile(50)))
    table.fact("Share of one core", f"{wall.busy:.0%}")
    table.memory("Peak memory", megabytes, 400)

    pile_up = Load(index, SEGMENT - 1, PLAYERS)
    _, lost = on_the_wall(pile_up)
    delay = duration(pile_up.deliveries.percentile(99))
    table.fact("All on one segment, 99th percentile", f"{delay}, {lost} lost", "0 lost", lost == 0)


async def segment_load(server: Server) -> float:
    times = []
    async with crowd() as people:
        for segment in range(1, 201):
            async with people.http.ws_connect(f"{server.link}ws") as client:
                await client.send_json({"type": "hello"})
                await client.receive()
                start = perf_counter()
                await client.send_json({"type": "look", "segments": [segment]})
                async with people.http.get(f"{server.link}clues/{segment}") as response:
                    await response.read()
                while json.loads(await client.receive_str())["type"] != "segment":
                    pass
                times.append(perf_counter() - start)
    return median(times)


def start_and_load(folder: Path) -> tuple[float, float]:
    runs = []
    for _ in range(3):
        with started([*WALL, "--data", folder]) as server:
            runs.append((server.cpu_seconds(), asyncio.run(segment_load(server))))
    return min(start for start, _ in runs), min(load for _, load in runs)


def with_a_million(table: Table, index: Index) -> None:
    half = MILLION // 2
    scattered = sorted(random.Random(0).sample(range(half + 1, len(index) + 1), half))
    with empty_folder() as empty, empty_folder() as large:
        with closing(Store(large)) as store:
            store.add(Solve(n, n % 10_000, 0) for n in [*range(1, half + 1), *scattered])
        (start, load), (empty_start, empty_load) = start_and_load(large), start_and_load(empty)
        size = sum(path.stat().st_size for path in large.iterdir())
    table.ratio("Start-up with a million solves", start, "empty wall", empty_start, 1.5)
    table.ratio("A solved segment's load there", load, "empty wall", empty_load, 2)
    table.fact("A million solves on the disk", f"{size / 1e6:.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=20, choices=range(1, 301), metavar="1-300")
    seconds = parser.parse_args().seconds
    table, index = Table(), load_index()
    under_load(table, index, seconds)
    with_a_million(table, index)
    table.finish()


if __name__ == "__main__":
    main()
