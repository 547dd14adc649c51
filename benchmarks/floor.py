"""The least that a server could do for a move: take it, send four messages, and answer.

It is a bare ASGI app on the same uvicorn, with no checks, rules, views or database. It takes a
move in the way that it comes, by a POST or on a socket, and answers in that way.
"""

import json
import sys
from collections import defaultdict
from itertools import count
from typing import Any

import uvicorn

from benchmarks.servers import ServerProcess
from dozen.server.network import bind
from dozen.server.server import allow_many_connections

_TABLE = (
    '{"type":"table","version":%d,"status":"playing",'
    '"view":{"to_move":0,"choices":[{"move":"draw","role":""}]},"rest":"%s"}'
)
_ANSWER = '{"type":"answer","status":200,"body":{"version":%d,"moves":["draw"]}}'


class FloorProcess(ServerProcess):
    def __init__(self, message_bytes: int) -> None:
        self._start([sys.executable, "-m", "benchmarks.floor", str(message_bytes)])


class Floor:
    def __init__(self, message_bytes: int) -> None:
        self._rest = "x" * (message_bytes - len(_TABLE))
        self._sockets: defaultdict[str, list[Any]] = defaultdict(list)
        self._ids = count()

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        table, _, route = scope["path"].rpartition("/")
        first = await receive()
        if scope["type"] == "websocket":
            await send({"type": "websocket.accept"})
            await receive()
            self._sockets[table].append(send)
            await send({"type": "websocket.send", "text": _TABLE % (1, self._rest)})
            while text := (await receive()).get("text"):
                version = await self._move(table, text)
                await send({"type": "websocket.send", "text": _ANSWER % version})
            return
        number = await self._move(table, first["body"]) if route == "moves" else next(self._ids)
        body = b'{"version":%d,"id":"%d","token":"none"}' % (number, number)
        headers = [(b"content-length", b"%d" % len(body))]
        await send({"type": "http.response.start", "status": 200, "headers": headers})
        await send({"type": "http.response.body", "body": body})

    async def _move(self, table: str, request: str | bytes) -> int:
        version: int = json.loads(request)["version"] + 1
        for send in self._sockets[table]:
            await send({"type": "websocket.send", "text": _TABLE % (version, self._rest)})
        return version


if __name__ == "__main__":
    allow_many_connections()
    listener = bind("127.0.0.1", 0)
    print(f"http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
    config = uvicorn.Config(
        Floor(int(sys.argv[1])),
        lifespan="off",
        log_level="warning",
        access_log=False,
        ws_per_message_deflate=False,
        ws_ping_interval=None,
        timeout_keep_alive=75,
    )
    uvicorn.Server(config).run([listener])
