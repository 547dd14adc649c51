"""The pages themselves: the table, the form for a new game, and the API's own description."""

from functools import partial
from pathlib import Path

from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse

from dozen.server.refusals import refusal

STATIC = Path(__file__).parents[2] / "page"
_FOLDERS = {"/": "", "/t/{id}": "", "/invent": "invent", "/docs": "docs"}

# Python on Windows takes these from the registry, where other programs spoil them.
CONTENT_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}


async def _page(folder: str, _: object) -> FileResponse:
    return FileResponse(STATIC / folder / "index.html")


async def not_found(request: Request, error: Exception) -> Response:
    """A person who mistypes an address gets the games, and a program gets JSON."""
    if "text/html" in request.headers.get("accept", ""):
        return FileResponse(STATIC / "index.html", 404)
    return await refusal(request, error)


router = APIRouter()
for path, folder in _FOLDERS.items():
    router.add_route(path, partial(_page, folder), ["GET"], path, include_in_schema=False)
