"""The web application, put together."""

import asyncio
import mimetypes
import os
import sys
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from importlib.metadata import version
from importlib.util import find_spec
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from dozen import page
from dozen.api import OPERATIONS
from dozen.api.dispatch import Api
from dozen.engine.errors import DozenError
from dozen.host.lobby import Lobby
from dozen.host.surroundings import Clock, Surroundings
from dozen.server.db.connection import SHARED, database_url, engine_for
from dozen.server.db.retention import keep_only
from dozen.server.db.store import SqlStore
from dozen.server.guard import Guard
from dozen.server.network import Network
from dozen.server.own_bots import start_bots
from dozen.server.refusals import refusal
from dozen.server.routes import health, installing, invitations, pages
from dozen.server.routes.description import describe
from dozen.server.routes.operations import Operations
from dozen.server.settings import ServerSettings
from dozen.server.tunnel.cloudflared import DOMAIN, Tunnel
from dozen.server.workers import Workers
from dozen.server.writing import to_json

if TYPE_CHECKING:
    from dozen.server.web_push import WebPush

_LAST_PUSHES_SECONDS = 3
_WAITING_ANALYSES = 16
_NOT_ON_WINDOWS = (
    "Dozen can't serve from PostgreSQL on Windows, whose event loop the driver does not support. "
    "Leave out --db to use SQLite, or run it under WSL."
)
_DESCRIPTION = """Make a table, join it, look at it, and move. A seat's token goes under Authorize.

Updates are pushed over a WebSocket at `/api/tables/{id}/live`, after a first message of
`{"token": "…"}`.
"""


def create_app(settings: ServerSettings) -> FastAPI:
    """This opens the database, so a bad one is a `DozenError` here and not a failed start."""
    network, cores, metrics_address = (
        Network(settings),
        os.cpu_count() or 1,
        settings.metrics_address,
    )
    own_bots = start_bots(settings.bots)
    url, shared = database_url(settings.db), None
    if url.drivername == SHARED:
        if sys.platform == "win32":
            raise DozenError(_NOT_ON_WINDOWS)
        engine_for(url)  # says what to install, if these imports would fail
        from dozen.server.cluster.ownership import SharedStore
        from dozen.server.cluster.switchboard import Switchboard

        shared = SharedStore(url)
    store = shared or SqlStore(url, network.own_url)
    searchers, analysts = Workers(min(cores, 4)), Workers(min(cores, 2), _WAITING_ANALYSES)
    thinkers = asyncio.to_thread, searchers.run, analysts.run
    around = Surroundings(store, Clock(), *thinkers, to_json, own_bots)
    pusher, tunnel = _pusher(settings, store), Tunnel(network)
    lobby = Lobby(around._replace(pusher=pusher), settings.games)
    lobby.is_for_families = settings.family

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        async with AsyncExitStack() as ending:
            ending.callback(searchers.close)
            ending.callback(analysts.close)
            for bot in own_bots.values():
                ending.callback(bot.close)
            if pusher:
                ending.callback(pusher.close)
            ending.push_async_callback(store.close)
            ending.callback(lobby.close)
            if shared:
                await ending.enter_async_context(switchboard.running())
            ending.push_async_callback(_send_last_pushes, lobby)
            if metrics_address:
                ending.callback(metrics.close)
            ending.callback(asyncio.create_task(lobby.keep_tidy()).cancel)
            if settings.keep_days is not None:
                ending.callback(
                    asyncio.create_task(keep_only(settings.keep_days, store, lobby)).cancel
                )
            ending.push_async_callback(tunnel.stop)
            yield

    app = FastAPI(
        title="Dozen",
        description=_DESCRIPTION,
        version=version("dozen-cards"),
        docs_url=None,
        redoc_url=None,
        lifespan=lifespan,
        exception_handlers={
            404: pages.not_found,
            HTTPException: refusal,
            RequestValidationError: refusal,
            DozenError: refusal,
            Exception: refusal,
        },
        telemetry={"tracing": False, "metrics": False, "logs": False},  # or each request looks
    )
    app.state.lobby, app.state.network, app.state.tunnel = lobby, network, tunnel
    app.state.checks = [store.probe]
    api = Api(lobby)
    # A request meets the last of these first.
    app.add_middleware(Operations, api=api)
    if shared:
        switchboard = Switchboard(app, api, shared)
        app.state.checks.insert(0, switchboard.membership.confirm)
        app.add_middleware(switchboard.before)
    app.add_middleware(Guard, network=network, api=api)
    if metrics_address:
        from dozen.server.metrics import Metrics

        metrics = app.state.metrics = Metrics(lobby, *metrics_address)
        store.on_commit, api.on_socket_answer = metrics.note_commit, metrics.note_answer
        app.add_middleware(metrics.before)
    describe(app, OPERATIONS)
    for routes in (invitations, health, installing, pages):
        app.include_router(routes.router)
    for ending, kind in pages.CONTENT_TYPES.items():
        mimetypes.add_type(kind, ending)
    app.mount(pages.FIXED, pages.FixedFiles(directory=page.FOLDER))
    app.mount("/static", StaticFiles(directory=page.FOLDER))
    app.mount("/docs/files", StaticFiles(packages=[("fastapi_offline", "static")]))
    return app


async def _send_last_pushes(lobby: Lobby) -> None:
    with suppress(TimeoutError):
        await asyncio.wait_for(lobby.send_last_pushes(), _LAST_PUSHES_SECONDS)


def _pusher(settings: ServerSettings, store: SqlStore) -> "WebPush | None":
    """A browser's subscription belongs to one https name, so that name has to last."""
    url = urlsplit(settings.public_url or "")
    name = url.hostname or ""
    is_lasting = url.scheme == "https" and "." in name and not name.endswith(DOMAIN)
    if not is_lasting or find_spec("pywebpush") is None:
        return None
    from dozen.server.web_push import WebPush

    return WebPush(store.private_key("vapid"), name)
