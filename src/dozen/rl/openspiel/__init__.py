"""Importing this registers every installed game with OpenSpiel, as `dozen_twelve` and so on."""

from dozen.engine.errors import MissingExtra
from dozen.lookup import all_games

try:
    from dozen.rl.openspiel.game import register
except ModuleNotFoundError as error:
    raise MissingExtra.named("openspiel") from error

__all__ = ["register"]

for _game in all_games():
    register(_game)
