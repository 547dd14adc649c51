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
    """The games, bots, paces and limits of this server.

    Each of `games` has `id`, `title`, `pitch`, `inventor`, `players` (a list),
    `default_players`, `deck` (with `faces` if the cards are its own), `cover` (cards to show it
    by), `look`, `options`, `quick` (a short game's options), and whether it has a `lesson` and a
    `pad`. It also has its rules page's facts: `weight`, `best_with`, `mild_title`, `start_here`
    (each may be null) and `also_called`. `mild_id` is the English mild title in small letters.
    Its `minutes` has `quick` and `full`, and `by_players` gives both for each number of players,
    among `people` and against each level. If any of the host's own bots play it, `own_bots` has
    the `name`, `level` and `players` of each.

    An option has `name`, `kind` (`flag`, `number`, `choice` or `seat`), `default`, `help` and
    `label`. Where they apply, it has `low`, `high`, `choices`, `labels`, `crowd`, `needs`,
    `among_people` and `namesake`.

    `bots` lists the five levels, each with `name`, `level`, `number`, and its other names in
    `also`. Each of `cast` has `id`, `name`, `level`, `habit`, and the remarks `glad` and `sore`.
    `family` says whether the server shows mild names, and `paces` lists the paces. `limits` has
    the longest `name`, `chat` line and `words` in characters, the shortest and longest `timer`
    in seconds, and the largest `record` in bytes.
    """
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
