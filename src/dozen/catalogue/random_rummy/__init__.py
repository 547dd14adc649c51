"""Random Rummy12."""

from dozen.engine import Game, Look, Moment, Option
from dozen.engine.words import say, say_as

from .lengths import LENGTHS
from .pad import PAD
from .policy import RummyPolicy
from .reasons import points
from .rules import RandomRummy

GAME = Game(
    id="random-rummy",
    title=say_as("title", "Random Rummy12"),
    pitch=say("Twelve rummy contracts in any order you like, with buying, wilds and stolen wilds."),
    cover=("R7", "WILD", "B9"),
    inventor="Krazy Kinfolk",
    players=range(2, 7),
    default_players=4,
    rules=RandomRummy,
    options=(
        Option.flag("short", False, say("Only contracts 1 to 6."), label=say_as("option", "Short")),
    ),
    quick={"short": True},
    policy=RummyPolicy,
    reasons=points,
    pad=PAD,
    lengths=LENGTHS,
    look=Look(
        felt="#116d70",
        back="#3c2f73",
        trim="#7a4d28",
        emblem="die",
        scenery="shapes",
        moments=(
            Moment("contract", "sparkle", say_as("banner", "Contract!")),
            Moment("swap", "swirl", say_as("banner", "Wild taken!")),
        ),
    ),
)
