"""What a card or a choice does to a side's share of wins, with luck as the instrument."""

from math import sqrt
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from dozen.lab.job import Ratios
from dozen.lab.stats import intervals
from dozen.lab.stats.intervals import UNKNOWN, Estimate, Sums

_UNIT = 1 << 14  # figures are kept as whole numbers of these parts, so that their totals are exact
_LEAST_KEPT = 0.25  # of a lucky card, when the seat would mostly have got it later anyway


class Luck(NamedTuple):
    """One game's. Each has a row for each side, and a column for each item."""

    surplus: NDArray[Any]
    """How often the side won it in a lottery, less how often it could expect to."""
    variance: NDArray[Any]
    got: Any
    """How many the side got in all, by luck or not; None for a choice, which is not kept."""


def evidence(luck: Luck, shares: NDArray[Any]) -> NDArray[np.int64]:
    """The four figures that a game adds for each item, given each side's share of its win."""
    gain = (shares - shares.mean())[:, None]
    kept = luck.variance if luck.got is None else luck.surplus * luck.got
    rows = np.array([luck.surplus * gain, kept, luck.variance * gain**2, luck.variance])
    whole: NDArray[np.int64] = np.rint(rows.sum(axis=1) * _UNIT).astype(np.int64)
    return whole


def ratios(key: str, columns: NDArray[np.int64]) -> Ratios:
    """`columns` has each figure of `evidence`, for each game."""
    return {key: (columns[0], columns[1]), f"noise {key}": (columns[2], columns[3])}


class Reading(NamedTuple):
    """An effect, before it is known how many others are looked at."""

    value: float
    error: float
    games: int
    """In which it was at stake."""
    weight: float

    @property
    def strength(self) -> float:
        return self.value / self.error

    def estimate(self, alpha: float) -> Estimate:
        if self.games < 2:
            return UNKNOWN
        margin = intervals.reach(self.games, alpha) * self.error
        ends = self.value, self.value - margin, self.value + margin
        found = Estimate(*(min(max(end, -1.0), 1.0) for end in ends))
        return UNKNOWN if found[1:] == (-1.0, 1.0) else found  # which rules nothing out


def reading(sums: dict[str, Sums], key: str, fair: float) -> Reading | None:
    """Wins gained by luck over items gained by luck. None if it was never at stake."""
    found, noise = sums.get(key, Sums()), sums.get(f"noise {key}", Sums())
    if not noise.bottom or fair == 1:
        return None
    kept = max(found.bottom, _LEAST_KEPT * noise.bottom)
    value = found.top / kept
    # The games' own scatter is too small when something rare happens not to show. So it is
    # never taken as less than the lotteries' known odds would give.
    variance = max(
        found.top_squares - 2 * value * found.products + value**2 * found.bottom_squares,
        noise.top * _UNIT,
        noise.bottom * _UNIT * fair * (1 - fair),
    )
    return Reading(value, sqrt(variance) / kept, noise.deals, noise.bottom / _UNIT)
