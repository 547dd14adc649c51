"""Seeing a table, and moving at it."""

from typing import Annotated

from dozen.api.callers import Visit
from dozen.api.messages.log import log_length, log_since
from dozen.api.messages.scene import Scene, chat_lines, why_in_turn
from dozen.api.operation import Json, command, query
from dozen.engine.errors import IllegalMove
from dozen.engine.words import say, sentences
from dozen.host import limits
from dozen.host.errors import Conflict, NotAllowed
from dozen.host.fields import typed, within
from dozen.host.keys import fingerprint
from dozen.host.play import calls
from dozen.host.table.slips import ASKING_SECONDS


@command("tables/{id}/moves", repeatable="request_id")
async def make_moves(
    visit: Visit,
    moves: list[str],
    request_id: Annotated[str | None, "A repeated id acts once."] = None,
    version: Annotated[int | None, "The version that you saw."] = None,
    words: Annotated[str | None, "The free text of a move that takes some."] = None,
    animates: Annotated[bool, "Your time to call starts when you post `shown`."] = False,
) -> Json:
    """Make a batch of moves, all or none. The answer comes once they are stored."""
    room, table, words = visit.room, visit.table, typed("words", words, limits.WORDS_LENGTH)
    request = None if request_id is None else fingerprint(request_id)[:32]
    async with calls.when_fair(room, lambda: visit.player, moves):
        seat, journal = visit.player, table.journal
        if request and (receipt := journal.receipt(seat, request)):
            return receipt._asdict()
        if table.plan.is_abandoned:
            visit.require_playing()
        if version is not None and moves != ["call"] and journal.is_outdated(seat, version):
            raise Conflict(
                say("The table changed before your move arrived. Look again."), code="stale_version"
            )
        if table.is_playing and seat != journal.state.to_move and room.is_race_in_turn:
            raise Conflict(why_in_turn(room), code="race_in_turn")
        try:
            if not table.is_playing:  # and so it may not be the room's table
                raise IllegalMove(say("The game is over."), code="game_over")
            made = await room.play(
                seat, moves, chosen=True, request=request, words=words, animates=animates
            )
        except IllegalMove as error:
            if version not in (None, journal.version):
                raise Conflict(sentences(say("Too late."), str(error)), code="too_late") from None
            raise
    return made._asdict()


@query("tables/{id}")
async def see_table(visit: Visit, since: int | None = None) -> Json:
    """The table as your seat sees it, or without a token as a spectator does."""
    room, since = visit.room, since and within("since", since, 0)
    async with room:
        shown = Scene(room, visit.table).for_viewer(visit.viewer, since)
        return {**shown, "chat": chat_lines(room, visit.table, visit.viewer, room.lines)}


@command("tables/{id}/preview", repeatable=True)
async def preview_moves(visit: Visit, moves: list[str]) -> Json:
    """Your view as it would be after these moves, unless they would show you something new.

    The answer has `view`, `version`, and in `log` the entries that they would add.
    """
    table = visit.table
    async with visit.room:
        after = table.journal.state.view(visit.player).after(moves)
        log, _ = log_since(table, after, log_length(table))
        return {"version": table.journal.version, "view": after.to_dict(), "log": log}


@command("tables/{id}/take-back", repeatable="version")
async def take_back(
    visit: Visit,
    version: Annotated[int | None, "The version that you saw. A repeat then acts once."] = None,
) -> Json:
    """For a person alone with bots: return to the start of their last turn."""
    room, table = visit.room, visit.table
    async with room:
        seat = visit.player
        if not table.is_alone_with_bots:
            refusal = say("Only a person alone with bots can take back a turn.")
            raise NotAllowed(refusal, code="not_alone")
        if version is not None and version < table.journal.undone_at:
            return {}
        if table.journal.is_seeded:
            raise Conflict(say("A daily deal has no undo."), code="daily_deal")
        visit.require_playing()
        if not table.journal.can_take_back:
            raise Conflict(say("You have not played yet."), code="nothing_to_take_back")
        await room.take_back(seat)
    return {}


@command("tables/{id}/slip", repeatable=True)
async def settle_slip(
    visit: Visit, version: Annotated[int, "The version that you saw."], agree: bool = True
) -> Json:
    """Ask to take back your latest batch, or answer another's asking. The last yes undoes it.

    A batch can be taken back if it touched nothing hidden and nobody has played since. Its
    maker's `slip` then has the `state` `possible`, and posting this makes it `asked`. Each seat
    in `waiting` then posts this too, and one answer counts for a whole device. After a no, or 20
    seconds, the state is `refused`. A person's move or a restart cancels the request.
    """
    room, table = visit.room, visit.table
    async with room:
        visit.require_member()
        journal, own = table.journal, table.seats_of(visit.viewer.device)
        slip, now = journal.slip, room.clock.now()
        if version < journal.undone_at:
            return {}
        if slip is None or journal.is_overtaken(version) or not table.is_playing:
            refusal = say("That can't be taken back: it showed something new, or play went on.")
            raise Conflict(refusal, code="no_slip")
        if slip.asked_until is None and slip.seat in own:
            slip.asked_until = now + ASKING_SECONDS
            slip.waiting = tuple(n for n, it in enumerate(table.plan.seats) if not it.is_automatic)
        if slip.state(now) != "asked":
            raise Conflict(say("Nobody is asking to take a move back now."), code="not_asked")
        if not any(seat in own for seat in (slip.seat, *slip.waiting)):
            return {}
        slip.waiting = tuple(seat for seat in slip.waiting if seat not in own)
        slip.is_refused = not agree
        if agree and not slip.waiting:
            await room.take_back(slip.seat, slip)
        else:
            room.announce()
    return {}
