"""The games on offer."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import get_args

from dozen.api.callers import Caller
from dozen.api.operation import Json, query
from dozen.bots.cast import listed_cast
from dozen.bots.names import listed_levels
from dozen.engine.errors import BadSetup
from dozen.engine.game import Game, Setup
from dozen.host import limits
from dozen.host.surroundings import OwnBots
from dozen.host.table.timers import Pace
from dozen.rulebook.lengths import minutes_of
from dozen.rulebook.lessons.shelf import has_lesson
from dozen.rulebook.pages.source import facts_of


@query("games")
async def list_games(caller: Caller) -> Json:
    """The games, bots, paces and limits of this server."""
    games, own_bots = caller.lobby.games.values(), caller.lobby.around.own_bots
    return {
        "games": [_described(game) | _own_bots_at(game, own_bots) for game in games],
        "bots": listed_levels(),
        "cast": listed_cast(),
        "family": caller.lobby.is_for_families,
        "paces": list(get_args(Pace)),
        "limits": {
            "name": limits.NAME_LENGTH,
            "chat": limits.CHAT_LENGTH,
            "words": limits.WORDS_LENGTH,
            "timer": limits.TIMER_SECONDS,
            "record": limits.RECORD_BYTES,
        },
    }


def _own_bots_at(game: Game, own_bots: OwnBots) -> Json:
    found = []
    for name, bot in own_bots.items():
        counts = [n for n in game.players if any(map(bot.plays, _usual_setups(game, n)))]
        if counts:
            found.append({"name": name, "level": bot.label, "players": counts})
    return {"own_bots": found} if found else {}


def _usual_setups(game: Game, players: int) -> Iterator[Setup]:
    for options in ({}, game.quick):
        with suppress(BadSetup):  # a short game may not suit every number
            yield game.setup(players, options)


@lru_cache(maxsize=256)
def _described(game: Game) -> Json:
    extras = {"lesson": has_lesson(game), "pad": game.pad is not None}
    return game.to_dict() | {"minutes": minutes_of(game)} | extras | facts_of(game)
