"""The least that a server could do for a move: take a POST, and send four messages.

It is a bare ASGI app on the same uvicorn, with no checks, rules, views or database.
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

_TABLE = '{"version":%d,"status":"playing","view":{"to_move":0,"choices":[%s]},"rest":"%s"}'
_CHOICE = '{"move":"draw","role":""}'


class FloorProcess(ServerProcess):
    def __init__(self, message_bytes: int) -> None:
        self._start([sys.executable, "-m", "benchmarks.floor", str(message_bytes)])


class Floor:
    def __init__(self, message_bytes: int) -> None:
        self._rest = "x" * (message_bytes - len(_TABLE + _CHOICE))
        self._sockets: defaultdict[str, list[Any]] = defaultdict(list)
        self._versions = count(2)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        table, _, route = scope["path"].rpartition("/")
        first = await receive()
        if scope["type"] == "websocket":
            await send({"type": "websocket.accept"})
            await receive()
            self._sockets[table].append(send)
            await send(self._message(1))
            await receive()
            return
        json.loads(first["body"])
        version = next(self._versions)
        for socket in self._sockets[table] if route == "moves" else ():
            await socket(self._message(version))
        body = b'{"version":%d,"id":"%d","token":"none"}' % (version, version)
        headers = [(b"content-length", b"%d" % len(body))]
        await send({"type": "http.response.start", "status": 200, "headers": headers})
        await send({"type": "http.response.body", "body": body})

    def _message(self, version: int) -> dict[str, str]:
        return {"type": "websocket.send", "text": _TABLE % (version, _CHOICE, self._rest)}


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
