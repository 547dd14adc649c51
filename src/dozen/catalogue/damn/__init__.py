"""Damn."""

from dozen.engine import Game, Look, Moment, Option
from dozen.engine.words import say, say_as

from .lengths import LENGTHS
from .policy import DamnPolicy
from .reasons import points
from .rules import Damn

GAME = Game(
    id="damn",
    title=say_as("title", "Damn"),
    pitch=say("Go one up or one down, or flip a card blind and risk picking up the whole pile."),
    cover=("8C", "9H", "10S"),
    inventor="necronox",
    players=range(2, 5),
    default_players=2,
    rules=Damn,
    options=(
        Option.flag(
            "short",
            False,
            say(
                "Our short game: no stock, a miss costs at most three cards, "
                "and the first out wins."
            ),
            label=say_as("option", "Short"),
        ),
        Option.number(
            "turns",
            0,
            0,
            100_000,
            say("Our limit: end after this many turns. 0 is none."),
            label=say_as("option", "Turns"),
        ),
    ),
    quick={"short": True},
    policy=DamnPolicy,
    reasons=points,
    lengths=LENGTHS,
    look=Look(
        felt="#574391",
        back="#b8500f",
        trim="#c99a45",
        emblem="bolt",
        scenery="storm",
        moments=(
            Moment("pile taken", "slam", say_as("banner", "The whole pile!"), least=5),
            Moment("out", "sparkle", say_as("banner", "All gone!")),
        ),
    ),
)
