"""Seeing a table, and moving at it."""

from typing import Annotated

from dozen.api.operation import Json, Visit, command, query
from dozen.engine.errors import IllegalMove
from dozen.host import limits
from dozen.host.errors import Conflict, NotAllowed
from dozen.host.fields import typed, within
from dozen.host.keys import fingerprint
from dozen.host.table import calls, rights
from dozen.host.table.scene import RACE_IN_TURN, Scene, chat_lines
from dozen.host.table.slips import ASKING_SECONDS


@command("tables/{id}/moves")
async def make_moves(
    visit: Visit,
    moves: list[str],
    request_id: Annotated[str | None, "A repeated id acts once."] = None,
    version: Annotated[int | None, "The version that you saw."] = None,
    words: Annotated[str | None, "The free text of a move that takes some."] = None,
    animates: Annotated[bool, "Your time to call starts when you post `shown`."] = False,
) -> Json:
    """Make a batch of moves, all or none. The answer comes once they are stored."""
    room, seat, words = visit.room, visit.player, typed("words", words, limits.WORDS_LENGTH)
    request = None if request_id is None else fingerprint(request_id)[:32]
    async with calls.when_fair(room, seat, moves):
        journal = room.journal
        if request and (receipt := journal.receipt(seat, request)):
            return receipt._asdict()
        if version is not None and moves != ["call"] and journal.is_outdated(seat, version):
            raise Conflict("The table changed before your move arrived. Look again.")
        if seat != journal.state.to_move and room.is_race_in_turn:
            raise Conflict(RACE_IN_TURN)
        try:
            made = await room.play(
                seat, moves, chosen=True, request=request, words=words, animates=animates
            )
        except IllegalMove as error:
            if version not in (None, journal.version):
                raise Conflict(f"Too late. {error}") from None
            raise
    return made._asdict()


@query("tables/{id}")
async def see_table(visit: Visit, since: int | None = None) -> Json:
    """The table as your seat sees it, or without a token as a spectator does."""
    room, since = visit.room, since and within("since", since, 0)
    async with room:
        return Scene(room).for_seat(visit.place, since) | {"chat": chat_lines(room, room.lines)}


@command("tables/{id}/preview")
async def preview_moves(visit: Visit, moves: list[str]) -> Json:
    """Your view as it would be after these moves, unless they would show you something new."""
    room, seat = visit.room, visit.player
    async with room:
        view, version = room.journal.state.view(seat), room.journal.version
    after = view.after(moves)
    return {"version": version, "view": after.to_dict(), "log": after.log(view.log_length)}


@command("tables/{id}/take-back")
async def take_back(
    visit: Visit,
    version: Annotated[int | None, "The version that you saw. A repeat then acts once."] = None,
) -> Json:
    """For a person alone with bots: return to the start of their last turn."""
    room, seat = visit.room, visit.player
    async with room:
        if not rights.is_alone_with_bots(room):
            raise NotAllowed("Only a person alone with bots can take back a turn.")
        if version is not None and version < room.journal.undone_at:
            return {}
        if room.journal.is_seeded:
            raise Conflict("A daily deal has no undo.")
        if not room.journal.can_take_back:
            raise Conflict("You have not played yet." if room.is_playing else "The game is over.")
        await room.take_back(seat)
    return {}


@command("tables/{id}/slip")
async def settle_slip(
    visit: Visit, version: Annotated[int, "The version that you saw."], agree: bool = True
) -> Json:
    """Ask to take back your latest batch, or answer another's asking. The last yes undoes it."""
    room, roster, person = visit.room, visit.room.roster, visit.person
    async with room:
        slip, now = room.journal.slip, room.clock.now()
        if version < room.journal.undone_at:
            return {}
        if slip is None or room.journal.is_overtaken(version):
            raise Conflict("That can't be taken back: it showed something new, or play went on.")
        own = [roster.seat_of_person(other) for other in roster.on_device(person)]
        if slip.asked_until is None and slip.seat in own:
            slip.asked_until = now + ASKING_SECONDS
            slip.waiting = tuple(n for n, seat in enumerate(roster.seats) if not seat.is_automatic)
        if slip.state(now) != "asked":
            raise Conflict("Nobody is asking to take a move back now.")
        if not any(seat in own for seat in (slip.seat, *slip.waiting)):
            return {}
        slip.waiting = tuple(seat for seat in slip.waiting if seat not in own)
        slip.is_refused = not agree
        if agree and not slip.waiting:
            await room.take_back(slip.seat, slip)
        else:
            room.announce()
    return {}
