"""All of a host's parties: those in use are in memory, and the rest load on demand."""

import asyncio
from collections import OrderedDict
from collections.abc import Sequence
from contextlib import suppress
from weakref import WeakSet, WeakValueDictionary

from dozen.engine.errors import BadSetup, DozenError, quote
from dozen.engine.game import Game
from dozen.engine.words import say
from dozen.host import limits
from dozen.host.errors import NotFound, Unavailable
from dozen.host.keys import TABLE_ID
from dozen.host.party.room import Room
from dozen.host.play.autoplay import Autoplay
from dozen.host.play.backlog import Backlog
from dozen.host.play.reminders import Reminders
from dozen.host.surroundings import Surroundings
from dozen.lookup import all_games, registered_game

_SWEEP_SECONDS = 5  # also the heartbeat, which docs/hosting/http.md states
_BEAT = '{"type":"heartbeat"}'
_ROOMS_AT_A_TIME = 20
_IDS_KEPT = 20_000


class Lobby:
    def __init__(self, around: Surroundings, games: Sequence[Game] = ()) -> None:
        """With no `games` named, all are on offer."""
        self.around, clock = around, around.clock
        self.games = {game.id: game for game in games or all_games()}
        self.is_for_families = False  # every page is then asked to use the games' mild titles
        self.open: OrderedDict[str, Room] = OrderedDict()  # the least recently used first
        self.new_tables = limits.Throttle(limits.NEW_TABLES, clock)
        self.analyses = limits.Throttle(limits.ANALYSES, clock)
        self.analysts = limits.Turnstile(limits.ANALYSES_WAITING, limits.ANALYSES.refusal)
        self.chat = limits.Throttle(limits.CHAT, clock)
        self._all_new_tables = limits.Throttle(limits.ALL_NEW_TABLES, clock)
        self._guesses = limits.Throttle(limits.CODES, clock)
        self._all_guesses = limits.Throttle(limits.ALL_CODES, clock)
        self._makers: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._loading: dict[str, asyncio.Task[Room]] = {}
        self._party_ids: dict[str, str] = {}  # by table
        self._roll_calls: dict[Room, asyncio.Task[None]] = {}
        self._backlog = Backlog(clock)
        self._reminders: WeakSet[Reminders] = WeakSet()

    def offered(self, name: str) -> Game:
        game = self.games.get(name) or registered_game(name)
        if game.id not in self.games:
            refusal = say(
                "This server does not offer {game}. Choose from: {games}.",
                game=quote(name),
                games=", ".join(self.games),
            )
            raise BadSetup(refusal, code="not_offered")
        return game

    def spend_guess(self, address: str | None) -> None:
        """Count a try at a code, also against all addresses together."""
        self._guesses.spend(address)
        self._all_guesses.spend(address and "all")

    def spend_table(self, address: str | None) -> None:
        self.new_tables.spend(address)
        self._all_new_tables.spend("all")

    def making(self, party_id: str) -> asyncio.Lock:
        """Held while a party is made, so that a repeat of the request waits for it."""
        return self._makers.setdefault(party_id, asyncio.Lock())

    async def create(self, room: Room) -> None:
        async with self._admit(room):
            await room.save()

    async def party_id_of(self, table_id: str) -> str | None:
        if table_id in self.open:
            return table_id
        if table_id not in self._party_ids and TABLE_ID.fullmatch(table_id):
            party_id = await self.around.store.party_of(table_id)
            if len(self._party_ids) >= _IDS_KEPT:
                self._party_ids.clear()
            if party_id is not None:
                self._party_ids[table_id] = party_id
        return self._party_ids.get(table_id)

    async def find(self, table_id: str) -> Room:
        """The party that a table is of, or was."""
        if (party_id := await self.party_id_of(table_id)) is None:
            raise _no_table()
        found = self.open.get(party_id)
        # On the static site, another tab may have made the table since the party was read.
        if found is not None and not found.is_closed and table_id in found.kept:
            self.open.move_to_end(party_id)
            return found
        if party_id not in self._loading:
            self.forget(party_id)
            self._loading[party_id] = asyncio.create_task(self._load(party_id))
        if table_id not in (found := await asyncio.shield(self._loading[party_id])).kept:
            self._party_ids.pop(table_id, None)
            raise _no_table()
        return found

    async def in_use(self, id_start: str) -> str | None:
        """The current table of a party that is in some host's memory."""
        for room in self.open.values():
            if room.id.startswith(id_start) and not room.is_closed:
                async with room:
                    return room.table.id
        return await self.around.store.in_use_elsewhere(id_start)

    async def keep_tidy(self) -> None:
        while True:
            await self.around.clock.wait(asyncio.Event(), self.around.clock.now() + _SWEEP_SECONDS)
            await self.sweep()

    async def sweep(self) -> None:
        """Let idle parties go, tell the others what time alone has changed, and beat."""
        for count, room in enumerate(list(self.open.values())):
            if count % _ROOMS_AT_A_TIME == 0:
                await asyncio.sleep(0)
            idle = self.around.clock.now() - room.presence.last_visit > limits.IDLE_SECONDS
            if room.is_closed or (idle and _is_unused(room)):
                self._let_go(room)
                continue
            if not room.lock.locked():
                watched = {listener.table_id for listener in room.presence.listeners}
                room.earlier = {each: it for each, it in room.earlier.items() if each in watched}
                if room.comings_and_goings() and room not in self._roll_calls:
                    self._roll_calls[room] = asyncio.create_task(self._call_roll(room))
                elif watched:
                    room.announce()
            for listener in room.presence.listeners:
                if self.around.clock.now() - listener.told_at > _SWEEP_SECONDS / 2:
                    listener.send(_BEAT)

    def forget(self, party_id: str) -> None:
        """What was read of this party no longer holds, even if it is still being loaded."""
        self._loading.pop(party_id, None)
        if room := self.open.pop(party_id, None):
            room.close()

    async def send_last_pushes(self) -> None:
        """Before closing. It takes as long as the push services do."""
        await asyncio.gather(*(each.finish() for each in self._reminders if each.is_busy))

    def close(self) -> None:
        for party_id in [*self.open, *self._loading]:
            self.forget(party_id)

    async def _call_roll(self, room: Room) -> None:
        """Apart from the sweep, so that a slow store holds up no heartbeat."""
        try:
            with suppress(Unavailable):
                async with room:
                    await room.save()
        finally:
            del self._roll_calls[room]

    async def _load(self, party_id: str) -> Room:
        store, this, stored = self.around.store, asyncio.current_task(), None
        try:
            if (stored := await store.load(party_id)) is None:
                raise _no_table()
            if current := await store.load_table(stored.party["table"]):
                room = await self.around.brief(
                    Room.restored, party_id, stored, current, self.around
                )
                if self._loading.get(party_id) is this:
                    return self._admit(room)
            raise Unavailable(
                say("The table was changing just then. Try once more."), code="changing"
            )
        except DozenError:
            if stored is not None:
                store.let_go(party_id, stored.revision)
            raise
        finally:
            if self._loading.get(party_id) is this:
                del self._loading[party_id]

    def _admit(self, room: Room) -> Room:
        if len(self.open) >= limits.TABLES_IN_MEMORY:
            spare = next(filter(_is_unused, self.open.values()), None)
            if spare is None:
                refusal = say("Every table on this server is in use. Try again later.")
                raise Unavailable(refusal, code="server_full")
            self._let_go(spare)
        self.open[room.id], room.games = room, self.games
        Autoplay(room, self._backlog)
        if self.around.pusher is not None:
            self._reminders.add(Reminders(room, self.around.pusher))
        return room

    def _let_go(self, room: Room) -> None:
        room.close()
        if self.open.get(room.id) is room:
            del self.open[room.id]
            self.around.store.let_go(room.id, room.revision)


def _is_unused(room: Room) -> bool:
    return not room.presence.listeners and not room.lock.locked()


def _no_table() -> NotFound:
    return NotFound(say("There is no such table. Check the link."), code="no_table")
