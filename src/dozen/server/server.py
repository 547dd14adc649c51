"""The application, running on uvicorn."""

import asyncio
import contextlib
import copy
import logging
import socket
import sys
from collections.abc import Callable
from dataclasses import replace

import uvicorn

from dozen.api.operation import BODY_BYTES
from dozen.server import collector
from dozen.server.app import create_app
from dozen.server.connections import HttpProtocol, drop_the_stalled
from dozen.server.logs import start_logging
from dozen.server.network import Network, bind
from dozen.server.settings import ServerSettings

_GOODBYE_SECONDS = 3
_KEEP_ALIVE_SECONDS = 75  # longer than a proxy's usual minute, and than most turns
_PING_SECONDS = 45  # within that same minute
_OPEN_FILES = 10_240
_THREAD_SECONDS = 0.001  # that a thread loading a long table may keep the others waiting

logger = logging.getLogger("dozen")


def serve(settings: ServerSettings, when_ready: Callable[[Network], None]) -> None:
    """Serve until interrupted."""
    start_logging(as_json=settings.json_logs)
    with bind(settings.host, settings.port) as listener:
        server = HttpServer(settings, listener, when_ready)
        allow_many_connections()
        collector.prepare()
        sys.setswitchinterval(_THREAD_SECONDS)
        with contextlib.suppress(KeyboardInterrupt):
            server.run([listener])


def allow_many_connections() -> None:
    """A process may usually open only 256 or 1,024 files, until it asks for more."""
    if sys.platform != "win32":
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if most == resource.RLIM_INFINITY else min(_OPEN_FILES, most)
        if 0 < now < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


class HttpServer(uvicorn.Server):
    """Uvicorn's server, able to take on one more socket when the host shares."""

    def __init__(
        self,
        settings: ServerSettings,
        listener: socket.socket,
        when_ready: Callable[[Network], None],
    ) -> None:
        app = create_app(replace(settings, port=listener.getsockname()[1]))
        config = uvicorn.Config(
            app,
            http=HttpProtocol,
            log_config=None,
            log_level="warning",
            access_log=False,
            server_header=False,
            ws_max_size=BODY_BYTES,
            ws_per_message_deflate=False,  # its buffers would outweigh the rest of a connection
            ws_ping_interval=_PING_SECONDS,
            timeout_keep_alive=_KEEP_ALIVE_SECONDS,
            timeout_graceful_shutdown=_GOODBYE_SECONDS,
        )
        super().__init__(config)
        self._network: Network = app.state.network
        self._when_ready = when_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._network.listen = self._listen_too
        self._watchdog = asyncio.create_task(drop_the_stalled(self.server_state.connections))
        self._collector = asyncio.create_task(collector.collect_little_and_often())
        logger.info("Serving at %s.", self._network.own_url)
        self._when_ready(self._network)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        logger.info("Stopping.")
        self._watchdog.cancel()
        self._collector.cancel()
        await super().shutdown(sockets)

    async def _listen_too(self, listener: socket.socket) -> None:
        """A twin opens the socket, and this server looks after its connections."""
        config = copy.copy(self.config)
        config.lifespan, config.loaded = "off", False
        config.load()
        twin = uvicorn.Server(config)
        twin.server_state, twin.lifespan = self.server_state, config.lifespan_class(config)
        await twin.startup([listener])
        self.servers += twin.servers
