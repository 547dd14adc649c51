"""The functions that `import dozen` offers."""

import os
from collections.abc import Mapping, Sequence
from types import FunctionType
from typing import Any

from dozen.bots.bot import Bot
from dozen.bots.catalogue import open_bot
from dozen.engine.chance import shuffler_for
from dozen.engine.game import Game
from dozen.engine.records.record import Record, read_record
from dozen.engine.replay import replay as replay_record
from dozen.engine.replay import stacked
from dozen.engine.state import State, View, start
from dozen.lookup import all_games, find_game, game_of_record

__all__ = ["COMPILED", "Record", "State", "View", "bot", "game", "games", "new", "replay"]

COMPILED: bool = not isinstance(start, FunctionType)


def games() -> list[Game]:
    """Every installed game."""
    return all_games()


def game(name: str | os.PathLike[str] | Game) -> Game:
    """One game, by its id."""
    return find_game(name)


def new(
    game: str | os.PathLike[str] | Game,
    players: int | None = None,
    options: Mapping[str, Any] | None = None,
    seed: int | None = None,
    shuffles: Sequence[Sequence[str]] | None = None,
) -> State:
    """Deal a game. `shuffles` fixes the first shuffles' results, top card first."""
    setup = find_game(game).setup(players, options)
    shuffler = shuffler_for(seed)
    if shuffles is not None:
        shuffler = stacked(setup, shuffles, shuffler)
    return start(setup, shuffler)


def replay(
    record: Mapping[str, Any] | Record | str | os.PathLike[str], seed: int | None = None
) -> State:
    """The state that a record, or a record's file, ends in. `seed` is for later shuffles."""
    if isinstance(record, Record):
        played = record.setup.game
        return replay_record(record.to_dict(), lambda _: played, shuffler_for(seed))
    fields = read_record(record) if isinstance(record, str | os.PathLike) else record
    return replay_record(fields, game_of_record, shuffler_for(seed))


def bot(name: str | os.PathLike[str], seed: int | None = None, **budget: float) -> Bot:
    """A level such as "level:2", "random", "smart", "search" with a budget, or a bot's file."""
    return open_bot(name, seed, **budget)
