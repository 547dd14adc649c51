"""A party's people: their names, playing or sitting out, leaving, removal, and who is host."""

from typing import Annotated, Literal

from dozen.api.callers import Visit
from dozen.api.operation import Json, command
from dozen.engine.words import say, translated
from dozen.host.errors import BadField, Conflict, NotAllowed
from dozen.host.party.members import PRESENT, Status
from dozen.host.party.party import Party
from dozen.host.table.table import Table


@command("tables/{id}/rename", repeatable=True)
async def rename(visit: Visit, name: str) -> Json:
    """Change your name, before a deal."""
    room, party = visit.room, visit.room.party
    async with room:
        member = party.members[visit.member]
        require_waiting(room.table)
        member.name = party.free_name(name, None, member)
        await room.save()
    return {}


@command("tables/{id}/night/status", repeatable=True)
async def change_status(
    visit: Visit,
    status: Literal["in", "out", "left", "removed"],
    member: Annotated[int | None, "Someone on your device; for the host, anyone."] = None,
) -> Json:
    """Be in the next game, sit it out, or leave. One who left or was removed keeps their points.

    Only the host may set `removed`, which stops that person's token until they are set `in`
    again.
    """
    async with visit.room:
        _set_status(visit, visit.member if member is None else member, status)
        await visit.room.save()
    return {}


@command("tables/{id}/leave")
async def leave(visit: Visit) -> Json:
    """Give up your seat, before the deal. At a party's first table, your token stops working."""
    room, party = visit.room, visit.room.party
    async with room:
        member = visit.member
        require_waiting(visit.table)
        for number in _set_status(visit, member, "left"):
            if party.stage == "filling":
                party.members[number].token_hash = party.members[number].moving_hash = None
        await room.save()
    return {}


@command("tables/{id}/remove", repeatable="name")
async def remove(
    visit: Visit,
    seat: int,
    name: Annotated[str | None, "If somebody else sits there by now, nothing happens."] = None,
) -> Json:
    """For the host: remove the person in a seat, before the deal. Setting them `in` undoes it."""
    room = visit.room
    async with room:
        visit.require("lead", say("Only the host can remove a player."))
        require_waiting(visit.table)
        seats = visit.table.plan.seats
        if seat not in range(len(seats)) or seats[seat].bot:
            raise BadField(say("That is not a person's seat."), code="no_person")
        member = seats[seat].member
        sitter = None if member is None else room.party.members[member].name
        if member is not None and name in (None, sitter, translated(sitter, visit.caller.language)):
            _set_status(visit, member, "left" if member in visit.viewer.device else "removed")
            await room.save()
    return {}


@command("tables/{id}/night/host")
async def hand_over(visit: Visit, member: int) -> Json:
    """For the host: make somebody else the host, for good."""
    room, party = visit.room, visit.room.party
    async with room:
        visit.require("own", say("Only the host can name another host."))
        if member not in party.having(*PRESENT):
            raise BadField(say("That is not one of the people here."), code="no_member")
        party.host = member
        await room.save()
    return {}


def require_waiting(table: Table) -> None:
    if table.is_dealt:
        raise Conflict(say("The game has started already."), code="already_dealt")


def _set_status(visit: Visit, number: int, status: Status) -> list[int]:
    """Returns the members that it was set for."""
    party, table, own = visit.room.party, visit.room.table, visit.viewer.device
    if (
        number not in party.having(*PRESENT, "left", "removed")
        or not party.members[number].token_hash
    ):
        raise BadField(say("That is not one of the people here."), code="no_member")
    group, was = _going_together(party, number, status), party.members[number].status
    if number not in own or status == "removed":
        visit.require("lead", say("Only the host can decide for somebody else."))
    if party.host in group and party.host not in own and status not in PRESENT:
        raise NotAllowed(say("Nobody can send the host away."), code="is_host")
    seats = table.seats_of(group) if table.is_playing else []
    if status == "removed" and number in own:
        refusal = say("Someone on your own device can leave, but can't be removed.")
        raise Conflict(refusal, code="cannot_remove")
    if status == "removed" and seats:
        refusal = say("Nobody can be removed while they, or their guests, are in the game.")
        raise Conflict(refusal, code="cannot_remove")
    if was not in PRESENT and status in PRESENT:
        party.require_room(len(group))
    for each in group:
        member = party.members[each]
        if member.status == "removed" and status != "removed":
            _restore(party, each)
        member.status = status
        if status == "removed":
            member.moving_hash = None
            party.claims = [claim for claim in party.claims if claim.member != each]
    if status == "left" or (was == "left" and number in own):
        for seat in seats:
            table.plan.seats[seat].hand_over(status == "left")
    return group


def _going_together(party: Party, number: int, status: Status) -> list[int]:
    """A device's owner takes its guests along when they go, come back, or answer an invitation."""
    member = party.members[number]
    device = party.on_device(member.token_hash)
    if member.status != "removed":
        device = party.sharers(member.token_hash)
    if number != device[0]:
        return [number]
    if status not in PRESENT and member.status != "removed":
        return device
    if member.status in ("in", "out"):
        return [number]
    return [each for each in device if party.members[each].status == member.status]


def _restore(party: Party, number: int) -> None:
    """Their name, or their number on the device, may have been taken meanwhile."""
    member = party.members[number]
    member.name = party.free_name(None, member.name, member)
    taken = [party.members[other].guest for other in party.sharers(member.token_hash)]
    if member.guest in taken:
        member.guest = max(taken) + 1
