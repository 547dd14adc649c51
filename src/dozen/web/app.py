"""The web application, put together."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles

from dozen.web import bodies, invent
from dozen.web.guard import Guard
from dozen.web.lobby import Lobby
from dozen.web.network import Network
from dozen.web.refusals import explain_refusals
from dozen.web.routes import games, inviting, learning, live, pages, playing, seating
from dozen.web.routes.common import Server
from dozen.web.settings import Settings
from dozen.web.shortcut import Shortcut

_DESCRIPTION = """Make a table, join it, look at it, and move. A seat's token goes under Authorize.

Updates are pushed over a WebSocket at `/api/tables/{id}/live`, after a first message of
`{"token": "…"}`.
"""


def create_app(settings: Settings) -> FastAPI:
    """This opens the database, so a bad one is a `DozenError` here and not a failed start."""
    server = Server(Lobby(settings), Network(settings))

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        tidying = asyncio.create_task(server.lobby.keep_tidy())
        yield
        tidying.cancel()
        await server.lobby.close()

    app = FastAPI(
        title="Dozen",
        description=_DESCRIPTION,
        version=version("dozen-cards"),
        docs_url=None,
        redoc_url=None,
        lifespan=lifespan,
        strict_content_type=False,
        responses={"4XX": {"model": bodies.Problem, "description": "Refused, with the reason"}},
    )
    app.state.server = server
    app.add_middleware(Shortcut)
    app.add_middleware(Guard, network=server.network)  # the last added is the first passed
    explain_refusals(app)
    for routes in (playing, seating, live, games, inviting, learning, pages, invent):
        app.include_router(routes.router)
    mimetypes.add_type("text/javascript", ".js")  # Windows may say text/plain, which won't run
    app.mount("/static", StaticFiles(directory=pages.STATIC))
    app.mount("/docs/files", StaticFiles(packages=[("fastapi_offline", "static")]))
    return app
