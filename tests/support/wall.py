"""A wall on loopback, and players who speak its messages."""

import asyncio
import json
from contextlib import asynccontextmanager, contextmanager

import aiohttp

from nonoprint.play.wall.layout import Layout
from nonoprint.web.frame import Frame
from nonoprint.web.site import Site
from nonoprint.web.wall.routes import wall_on
from tests.support.browser import served

PATIENCE_SECONDS = 60


@contextmanager
def served_wall(index, folder, puzzles=None, quotas=None, site=None, report=print):
    """Serve a wall from a thread, and yield its link."""
    frame = Frame(site or Site())
    layout = Layout(puzzles or len(index))
    with wall_on(frame, layout, index, folder, report, quotas), served(lambda: frame) as link:
        yield link


class Player:
    def __init__(self, socket, index):
        self.socket, self._index = socket, index
        self.heard = []
        """Every message so far, as it came."""
        self._unread = []

    async def send(self, kind, **fields):
        await self.socket.send_json({"type": kind, **fields})

    async def hear(self, kind, **fields):
        """The first unread message of this type that has these values."""
        wanted = {"type": kind, **fields}.items()
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not (found := [m for m in self._unread if wanted <= m.items()]):
                self.heard.append(await self.socket.receive_str())
                self._unread.append(json.loads(self.heard[-1]))
        self._unread.remove(found[0])
        return found[0]

    async def look(self, *segments):
        await self.send("look", segments=segments)
        return [await self.hear("segment", segment=segment) for segment in segments]

    async def solve(self, number):
        """Send the right answer, and return the outcome."""
        await self.send("solve", number=number, grid=next(self._index.grids(number, 1)))
        return (await self.hear("result", number=number))["outcome"]


@asynccontextmanager
async def players(link, index):
    """Yields `join(token)`, which gives a `Player` with the `welcome` that it got."""
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http:

        async def join(token=None, *, hello=True, **options):
            player = Player(await http.ws_connect(f"{link}ws", **options), index)
            if hello:
                await player.send("hello", token=token)
                player.welcome = await player.hear("welcome")
            return player

        yield join


def run_with_players(link, index, scenario):
    """Run `async def scenario(join)`, and return its result."""

    async def run():
        async with players(link, index) as join:
            return await scenario(join)

    return asyncio.run(run())


def shaded_cells(index, number):
    """The (x, y) of each filled cell of a puzzle's answer, in reading order."""
    (puzzle,) = index.puzzles(number, 1)
    return [(x, y) for y in range(5) for x in range(5) if puzzle.solution.is_filled(x, y)]
