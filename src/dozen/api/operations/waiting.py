"""The waiting room: finding it, coming, going, and starting."""

from typing import Annotated

from dozen.api.operation import Caller, Json, Visit, command
from dozen.host import keys
from dozen.host.errors import BadField, Conflict, NotFound
from dozen.host.own_bots import checked_bot
from dozen.host.table import rights
from dozen.host.table.room import Room
from dozen.host.table.roster import Seat

RequestId = Annotated[str | None, "A repeat gets the same seat, so it is as secret as a token."]


@command("find")
async def find_table(caller: Caller, code: str) -> Json:
    """The `id` of the table that is waiting for players under this code."""
    start = keys.id_start(code)
    caller.lobby.spend_guess(caller.address)
    if table_id := await caller.lobby.waiting(start):
        return {"id": table_id}
    raise NotFound("No table is waiting with that code. If its game has begun, ask for its link.")


@command("tables/{id}/join")
async def join_table(
    caller: Caller, id: str, name: str | None = None, request_id: RequestId = None
) -> Json:
    """Take the first open seat. Play starts when the last is taken."""
    token = keys.token(id, keys.secret_from(request_id))
    room = await caller.lobby.find(id)
    async with room:
        if (seat := room.roster.place_of(token)) is None:
            if room.roster.night and not room.is_dealt:
                raise Conflict("This table is part of a night, which you join at /night/join.")
            if room.roster.is_full:
                raise Conflict("Every seat is taken, but you can watch.")
            seat = room.roster.seat_person(name, keys.fingerprint(token))
            room.presence.visit(seat)
            await room.save_roster()
    return {"id": room.id, "seat": seat, "token": token}


@command("tables/{id}/rename")
async def rename(visit: Visit, name: str) -> Json:
    """Change your name, before the deal."""
    room, person = visit.room, visit.person
    async with room:
        _require_waiting(room)
        room.roster.rename(person, name)
        await room.save_roster()
    return {}


@command("tables/{id}/leave")
async def leave(visit: Visit) -> Json:
    """Give up your seat, before the deal. Your token stops working here."""
    room, seat = visit.room, visit.player
    async with room:
        _require_waiting(room)
        room.vacate(seat)
        await room.save_roster()
    return {}


@command("tables/{id}/remove")
async def remove(
    visit: Visit,
    seat: int,
    name: Annotated[str | None, "If somebody else sits there by now, nothing happens."] = None,
) -> Json:
    """For the host: open a person's seat again, before the deal."""
    room = visit.room
    async with room:
        rights.require_host(room, visit.player, "remove a player")
        _require_waiting(room)
        seats = room.roster.seats
        if seat not in range(len(seats)) or seats[seat].bot:
            raise BadField("That is not a person's seat.")
        if seats[seat].is_person and name in (None, seats[seat].name):
            room.vacate(seat)
            await room.save_roster()
    return {}


@command("tables/{id}/start")
async def start_now(
    visit: Visit,
    bot: str = "smart",
    options: Annotated[Json | None, "Deal with the options on show, but for these."] = None,
) -> Json:
    """For the host: give bots the seats that are open, and deal."""
    room, roster = visit.room, visit.room.roster
    async with room:
        rights.require_host(room, visit.player, "start the game")
        _require_waiting(room)
        empty = [n for n, seat in enumerate(roster.seats) if seat.name is None]
        bots = {
            number: Seat(bot=checked_bot(bot, room.around.own_bots, room.setup)) for number in empty
        }
        if options is not None:
            setup = room.game.setup(len(roster.seats), room.setup.options | options)
            roster.options, roster.rules = setup.options, setup.version
        for number, seat in bots.items():
            roster.seats[number] = seat
        roster.name_bots()
        await room.save_roster()
    return {}


def _require_waiting(room: Room) -> None:
    if room.is_dealt:
        raise Conflict("The game has started already.")
