"""Advice for a person: a hint during a game, and a review after it.

Both work from the person's views alone, so they judge by what could be known at the time.
"""

from dozen.bots.coach.hints import Hint, hint
from dozen.bots.coach.points import Points, deed, fewer, label, more, threat
from dozen.bots.coach.reviews import Review, review
from dozen.bots.coach.turns import Turn

__all__ = [
    "Hint",
    "Points",
    "Review",
    "Turn",
    "deed",
    "fewer",
    "hint",
    "label",
    "more",
    "review",
    "threat",
]
