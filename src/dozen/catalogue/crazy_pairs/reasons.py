"""What can be said for a turn of Crazy Pairs."""

from dozen.bots.coach import Points, Turn
from dozen.bots.coach.reasons import eights


def points(turn: Turn) -> Points:
    return eights.points(turn)
