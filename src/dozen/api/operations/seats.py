"""A table's seats and settings: swapping, filling them with bots, and standing in."""

from typing import Annotated, Any

from dozen.api.callers import Visit
from dozen.api.operation import Json, command
from dozen.api.operations.people import require_waiting
from dozen.engine.words import say
from dozen.host import limits
from dozen.host.errors import BadField, Conflict, NotAllowed
from dozen.host.fields import within
from dozen.host.own_bots import checked_bot
from dozen.host.party import lineup
from dozen.host.party.rights import Rights
from dozen.host.table.timers import Pace

Hints = Annotated[bool, "Allow hints among two or more people. The log says who takes one."]

_UNCHANGED: Any = "unchanged"
_NOT_AWAY = say("The host can let a bot play for someone who is away. Anyone can after a minute.")
_NOT_OVERDUE = say(
    "At this pace, a bot plays for someone only after a nudge and two days without a move."
)


@command("tables/{id}/seat", repeatable=True)
async def change_seat(
    visit: Visit,
    seat: int,
    member: Annotated[int | None, "Someone on your device; for the host, anyone."] = None,
) -> Json:
    """Before the deal: move to a seat. Whoever is there takes the one that was left."""
    room, table = visit.room, visit.table
    async with room:
        member = visit.member if member is None else member
        if member not in visit.viewer.device:
            visit.require("lead", say("Only the host can seat somebody else."))
        require_waiting(table)
        seat = within("seat", seat, 0, len(table.plan.seats) - 1)
        if (left := table.plan.seat_of(member)) is None:
            raise Conflict(say("Only those who will play have a seat."), code="not_in")
        lineup.swap(room.party, table, left, seat)
        await room.save()
    return {}


@command("tables/{id}/start")
async def start_now(
    visit: Visit,
    bot: str = "smart",
    options: Annotated[Json | None, "Deal with the options on show, but for these."] = None,
) -> Json:
    """For the host: give bots the seats that are open, and deal.

    `bot` is `smart` unless given. Without `options`, any flag marked `among_people` goes off as
    bots sit down.
    """
    room, table = visit.room, visit.table
    async with room:
        visit.require("lead", say("Only the host can start the game."))
        require_waiting(table)
        if room.party.stage != "filling":
            raise Conflict("A night's games are dealt at /night/deal.", code="is_night")
        if not room.party.having("in"):
            raise Conflict(
                say("Nobody has a seat, so there is nobody to deal to."), code="nobody_in"
            )
        bot = checked_bot(bot, room.around.own_bots, table.setup)
        if options is not None:
            setup = table.game.setup(table.setup.players, table.setup.options | options)
            table.plan.options, table.plan.rules = setup.options, setup.version
        for seat in table.plan.seats:
            seat.bot = seat.bot or (bot if seat.member is None else None)
        await room.save()
    return {}


@command("tables/{id}/settings", repeatable=True)
async def change_settings(
    visit: Visit,
    pace: Pace | None = None,
    timer: float | None = _UNCHANGED,
    hints: bool | None = None,
    locked: Annotated[bool | None, "Nobody new can join. Spectators get no chat."] = None,
) -> Json:
    """For the host: change the pace or the turn timer (null is none), allow hints, or lock.

    The `pace` is how long bots pause. For a person alone with them, pauses are 55% as long. A
    `search` bot thinks for 1, 0.75, 0.35 or 0.2 seconds, from `slow` to `instant`. A `timer` is
    the seconds for a person's turn, after which a bot plays that turn. While the party is
    `locked`, newcomers get 403.

    The pace `whenever` is for a game over days. It allows no timer, every call is made for its
    player, and a race goes round in turn. A person counts as away only if they have not moved
    two days after a nudge.
    """
    room, party = visit.room, visit.room.party
    async with room:
        visit.require("lead", say("Only the host can change the settings."))
        before, pace = (party.timer, party.is_over_days), pace or party.pace
        if timer is _UNCHANGED:
            timer = None if pace == "whenever" else party.timer
        party.set_pace(pace, checked_timer(timer))
        if room.table.is_dealt and (party.timer, party.is_over_days) != before:
            room.table.timers.restart_timer()
            party.timer_set_at = room.clock.date()
        party.hints = party.hints if hints is None else hints
        party.is_locked = party.is_locked if locked is None else locked
        await room.save()
    return {}


@command("tables/{id}/stand-in", repeatable=True)
async def stand_in(visit: Visit, seat: int, on: bool = True) -> Json:
    """Hand a seat to a bot until its player returns, or take your own back.

    You may hand over your own seat at any time. The host may hand over a seat that is not
    connected. Any player may hand over the seat of someone who has been silent for a minute, or
    whose turn has taken one. Making a move takes your seat back, but connecting does not.
    """
    room, table = visit.room, visit.table
    async with room:
        visit.require_member()
        seats, viewer = table.plan.seats, visit.viewer
        if seat not in range(len(seats)) or seats[seat].member is None or seats[seat].bot:
            raise BadField(say("No person sits in that seat."), code="no_person")
        if seats[seat].stand_in == on:
            return {}
        if not on and seats[seat].member not in viewer.device:
            raise NotAllowed(say("Only a seat's own player can take it back."), code="not_yours")
        if not table.is_playing:
            if not on:
                return {}
            raise Conflict(say("No game is being played."), code="not_playing")
        if on and seat not in Rights(room).replaceable(viewer):
            refusal = _NOT_OVERDUE if room.party.is_over_days else _NOT_AWAY
            raise NotAllowed(refusal, code="cannot_replace")
        seats[seat].hand_over(on)
        await room.save()
    return {}


def checked_timer(seconds: float | None) -> int | None:
    return None if seconds is None else within("timer", seconds, *limits.TIMER_SECONDS)
