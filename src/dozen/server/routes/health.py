"""Whether this server can do its work, for a load balancer or a supervisor."""

import asyncio

from fastapi import APIRouter, Request

from dozen.server.db.store import NoDatabase

router = APIRouter(prefix="/api", tags=["Health"])

_PATIENCE_SECONDS = 2


@router.get("/health")
async def health(request: Request) -> dict[str, str]:
    """200 if the server can write to its database, and otherwise 503."""
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            for check in request.app.state.checks:
                await check()
    except TimeoutError:
        raise NoDatabase from None
    return {"status": "ok"}
