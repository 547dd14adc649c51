"""The sums for a game that is played with real cards."""

from typing import Annotated

from dozen.api.callers import Caller
from dozen.api.operation import Json, command
from dozen.rulebook.pad.sums import add_up


@command("games/{game}/pad", repeatable=True)
async def score_pad(
    caller: Caller,
    game: str,
    players: int,
    options: Json | None = None,
    rounds: Annotated[list[Json] | None, "Each has `seats`, and perhaps a `winner`."] = None,
    trusted: Annotated[list[int] | None, "Rounds, from 0, to score even if impossible."] = None,
) -> Json:
    """Score rounds by the game's own rules, and say what a round needs. Nothing is stored."""
    setup = caller.lobby.offered(game).setup(players, options)
    return await caller.lobby.around.brief(add_up, setup, rounds or [], trusted or [])
