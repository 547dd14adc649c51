"""How long a game lasts at a table. `Game.lengths` maps "quick" and "full" to players to these."""

from typing import Any, NamedTuple

from dozen.engine.game import Game


class Minutes(NamedTuple):
    people: int
    """With a person in every seat."""
    levels: tuple[int, ...] = ()
    """For one person against bots of each level, from level 1."""


def minutes_of(game: Game) -> dict[str, Any]:
    """What a lobby says. `quick` and `full` are for the usual number of people, if it is known."""
    by_players = {
        length: {str(players): _by_company(each) for players, each in known.items()}
        for length in ("quick", "full")
        for known in [game.lengths.get(length, {})]
    }
    usual = {
        length: known.get(str(game.default_players), {}).get("people")
        for length, known in by_players.items()
    }
    return {**usual, "by_players": by_players}


def _by_company(minutes: Minutes) -> dict[str, int]:
    levels = {f"level:{level}": each for level, each in enumerate(minutes.levels, 1)}
    return {"people": minutes.people} | levels
