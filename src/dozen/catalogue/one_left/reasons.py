"""What can be said for a turn of One Left."""

from dozen.bots.coach.reasons import eights
from dozen.bots.coach.reasons.points import Point
from dozen.bots.coach.turns import Turn

from .policy import OneLeftPolicy


def points(turn: Turn, policy: OneLeftPolicy) -> list[Point]:
    return eights.points(turn, policy, must_play=True)
