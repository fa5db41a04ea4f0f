"""`serve-race` under load, beside a bare relay.

    python -m benchmarks.race [--tables 375] [--seconds 20]

The real command is started with its default limits. Four players at each table, all from one
loopback address, open it, sit down and race on a 15×15. Each sends two strokes a second, spread
evenly, and every stroke changes the count of matched lines, so that every one must reach the
other three. A delay runs from just before a send to just after one of them has parsed the news.

The relay then gets the same crowd and timetable. It is sent the finished `progress` message, which
is shorter than a sheet, and only passes it on. The crowd is one process, whose own queueing is in
both figures. Memory is the peak of the server and its helper processes, added up.

The server and the crowd each need a core. The last row shows whether they had one: where other
programs took more than a tenth of a core, the delays measure those programs.
"""

import argparse
import asyncio
import json
from collections import Counter
from collections.abc import Awaitable, Callable
from time import process_time
from typing import Any, NamedTuple

from benchmarks.load import (
    RELAY,
    Crowd,
    Deliveries,
    Server,
    crowd,
    machine_cpu_seconds,
    paced,
    started,
    until,
)
from benchmarks.measure import NONOPRINT, Table, duration
from nonoprint import Game, Puzzle, check

SEATS, SIZE, STROKES_A_SECOND = 4, 15, 2


class Stroke(NamedTuple):
    marks: tuple[str, ...]
    matched: int


class Player:
    def __init__(self, table: int, deliveries: Deliveries) -> None:
        self.table = table
        self.id = 0
        self.view: dict[str, Any] = {}
        self.strokes: list[tuple[str, int]] = []
        """What to send, over and over, and the count that the others should then hear."""
        self._deliveries = deliveries
        self._sent = 0
        self._heard: Counter[int] = Counter()

    async def connect(self, people: Crowd, url: str) -> None:
        self.socket = await people.join(url, self._hear)

    async def stroke(self) -> None:
        text, matched = self.strokes[self._sent % len(self.strokes)]
        self._sent += 1
        self._deliveries.sent((self.table, self.id, self._sent, matched), SEATS - 1)
        await self.socket.send_str(text)

    def _hear(self, message: dict[str, Any]) -> None:
        if message["type"] == "progress":
            sender = message["id"]
            self._heard[sender] += 1
            # A message that is wrong or out of order has no such key, and stops the run.
            self._deliveries.arrived((self.table, sender, self._heard[sender], message["matched"]))
        elif message["type"] == "table":
            self.view = message
        elif message["type"] != "welcome":
            raise RuntimeError(f"The server said {message}")


def strokes_for(puzzle: Puzzle) -> list[Stroke]:
    """Shade the answer a row at a time, stop short of winning, and rub it out again."""
    game, answer = Game(puzzle), check(puzzle).solution
    steps = [Stroke(game.marks, game.matched_lines)]
    for y in range(SIZE):
        for x in range(SIZE):
            if answer and answer.is_filled(x, y):
                game.fill(x, y)
        if game.status == "playing" and game.matched_lines != steps[-1].matched:
            steps.append(Stroke(game.marks, game.matched_lines))
    return steps[1:] + steps[-2::-1]


async def seat_at_race(people: Crowd, link: str, players: list[Player]) -> None:
    host, *guests = players
    reply = await people.http.post(f"{link}api/tables", json={"name": "Host", "size": SIZE})
    opened = await reply.json()
    for player in players:
        await player.connect(people, f"{link}ws?table={opened['table']}")
        token = opened["token"] if player is host else None
        await player.socket.send_json({"type": "hello", "token": token})
    for number, guest in enumerate(guests):
        await guest.socket.send_json({"type": "sit", "name": f"Guest {number}"})
        await guest.socket.send_json({"type": "ready", "ready": True})
    await until(lambda: sum(p["ready"] for p in host.view.get("players", ())) == len(guests))
    await host.socket.send_json({"type": "start"})
    if not await until(lambda: all(player.view.get("race") for player in players)):
        raise RuntimeError("A race did not start.")
    strokes = [
        (json.dumps({"type": "marks", "round": 1, "marks": marks}), matched)
        for marks, matched in strokes_for(Puzzle(**host.view["race"]["clues"]))
    ]
    for player in players:
        player.id, player.strokes = player.view["you"]["id"], strokes


