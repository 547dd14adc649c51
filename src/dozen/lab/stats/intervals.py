"""95% intervals, with the deal as the unit.

The distributions come from `scipy.special`, which is what `scipy.stats` calls, and which loads
in a third of the time. The tests hold each interval to its `scipy.stats` counterpart.
"""

from bisect import bisect_left
from collections import Counter
from fractions import Fraction
from itertools import accumulate
from math import ceil, sqrt
from operator import add
from typing import Any, NamedTuple

from numpy.typing import NDArray
from scipy import special

ALPHA = 0.05


class Estimate(NamedTuple):
    """A figure and its interval. What the games can't tell is None."""

    value: float | None
    low: float | None
    high: float | None


UNKNOWN = Estimate(None, None, None)


class Sums(NamedTuple):
    """Over deals, of a ratio's numerator and denominator, their squares and their product."""

    deals: int = 0
    top: int = 0
    bottom: int = 0
    top_squares: int = 0
    products: int = 0
    bottom_squares: int = 0

    def plus(self, other: "Sums") -> "Sums":
        return Sums(*map(add, self, other))

    @property
    def ratio(self) -> Fraction:
        return Fraction(self.top, self.bottom)

    @property
    def variance(self) -> Fraction:
        """Of the ratio, by the delta method, before any allowance for a small sample."""
        ratio = self.ratio
        squares = self.top_squares - 2 * ratio * self.products + ratio**2 * self.bottom_squares
        return squares / self.bottom**2


def mean(sums: Sums) -> Estimate:
    """Student's t interval, for something that can't be negative.

    Deals that all agree give no interval: they don't show how far another might differ.
    """
    if not sums.deals:
        return UNKNOWN
    if not sums.variance:
        return Estimate(float(sums.ratio), None, None)
    value, low, high = _student(sums.ratio, sums.variance, sums.deals)
    return Estimate(value, low if low is None else max(low, 0.0), high)


def count(sums: Sums) -> Estimate:
    """Fay and Feuer's gamma interval, for how often something happens.

    It allows for one more burst of occurrences, a little larger than those seen. So it holds for
    what is rare, where Student's is far too narrow, and is close to Student's for what is common.
    """
    if sums.deals < 2:
        return mean(sums)
    value, variance = float(sums.ratio), float(sums.variance) * widening(sums.deals) ** 2
    once = 1 / sums.deals  # in every game of one deal
    burst = once + (float(sums.variance) / value if value else 0)
    high = _gamma(value + burst, variance + burst**2, 1 - ALPHA / 2)
    if variance < value * once / 2:  # it is so steady that the exceptions are what is rare
        return Estimate(value, max(2 * value - high, 0.0), high)
    return Estimate(value, _gamma(value, variance, ALPHA / 2) if value else 0.0, high)


def share(sums: Sums, alpha: float = ALPHA) -> Estimate:
    """Jeffreys' interval, on as many independent trials as the deals are worth."""
    if not sums.deals:
        return UNKNOWN
    value, deals = sums.ratio, sums.deals
    trials = Fraction(deals)
    if 0 < value < 1:
        # Counting two more deals as all or nothing keeps a few that agree from seeming sure.
        spread = sums.variance * deals**2 / (value * (1 - value))
        trials *= (deals + 2) / (spread + 2)
    return Estimate(float(value), *_jeffreys(float(value), float(trials), alpha))


def difference(
    sums: Sums, first: Sums, crossed: NDArray[Any], of_shares: bool, of_counts: bool = False
) -> tuple[Estimate, float]:
    """The paired t interval of `sums` less `first`, and the test's p-value."""
    deals = min(sums.deals, first.deals)
    if not deals:
        return UNKNOWN, 1.0
    covariance = (1, -sums.ratio) @ crossed @ (1, -first.ratio) / (sums.bottom * first.bottom)
    variance = sums.variance + first.variance - 2 * covariance
    if of_shares or of_counts:
        variance += Fraction(1, deals**2)  # Agresti and Min's half a deal that goes each way
    gap = sums.ratio - first.ratio
    value, low, high = found = _student(gap, variance, deals)
    if low is None or high is None or not gap:
        p = 1.0
    else:
        t = abs(gap) / sqrt(variance * deals / (deals - 1)) if variance else float("inf")
        p = max(2 * float(special.stdtr(deals - 1, -t)), least_p(deals))
    if of_shares and low is not None and high is not None:
        found = Estimate(value, max(low, -1.0), min(high, 1.0))
    return (found if variance else Estimate(value, None, None)), p


def least_p(deals: int) -> float:
    """A few deals can all lean one way by chance, however closely they agree."""
    return 2 * 0.5**deals


def reach(deals: int, alpha: float = ALPHA) -> float:
    """How many standard errors Student's interval goes each way."""
    return float(special.stdtrit(deals - 1, 1 - alpha / 2))


def widening(deals: int) -> float:
    """How much wider an interval must be, since its variance comes from so few deals."""
    return sqrt(deals / (deals - 1)) * reach(deals) / float(special.ndtri(1 - ALPHA / 2))


def quantile(counts: Counter[int], fraction: float, deals: int) -> Estimate:
    """Woodruff's interval. An end that lies beyond every game seen is None."""
    values = sorted(counts)
    reached = list(accumulate(counts[value] for value in values))

    def at(part: float) -> int:
        return values[bisect_left(reached, ceil(part * reached[-1]))]

    low, high = _jeffreys(fraction, deals, ALPHA)
    return Estimate(
        at(fraction),
        at(low) if (1 - fraction) ** deals < ALPHA / 2 else None,
        at(high) if fraction**deals < ALPHA / 2 else None,
    )


def _student(value: Fraction, variance: Fraction, deals: int) -> Estimate:
    if deals < 2:
        return Estimate(float(value), None, None)
    error = sqrt(variance * deals / (deals - 1))
    margin = reach(deals) * error
    return Estimate(float(value), value - margin, value + margin)


def _gamma(average: float, variance: float, fraction: float) -> float:
    return float(special.gammaincinv(average**2 / variance, fraction)) * variance / average


def _jeffreys(value: float, trials: float, alpha: float) -> tuple[float, float]:
    shape = value * trials + 0.5, (1 - value) * trials + 0.5
    if value in (0, 1):  # where Jeffreys' is too bold, Clopper and Pearson's takes over
        shape = (trials, 1) if value else (1, trials)
    low, high = special.betaincinv(*shape, [alpha / 2, 1 - alpha / 2]).tolist()
    return min(low, value), max(high, value)
