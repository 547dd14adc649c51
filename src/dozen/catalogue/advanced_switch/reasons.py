"""What can be said for a turn of Advanced Switch."""

from dozen.bots.coach import Points, Turn
from dozen.bots.coach.reasons import eights
from dozen.engine.words import say, who

from .rules import AdvancedSwitch


def points(turn: Turn) -> Points:
    assert isinstance(turn.rules, AdvancedSwitch)
    is_demand = bool(turn.played) and not turn.ends_round and turn.after[turn.rules.demand] != 0
    if is_demand:
        seat = who(turn.after.turn)
        yield say("Forces {seat} to play a jack, a queen or a king, or draw.", seat=seat)
    yield from eights.points(turn, must_play=not is_demand)
