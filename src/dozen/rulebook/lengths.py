"""How long a game lasts at a table, as the lab estimates it."""

from dozen.engine.game import Game


def typical_minutes(game: Game, quick: bool) -> int | None:
    """The median length with the usual number of players, or None for a game not surveyed."""
    minutes: int | None = game.lengths.get("quick" if quick else "full", {}).get(
        game.default_players
    )
    return minutes
