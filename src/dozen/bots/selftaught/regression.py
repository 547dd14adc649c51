"""Least squares, kept up to date as examples come in."""

from typing import Final

from mypy_extensions import i64

_MOST_FEATURES: Final = 240  # any that turn up later are ignored


class Regression:
    """Fits how far each side's result is from the mean of all sides, by the same of its features.

    A few hundred rounds are too few for gradient steps, so it keeps the normal equations.
    """

    def __init__(self, values: list[float]) -> None:
        self.values = values
        self.slots: dict[int, int] = {}  # by feature
        self.products: list[list[float]] = []  # by two slots
        self.targets: list[float] = []
        self.work: i64 = 0

    def add(self, sides: list[list[int]], results: list[float], weight: float) -> None:
        """One position: each side's features, and their results, which add up to 0."""
        everyone: dict[int, float] = {}
        for side, features in enumerate(sides):
            counts: dict[int, float] = {}
            for feature in features:
                slot = self._slot(feature)
                if slot >= 0:
                    counts[slot] = counts.get(slot, 0.0) + 1.0
            for slot, count in counts.items():
                everyone[slot] = everyone.get(slot, 0.0) + count
                self.targets[slot] += weight * count * results[side]
            self._add_products(counts, weight)
        if len(sides) > 1:
            self._add_products(everyone, -weight / len(sides))

    def refit(self, ridge: float) -> i64:
        """One sweep of Gauss and Seidel's method, from the last fit. Returns the work done."""
        fitted = [self.values[feature] for feature in self.slots]
        for feature, slot in self.slots.items():
            row, rest = self.products[slot], self.targets[slot]
            for other, value in enumerate(fitted):
                rest -= row[other] * value
            fitted[slot] += (rest - ridge * fitted[slot]) / (row[slot] + ridge)
            self.values[feature] = fitted[slot]
        work, self.work = self.work + len(fitted) * len(fitted), 0
        return work

    def _slot(self, feature: int) -> i64:
        slot: i64 = self.slots.get(feature, -1)
        if slot < 0 and len(self.slots) < _MOST_FEATURES:
            slot = self.slots[feature] = len(self.slots)
            self.products.append([0.0] * _MOST_FEATURES)
            self.targets.append(0.0)
        return slot

    def _add_products(self, counts: dict[int, float], weight: float) -> None:
        slots, amounts = list(counts), list(counts.values())
        for slot, count in counts.items():
            row, scaled = self.products[slot], weight * count
            for at, other in enumerate(slots):
                row[other] += scaled * amounts[at]
        self.work += len(slots) * len(slots)
