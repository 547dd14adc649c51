"""Deleting old tables."""

import asyncio
import logging
import time
from contextlib import suppress

from dozen.host.errors import Unavailable
from dozen.host.lobby import Lobby
from dozen.server.db.store import SqlStore

_DAY, _HOUR = 86_400, 3600

logger = logging.getLogger("dozen")


async def keep_only(days: int, store: SqlStore, lobby: Lobby) -> None:
    """Now and every hour, delete the tables that have not changed for so long, in idle parties."""
    while True:
        with suppress(Unavailable):
            if deleted := await store.delete_older(time.time() - days * _DAY, lobby.open):
                logger.info("Deleted %d tables that were over %d days old.", deleted, days)
        await asyncio.sleep(_HOUR)
