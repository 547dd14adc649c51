"""Finding a game by what a person calls it: built in, from a plug-in, or in a file."""

import os
import sys
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from dozen.catalogue import BUILT_IN
from dozen.engine.errors import BadSetup, quote, suggest
from dozen.engine.game import Game
from dozen.engine.words import say, sentences
from dozen.rulebook.python_files import (
    bring_words,
    is_game_folder,
    is_python,
    load_game,
    loaded_games,
)

_BY_ID = {game.id: game for game in BUILT_IN}
ENTRY_POINTS = "dozen.games"


def all_games() -> list[Game]:
    return [*BUILT_IN, *_plug_ins()[0]]


def find_game(name: object) -> Game:
    """The game with this id, alias or title, or in this file. A `Game` stands for itself."""
    if isinstance(name, Game):
        return name
    if isinstance(name, str) and name in _BY_ID:  # spares a loop of new games the search
        return _BY_ID[name]
    if isinstance(name, os.PathLike) or (isinstance(name, str) and _is_path(name)):
        return _game_at(name)
    return registered_game(name)


def _game_at(path: str | os.PathLike[str]) -> Game:
    if not is_python(path):
        from dozen.gamefile.reader import read_game

        return read_game(path)
    game = load_game(path)
    if _named(game.id, BUILT_IN):  # its records would replay as that game
        raise BadSetup(f"Another game is already called {game.id!r}. Give yours its own id.")
    return game


def registered_game(name: object) -> Game:
    """Like `find_game`, for names from strangers: it never opens a file."""
    if game := _registered(name):
        return game
    if isinstance(name, str) and (fault := _plug_ins()[1].get(_key(name))):
        raise BadSetup(fault)
    names = [known for game in all_games() for known in (game.id, *game.aliases)]
    unknown = say("There is no game {name}.", name=quote(name))
    raise BadSetup(sentences(unknown, suggest(name, names)), code="unknown_game")


def game_from_definition(definition: object) -> Game:
    """The game that a game file's data describes. The data may be a stranger's."""
    from dozen.gamefile.definition import make_game

    return make_game(definition)


def game_of_record(record: Mapping[str, Any]) -> Game:
    if record.get("definition") is None:
        return registered_game(record["game"])
    try:
        return game_from_definition(record["definition"])
    except BadSetup as error:
        raise BadSetup(f"In its definition, {error}") from None


def _is_path(name: str) -> bool:
    """A game's name comes first, so that a stray file can't shadow it."""
    looks_like_one = name.casefold().endswith((".toml", ".py")) or bool(os.path.dirname(name))
    is_there = os.path.isfile(name) or (bool(name) and is_game_folder(name))
    return (looks_like_one or is_there) and not _registered(name)


def _registered(name: object) -> Game | None:
    # No plug-in is imported for the sake of a built-in game.
    return _named(name, BUILT_IN) or _named(name, loaded_games()) or _named(name, _plug_ins()[0])


def _named(name: object, games: Iterable[Game]) -> Game | None:
    if isinstance(name, str):
        key = _key(name)
        for game in games:
            if key in map(_key, (game.id, game.title, *game.aliases)):
                return game
    return None


@cache
def _plug_ins() -> tuple[list[Game], dict[str, str]]:
    """The games that other packages register, and by name what is wrong with the broken ones."""
    if sys.platform == "emscripten":  # a browser has no packages, and looking is slow
        return [], {}
    import logging
    from importlib.metadata import entry_points

    games: list[Game] = []
    faults: dict[str, str] = {}
    for entry in sorted(entry_points(group=ENTRY_POINTS), key=lambda entry: entry.name):
        try:
            game = entry.load()
            if not isinstance(game, Game):
                raise TypeError(f"{entry.value} is not a dozen.Game")
            if _named(game.id, [*BUILT_IN, *games]):
                raise ValueError(f"another game is already called {game.id!r}")
            games.append(game)
            bring_words(game)
        except (Exception, SystemExit) as error:  # a plug-in can fail in any way at all
            cause = " ".join(f"{type(error).__name__}: {error}".split())
            faults[_key(entry.name)] = f"The plug-in game {entry.name!r} did not load. {cause}"
            logging.getLogger("dozen").warning("%s", faults[_key(entry.name)])
    return games, faults


def _key(name: str) -> str:
    return "-".join(name.casefold().replace("_", " ").split())
