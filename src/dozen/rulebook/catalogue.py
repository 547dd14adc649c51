"""Finding a game by what a person calls it."""

from collections.abc import Mapping
from typing import Any

from dozen.engine.errors import BadSetup, quote, suggest
from dozen.engine.game import Game
from dozen.rulebook import (
    advanced_switch,
    bitch,
    crazy_pairs,
    damn,
    jailbreak,
    one_left,
    random_rummy,
    rose_mau,
    stalin,
    twelve,
    twelve_days,
    zodiac,
)

BUILT_IN = (
    twelve.GAME,
    jailbreak.GAME,
    twelve_days.GAME,
    random_rummy.GAME,
    damn.GAME,
    one_left.GAME,
    crazy_pairs.GAME,
    advanced_switch.GAME,
    zodiac.GAME,
    bitch.GAME,
    stalin.GAME,
    rose_mau.GAME,
)


def all_games() -> list[Game]:
    return list(BUILT_IN)


def find_game(name: object) -> Game:
    """The game with this id, alias or title. A `Game` stands for itself."""
    if isinstance(name, Game):
        return name
    return registered_game(name)


def registered_game(name: object) -> Game:
    """Like `find_game`, for names from strangers: it never opens a file."""
    games = all_games()
    for game in games:
        if game.id == name:
            return game
    if isinstance(name, str):
        for game in games:
            if _key(name) in map(_key, (game.id, game.title, *game.aliases)):
                return game
    names = [known for game in games for known in (game.id, *game.aliases)]
    raise BadSetup(f"There is no game {quote(name)}. {suggest(name, names)}")


def game_of_record(record: Mapping[str, Any]) -> Game:
    return registered_game(record["game"])


def _key(name: str) -> str:
    return "-".join(name.casefold().replace("_", " ").split())
