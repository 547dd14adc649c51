"""What can be said for a turn of Bitch."""

from dozen.bots.coach import Points, Turn, more
from dozen.bots.coach.reasons import eights
from dozen.engine.cards import JOKER
from dozen.engine.words import say


def points(turn: Turn) -> Points:
    yield from eights.points(turn)
    yield more("joker", JOKER in turn.kept, say("Keeps a joker, which can also block a penalty."))
