"""Stopping a solver that recurses along a whole game, before it breaks without a word.

OpenSpiel's CFR and MCCFR call themselves once for each action, and multiply the chances on the
way. In a long game that product becomes 0 and their tables fill with NaN, or the stack runs out.
A solver never says what it is, so it is known by its calls on the stack.
"""

import sys
from types import FrameType

from dozen.engine.errors import DozenError

LOOK_EVERY = 8  # actions
_LEAST_REACH = 1e-250  # a float ends at 1e-308, and a solver's own product is only near ours
_SPARE_FRAMES = 100


def refuse_if_too_deep(caller: FrameType, actions: int, reach: float, is_sampled: bool) -> None:
    """`reach` is the chance of the game's `actions` so far, if every seat plays at random."""
    depth = own_calls = 0
    frame: FrameType | None = caller
    while frame is not None:
        depth, own_calls = depth + 1, own_calls + (frame.f_code is caller.f_code)
        frame = frame.f_back
    if own_calls < actions:
        return
    if reach < _LEAST_REACH:
        fault = "the chance of a game this long is too small for a float, and would become NaN"
    elif depth > sys.getrecursionlimit() - _SPARE_FRAMES:
        fault = "Python's stack is about to run out"
    else:
        return
    remedy = "a lower max_moves" if is_sampled else "sampled_shuffles, and a max_moves of about 200"
    raise DozenError(
        f"{caller.f_code.co_name}() has recursed through {actions} actions of one game, and "
        f"{fault}. Load the game with {remedy}."
    )
