"""The least that a websocket server can do, for the real ones to be measured beside.

A client connects to `/ws?room=NAME`, and each text that it sends goes unread to the others in
that room. There are no rules, checks or limits. The first line printed holds the link.
"""

import asyncio
import socket
from collections import defaultdict

from aiohttp import web

from nonoprint.web.frame import BACKLOG, allow_many_sockets

rooms: dict[str, list[web.WebSocketResponse]] = defaultdict(list)


async def relay(request: web.Request) -> web.WebSocketResponse:
    client = web.WebSocketResponse(compress=False)
    await client.prepare(request)
    room = rooms[request.query["room"]]
    room.append(client)
    try:
        async for message in client:
            for other in room:
                if other is not client and not other.closed:
                    await other.send_str(message.data)
    finally:
        room.remove(client)
    return client


async def main() -> None:
    app = web.Application()
    app.router.add_get("/ws", relay)
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    listener = socket.create_server(("127.0.0.1", 0))
    await web.SockSite(runner, listener, backlog=BACKLOG).start()
    print(f"The relay is at http://127.0.0.1:{listener.getsockname()[1]}/", flush=True)
    await asyncio.Event().wait()


if __name__ == "__main__":
    allow_many_sockets()
    asyncio.run(main())
