"""A sum of weighted features, and how it is fitted a little at a time."""

from math import sqrt
from typing import Final

from mypy_extensions import i64

_CAUTION: Final = 20.0  # so that the first few sightings of a feature move it little
_GROWTH: Final = 0.3  # how much of a weight's size is added to its step
_MEMORY: Final = 1000


class Spread:
    """The root mean square of some amounts, and mostly of the later ones. It is never 0."""

    def __init__(self) -> None:
        self.count = 0
        self.square = 0.0

    def add(self, amount: float) -> None:
        self.count += 1
        self.square += (amount * amount - self.square) / min(self.count, _MEMORY)

    def size(self) -> float:
        return sqrt(self.square) or 1.0


class Descent:
    """Fits `values`, which has a weight for each feature, by AdaGrad.

    Few features matter in any one game, so a weight that has grown large moves faster.
    """

    def __init__(self, values: list[float], rate: float) -> None:
        self.values = values
        self.rate = rate
        self.errors = Spread()
        self.pulls = [0.0] * len(values)
        self.pulled: list[int] = []
        self.squares: dict[int, float] = {}
        self.sums: dict[int, float] = {}
        self.remembered = 0

    def pull(self, features: list[int], amount: float) -> None:
        """Ask for these features' total to rise, or fall, at the next `settle`."""
        pulls = self.pulls
        for feature in features:
            before = pulls[feature]
            if before == 0.0:
                self.pulled.append(feature)
            pulls[feature] = before + amount

    def settle(self) -> None:
        scale, values = self.errors.size(), self.values
        for feature in self.pulled:
            pull, self.pulls[feature] = self.pulls[feature], 0.0
            squares = self.squares[feature] = self.squares.get(feature, _CAUTION) + pull * pull
            step = min(self.rate * scale + _GROWTH * abs(values[feature]), scale / 2)
            values[feature] += step * pull / sqrt(squares)
        self.pulled.clear()

    def remember(self) -> None:
        self.remembered += 1
        for feature in self.squares:
            self.sums[feature] = self.sums.get(feature, 0.0) + self.values[feature]

    def average(self) -> None:
        """End with the mean of the remembered weights, which has less luck in it than the last."""
        self.remember()
        for feature, whole in self.sums.items():
            self.values[feature] = whole / self.remembered


def total(values: list[float], features: list[int]) -> float:
    """Added in order, since `sum` rounds differently from one Python to the next."""
    found = 0.0
    for feature in features:
        found += values[feature]
    return found


def clip(value: i64, low: i64, high: i64) -> i64:
    """`value` counted from `low`, with anything beyond the two ends counted as that end."""
    return max(min(value, high), low) - low


def rough(amount: i64) -> i64:
    """An amount on a scale of 0 to 11, which is exact for small ones."""
    if amount < 6:
        return amount if amount >= 0 else 11
    return 6 if amount < 8 else 7 if amount < 11 else 8 if amount < 16 else 9 if amount < 25 else 10
