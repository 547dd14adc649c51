"""The pages themselves: the table, the form for a new game, and the API's own description."""

import asyncio
import zlib
from functools import cache, partial
from html import escape

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse
from fastapi.staticfiles import StaticFiles
from pydantic_core import to_json
from starlette.types import Scope

from dozen.api.refusals import no_route
from dozen.locale import offered, page_words
from dozen.page import FOLDER, folder_hash
from dozen.server.refusals import refusal

FIXED = f"/static/{folder_hash(FOLDER)}"
_FOLDERS = {"/": "", "/t/{id}": "", "/invent": "screens/invent", "/docs": "docs"}
_INSTALLING = """<link rel="manifest" href="/manifest.json">
    <link rel="apple-touch-icon" href="/static/site/icon-192.png">
    <title>"""

# Python on Windows takes these from the registry, where other programs spoil them.
CONTENT_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}


class FixedFiles(StaticFiles):
    """The page's files under `FIXED`, which another version of them would not share."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["cache-control"] = "public, max-age=31536000, immutable"
        return response


@cache
def _html(folder: str) -> str:
    html = (FOLDER / folder / "index.html").read_text("utf-8")
    if not folder:  # the table is the app; the form and the API's description are not
        html = html.replace("<title>", _INSTALLING, 1)
    return html.replace('="/static/', f'="{FIXED}/')


async def _page(folder: str, request: Request) -> HTMLResponse:
    # A messenger fetches a link's picture only from a whole address.
    origin = request.app.state.network.public_url or str(request.base_url).rstrip("/")
    picture = f'content="{escape(origin)}{FIXED}/'
    return HTMLResponse(_html(folder).replace(f'content="{FIXED}/', picture))


async def not_found(request: Request, error: Exception) -> Response:
    """A person who mistypes an address gets the games, and a program gets JSON."""
    if "text/html" in request.headers.get("accept", ""):
        return HTMLResponse(_html(""), 404)
    return await refusal(request, error)


@cache
def _words(name: str) -> bytes:
    """A name that is refused is not remembered."""
    if (found := offered() if name == "languages" else page_words(name)) is None:
        raise no_route()
    return to_json(found)


async def _serve_words(request: Request) -> Response:
    """Never kept for good, since a translation can be corrected while the page stays the same."""
    body = await asyncio.to_thread(_words, request.path_params["name"])
    headers = {"etag": f'"{zlib.crc32(body)}"'}
    if request.headers.get("if-none-match") == headers["etag"]:
        return Response(None, 304, headers)
    return Response(body, 200, headers, "application/json")


router = APIRouter()
for root in (FIXED, "/static"):
    router.add_route(f"{root}/words/{{name}}.json", _serve_words, ["GET"], include_in_schema=False)
for path, folder in _FOLDERS.items():
    router.add_route(path, partial(_page, folder), ["GET"], path, include_in_schema=False)
