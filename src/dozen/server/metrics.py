"""Figures for Prometheus, on a port of their own. None is about any one table or person."""

import time
from typing import Any

import prometheus_client as prometheus
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from dozen.engine.errors import DozenError
from dozen.host.lobby import Lobby

_SECONDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)


class Metrics:
    def __init__(self, lobby: Lobby, host: str, port: int) -> None:
        registry = prometheus.CollectorRegistry()
        prometheus.ProcessCollector(registry=registry)
        ours: dict[str, Any] = {"namespace": "dozen", "registry": registry}
        timed: dict[str, Any] = ours | {"buckets": _SECONDS}
        self._answers = prometheus.Counter("requests", "Answers.", ["route", "status"], **ours)
        self._delays = prometheus.Histogram("request_seconds", "To answer.", ["route"], **timed)
        self._sockets = prometheus.Gauge("sockets", "WebSockets that are open here.", **ours)
        self._writes = prometheus.Counter("writes", "Moves, seats and chat stored.", **ours)
        self._commits = prometheus.Histogram("commit_seconds", "To commit a group.", **timed)
        prometheus.Gauge("tables", "Tables in memory.", **ours).set_function(lobby.open.__len__)
        try:
            self._server, _ = prometheus.start_http_server(port, host, registry)
        except OSError as error:
            raise DozenError(f"Can't serve metrics on {host}:{port}: {error.strerror}.") from None
        self.port = self._server.server_port

    def note_commit(self, writes: int, seconds: float) -> None:
        self._writes.inc(writes)
        self._commits.observe(seconds)

    def note_answer(self, route: str, status: int, seconds: float) -> None:
        self._answers.labels(route, status).inc()
        self._delays.labels(route).observe(seconds)

    def before(self, app: ASGIApp) -> ASGIApp:
        """As middleware."""

        async def counted(scope: Scope, receive: Receive, send: Send) -> None:
            if scope["type"] == "websocket":
                with self._sockets.track_inprogress():
                    return await app(scope, receive, send)
            began, status = time.perf_counter(), 500

            async def send_and_note(message: Message) -> None:
                nonlocal status
                status = message.get("status", status)
                await send(message)

            try:
                return await app(scope, receive, send_and_note)
            finally:
                if scope["type"] == "http":
                    self.note_answer(_route_of(scope), status, time.perf_counter() - began)

        return counted

    def close(self) -> None:
        self._server.shutdown()
        self._server.server_close()


def _route_of(scope: Scope) -> str:
    """A pattern such as /api/tables/{id}/moves. The path itself would be an invitation."""
    if "dozen.relayed" in scope:
        return "relayed"
    route = scope.get("dozen.route")
    pattern: str = getattr(route.operation if route else scope.get("route"), "path", "other")
    return pattern
