"""A turn's moves together, so that their timing does not show which were forced."""

from collections.abc import Callable, Sequence
from time import perf_counter
from typing import NamedTuple

from dozen.bots.bot import Bot, SmartBot
from dozen.bots.cast import BY_ID, InCharacter
from dozen.bots.catalogue import make_bot
from dozen.bots.driver import Driver, Player
from dozen.bots.levels import FallibleBot
from dozen.bots.search.bot import SearchBot
from dozen.bots.smart.catalogue import policy_for
from dozen.engine.layout import NONE
from dozen.engine.rules import Rules
from dozen.engine.state import LONGEST_BATCH, State, View

_SHARE_OF_TIME = 0.6  # of what is left, for each move of a batch
_LEAST_SECONDS = 0.001


class Batch(NamedTuple):
    seat: int
    moves: list[str]


def searches(name: str) -> bool:
    return isinstance(make_bot(name, 0), SearchBot)


def is_slow(name: str, rules: Rules) -> bool:
    """Whether a bot's turn is too long a thought to share a server's process."""
    bot = make_bot(name, 0)
    return isinstance(bot, SearchBot) or (isinstance(bot, SmartBot) and policy_for(rules).searches)


def next_batch(
    state: State,
    bots: Sequence[str | None],
    seconds: float,
    seed: int | None = None,
    cast: Sequence[str | None] = (),
) -> Batch | None:
    """`bots` has a name for each seat, or None for a person. The state is only read.

    `cast` has the id of each seat's character, if it has one.
    """
    deadline = perf_counter() + seconds

    def seated(name: str) -> Bot:
        if not searches(name):
            return make_bot(name, seed)
        share = (deadline - perf_counter()) * _SHARE_OF_TIME
        return make_bot(name, seconds=max(share, _LEAST_SECONDS))

    def player(seat: int, name: str) -> Player:
        character = BY_ID.get(cast[seat] or "") if cast else None
        if character is None:
            return seated(name)
        return InCharacter(seated(name), character)

    players = [player(seat, name) if name else None for seat, name in enumerate(bots)]
    found = Driver(players, seed).next_move(state)
    if found is None:
        return None
    seat, move = found
    name = bots[seat] or ""
    moves = batch_from(state.view_of(seat), move, lambda it: player(seat, name).choose(it))
    return Batch(seat, moves[:-1] if _forgets_call(seated(name), state, seat, moves) else moves)


def _forgets_call(bot: Bot, state: State, seat: int, moves: list[str]) -> bool:
    """Whether it would leave out the batch's closing call, were it asked once that is owed."""
    if not isinstance(bot, FallibleBot) or len(moves) == 1 or moves[-1] != "call":
        return False
    after = state.clone()
    after.play_batch(moves[:-1], seat)
    return after.owes_call == seat and bot.call_or_catch(after.rules, after.table, seat) == NONE


def batch_from(view: View, first: str, choose: Callable[[View], str | None]) -> list[str]:
    """A whole batch with a closing call, which is skipped if it is not owed."""
    moves = whole_batch(view, first, choose)
    return [*moves, "call"] if view.rules.call != NONE and moves[-1] != "call" else moves


def whole_batch(view: View, first: str, choose: Callable[[View], str | None]) -> list[str]:
    """A move, and those that `choose` adds until the batch ends. There is room left for a call."""
    moves = [first]
    while len(moves) < LONGEST_BATCH - 1 and not view.ends_batch(moves[-1]):
        view = view.after(moves[-1:])
        move = choose(view)
        if move is None:
            break
        moves.append(move)
    return moves
