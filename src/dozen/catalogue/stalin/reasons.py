"""What can be said for a turn of Stalin."""

from dozen.bots.coach.reasons import eights
from dozen.bots.coach.reasons.points import Point
from dozen.bots.coach.turns import Turn

from .policy import StalinPolicy
from .rules import ROGUE


def points(turn: Turn, policy: StalinPolicy) -> list[Point]:
    return eights.points(
        turn,
        policy,
        deeds={ROGUE: "sheds a red card on the rogue pile"},
        guard="a red card for the rogue pile",
    )
