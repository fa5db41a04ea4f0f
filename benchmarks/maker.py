"""The maker's server: `python -m benchmarks.maker`. Linux only.

A time is on the clock, from sending a request to a warm server to the last byte of its answer, and
is the median of requests that each have a new seed. The cold start is CPU time. Memory is the sum
of the peaks of the server and its workers.
"""

import asyncio
import json
from collections.abc import Mapping
from random import Random
from statistics import median
from time import perf_counter
from typing import Any

import aiohttp

from benchmarks.classes import CLASS, roster_of
from benchmarks.load import Server, started
from benchmarks.measure import NONOPRINT, Table, cold_start, duration

SERVER = [*NONOPRINT, "serve-maker", "--no-open", "--port", "0"]
PACKS = 20
PREVIEWS = 21
FIRST_PAGES = [0, 8]
LARGE = {"size": 100, "count": 1000, "difficulty": "expert"}


class Teacher:
    def __init__(self, http: aiohttp.ClientSession, server: Server) -> None:
        self._http, self._link, self._asked = http, server.link, 0

    async def ask(
        self,
        task: str,
        options: Mapping[str, object],
        pages: list[int] | None = None,
        upload: bytes = b"",
    ) -> tuple[dict[str, Any], bytes]:
        """The outcome, and the bytes of its files."""
        form = aiohttp.FormData()
        form.add_field("request", json.dumps({"options": options, "pages": pages}))
        form.add_field("upload", upload, filename="upload")
        async with self._http.post(f"{self._link}api/jobs/{task}", data=form) as response:
            rest = await response.read()
        while True:
            line, _, rest = rest.partition(b"\n")
            if "progress" not in (outcome := json.loads(line)):
                assert "result" in outcome, outcome
                return outcome, rest

    async def preview_seconds(self, **options: object) -> float:
        self._asked += 1
        began = perf_counter()
        await self.ask("make", {"size": 15, "seed": f"s{self._asked}", **options}, FIRST_PAGES)
        return perf_counter() - began

    async def usual_seconds(self, **options: object) -> float:
        return median([await self.preview_seconds(**options) for _ in range(PREVIEWS)])

    async def pack(self, number: int) -> bytes:
        options = {"roster": {"upload": 0, "name": "class.csv"}, "size": 15, "seed": f"c{number}"}
        return (await self.ask("class", options, upload=roster_of(CLASS).encode()))[1]

    async def verdict_seconds(self, drawing: Mapping[str, object]) -> float:
        began = perf_counter()
        await self.ask("verdict", {"drawing": drawing})
        return perf_counter() - began


async def previews(table: Table, teacher: Teacher, one_sheet: float) -> None:
    await asyncio.gather(teacher.usual_seconds(), teacher.usual_seconds())
    table.ratio("A 15×15 preview", await teacher.usual_seconds(), "one sheet", one_sheet, 1)
    seconds = await teacher.usual_seconds(theme="any")
    table.ratio("The same of a picture", seconds, "one sheet", one_sheet, 1)
    seconds = await teacher.usual_seconds(theme="animals", count=6)
    table.fact("A first visitor's six animals", duration(seconds))


async def verdicts(table: Table, teacher: Teacher, one_sheet: float) -> None:
    """Each drawing is another picture. A scribble is one with a fifth of its cells rubbed out."""
    for name, colour in (("drawing", False), ("colour drawing", True)):
        drawings = []
        for number in range(PREVIEWS):
            options = {"theme": "any", "size": 30, "colour": colour, "seed": f"d{number}"}
            drawings.append((await teacher.ask("picture", options))[0]["result"]["drawing"])
        rubbed = [*map(scribbled, drawings)]
        for label, each in ((f"A verdict on a 30×30 {name}", drawings), ("Scribbled on", rubbed)):
            seconds = median([await teacher.verdict_seconds(drawing) for drawing in each])
            table.ratio(label, seconds, "one sheet", one_sheet, 0.5)


def scribbled(drawing: dict[str, Any]) -> dict[str, Any]:
    chance = Random(1)
    rows = ["".join("." if chance.random() < 0.2 else c for c in row) for row in drawing["rows"]]
    return drawing | {"rows": rows, "starters": None}


async def packs(table: Table, teacher: Teacher, server: Server) -> None:
    began = perf_counter()
    delivered = await asyncio.gather(*map(teacher.pack, range(PACKS)))
    count = len({pdf for pdf in delivered if pdf.rstrip().endswith(b"%%EOF")})
    took = f"{count} in {duration(perf_counter() - began)}"
    table.fact(f"{PACKS} packs of {CLASS} at once", took, f"all {PACKS}", count == PACKS)
    table.memory("Memory for them", server.peak_megabytes(), 500)


async def beside_large_jobs(table: Table, teacher: Teacher) -> None:
    """Two downloads and two previews, so that every worker has one."""
    asked = (teacher.ask("make", LARGE, pages) for pages in (None, FIRST_PAGES) * 2)
    large = [*map(asyncio.create_task, asked)]
    await asyncio.sleep(3)
    seconds = [await teacher.preview_seconds() for _ in range(PREVIEWS)]
    both = f"{duration(median(seconds))}, at worst {duration(max(seconds))}"
    table.fact("A 15×15 preview beside four large jobs", both)
    for job in large:
        assert job.cancel()


async def measure(table: Table, server: Server, one_sheet: float) -> None:
    async with aiohttp.ClientSession() as http:
        teacher = Teacher(http, server)
        await previews(table, teacher, one_sheet)
        await verdicts(table, teacher, one_sheet)
        await packs(table, teacher, server)
        await beside_large_jobs(table, teacher)


def main() -> None:
    table, one_sheet = Table(), cold_start()
    with started(SERVER) as server:
        asyncio.run(measure(table, server, one_sheet))
    table.finish()


if __name__ == "__main__":
    main()
