"""From game to game: going on, choosing what to play, and dealing it."""

from typing import Annotated, Literal

from dozen.api.callers import Caller, Visit
from dozen.api.operation import Json, command, query
from dozen.api.operations.people import require_waiting
from dozen.engine.game import Game
from dozen.engine.words import say, sentences
from dozen.host.errors import BadField, Conflict, NotAllowed, NotFound
from dozen.host.own_bots import checked_bot
from dozen.host.party import lineup
from dozen.host.party.party import Party, Stage
from dozen.host.party.rights import Right, Rights


@command("tables/{id}/next", repeatable=True)
async def next_game(
    visit: Visit, again: Annotated[bool, "Offer the same game, to be dealt once all agree."] = False
) -> Json:
    """Go on from a finished game. Everyone gets the same next table, where their tokens work.

    The answer has its `id`.
    """
    room, party = visit.room, visit.room.party
    async with room:
        asker, own = visit.member, visit.viewer.device
        if visit.table_id == room.table.id:
            room.table.require_dealt()
            if room.table.is_playing:
                raise Conflict(say("The next game waits for this one's end."), code="not_over")
            if not (party.is_night or party.host in own or Rights(room).has_played(visit.viewer)):
                raise NotAllowed(
                    say("Only those who played can ask for another game."), code="no_cards"
                )
            visit.caller.lobby.spend_table(visit.caller.address)
            stage: Stage = ("picked" if party.is_night else "rematch") if again else "open"
            if not party.is_night:  # nobody has yet said that they will stay
                for number in party.having("in", "asked"):
                    party.members[number].status = "in" if number in own else "asked"
                party.is_night = not again
            await room.save(write=room.move_on(stage, asker))
        return {"id": next(iter(room.later(visit.table_id)), room.table.id)}


@query("tables/{id}/later")
async def later_tables(caller: Caller, id: str) -> Json:
    """The `ids` of the tables that have followed this one, in order. The last is the current."""
    try:
        room = await caller.lobby.find(id)
    except NotFound:
        return {"ids": []}
    async with room:
        # From a table that was deleted while it was the last, the way leads back.
        return {"ids": room.later(id) or ([] if room.kept[id] else [room.table.id])}


@command("tables/{id}/night/pick", repeatable=True)
async def pick_game(
    visit: Visit,
    game: Annotated[str | None, "Left out, it stays."] = None,
    options: Json | None = None,
    players: Annotated[int | None, "Bots make up this number."] = None,
    bot: str | None = None,
    quick: bool | None = None,
) -> Json:
    """For the host: choose the next game, or change how it is to be played.

    An option that no longer suits the number of players goes back to its default.
    """
    room = visit.room
    async with room:
        party = _between_games(visit, "lead", say("Only the host can pick the game."))
        played = room.table.game if game is None else visit.caller.lobby.offered(game)
        level = None if bot is None else checked_bot(bot, room.around.own_bots)
        if players is not None:
            played.setup(players)
        players = players or (party.players if game is None else None)
        played.setup(lineup.seats_for(party, played, players), options)
        party.players, party.quick = players, party.quick if quick is None else quick
        if level is not None:
            party.bot = level
            for member in party.members:
                member.bot = member.bot and level
        if (game, options, quick) != (None, None, None):
            lineup.pick(party, room.table, played, options or {})
        await room.save()
    return {}


@command("tables/{id}/night/stage")
async def change_stage(visit: Visit, stage: Literal["open", "vote", "picked", "podium"]) -> Json:
    """For the host: choose afresh, call a vote, count it early, or end the night."""
    room = visit.room
    async with room:
        party = _between_games(visit, "lead", say("Only the host can decide what comes next."))
        if stage == party.stage:
            return {}
        if stage == "podium" and not party.games:
            raise Conflict(say("A podium needs a game to have been played."), code="no_games")
        if stage != "picked":
            for member in party.members:
                member.vote = None
        elif not lineup.count_votes(party, room.table, room.games):
            raise Conflict(say("Nobody has voted for a game that fits you all."), code="no_votes")
        party.stage, party.is_night = stage, True
        await room.save()
    return {}


@command("tables/{id}/night/vote", repeatable=True)
async def vote(visit: Visit, game: str, member: int | None = None) -> Json:
    """Vote, or change your vote. It closes when all who are in, and not away, have voted."""
    room, party = visit.room, visit.room.party
    async with room:
        voter, wanted = party.members[visit.own(member)], visit.caller.lobby.offered(game)
        require_waiting(room.table)
        if party.stage != "vote":
            raise Conflict(say("There is no vote just now."), code="no_vote")
        if voter.status != "in":
            raise Conflict(say("Only those who will play can vote."), code="not_in")
        if not lineup.fits(party, wanted):
            refusal = _size_of(wanted)
            raise BadField(refusal, code="too_many_players")
        voter.vote = wanted.id
        await room.save()
    return {}


@command("tables/{id}/night/deal")
async def deal(visit: Visit) -> Json:
    """For the host, or whoever asked for a rematch: deal the picked game to those who are in."""
    room = visit.room
    async with room:
        party, game = _between_games(visit, "deal", say("Only the host can deal.")), room.table.game
        if party.stage not in ("picked", "rematch"):
            raise Conflict(say("No game has been picked."), code="not_picked")
        if not party.having("in"):
            refusal = say("Everyone is sitting out, so there is nobody to deal to.")
            raise Conflict(refusal, code="nobody_in")
        if not lineup.fits(party, game):
            refusal = sentences(_size_of(game), say("Someone must sit out."))
            raise Conflict(refusal, code="too_many_players")
        for number in party.having("asked"):
            party.members[number].status = "out"
        await room.save(deals=True)
    return {}


def _size_of(game: Game) -> str:
    # Translators: {players} is a number or a range, such as "2" or "2 to 6".
    return say("{game} is for {players} players.", game=game.title, players=game.player_range)


def _between_games(visit: Visit, right: Right, refusal: str) -> Party:
    require_waiting(visit.room.table)
    if visit.room.party.stage == "filling":
        raise Conflict("This table is for one game, and is not part of a night.", code="no_night")
    visit.require(right, refusal)
    return visit.room.party
