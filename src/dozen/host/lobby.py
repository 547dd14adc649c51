"""All of a host's tables: those in use are in memory, and the rest load on demand."""

import asyncio
from collections import OrderedDict
from collections.abc import Sequence
from contextlib import suppress
from weakref import WeakValueDictionary

from dozen.engine.errors import BadSetup, DozenError, quote
from dozen.engine.game import Game
from dozen.host import limits
from dozen.host.errors import Conflict, NotFound, Unavailable
from dozen.host.keys import TABLE_ID
from dozen.host.store import Stored
from dozen.host.surroundings import Surroundings
from dozen.host.table.autoplay import Autoplay
from dozen.host.table.backlog import Backlog
from dozen.host.table.broadcast import Broadcast
from dozen.host.table.room import Room
from dozen.host.table.roster import Roster
from dozen.lookup import all_games, registered_game

_SWEEP_SECONDS = 5  # also the heartbeat, which docs/http.md states
_ROOMS_AT_A_TIME = 20


class LiveRoom(Room):
    """A room that pushes its changes, and whose bots play."""

    def open(self, backlog: Backlog) -> None:
        self.broadcast = Broadcast(self)
        Autoplay(self, backlog)

    @property
    def is_unused(self) -> bool:
        return not self.presence.listeners and not self.lock.locked()


class Lobby:
    def __init__(self, around: Surroundings, games: Sequence[Game] = ()) -> None:
        """With no `games` named, all are on offer."""
        self.around, clock = around, around.clock
        self.games = {game.id: game for game in games or all_games()}
        self.is_for_families = False  # every page is then asked to use the games' mild titles
        self.open: OrderedDict[str, LiveRoom] = OrderedDict()  # the least recently used first
        self.new_tables = limits.Throttle(limits.NEW_TABLES, clock)
        self.analyses = limits.Throttle(limits.ANALYSES, clock)
        self.analysts = limits.Turnstile(limits.ANALYSES_WAITING, limits.ANALYSES.refusal)
        self.chat = limits.Throttle(limits.CHAT, clock)
        self._all_new_tables = limits.Throttle(limits.ALL_NEW_TABLES, clock)
        self._guesses = limits.Throttle(limits.CODES, clock)
        self._all_guesses = limits.Throttle(limits.ALL_CODES, clock)
        self._makers: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._loading: dict[str, asyncio.Task[LiveRoom]] = {}
        self._backlog = Backlog(clock)

    def offered(self, name: str) -> Game:
        game = self.games.get(name) or registered_game(name)
        if game.id not in self.games:
            raise BadSetup(
                f"This server does not offer {quote(name)}. Choose from: {', '.join(self.games)}."
            )
        return game

    def spend_guess(self, address: str | None) -> None:
        """Count a try at a code, also against all addresses together."""
        self._guesses.spend(address)
        self._all_guesses.spend(address and "all")

    def making(self, table_id: str) -> asyncio.Lock:
        """Held while a table is made, so that a repeat of the request waits for it."""
        return self._makers.setdefault(table_id, asyncio.Lock())

    async def create(self, table_id: str, game: Game, roster: Roster) -> LiveRoom:
        self._all_new_tables.spend("all")
        room = self._admit(LiveRoom(table_id, game, Stored(roster.to_dict(), [], []), self.around))
        async with room:
            await room.save_roster(is_new=True)
        return room

    async def find(self, table_id: str) -> LiveRoom:
        found = self.open.get(table_id)
        if found is not None and not found.is_closed:
            self.open.move_to_end(table_id)
            return found
        if table_id not in self._loading:
            self.forget(table_id)
            self._loading[table_id] = asyncio.create_task(self._load(table_id))
        return await asyncio.shield(self._loading[table_id])

    async def find_if_made(self, table_id: str) -> LiveRoom | None:
        with suppress(NotFound):
            return await self.find(table_id)
        return None

    async def waiting(self, id_start: str) -> str | None:
        """The id of a table that is in some host's memory, and has not been dealt."""
        for room in self.open.values():
            if room.id.startswith(id_start) and not room.is_dealt and not room.is_closed:
                return room.id
        return await self.around.store.waiting_elsewhere(id_start)

    async def keep_tidy(self) -> None:
        while True:
            await self.around.clock.wait(asyncio.Event(), self.around.clock.now() + _SWEEP_SECONDS)
            await self.sweep()

    async def sweep(self) -> None:
        """Let idle tables go, tell the others what time alone has changed, and beat."""
        for count, room in enumerate(list(self.open.values())):
            if count % _ROOMS_AT_A_TIME == 0:
                await asyncio.sleep(0)
            idle = self.around.clock.now() - room.presence.last_visit > limits.IDLE_SECONDS
            if room.is_closed or (idle and room.is_unused):
                self._let_go(room)
            elif room.presence.listeners and not room.lock.locked():
                room.announce()
            room.broadcast.beat()

    def forget(self, table_id: str) -> None:
        """What was read of this table no longer holds, even if it is still being loaded."""
        self._loading.pop(table_id, None)
        if room := self.open.pop(table_id, None):
            room.close()

    def close(self) -> None:
        for table_id in [*self.open, *self._loading]:
            self.forget(table_id)

    async def _load(self, table_id: str) -> LiveRoom:
        store, this, stored = self.around.store, asyncio.current_task(), None
        try:
            stored = await store.load(table_id) if TABLE_ID.fullmatch(table_id) else None
            if stored is None:
                raise NotFound("There is no such table. Check the link.")
            room = await self.around.brief(self._restore, table_id, stored)
            if self._loading.get(table_id) is not this:
                raise Unavailable("The table was changing just then. Try once more.")
            return self._admit(room)
        except DozenError:
            if stored is not None:
                store.let_go(table_id, stored.revision)
            raise
        finally:
            if self._loading.get(table_id) is this:
                del self._loading[table_id]

    def _restore(self, table_id: str, stored: Stored) -> LiveRoom:
        with suppress(DozenError):  # its message could name a hidden card
            game = Roster.from_dict(stored.roster).find_game()
            return LiveRoom(table_id, game, stored, self.around)
        raise Conflict("This server does not have the rules that the table began with.")

    def _admit(self, room: LiveRoom) -> LiveRoom:
        if len(self.open) >= limits.TABLES_IN_MEMORY:
            spare = next((other for other in self.open.values() if other.is_unused), None)
            if spare is None:
                raise Unavailable("Every table on this server is in use. Try again later.")
            self._let_go(spare)
        self.open[room.id] = room
        room.open(self._backlog)
        return room

    def _let_go(self, room: Room) -> None:
        room.close()
        if self.open.get(room.id) is room:
            del self.open[room.id]
            self.around.store.let_go(room.id, room.revision)
