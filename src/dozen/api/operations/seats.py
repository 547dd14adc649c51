"""A table's settings, and handing a seat to a bot."""

from typing import Any

from dozen.api.operation import Json, Visit, command
from dozen.host.errors import BadField, Conflict, NotAllowed
from dozen.host.table import rights
from dozen.host.table.roster import Pace, checked_timer

_UNCHANGED: Any = "unchanged"


@command("tables/{id}/settings")
async def change_settings(
    visit: Visit, pace: Pace | None = None, timer: float | None = _UNCHANGED
) -> Json:
    """For the host: change the bots' pace or the turn timer. A null timer is none."""
    room = visit.room
    async with room:
        rights.require_host(room, ~visit.person, "change the settings")
        if timer not in (_UNCHANGED, room.roster.timer):
            room.roster.timer = checked_timer(timer)
            if room.is_dealt:
                room.timers.restart_timer()
        room.roster.pace = pace or room.roster.pace
        await room.save_roster()
    return {}


@command("tables/{id}/stand-in")
async def stand_in(visit: Visit, seat: int, on: bool = True) -> Json:
    """Hand a seat to a bot until its player returns, or take your own back."""
    room, asker = visit.room, visit.player
    async with room:
        seats = room.roster.seats
        if seat not in range(len(seats)) or not seats[seat].is_person:
            raise BadField("No person sits in that seat.")
        if seats[seat].stand_in == on:
            return {}
        if not on and seat != asker:
            raise NotAllowed("Only a seat's own player can take it back.")
        if on and not room.is_playing:
            raise Conflict("No game is being played.")
        host, slow = rights.host_of(room), rights.holding_up(room)
        if on and seat not in rights.replaceable(room, asker, host, slow):
            raise NotAllowed(
                "The host can let a bot play for someone who is away. Anyone can after a minute."
            )
        seats[seat].stand_in = on
        await room.save_roster()
    return {}
