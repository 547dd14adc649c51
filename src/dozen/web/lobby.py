"""All of a server's tables: those in use are in memory, and the rest load on demand."""

import asyncio
import os
import re
import secrets
import time
from collections import OrderedDict
from typing import NamedTuple

from fastapi import HTTPException

from dozen.engine.errors import BadSetup, DozenError, quote
from dozen.engine.game import Game
from dozen.rulebook.catalogue import all_games, registered_game
from dozen.web import limits
from dozen.web.autoplay import Autoplay
from dozen.web.plan import Plan
from dozen.web.room import Room
from dozen.web.settings import Settings
from dozen.web.showing import Broadcast
from dozen.web.storage import Store, Stored
from dozen.web.workers import Workers

TABLE_ID = re.compile("[a-z2-9]{14}")
_ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that can be mistaken for another
_SWEEP_SECONDS = 5
_ROOMS_AT_A_TIME = 20


class Open(NamedTuple):
    room: Room
    broadcast: Broadcast


class Lobby:
    def __init__(self, settings: Settings) -> None:
        self.games = {game.id: game for game in settings.games or all_games()}
        self.store = Store(settings.db)
        cores = os.cpu_count() or 1
        self.searchers = Workers(min(cores, 4))
        self.analysts = Workers(min(cores, 2))  # apart, so that a review never delays a game
        self.open: OrderedDict[str, Open] = OrderedDict()  # the least recently used first
        self._loading: dict[str, asyncio.Task[Open]] = {}
        self._new_tables = limits.Throttle(limits.ALL_NEW_TABLES)

    def offered(self, name: str) -> Game:
        game = self.games.get(name) or registered_game(name)
        if game.id not in self.games:
            raise BadSetup(
                f"This server does not offer {quote(name)}. Choose from: {', '.join(self.games)}."
            )
        return game

    async def create(self, game: Game, plan: Plan) -> Room:
        self._new_tables.spend(None)
        table_id = "".join(secrets.choice(_ID_LETTERS) for _ in range(14))
        room = Room(table_id, game, Stored(plan, [], []), self.store)
        self._admit(room)
        async with room:
            await room.save_plan(is_new=True)
        return room

    async def find(self, table_id: str) -> Open:
        found = self.open.get(table_id)
        if found is not None and not found.room.is_closed:
            self.open.move_to_end(table_id)
            return found
        if table_id not in self._loading:
            self._loading[table_id] = asyncio.create_task(self._load(table_id))
        return await asyncio.shield(self._loading[table_id])

    async def keep_tidy(self) -> None:
        while True:
            await asyncio.sleep(_SWEEP_SECONDS)
            await self.sweep()

    async def sweep(self) -> None:
        """Let idle tables go, and tell the others what time alone has changed."""
        for count, (room, _) in enumerate(list(self.open.values())):
            if count % _ROOMS_AT_A_TIME == 0:
                await asyncio.sleep(0)
            idle = time.monotonic() - room.presence.last_visit > limits.IDLE_SECONDS
            if room.is_closed or (idle and _is_unused(room)):
                self._let_go(room)
            elif room.presence.listeners and not room.lock.locked():
                room.announce()

    async def close(self) -> None:
        for room, _ in list(self.open.values()):
            self._let_go(room)
        await self.store.close()
        self.searchers.close()
        self.analysts.close()

    async def _load(self, table_id: str) -> Open:
        try:
            stored = await self.store.load(table_id) if TABLE_ID.fullmatch(table_id) else None
            if stored is None:
                raise HTTPException(404, "There is no such table. Check the link.")
            return self._admit(await asyncio.to_thread(self._restore, table_id, stored))
        finally:
            del self._loading[table_id]

    def _restore(self, table_id: str, stored: Stored) -> Room:
        plan = stored.plan
        try:
            game = plan.find_game()
            if game.version == plan.rules:
                return Room(table_id, game, stored, self.store)
        except DozenError:
            pass  # its message could name a hidden card
        raise HTTPException(409, "This server does not have the rules that the table began with.")

    def _admit(self, room: Room) -> Open:
        if len(self.open) >= limits.TABLES_IN_MEMORY:
            spare = next((other for other, _ in self.open.values() if _is_unused(other)), None)
            if spare is None:
                raise HTTPException(503, "Every table on this server is in use. Try again later.")
            self._let_go(spare)
        found = self.open[room.id] = Open(room, Broadcast(room))
        Autoplay(room, self.searchers)
        return found

    def _let_go(self, room: Room) -> None:
        room.close()
        if room.id in self.open and self.open[room.id].room is room:
            del self.open[room.id]


def _is_unused(room: Room) -> bool:
    return not room.presence.listeners and not room.lock.locked()
