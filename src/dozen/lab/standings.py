"""What a tournament showed."""

from functools import cached_property
from itertools import combinations
from math import comb

import numpy as np

from dozen.lab.contrast import Difference
from dozen.lab.findings import Findings
from dozen.lab.stats import intervals, measures
from dozen.lab.stats.intervals import ALPHA, UNKNOWN, Estimate
from dozen.lab.stats.ratings import BATCHES, Floats, fit


class Standings:
    def __init__(self, found: Findings) -> None:
        self.found = found
        self.seed, self.stopped = found.seed, found.stopped
        self.games, self.deals, self.cut_off = found.games, found.deals, found.cut_off
        self.forfeits, self.record = found.forfeits, found.record

    @cached_property
    def ratings(self) -> dict[str, Estimate]:
        """By bot, the best first."""
        if self.cut_off == self.games:
            return dict.fromkeys(self.found.variant.bots, UNKNOWN)
        ranked = sorted(self._fitted, key=lambda name: -round(self._fitted[name][0], 1))
        return {name: self._estimate(*self._fitted[name]) for name in ranked}

    @cached_property
    def shares(self) -> dict[str, Estimate]:
        """Of the wins, for each seat that a bot held."""
        return {name: self.found.measures[f"bot:{name}"] for name in self.ratings}

    @cached_property
    def gaps(self) -> dict[tuple[str, str], Difference]:
        """For each bot and each one ranked below it, the difference of their ratings."""
        pairs = combinations(self.ratings, 2) if self.cut_off < self.games else ()
        return {pair: self._gap(*pair) for pair in pairs}

    @cached_property
    def _fitted(self) -> dict[str, tuple[float, Floats]]:
        variant = self.found.variant
        best, draws = fit(self.found.tally.wins, measures.parts(variant), len(variant.bots))
        return dict(zip(variant.bots, zip(best.tolist(), draws.T, strict=True), strict=True))

    @property
    def _batches(self) -> int:
        return min(self.deals, BATCHES)

    def _estimate(self, value: float, draws: Floats) -> Estimate:
        if self.deals < 2:
            return Estimate(_rounded(value), None, None)
        ends = np.quantile(draws, [ALPHA / 2, 1 - ALPHA / 2])
        low, high = value + (ends - value) * intervals.widening(self._batches)
        return Estimate(*map(_rounded, (value, min(low, value), max(high, value))))

    def _gap(self, ahead: str, behind: str) -> Difference:
        (more, its_draws), (less, others) = self._fitted[ahead], self._fitted[behind]
        value, low, high = self._estimate(more - less, its_draws - others)
        if value is None or low is None:
            return Difference(value, low, high, False)
        # The draws are too few for a far tail, so the interval is stretched as Student's would be.
        level = ALPHA / comb(len(self.ratings), 2)
        stretch = intervals.reach(self._batches, level) / intervals.reach(self._batches, ALPHA)
        is_clear = value > stretch * (value - low) and intervals.least_p(self.deals) < level
        return Difference(value, low, high, is_clear)


def _rounded(rating: float) -> float:
    return round(float(rating), 1) + 0.0  # never -0.0
