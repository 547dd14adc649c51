"""Getting into a party: by its code, as a newcomer, as a guest, or as oneself on a new device."""

from typing import Annotated

from dozen.api.callers import Caller, Visit
from dozen.api.operation import Json, command
from dozen.engine.words import say
from dozen.host import keys, limits
from dozen.host.errors import BadField, Conflict, NotAllowed, NotFound
from dozen.host.fields import within
from dozen.host.party.members import PRESENT, Claim, Key
from dozen.host.party.rights import Rights
from dozen.host.party.room import Room

RequestId = Annotated[str | None, "A repeat gets the same seat, so it is as secret as a token."]


@command("find", repeatable=True)
async def find_table(caller: Caller, code: str) -> Json:
    """The `id` of the current table of the party that has this code.

    A code such as `K7MQ-3XRD` is read in any case and spacing. It works while its party is in
    memory, as it is whenever someone has it open. There are 31⁸ codes and about 86,400 tries a
    day, so with 100 parties in use a guesser would find one in 270 years.
    """
    start = keys.id_start(code)
    caller.lobby.spend_guess(caller.address)
    if not keys.TABLE_ID.fullmatch(start):
        if table_id := await caller.lobby.in_use(start):
            return {"id": table_id}
    elif glimpse := await caller.lobby.around.store.glimpse(start):  # a link was pasted
        return {"id": glimpse.party["table"]}
    raise NotFound(
        say("Nobody is playing with that code just now. Ask for the link."), code="no_code"
    )


@command("tables/{id}/join", repeatable="request_id")
async def join_table(
    caller: Caller, id: str, name: str | None = None, request_id: RequestId = None
) -> Json:
    """Take a seat at a table that is waiting. Play starts when its last open seat is taken."""
    return await _join(caller, id, name, request_id, needs_seat=True)


@command("tables/{id}/night/join", repeatable="request_id")
async def join_night(
    caller: Caller,
    id: str,
    name: str | None = None,
    watching: Annotated[bool, "Only to watch and talk."] = False,
    request_id: RequestId = None,
) -> Json:
    """Join the party, at any time. You play from the next deal.

    It needs no token, and answers `id` (the current table), `seat` and `token`.
    """
    return await _join(caller, id, name, request_id, watching=watching)


@command("tables/{id}/guests", repeatable=True)
async def add_guest(
    visit: Visit,
    guest: Annotated[int, "A number from 1 that your device has not used. A repeat acts once."],
    name: str | None = None,
) -> Json:
    """Add someone who shares your device. They play from the next deal."""
    room, members = visit.room, visit.room.party.members
    guest = within("guest", guest, 1, limits.MEMBERS_EVER)
    async with room:
        token_hash = members[visit.member].token_hash or ""
        if all(members[other].guest != guest for other in visit.viewer.device):
            _admit(room, name, token_hash, guest)
            await room.save()
    return {}


@command("tables/{id}/claim", repeatable="request_id")
async def claim_member(
    visit: Visit,
    member: int,
    with_guests: Annotated[bool, "Those who shared that member's device come too."] = False,
    request_id: RequestId = None,
) -> Json:
    """Say that you are a member whose device is gone. The token watches until that is confirmed.

    The answer has `id`, `token` and the `claim`'s number. If you send your own token, the member
    is added to your device instead.
    """
    room, party = visit.room, visit.room.party
    token = (visit.token or keys.token(room.id, keys.secret_from(request_id))).partition(".")[0]
    token_hash = keys.fingerprint(token)
    async with room:
        if member not in party.having(*PRESENT, "left"):
            raise BadField(say("That is not one of the people here."), code="no_member")
        is_made = any(it[1:] == (member, token_hash, with_guests) for it in party.claims)
        if not is_made and party.members[member].token_hash != token_hash:
            party.claims_made += 1
            party.claims = [
                *(it for it in party.claims if it.member != member and it.token_hash != token_hash),
                Claim(party.claims_made, member, token_hash, with_guests),
            ]
            room.presence.visit(token_hash)
            await room.save()
        return {"id": room.table.id, "token": token, "claim": party.viewer(Key(token_hash)).claim}


@command("tables/{id}/claim/answer", repeatable=True)
async def answer_claim(visit: Visit, claim: int, agree: bool = True) -> Json:
    """Confirm or refuse a claim, or withdraw your own. One of the two tokens then loses it.

    Answering a claim that has gone is no error.
    """
    room, party = visit.room, visit.room.party
    async with room:
        withdraws = not agree and visit.viewer.claim == claim
        if not withdraws:
            visit.require_member()
        if (found := next((it for it in party.claims if it.n == claim), None)) is None:
            return {}
        if not (withdraws or Rights(room).may_answer(visit.viewer, found)):
            raise NotAllowed(
                say(
                    "The host says who is who. Another player does, if it is the host who has gone."
                ),
                code="not_host",
            )
        member = party.members[found.member]
        if agree:
            if member.status == "left":
                party.require_room(1)
                member.status = "in"
            moving = party.claimed(found)
            for number in moving:
                party.move(number, found.token_hash)
            room.presence.visit(found.token_hash)
            for seat in room.table.seats_of(moving) if room.table.is_playing else ():
                room.table.plan.seats[seat].hand_over(False)
        else:
            party.claims.remove(found)
        await room.save()
    return {}


@command("tables/{id}/move", repeatable=True)
async def move_to_device(
    visit: Visit, member: Annotated[int | None, "Someone on your device."] = None
) -> Json:
    """A `token` for one person. Its first use takes them off a device that they share."""
    async with visit.room:
        visit.own(member)
    return {"token": await visit.own_token(member)}


async def _join(
    caller: Caller,
    table_id: str,
    name: str | None,
    request_id: str | None,
    *,
    watching: bool = False,
    needs_seat: bool = False,
) -> Json:
    room = await caller.lobby.find(table_id)
    token = keys.token(room.id, keys.secret_from(request_id))
    party, key = room.party, Key.of(token)
    async with room:
        if not party.on_device(key.token_hash):
            if party.is_locked:
                refusal = say("The host is letting nobody new in, but you can watch.")
                raise NotAllowed(refusal, code="locked")
            if needs_seat and room.table.is_dealt:
                raise Conflict(say("Every seat is taken, but you can watch."), code="table_full")
            member = _admit(room, name, key.token_hash, 0)
            party.members[member].status = "out" if watching else "in"
            room.presence.visit(key.token_hash)
            await room.save()
        seat = room.table.plan.seat_of(party.viewer(key).member)
        return {"id": room.table.id, "seat": seat, "token": token}


def _admit(room: Room, name: str | None, token_hash: str, guest: int) -> int:
    seats = enumerate(room.table.plan.seats) if room.party.stage == "filling" else ()
    seat = next((n for n, it in seats if it.member is None and not it.bot), None)
    return room.party.admit(name, token_hash, guest, seat)
