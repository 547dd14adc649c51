"""A night's games: beginning one, choosing the next, and dealing it."""

from dataclasses import replace
from typing import Annotated, Literal

from dozen.api.operation import Caller, Json, Visit, command, query
from dozen.api.operations.company import own_member
from dozen.api.operations.waiting import RequestId
from dozen.host import keys
from dozen.host.company.night import Night
from dozen.host.errors import BadField, Conflict, NotAllowed
from dozen.host.own_bots import checked_bot
from dozen.host.table import lineup, rights
from dozen.host.table.room import Room
from dozen.host.table.roster import Pace, Roster

_MOST_HOPS = 100


@command("nights")
async def make_night(
    caller: Caller,
    name: str | None = None,
    bot: str = "smart",
    quick: Annotated[bool, "Play each game's short form."] = True,
    pace: Pace | None = None,
    request_id: RequestId = None,
) -> Json:
    """Begin a night, as its host. Its first table waits for people, and for a game."""
    lobby, secret = caller.lobby, keys.secret_from(request_id)
    table_id = keys.table_id(secret)
    token = keys.token(table_id, secret)
    async with lobby.making(table_id):
        if not (request_id and await lobby.find_if_made(table_id)):
            lobby.new_tables.spend(caller.address)
            game = next(iter(lobby.games.values()))  # a table has one, until another is picked
            night = Night(link=table_id, bot=checked_bot(bot, lobby.around.own_bots), quick=quick)
            night.admit(name, keys.fingerprint(token), 0, "in")
            roster = Roster.for_game(game, [], {})
            roster.night, roster.pace = night, pace
            lineup.arrange(roster, game)
            await lobby.create(table_id, game, roster)
    return {"id": table_id, "token": token}


@command("tables/{id}/next")
async def next_game(
    visit: Visit, again: Annotated[bool, "Offer the same game, to be dealt once all agree."] = False
) -> Json:
    """Go on from a finished game. Everyone gets the same next table, where their tokens work."""
    room, asker = visit.room, visit.person
    async with room:
        if await _is_last(room):
            roster = lineup.following(room)
            night, table_id = lineup.night_of(roster), keys.table_id(keys.secret_from(None))
            lineup.unseat(roster, room.game)
            if night.link is None:  # nobody has yet said that they will stay
                if max(room.roster.places_with(~asker)) < 0:
                    raise NotAllowed("Only those who played can ask for another game.")
                for number in set(night.having("in")) - set(roster.on_device(asker)):
                    night.members[number].status = "asked"
                night.host, night.link = asker, None if again else table_id
            night.stage = ("picked" if night.link else "rematch") if again else "open"
            lineup.arrange(roster, room.game)
            await _hand_on(visit, table_id, roster)
        return {"id": room.roster.rematch}


@command("tables/{id}/rematch")
async def rematch(visit: Visit) -> Json:
    """Deal the next game at once: this one again, in the same seats. Everyone gets one table."""
    room, seat = visit.room, visit.player
    async with room:
        if await _is_last(room):
            await _hand_on(visit, keys.table_id(keys.secret_from(None)), lineup.following(room))
            return {"id": room.roster.rematch}
    following = await visit.caller.lobby.find(room.roster.rematch or "")
    async with following:
        night, person = following.roster.night, room.roster.person_at(seat)
        if night and person in night.having("asked"):
            night.members[person].status = "in"
            await lineup.save(following)
    return {"id": following.id}


@query("tables/{id}/later")
async def later_tables(caller: Caller, id: str) -> Json:
    """The `ids` of the tables that have followed this one, in order."""
    ids: list[str] = []
    while len(ids) <= _MOST_HOPS and keys.TABLE_ID.fullmatch(id):
        if (glimpse := await caller.lobby.around.store.glimpse(id)) is None:
            break
        ids.append(id)
        id = glimpse.roster.get("rematch") or ""
    return {"ids": ids[1:]}


