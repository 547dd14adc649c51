"""How often a model wins against other bots: a point of the learning curve."""

from collections.abc import Callable
from math import sqrt
from typing import NamedTuple

import numpy as np

from dozen.bots.learned.model import Model
from dozen.bots.learned.network import TEMPERATURE, scores
from dozen.rl.batch import BatchEnv
from dozen.rl.encoding import Encoding
from dozen.rl.seating import against

_Z = 1.96
_MOST_AT_ONCE = 512


class Result(NamedTuple):
    """The share of wins, with Wilson's 95% interval, and what a share would be among equals."""

    games: int
    share: float
    low: float
    high: float
    fair: float


def trial(
    model: Model,
    encoding: Encoding,
    opponents: str,
    games: int,
    seed: int,
    time_used: Callable[[], float] = lambda: 0.0,
) -> Result | None:
    """Play from a random seat until `time_used()` nears 1, in waves of growing size.

    A wave counts whole or not at all, since the games that end first are no fair sample.
    """
    shares: list[float] = []
    while len(shares) < games and (used := time_used()) < 1:
        affordable = len(shares) * (1 - used) / used if used else games
        count = int(min(max(affordable, 1), 4 * len(shares) + 1, games - len(shares)))
        count = min(count, _MOST_AT_ONCE)
        shares += _wave(model, encoding, opponents, count, seed + len(shares), time_used)
    if not shares:
        return None
    count, share = len(shares), float(np.mean(shares))
    middle = (share + _Z**2 / (2 * count)) / (1 + _Z**2 / count)
    reach = _Z * sqrt(share * (1 - share) * count + _Z**2 / 4) / (count + _Z**2)
    low, high = max(middle - reach, 0.0), min(middle + reach, 1.0)
    return Result(count, share, low, high, 1 / len(encoding.rules.sides))


def _wave(
    model: Model,
    encoding: Encoding,
    opponents: str,
    count: int,
    seed: int,
    time_used: Callable[[], float],
) -> list[float]:
    features, rng = model.features(encoding.rules), np.random.default_rng(seed)
    tables = [against(encoding, opponents, None, "win", encoding.history > 0) for _ in range(count)]
    for episodes in tables:
        episodes.spares_chores = True
    env = BatchEnv(encoding, tables)
    batch, playing = env.reset(seed), np.arange(count)
    while len(playing):
        if time_used() > 2:
            return []
        owners, moves = batch.mask[playing].nonzero()
        read = features.read(batch.observation[playing], owners, moves)
        odds = scores(model.weights, *read, owners) / TEMPERATURE + rng.gumbel(size=len(moves))
        best_last = np.lexsort((odds, owners))
        actions = np.full(count, -1)
        actions[playing] = moves[best_last[np.bincount(owners).cumsum() - 1]]
        batch = env.advance(actions.tolist(), deals_again=False)
        playing = playing[~(batch.terminated | batch.truncated)[playing]]
    return [episodes.table.share(episodes.agent) for episodes in tables]
