"""Joining a night, sitting out and leaving it, and sharing a device."""

from typing import Annotated, Literal

from dozen.api.operation import Caller, Json, Visit, command
from dozen.api.operations.waiting import RequestId
from dozen.host import keys
from dozen.host.company.night import MOST_PRESENT, Night
from dozen.host.errors import BadField, Conflict, NotAllowed
from dozen.host.fields import within
from dozen.host.table import lineup, rights
from dozen.host.table.room import Room


@command("tables/{id}/night/join")
async def join_night(
    caller: Caller,
    id: str,
    name: str | None = None,
    watching: Annotated[bool, "Only to watch and talk."] = False,
    request_id: RequestId = None,
) -> Json:
    """Join the company, at any time. You play from the next deal."""
    token = keys.token(id, keys.secret_from(request_id))
    room = await caller.lobby.find(id)
    async with room:
        if room.roster.place_of(token) is None:
            status: Literal["in", "out"] = "out" if watching else "in"
            member = _current(room).admit(name, keys.fingerprint(token), 0, status)
            room.presence.visit(~member)
            await lineup.save(room)
    return {"id": room.id, "token": token}


@command("tables/{id}/guests")
async def add_guest(
    visit: Visit,
    guest: Annotated[int, "A number from 1 that your device has not used. A repeat acts once."],
    name: str | None = None,
) -> Json:
    """Add someone who shares your device: to an open seat, or to the night."""
    room, roster, guest = visit.room, visit.room.roster, within("guest", guest, 1, MOST_PRESENT)
    async with room:
        token_hash = roster.people[visit.person].token_hash
        if any(roster.people[other].guest == guest for other in roster.on_device(visit.person)):
            return {}
        if roster.night is None and not room.is_dealt:
            roster.seat_person(name, token_hash, guest)
            await room.save_roster()
        else:
            _current(room).admit(name, token_hash, guest, "in")
            await lineup.save(room)
    return {}


@command("tables/{id}/night/status")
async def change_status(
    visit: Visit,
    status: Literal["in", "out", "left", "removed"],
    member: Annotated[int | None, "Someone on your device; for the host, anyone."] = None,
) -> Json:
    """Be in the next game, sit it out, or leave. One who left can come back to their points."""
    room, roster = visit.room, visit.room.roster
    async with room:
        night, member = _current(room), visit.person if member is None else member
        if member not in night.having("in", "asked", "out", "left"):
            raise BadField("That is not one of the night's people.")
        own, changed = roster.on_device(visit.person), night.members[member]
        if member not in own or status == "removed":
            rights.require_night_host(room, night, visit.person, "decide for somebody else")
        # A device's owner takes their guests along when they go, and when they answer.
        is_for_all = status in ("left", "removed") or changed.status in ("asked", "left")
        group = roster.on_device(member) if is_for_all and not changed.guest else [member]
        seats = [seat for seat in roster.seats if seat.member in group]
        if status == "removed" and (seats or member in own):
            raise Conflict("Only somebody else can be removed, and not from a game in play.")
        for number in group:
            night.members[number].status = "left" if status == "removed" else status
            if status == "removed":
                room.dismiss(~number)
                night.members[number].token_hash = None
        for seat in seats:
            seat.stand_in |= status == "left" and room.is_playing
        await lineup.save(room)
    return {}


def own_member(visit: Visit, member: int | None) -> int:
    if member is None:
        return visit.person
    if member not in visit.room.roster.on_device(visit.person):
        raise NotAllowed("That is not somebody on your device.")
    return member


def _current(room: Room) -> Night:
    if room.roster.rematch is not None:
        raise Conflict("The night has gone on to its next table.")
    if room.roster.night is None and not room.is_dealt:
        raise Conflict("This table is for one game, and has a seat open. Take that.")
    return lineup.night_of(room.roster)
