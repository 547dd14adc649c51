"""Who asks for an operation: a caller, or a caller on a visit to one table of a party."""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from typing import NamedTuple

from dozen.api.messages.broadcast import attending
from dozen.engine.words import Language, say
from dozen.host import keys
from dozen.host.errors import BadToken, Conflict, NotAllowed, NotFound
from dozen.host.lobby import Lobby
from dozen.host.party.members import Key, Viewer
from dozen.host.party.presence import Listener
from dozen.host.party.rights import Right, Rights
from dozen.host.party.room import Room
from dozen.host.surroundings import Arguments, T
from dozen.host.table.table import Table


class Caller(NamedTuple):
    lobby: Lobby
    address: str | None = None  # what limits are counted by; None is exempt
    language: Language | None = None  # None is English

    async def visit(self, table_id: str, token: str | None) -> "Visit":
        room, key = await self.lobby.find(table_id), None if token is None else Key.of(token)
        async with room:
            party, device = room.party, key.token_hash if key else None
            movers = [n for n, it in enumerate(party.members) if key and it.moving_hash == device]
            if key and movers:
                party.move(movers[0], key.token_hash)
            else:
                party.viewer(key)
            room.presence.visit(device)
            if movers or room.comings_and_goings():
                await room.save()
        return Visit(self, room, table_id, await room.table_at(table_id), token, key)

    async def analyse(self, job: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """Run a job that may take seconds, within the caller's limits."""
        self.lobby.analyses.spend(self.address)
        async with self.lobby.analysts.turn(self.address):
            return await self.lobby.around.analysis(job, *arguments)


class Visit(NamedTuple):
    """Ask who it is only while holding the room, since a token can change hands before that."""

    caller: Caller
    room: Room
    table_id: str
    found: Table | None  # None if it has been deleted
    token: str | None
    key: Key | None

    @property
    def table(self) -> Table:
        """The one that was named, which need not be the party's current one."""
        if self.found is None:
            raise NotFound(say("That game has been deleted."), code="table_deleted")
        return self.found

    @property
    def viewer(self) -> Viewer:
        return self.room.party.viewer(self.key)

    @property
    def member(self) -> int:
        return self.require_member()

    def require_member(self) -> int:
        if (member := self.viewer.member) is None:
            if self.key is not None:
                raise NotAllowed(
                    say("Nobody has confirmed yet that it is you."), code="unconfirmed"
                )
            raise BadToken(
                "That needs a seat's token, sent as Authorization: Bearer.", code="no_token"
            )
        return member

    @property
    def seat(self) -> int | None:
        """The seat whose cards may be shown."""
        viewer = self.viewer
        return None if viewer.is_covered else self.table.plan.seat_of(viewer.member)

    @property
    def player(self) -> int:
        if (seat := self.seat) is not None:
            return seat
        name = self.room.party.members[self.member].name
        raise NotAllowed(say("{name} holds no cards just now.", name=name), code="no_cards")

    @property
    def link(self) -> str:
        """The id that an invitation names."""
        return self.room.id if self.room.party.is_night else self.table_id

    def require(self, right: Right, refusal: str) -> None:
        self.require_member()
        Rights(self.room).require(self.viewer, right, refusal)

    def own(self, member: int | None) -> int:
        """The visitor, or the one named on their device."""
        visitor = self.member
        if member is not None and member not in self.viewer.device:
            raise NotAllowed(say("That is not somebody on your device."), code="not_yours")
        return visitor if member is None else member

    def require_playing(self) -> None:
        self.table.require_dealt()
        if not self.table.is_playing:
            raise Conflict(say("The game is over."), code="game_over")

    def attend(
        self, *, version: int | None = None, since: int = 0, lean: bool = False
    ) -> AbstractAsyncContextManager[Listener]:
        """A connection, whose first messages say how things stand. The others hear of it."""
        return attending(
            self.room, self.table, self.key, self.caller.language, version, since, lean
        )

    async def own_token(self, member: int | None = None) -> str | None:
        """A token that opens one person's cards and nobody else's. None for a spectator."""
        party = self.room.party
        async with self.room:
            if self.token is None or self.viewer.member is None:
                return None
            number, token = self.own(member), self.token.partition(".")[0]
            if len(self.viewer.device) > 1:
                # It follows from the device's token, so a repeat gets it with no secret stored.
                while party.on_device(keys.fingerprint(token)):
                    token = keys.token(f"member {number}", token)
                party.members[number].moving_hash = keys.fingerprint(token)
                await self.room.save()
        return token
