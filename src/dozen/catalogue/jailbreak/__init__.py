"""Jailbreak."""

from dozen.engine import Game, Look, Moment
from dozen.engine.words import say, say_as

from .lengths import LENGTHS
from .policy import JailbreakPolicy
from .reasons import points
from .rules import Jailbreak

GAME = Game(
    id="jailbreak",
    title=say_as("title", "Jailbreak"),
    pitch=say(
        "Push your luck hunting convicts, and pray that no red jack springs your whole prison."
    ),
    cover=("KS", "JH", "AD"),
    inventor="Tom Acker",
    players=range(2, 9),
    default_players=4,
    rules=Jailbreak,
    version=2,
    policy=JailbreakPolicy,
    reasons=points,
    lengths=LENGTHS,
    look=Look(
        felt="#4b5563",
        back="#b4500f",
        trim="#23282f",
        emblem="bars",
        scenery="walls",
        moments=(
            Moment("liberator", "burst", say_as("banner", "Jailbreak!"), least=1),
            Moment("inspector releases", "burst", say_as("banner", "Released!")),
            Moment("inspector fills", "sweep", say_as("banner", "Transferred!"), least=3),
            Moment("district attorney", "sweep", say_as("banner", "Convicted!"), least=1),
        ),
        zones={"prison": "bars"},
    ),
)
