"""Running the application with uvicorn."""

import contextlib
import copy
import gc
import socket
import sys
from collections.abc import Callable

import uvicorn

from dozen.web import limits
from dozen.web.app import create_app
from dozen.web.network import Network, bind
from dozen.web.settings import Settings

_GOODBYE_SECONDS = 3
_KEEP_ALIVE_SECONDS = 75  # longer than a proxy's usual minute, and than most turns
_OPEN_FILES = 10_240


def serve(settings: Settings, when_ready: Callable[[Network], None]) -> None:
    """Serve until interrupted."""
    with bind(settings.host, settings.port) as listener:
        app = create_app(settings)
        network: Network = app.state.server.network
        network.port = listener.getsockname()[1]
        config = uvicorn.Config(
            app,
            log_level="warning",
            access_log=False,
            server_header=False,
            ws_max_size=limits.SOCKET_MESSAGE_BYTES,
            ws_per_message_deflate=False,  # it costs each connection some 300 KB
            timeout_keep_alive=_KEEP_ALIVE_SECONDS,
            timeout_graceful_shutdown=_GOODBYE_SECONDS,
        )
        allow_many_connections()
        gc.freeze()  # the collector need never look at the program itself again
        with contextlib.suppress(KeyboardInterrupt):
            _Server(config, network, when_ready).run([listener])


def allow_many_connections() -> None:
    """A process may usually open only 256 or 1,024 files, until it asks for more."""
    if sys.platform != "win32":
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if most == resource.RLIM_INFINITY else min(_OPEN_FILES, most)
        if 0 < now < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


class _Server(uvicorn.Server):
    def __init__(
        self, config: uvicorn.Config, network: Network, when_ready: Callable[[Network], None]
    ) -> None:
        super().__init__(config)
        self._network = network
        self._when_ready = when_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._network.listen = self._listen_too
        self._when_ready(self._network)

    async def _listen_too(self, listener: socket.socket) -> None:
        """A twin opens the socket, and this server looks after its connections."""
        config = copy.copy(self.config)
        config.lifespan, config.loaded = "off", False
        config.load()
        twin = uvicorn.Server(config)
        twin.server_state, twin.lifespan = self.server_state, config.lifespan_class(config)
        await twin.startup([listener])
        self.servers += twin.servers