@command("tables/{id}/night/pick")
async def pick_game(
    visit: Visit,
    game: Annotated[str | None, "Left out, it stays."] = None,
    options: Json | None = None,
    players: Annotated[int | None, "Bots make up this number."] = None,
    bot: str | None = None,
    quick: bool | None = None,
) -> Json:
    """For the host: choose the next game, or change how it is to be played."""
    room = visit.room
    async with room:
        night = _hosting(visit, "pick the game")
        played = room.game if game is None else visit.caller.lobby.offered(game)
        level = None if bot is None else checked_bot(bot, room.around.own_bots)
        players = players or (night.players if game is None else None)
        played.setup(players)
        played.setup(replace(night, players=players).seats_for(played), options)
        night.players, night.quick = players, night.quick if quick is None else quick
        if level is not None:
            night.bot = level
            for member in night.members:
                member.bot = member.bot and level
        if (game, options, quick) != (None, None, None):
            lineup.pick(room, played, options or {})
        await lineup.save(room)
    return {}


@command("tables/{id}/night/stage")
async def change_stage(visit: Visit, stage: Literal["open", "vote", "picked", "podium"]) -> Json:
    """For the host: choose afresh, call a vote, count it early, or end the night."""
    room = visit.room
    async with room:
        night = _hosting(visit, "decide what comes next")
        if stage == night.stage:
            return {}
        if stage == "podium" and not night.games:
            raise Conflict("A podium needs a game to have been played.")
        if stage == "picked":
            lineup.count_votes(room, visit.caller.lobby.games)
        else:
            for member in night.members:
                member.vote = None
        night.stage, night.link = stage, night.link or room.id
        await lineup.save(room)
    return {}


@command("tables/{id}/night/vote")
async def vote(visit: Visit, game: str, member: int | None = None) -> Json:
    """Vote, or change your vote. The last of those who are in closes it."""
    room, lobby = visit.room, visit.caller.lobby
    async with room:
        night, wanted = _between_games(room), lobby.offered(game)
        voter = night.members[own_member(visit, member)]
        if night.stage != "vote":
            raise Conflict("There is no vote just now.")
        if voter.status != "in":
            raise Conflict("Only those who will play can vote.")
        if not night.fits(wanted):
            raise BadField(f"{wanted.title} is for {wanted.player_range} players.")
        voter.vote = wanted.id
        if all(night.members[number].vote for number in night.having("in")):
            lineup.count_votes(room, lobby.games)
        await lineup.save(room)
    return {}


@command("tables/{id}/night/deal")
async def deal(visit: Visit) -> Json:
    """For the host: seat those who are in, and deal the game that was picked."""
    room = visit.room
    async with room:
        if _hosting(visit, "deal").stage not in ("picked", "rematch"):
            raise Conflict("No game has been picked.")
        lineup.seat_company(room.roster, room.game)
        await lineup.save(room)
    return {}


async def _is_last(room: Room) -> bool:
    """It is the last again if the table after it has been deleted."""
    if not room.journal.state.is_over:
        raise Conflict("The next game waits for this one's end.")
    return not (room.roster.rematch and await room.around.store.glimpse(room.roster.rematch))


async def _hand_on(visit: Visit, table_id: str, roster: Roster) -> None:
    """The next table is stored first, so that a crash can't leave a link to nothing."""
    room, lobby = visit.room, visit.caller.lobby
    lobby.new_tables.spend(visit.caller.address)
    await lobby.create(table_id, room.game, roster)
    room.roster.rematch, room.roster.rematch_by = table_id, room.roster.seat_of_person(visit.person)
    await room.save_roster()


def _between_games(room: Room) -> Night:
    if room.is_dealt:
        raise Conflict("The game has started already.")
    if room.roster.night is None:
        raise Conflict("This table is for one game, and is not part of a night.")
    return room.roster.night


def _hosting(visit: Visit, action: str) -> Night:
    night = _between_games(visit.room)
    rights.require_night_host(visit.room, night, visit.person, action)
    return night
