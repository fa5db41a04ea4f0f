"""Puzzles for one player. The address names the puzzle, so the server keeps nothing."""

from collections.abc import Callable
from time import monotonic
from typing import TypeVar
from urllib.parse import quote

from aiohttp import web

from nonoprint.factory.pictures.catalogue import find_theme, theme_names
from nonoprint.factory.request import parse_size, parse_tier
from nonoprint.model.credits import credit_line
from nonoprint.model.errors import InputError
from nonoprint.model.puzzle import DIFFICULTIES
from nonoprint.model.seeds import draw_seed, normal_seed
from nonoprint.play.race.settings import SIZES, Settings
from nonoprint.play.race.views import answer_of, clues_of
from nonoprint.web.frame import Frame, too_many_requests
from nonoprint.web.limits import Buckets, Rate
from nonoprint.web.race.worker import Wanted, Worker, deal, print_pdf
from nonoprint.words.text import quoted

T = TypeVar("T")

ADDRESS_DEALS = Rate(20, 1_000)
PDF_COST = 10
"""In deals."""


class Solo:
    def __init__(self, frame: Frame, worker: Worker) -> None:
        self._frame, self._worker = frame, worker
        self._deals = Buckets(ADDRESS_DEALS)

    async def puzzle(self, request: web.Request) -> web.Response:
        puzzle = await self._run(request, deal, _wanted_by(request))
        details = {"seed": puzzle.seed, "difficulty": puzzle.difficulty, "clues": clues_of(puzzle)}
        return web.json_response({**details, "credit": credit_line(puzzle)})

    async def answer(self, request: web.Request) -> web.Response:
        return web.json_response(answer_of(await self._run(request, deal, _wanted_by(request))))

    async def pdf(self, request: web.Request) -> web.Response:
        wanted = _wanted_by(request)
        name = quote(f"{wanted.seed}.pdf", safe="")
        return web.Response(
            body=await self._run(request, print_pdf, wanted, PDF_COST),
            content_type="application/pdf",
            headers={"Content-Disposition": f"attachment; filename*=UTF-8''{name}"},
        )

    async def _run(
        self, request: web.Request, job: Callable[[Wanted], T], wanted: Wanted, cost: int = 1
    ) -> T:
        address = self._frame.address_of(request)
        if not self._deals.allow(address, monotonic(), cost):
            raise too_many_requests()
        return await self._worker.run(address, job, wanted)


def _wanted_by(request: web.Request) -> Wanted:
    query = {key: value for key, value in request.query.items() if value}
    width, height, _ = parse_size(query.get("size", Settings.size))
    difficulty, theme = query.get("difficulty"), query.get("theme")
    settings = Settings(
        width if width == height else 0,  # An oblong is refused like any other size.
        difficulty and DIFFICULTIES[parse_tier(difficulty) - 1],
        theme and find_theme(theme),
    )
    start = query.get("start", "1")
    if not (start.isdecimal() and len(start) <= 9):
        raise InputError(f"The start is a puzzle's number, like 12; {quoted(start)} is not.")
    seed = normal_seed(query["seed"]) if "seed" in query else draw_seed()
    return Wanted(settings, seed, int(start))


def choices(seats: int) -> dict[str, object]:
    """What the pages may offer."""
    return {"sizes": SIZES, "difficulties": DIFFICULTIES, "themes": theme_names(), "seats": seats}
