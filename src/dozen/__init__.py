"""Twelve invented card games on one engine. Start with `dozen.new`."""

from dozen._api import COMPILED, bot, game, games, new, replay
from dozen.engine.errors import (
    BadRecord,
    BadSetup,
    DozenError,
    IllegalMove,
    MissingExtra,
    UnreadableMove,
)
from dozen.engine.game import Game
from dozen.engine.record import Record
from dozen.engine.state import State, View

__all__ = [
    "COMPILED",
    "BadRecord",
    "BadSetup",
    "DozenError",
    "Game",
    "IllegalMove",
    "MissingExtra",
    "Record",
    "State",
    "UnreadableMove",
    "View",
    "bot",
    "game",
    "games",
    "new",
    "replay",
]
