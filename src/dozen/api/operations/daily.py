"""The daily deal. The date is the player's own, so the host needs no calendar."""

from dozen.api.callers import Caller, Visit
from dozen.api.operation import Json, command, query
from dozen.api.operations.joining import RequestId
from dozen.api.operations.tables import found, lay_seats
from dozen.engine.game import Game
from dozen.engine.words import say
from dozen.host.errors import Conflict, NotFound
from dozen.host.party.party import Party
from dozen.host.table import daily
from dozen.host.table.plan import Plan
from dozen.host.table.timers import Pace


@query("daily")
async def daily_game(caller: Caller, date: str) -> Json:
    """The game of a date, such as 2027-01-31.

    The answer has `game`, `title` and `players`.
    """
    setup = daily.setup_on(daily.day_of(date))
    game = caller.lobby.offered(setup.game.id)
    return {"game": game.id, "title": game.title, "players": setup.players}


@command("daily", repeatable="request_id")
async def deal_daily(
    caller: Caller,
    date: str,
    name: str | None = None,
    pace: Pace | None = None,
    request_id: RequestId = None,
) -> Json:
    """Make a table with a date's deal, and take its first seat.

    The answer has `id`, `seat` and `token`. The game can't be abandoned, and no move can be
    taken back.
    """
    day = daily.day_of(date)

    async def founding(party: Party, plan: Plan, token_hash: str) -> Game:
        setup = daily.setup_on(day)
        party.pace, plan.asked, plan.seed = pace, setup.options, day.toordinal()
        lay_seats(party, plan, ["human", *[daily.BOT] * (setup.players - 1)], [name], token_hash)
        return caller.lobby.offered(setup.game.id)

    return await found(caller, request_id, founding)


@query("tables/{id}/daily")
async def daily_result(visit: Visit) -> Json:
    """How a daily deal ended, beside what the daily bot makes of the same cards.

    The answer has `title`, `players`, `bot_moved`, `hints` (the turns on which one was taken),
    `you` and `bot` (each a `place` and a `progress`), and `versus`: `ahead`, `level` or
    `behind`.
    """
    room, table = visit.room, visit.table
    async with room:
        if (seed := table.plan.seed) is None:
            raise NotFound("This table is not a daily deal.", code="not_daily")
        if table.is_playing:
            raise Conflict(say("The result waits for the game's end."), code="not_over")
        own, bot_moved = table.journal.state, 0 in table.journal.moved_by_bot
    bots = await room.around.brief(daily.played_by_bot, table.setup, seed)
    about = {"title": table.game.title, "players": table.setup.players, "bot_moved": bot_moved}
    return about | {"hints": len(table.plan.hints)} | daily.compared(own, bots)
