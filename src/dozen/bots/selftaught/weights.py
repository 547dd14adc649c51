"""A sum of weighted features, and how it is fitted."""

from math import sqrt

from mypy_extensions import i64


class Spread:
    """The root mean square of some amounts, mostly of the last thousand or so."""

    def __init__(self) -> None:
        self.count = 0
        self.square = 0.0

    def add(self, amount: float) -> None:
        self.count += 1
        self.square += (amount * amount - self.square) / min(self.count, 1000)

    def size(self) -> float:
        return sqrt(self.square) or 1.0


class Weights:
    """A feature is an index. Each moves by AdaGrad, so a rare one learns as a common one does."""

    def __init__(self, size: int, rate: float, caution: float, l1: float) -> None:
        self.values = [0.0] * size
        self.rate = rate
        self.l1 = l1
        self.caution = caution  # so that the first few sightings of a feature move it little
        self.errors = Spread()
        self.pulls: dict[int, float] = {}
        self.squares: dict[int, float] = {}
        self.sums: dict[int, float] = {}

    def total(self, features: list[int]) -> float:
        values, total = self.values, 0.0
        for feature in features:
            total += values[feature]
        return total

    def pull(self, features: list[int], amount: float) -> None:
        """Ask for these features' total to rise, or fall, at the next `settle`."""
        pulls = self.pulls
        for feature in features:
            pulls[feature] = pulls.get(feature, 0.0) + amount

    def settle(self) -> None:
        scale = self.errors.size()
        step, dead = self.rate * scale, self.l1 * self.rate * scale
        for feature, pull in self.pulls.items():
            squares = self.squares[feature] = self.squares.get(feature, self.caution) + pull * pull
            moved = self.sums[feature] = self.sums.get(feature, 0.0) + step * pull / sqrt(squares)
            self.values[feature] = moved - dead if moved > dead else moved + dead if moved < -dead else 0.0
        self.pulls.clear()


def clip(value: i64, low: i64, high: i64) -> i64:
    """`value` counted from `low`, with anything beyond the two ends counted as that end."""
    return 0 if value < low else (high if value > high else value) - low


def rough(amount: i64) -> i64:
    """An amount on a scale of 0 to 11, which is exact for small ones."""
    if amount < 6:
        return amount if amount >= 0 else 11
    return 6 if amount < 8 else 7 if amount < 11 else 8 if amount < 16 else 9 if amount < 25 else 10
