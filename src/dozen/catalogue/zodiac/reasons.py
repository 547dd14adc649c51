"""What can be said for a turn of Zodiac."""

from dozen.bots.coach import Points, Turn
from dozen.bots.coach.reasons import eights


def points(turn: Turn) -> Points:
    return eights.points(turn, must_play=True, skip="zodiac card")
