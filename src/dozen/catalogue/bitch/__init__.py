"""Bitch."""

from dozen.engine import Game, Look, Moment, Option
from dozen.engine.words import say, say_as

from .lengths import LENGTHS
from .policy import BitchPolicy
from .reasons import points
from .rules import Bitch

GAME = Game(
    id="bitch",
    aliases=("countdown",),
    title=say_as("title", "Bitch"),
    pitch=say("A Crazy Eights Countdown: go out on every level, with a new wild card each time."),
    cover=("8H", "7C", "6D"),
    inventor="Miles Dansereau",
    players=range(2, 6),
    default_players=3,
    rules=Bitch,
    version=2,
    options=(
        Option.number(
            "start",
            8,
            1,
            8,
            say("Everyone's first level, and first hand's size."),
            label=say_as("option", "Start"),
        ),
    ),
    quick={"start": 4},
    policy=BitchPolicy,
    reasons=points,
    lengths=LENGTHS,
    look=Look(
        felt="#b53f45",
        back="#12707d",
        trim="#e8b86a",
        emblem="hourglass",
        scenery="sunset",
        moments=(
            Moment("level down", "sparkle", say_as("banner", "Down a level!")),
            Moment("penalty", "slam", say_as("banner", "Pick up!"), least=4),
        ),
        chain=say_as("banner: many cards in one turn", "What a run!"),
    ),
)
