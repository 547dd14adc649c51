"""Twelve invented card games on one engine. Start with `dozen.new`."""

from importlib import import_module
from typing import TYPE_CHECKING

from dozen.engine.errors import (
    BadRecord,
    BadSetup,
    DozenError,
    IllegalMove,
    MissingExtra,
    UnreadableMove,
)
from dozen.engine.game import Game

if TYPE_CHECKING:
    from dozen._api import COMPILED, Record, State, View, bot, game, games, new, replay
else:

    def __getattr__(name: str) -> object:
        """The games load on first use, so that `dozen --help` is quick."""
        if name not in __all__:
            raise AttributeError(f"module 'dozen' has no attribute {name!r}")
        return globals().setdefault(name, getattr(import_module("dozen._api"), name))

    def __dir__() -> list[str]:
        return __all__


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
