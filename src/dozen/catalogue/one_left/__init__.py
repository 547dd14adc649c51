"""One Left."""

from dozen.engine import Game, Look, Moment
from dozen.engine.words import say, say_as

from .lengths import LENGTHS
from .policy import OneLeftPolicy
from .reasons import points
from .rules import OneLeft

GAME = Game(
    id="one-left",
    title=say_as("title", "One Left"),
    pitch=say("A quick duel of dirty tricks: kings give cards away, and you must play if you can."),
    cover=("3S", "KH", "AC"),
    inventor="Justin Huneke",
    players=range(2, 3),
    default_players=2,
    rules=OneLeft,
    policy=OneLeftPolicy,
    reasons=points,
    lengths=LENGTHS,
    look=Look(
        felt="#3449b0",
        back="#b8283a",
        trim="#d9a93f",
        emblem="swords",
        scenery="castle",
        moments=(
            Moment("give", "swirl", say_as("banner", "A present!")),
            Moment("penalty", "slam", say_as("banner", "Pick up!"), least=3),
        ),
        chain=say_as("banner: many cards in one turn", "A flurry!"),
    ),
)
