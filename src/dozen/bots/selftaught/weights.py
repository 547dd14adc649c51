"""A sum of weighted features, and how it is fitted a little at a time."""

from math import sqrt
from typing import Final

from mypy_extensions import i64

K: Final[dict[str, float]] = dict(
    work=1.5e7, rate=0.05, frate=0.015, prop=0.3, fprop=0.3, caution=20, lam=0.4, blam=1, vlam=0.8,
    ridge=30, last=3, every=1.5, grow=0.05, win=1.0, stretch=60, heat=0.25, hot=0.3, bal=1,
    bandpull=0.3, sharp=10, prior=0.0, search=150, circuits=1, blind=0.45, gap=1.0, most=5,
    doubt=0.5, noise=0.03, seed=0, calm=0, audit=0.08, twin=0,
)  # fmt: skip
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

    def __init__(self, values: list[float], rate: float, prop: float) -> None:
        self.values = values
        self.rate = rate
        self.prop = prop
        self.errors = Spread()
        self.pulls = [0.0] * len(values)
        self.pulled: list[int] = []
        self.squares: dict[int, float] = {}

    def pull(self, features: list[int], amount: float) -> None:
        """Ask for these features' total to rise, or fall, at the next `settle`."""
        pulls = self.pulls
        for feature in features:
            before = pulls[feature]
            if before == 0.0:
                self.pulled.append(feature)
            pulls[feature] = before + amount

    def settle(self) -> None:
        scale, values, caution = self.errors.size(), self.values, K["caution"]
        for feature in self.pulled:
            pull, self.pulls[feature] = self.pulls[feature], 0.0
            squares = self.squares[feature] = self.squares.get(feature, caution) + pull * pull
            step = min(self.rate * scale + self.prop * abs(values[feature]), scale / 2)
            values[feature] += step * pull / sqrt(squares)
        self.pulled.clear()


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