async def seat_at_relay(people: Crowd, link: str, players: list[Player]) -> None:
    for seat, player in enumerate(players):
        player.id = seat
        player.strokes = [(json.dumps({"type": "progress", "id": seat, "matched": 1}), 1)]
        await player.connect(people, f"{link}ws?room={player.table}")


class Run(NamedTuple):
    deliveries: Deliveries
    strokes_a_second: float
    cpu_a_stroke: float
    cores_used_by_others: float
    dropped: int
    megabytes: float


def others_cpu_seconds(server: Server) -> float:
    return machine_cpu_seconds() - server.cpu_seconds() - process_time()


Seating = Callable[[Crowd, str, list[Player]], Awaitable[None]]


async def measure(server: Server, seat: Seating, table_count: int, seconds: int) -> Run:
    deliveries = Deliveries()
    tables = [[Player(table, deliveries) for _ in range(SEATS)] for table in range(table_count)]
    in_turn = [players[place] for place in range(SEATS) for players in tables]
    rate = len(in_turn) * STROKES_A_SECOND
    async with crowd() as people:
        await asyncio.gather(*(seat(people, server.link, players) for players in tables))
        server_before, others_before = server.cpu_seconds(), others_cpu_seconds(server)
        kept = await paced(rate * seconds, rate, lambda n: in_turn[n % len(in_turn)].stroke())
        await deliveries.settle()
        cpu = (server.cpu_seconds() - server_before) / (rate * seconds)
        noise = max(0, others_cpu_seconds(server) - others_before) / seconds
        return Run(deliveries, kept, cpu, noise, people.dropped, server.peak_megabytes())


def main() -> None:
    parser = argparse.ArgumentParser(description="serve-race under load, beside a bare relay.")
    parser.add_argument("--tables", type=int, default=375)
    parser.add_argument("--seconds", type=int, default=20)
    options = parser.parse_args()
    with started([*NONOPRINT, "serve-race", "--port", "0"]) as server:
        ours = asyncio.run(measure(server, seat_at_race, options.tables, options.seconds))
    with started(RELAY) as server:
        bare = asyncio.run(measure(server, seat_at_relay, options.tables, options.seconds))

    players = options.tables * SEATS
    wanted = players * STROKES_A_SECOND
    table = Table()
    table.fact(
        f"Strokes a second, from {players:,} players at {options.tables} tables",
        f"{ours.strokes_a_second:,.0f} (relay {bare.strokes_a_second:,.0f})",
        f"{wanted:,}",
        min(ours.strokes_a_second, bare.strokes_a_second) >= 0.98 * wanted,
    )
    lost = f"{ours.deliveries.lost} of {ours.deliveries.expected:,}"
    table.fact("Messages lost", lost, "0", ours.deliveries.lost == 0)
    table.fact("Players dropped", str(ours.dropped), "0", ours.dropped == 0)
    slow, slow_bare = (run.deliveries.percentile(99) for run in (ours, bare))
    table.ratio("Stroke to the others' progress, 99th percentile", slow, "relay", slow_bare, 5)
    for what, figure in [
        ("The same, median", lambda run: run.deliveries.percentile(50)),
        ("Server CPU a stroke", lambda run: run.cpu_a_stroke),
    ]:
        table.fact(what, f"{duration(figure(ours))} (relay {duration(figure(bare))})")
    table.memory("Server memory", ours.megabytes, under=300)
    noise = f"{ours.cores_used_by_others:.2f} (relay {bare.cores_used_by_others:.2f})"
    table.fact("Cores used by other programs meanwhile", noise)
    table.finish()


if __name__ == "__main__":
    main()
