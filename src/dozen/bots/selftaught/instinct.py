"""What has been learned of one setup: a liking for each move, and a worth for each position."""

from math import exp
from typing import Final

from mypy_extensions import i64

from dozen.bots.policy import Policy
from dozen.bots.selftaught import prospects
from dozen.bots.selftaught.moves import PER_SORT, Asks, Sight
from dozen.bots.selftaught.outline import Outline
from dozen.bots.selftaught.regression import Regression
from dozen.bots.selftaught.weights import Weights
from dozen.engine import bits
from dozen.engine.chance import Rng
from dozen.engine.layout import NONE
from dozen.engine.table import Table

K: Final[dict[str, float]] = dict(
    rate=0.1, caution=20, ridge=30, vlam=0.8, last=3, l1=0.5, every=1.5, grow=0.05, lam=0.4, work=6e6, win=1.0, stretch=60,
    sloppy=0.0, sharp=10.0, prior=0.0, search=0, circuits=1, gap=1.0, most=5, doubt=0.5, noise=0.03, bal=1, hot=0.75, heat=0.25, frate=0.03, fl1=1, bandpull=0.3,
)


class Choice:
    """Some moves, with their features and the likings that those add up to."""

    def __init__(self, instinct: "Instinct", t: Table, seat: i64, moves: list[int], asks: Asks) -> None:
        outline, near, far = instinct.outline, instinct.near, instinct.far
        sight = Sight(outline, t, seat, asks)
        self.seat = seat
        self.moves = moves
        self.features = [sight.of_move(move) for move in moves]
        self.near = [near.total(features) for features in self.features]
        self.far = [far.total(features) for features in self.features]
        self.bands = [outline.bands[move] for move in moves]
        self.settings: dict[int, list[int]] = {}  # by band, if there are several
        self.work: i64 = 2 * len(sight.zones)
        for features in self.features:
            self.work += len(features)
        if min(self.bands) != max(self.bands):
            position, totals = sight.of_position(), dict[int, tuple[float, float]]()
            for index, band in enumerate(self.bands):
                if band not in totals:
                    self.settings[band] = [band * PER_SORT + feature for feature in position]
                    totals[band] = near.total(self.settings[band]), far.total(self.settings[band])
                    self.work += len(position)
                self.near[index] += totals[band][0]
                self.far[index] += totals[band][1]
        self.likings = [(it + self.far[at]) / instinct.surprise for at, it in enumerate(self.near)]

    def odds(self, sharpness: float) -> list[float]:
        best = max(self.likings)
        odds = [exp((liking - best) * sharpness) for liking in self.likings]
        if self.settings:  # or else a dozen cards would crowd out the one move that ends a turn
            for index, band in enumerate(self.bands):
                odds[index] /= float(self.bands.count(band)) ** K["bal"]
        total = 0.0
        for each in odds:
            total += each
        return [each / total for each in odds]


def draw(odds: list[float], rng: Rng) -> i64:
    """An index, by its odds."""
    left = float(rng.word()) / 2**32
    for index, each in enumerate(odds):
        left -= each
        if left < 0:
            return index
    return len(odds) - 1


class Instinct:
    """Worth is a lead over the other sides at the round's end, in units of `swing`."""

    def __init__(self, guide: Policy) -> None:
        self.guide = guide
        self.rules = guide.rules
        self.outline = Outline(guide.rules)
        self.near = Weights(self.outline.sort_count * PER_SORT, K["rate"], K["caution"], K["l1"])
        self.far = Weights(self.outline.sort_count * PER_SORT, K["frate"], K["caution"], K["fl1"])
        self.worths = Regression(prospects.FEATURES)
        sides = self.rules.sides
        self.firsts: list[int] = [bits.lowest(side) for side in sides]  # a seat of each
        self.side_of = [sides.index(side) for side in self.rules.allies]
        self.swing = 1.0  # how far a round moves a lead in points
        self.surprise = 1.0  # how far a turn and its answers move a worth
        self.misled: set[int] = set()  # the bands of moves that samples judge wrongly

    def prospects(self, t: Table) -> list[list[int]]:
        """By side."""
        zones, found = t.zones(), list[list[int]]()
        for side in self.rules.sides:
            found.append([])
            for seat in bits.listed(side):
                found[-1].extend(prospects.prospects(self.outline, t, zones, seat))
        return found

    def worth(self, t: Table, features: list[list[int]]) -> list[float]:
        """By side, in the middle of a round."""
        points, hopes = self.points(t), self.leads([self.worths.total(each) for each in features])
        return [(lead + hopes[side]) for side, lead in enumerate(points)]

    def result(self, t: Table) -> list[float]:
        """By side, once a round has ended. A win counts for itself unless points add up to it."""
        worths = self.points(t)
        is_by_points = t.winners == t.leaders(self.rules.score_sign)
        if t.winners and (t.round <= 1 or not is_by_points):
            wins = self.leads([self.guide.chance(t, seat) for seat in self.firsts])
            weight = K["win"] if t.winners & t.leaders(self.rules.score_sign) else 4.0
            return [worth + weight * self.swing * wins[side] for side, worth in enumerate(worths)]
        return worths

    def judge(self, t: Table, deal: i64, seat: i64) -> float:
        """The worth of a table that has been played on from round number `deal`."""
        is_over = t.turn == NONE or t.round != deal
        return (self.result(t) if is_over else self.worth(t, self.prospects(t)))[self.side_of[seat]]

    def points(self, t: Table) -> list[float]:
        return self.leads([self.guide.standing(t, seat) for seat in self.firsts])

    def leads(self, amounts: list[float]) -> list[float]:
        """By side: how far it is above the mean. A player alone has nobody to lead."""
        total = 0.0
        for amount in amounts:
            total += amount
        return [amount - total / len(amounts) for amount in amounts]
