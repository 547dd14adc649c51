"""How long each game lasts at a table, as the lab estimates it."""

import tomllib
from functools import cache
from importlib import resources

from dozen.engine.game import Game


def typical_minutes(game: Game, quick: bool) -> int | None:
    """The median length with the usual number of players, or None for a game not surveyed."""
    if game.definition is not None:
        return None
    return _surveyed().get(game.id, {}).get("quick" if quick else "standard")


@cache
def _surveyed() -> dict[str, dict[str, int]]:
    text = resources.files("dozen.rulebook").joinpath("lengths.toml").read_text("utf-8")
    return tomllib.loads(text)
