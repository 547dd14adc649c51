"""What an operation is, and who asks for one."""

import inspect
from collections.abc import Awaitable, Callable, Mapping
from typing import Any, NamedTuple

from dozen.host.errors import BadToken, NotAllowed
from dozen.host.lobby import LiveRoom, Lobby
from dozen.host.surroundings import Arguments, T
from dozen.host.table.roster import seat_at

Json = dict[str, Any]
Work = Callable[..., Awaitable[Json | str]]  # a `str` is JSON that has been written already


class Caller(NamedTuple):
    lobby: Lobby
    address: str | None = None  # what limits are counted by; None is exempt

    async def visit(self, table_id: str, token: str | None) -> "Visit":
        room = await self.lobby.find(table_id)
        place = None if token is None else room.roster.place_of(token)
        if token is not None and place is None:
            raise BadToken("That token is not for a seat at this table.")
        room.presence.visit(place)
        return Visit(self, room, place)

    async def analyse(self, job: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """Run a job that may take seconds, within the caller's limits."""
        self.lobby.analyses.spend(self.address)
        async with self.lobby.analysts.turn(self.address):
            return await self.lobby.around.analysis(job, *arguments)


class Visit(NamedTuple):
    caller: Caller
    room: LiveRoom
    place: int | None  # see `Roster`

    @property
    def seat(self) -> int | None:
        return seat_at(self.place)

    @property
    def person(self) -> int:
        if self.place is None:
            raise BadToken("That needs a seat's token, sent as Authorization: Bearer.")
        return self.room.roster.person_at(self.place)

    @property
    def player(self) -> int:
        if (seat := self.seat) is not None:
            return seat
        raise NotAllowed(f"{self.room.roster.people[self.person].name} holds no cards just now.")


class Operation:
    def __init__(self, name: str, work: Work, *, is_command: bool, repeatable: bool | str) -> None:
        self.name, self.work, self.is_command = name, work, is_command
        asker, *others = inspect.signature(work).parameters.values()
        self.is_at_table = asker.annotation is Visit
        self.fields = {field.name: field for field in others}
        if isinstance(repeatable, str) and repeatable not in self.fields:
            raise TypeError(f"{name} has no field {repeatable}.")
        self.repeatable = repeatable

    def may_repeat(self, fields: Mapping[str, object]) -> bool:
        """Whether this request acts once, however often it is sent."""
        if isinstance(self.repeatable, str):
            return fields.get(self.repeatable) is not None
        return self.repeatable


def query(name: str) -> Callable[[Work], Operation]:
    return lambda work: Operation(name, work, is_command=False, repeatable=True)


def command(name: str, *, repeatable: bool | str = False) -> Callable[[Work], Operation]:
    """`repeatable` says that a repeat does no harm: always, or whenever that field is given."""
    return lambda work: Operation(name, work, is_command=True, repeatable=repeatable)
