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
    """Score rounds by the game's own rules, and say what a round needs. Nothing is stored.

    It takes up to 200 rounds. Each of a round's `seats` has a value for any of the answer's
    `fields`. A field has `name`, `label` and a `kind`: `cards` (names, from `cards`), `count`,
    `card` (true or false) or `rows` (of `sheet`, from 0).

    The answer also has `winner` (the question to ask, or ""), `rounds` (each one's result, as in
    a log) and `last_round` (after which the game ends unless a tie is played off, or null). Its
    `deck`, `goal`, `score_label`, `scores`, `standings`, `winners`, `is_over` and `sheet` are as
    in a view.
    """
    setup = caller.lobby.offered(game).setup(players, options)
    return await caller.lobby.around.brief(add_up, setup, rounds or [], trusted or [])
