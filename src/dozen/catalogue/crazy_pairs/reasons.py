"""What can be said for a turn of Crazy Pairs."""

from dozen.bots.coach.reasons import eights
from dozen.bots.coach.reasons.points import Point
from dozen.bots.coach.turns import Turn

from .policy import CrazyPairsPolicy


def points(turn: Turn, policy: CrazyPairsPolicy) -> list[Point]:
    return eights.points(turn, policy)
