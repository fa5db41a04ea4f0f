"""Puzzles for one player. The address names the puzzle, so the server keeps nothing."""

from time import monotonic
from typing import NamedTuple
from urllib.parse import quote

from aiohttp import web

from nonoprint.errors import InputError, quoted
from nonoprint.factory.pictures.catalogue import find_theme, in_theme, theme_names
from nonoprint.factory.request import parse_size, parse_tier
from nonoprint.puzzle import DIFFICULTIES
from nonoprint.race.settings import SIZES, Settings
from nonoprint.race.views import answer_of, clues_of
from nonoprint.rng import draw_seed, normal_seed
from nonoprint.web.frame import Frame, too_many_requests
from nonoprint.web.limits import Buckets, Rate
from nonoprint.web.race.dealer import Dealer, deal, print_pdf

ADDRESS_DEALS = Rate(20, 1_000)
PDF_COST = 10
"""In deals."""


class _Wanted(NamedTuple):
    settings: Settings
    seed: str
    number: int


class Solo:
    def __init__(self, frame: Frame, dealer: Dealer) -> None:
        self._frame, self._dealer = frame, dealer
        self._deals = Buckets(ADDRESS_DEALS)

    async def puzzle(self, request: web.Request) -> web.Response:
        wanted = self._read(request)
        puzzle = await self._dealer.run(deal, *wanted)
        details = {"seed": wanted.seed, "difficulty": puzzle.difficulty, "clues": clues_of(puzzle)}
        return web.json_response(details)

    async def answer(self, request: web.Request) -> web.Response:
        return web.json_response(answer_of(await self._dealer.run(deal, *self._read(request))))

    async def pdf(self, request: web.Request) -> web.Response:
        wanted = self._read(request, PDF_COST)
        name = quote(f"{wanted.seed}.pdf", safe="")
        return web.Response(
            body=await self._dealer.run(print_pdf, *wanted),
            content_type="application/pdf",
            headers={"Content-Disposition": f"attachment; filename*=UTF-8''{name}"},
        )

    def _read(self, request: web.Request, cost: int = 1) -> _Wanted:
        if not self._deals.allow(self._frame.address_of(request), monotonic(), cost):
            raise too_many_requests()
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
        return _Wanted(settings, seed, int(start))


def choices(seats: int) -> dict[str, object]:
    """What the pages may offer. Each theme comes with the sizes at which it has pictures."""
    return {
        "sizes": SIZES,
        "difficulties": DIFFICULTIES,
        "themes": {
            name: [size for size in SIZES if in_theme(name, size)] for name in theme_names()
        },
        "seats": seats,
    }
