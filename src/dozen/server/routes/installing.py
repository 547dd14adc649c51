"""What a browser needs to put the page on a home screen, and to receive pushes."""

from fastapi import APIRouter, Response
from fastapi.responses import FileResponse

from dozen.page import FOLDER

router = APIRouter(include_in_schema=False)


# Both are at the root, since each has a say only over addresses below its own.
@router.get("/manifest.json")
async def manifest() -> Response:
    return FileResponse(FOLDER / "site" / "manifest.json")


@router.get("/push-worker.js")
async def push_worker() -> Response:
    return FileResponse(FOLDER / "lib" / "device" / "push_worker.js")
