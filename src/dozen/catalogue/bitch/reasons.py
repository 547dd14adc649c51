"""What can be said for a turn of Bitch."""

from dozen.bots.coach.reasons import eights
from dozen.bots.coach.reasons.points import Point
from dozen.bots.coach.turns import Turn

from .policy import BitchPolicy


def points(turn: Turn, policy: BitchPolicy) -> list[Point]:
    return eights.points(turn, policy)
