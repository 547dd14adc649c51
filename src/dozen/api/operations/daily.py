"""The daily deal. The date is the player's own, so the host needs no calendar."""

from dozen.api.operation import Caller, Json, Visit, command, query
from dozen.api.operations.waiting import RequestId
from dozen.host import keys
from dozen.host.errors import Conflict, NotFound
from dozen.host.table import daily
from dozen.host.table.roster import Pace, Roster, Seat


@query("daily")
async def daily_game(caller: Caller, date: str) -> Json:
    """The game of a date, such as 2027-01-31."""
    setup = daily.setup_on(daily.day_of(date))
    game = caller.lobby.offered(setup.game.id)
    return {"game": game.id, "title": game.title, "players": setup.players}


@command("daily")
async def deal_daily(
    caller: Caller,
    date: str,
    name: str | None = None,
    pace: Pace | None = None,
    request_id: RequestId = None,
) -> Json:
    """Make a table with a date's deal, and take its first seat."""
    lobby, secret, day = caller.lobby, keys.secret_from(request_id), daily.day_of(date)
    setup, table_id = daily.setup_on(day), keys.table_id(secret)
    game, token = lobby.offered(setup.game.id), keys.token(table_id, secret)
    async with lobby.making(table_id):
        if not (request_id and await lobby.find_if_made(table_id)):
            lobby.new_tables.spend(caller.address)
            seats = [Seat(bot=daily.BOT if seat else None) for seat in range(setup.players)]
            roster = Roster.for_game(game, seats, setup.options)
            roster.seed, roster.pace = day.toordinal(), pace
            roster.seat_person(name, keys.fingerprint(token))
            roster.name_bots()
            await lobby.create(table_id, game, roster)
    return {"id": table_id, "seat": 0, "token": token}


@query("tables/{id}/daily")
async def daily_result(visit: Visit) -> Json:
    """How a daily deal ended, beside what the Medium bot makes of the same cards."""
    room = visit.room
    async with room:
        if (seed := room.roster.seed) is None:
            raise NotFound("This table is not a daily deal.")
        if room.is_playing:
            raise Conflict("The result waits for the game's end.")
        own = room.journal.state
    bots = await room.around.brief(daily.played_by_bot, room.setup, seed)
    return {"title": room.game.title, "players": room.setup.players} | daily.compared(own, bots)
