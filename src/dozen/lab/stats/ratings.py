"""Ratings on Elo's scale, for tables of any size.

In Luce's model a side's chance to win is its bot's strength over the strengths of all the sides;
for two sides that is Bradley and Terry's. A rating is 400 times a strength's logarithm.
"""

from collections import Counter
from math import log
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

BATCHES = 200  # deals are pooled into this many, so that memory does not grow with the games
_DRAWS = 1000
_ELO = 400 / log(10)
_PRIOR = 0.5  # Jeffreys': half a win for each bot, which keeps a bot with none finite
_MOST_STEPS = 100
_CLOSE = 1e-4

Floats = NDArray[np.float64]
Numbers = NDArray[np.intp]


class Win(NamedTuple):
    """Where a win was made. Bots are numbered."""

    batch: int
    table: tuple[int, ...]
    """Each side's bot, in rising order."""
    winner: int


def fit(wins: Counter[Win], parts: int, bots: int) -> tuple[Floats, Floats]:
    """The ratings, which average 0, and a row of them for each draw of Rubin's bootstrap.

    `parts` make one win. A draw weighs whole batches, since the games of a deal are alike.
    """
    listed = sorted(wins) or [Win(0, (0,), 0)]  # which, made no times, leaves only the prior
    tables, table_of = np.unique([win.table for win in listed], axis=0, return_inverse=True)
    batches, winners = np.array([(win.batch, win.winner) for win in listed]).T
    counts = np.array([wins[win] for win in listed]) / parts
    seating = _Seating(tables, bots)

    def solve(weights: Floats, prior: Floats, start: Floats) -> Floats:
        weighed = weights[batches] * counts
        games = _sums(table_of, weighed, len(tables))
        return seating.likeliest(games, _sums(winners, weighed, bots), prior, start)

    best = solve(np.ones(BATCHES), np.full(bots, _PRIOR), np.zeros(bots))
    rng = np.random.RandomState(0)  # whose numbers NumPy promises never to change
    draws = [
        solve(rng.exponential(size=BATCHES), rng.gamma(_PRIOR, size=bots), best)
        for _ in range(_DRAWS)
    ]
    return _ELO * best, _ELO * np.array(draws)


class _Seating:
    """Sums go seat by seat, since a table holds few of the bots.

    A product of matrices would be mostly zeros, and its threads stall on a busy machine.
    """

    def __init__(self, tables: Numbers, bots: int) -> None:
        self.bots = bots
        self.seated = tables.T.copy()  # a row for each side
        self.pairs = self.seated[:, None] * bots + self.seated

    def likeliest(self, games: Floats, won: Floats, prior: Floats, start: Floats) -> Floats:
        """Newton's method for the strengths' logarithms, in steps of at most 1.

        The prior's wins are made at one more table, where all sit.
        """
        logs, bots = start.copy(), self.bots
        for _ in range(_MOST_STEPS):
            strengths = np.exp(logs)
            chances, among_all = strengths[self.seated], strengths / strengths.sum()
            chances /= chances.sum(axis=0)
            due, prior_due = chances * games, among_all * prior.sum()
            expected = _sums(self.seated, due, bots) + prior_due
            together = _sums(self.pairs, due[:, None] * chances, bots * bots).reshape(bots, bots)
            curvature = np.diag(expected) - together - np.outer(prior_due, among_all)
            # Only differences matter, so the first bot stands still, and then the average does.
            step = np.zeros(bots)
            step[1:] = np.linalg.solve(curvature[1:, 1:], (won + prior - expected)[1:])
            step -= step.mean()
            size = np.abs(step).max()
            logs += step / max(size, 1)
            if size < _CLOSE:
                break
        return logs


def _sums(places: Numbers, amounts: Floats, size: int) -> Floats:
    return np.bincount(places.ravel(), amounts.ravel(), size).astype(np.float64, copy=False)
