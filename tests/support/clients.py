"""Plain HTTP and websocket clients for a server that a test has started on loopback."""

import asyncio
from contextlib import asynccontextmanager
from functools import wraps

import aiohttp

PATIENCE_SECONDS = 60


def in_event_loop(test):
    """Run an `async def` test."""

    @wraps(test)
    def run(*arguments, **fixtures):
        asyncio.run(asyncio.wait_for(test(*arguments, **fixtures), PATIENCE_SECONDS))

    return run


@asynccontextmanager
async def client_of(frame):
    """Start the server, and yield a session whose paths are relative to it."""
    async with frame.running() as site, aiohttp.ClientSession(site.links[0]) as http:
        yield http


async def next_of(socket, kind, wanted=lambda message: True):
    """Read on to the next such message."""
    while True:
        message = await socket.receive_json()
        if message["type"] == kind and wanted(message):
            return message


async def until(condition):
    while not condition():
        await asyncio.sleep(0.01)
