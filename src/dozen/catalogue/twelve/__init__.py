"""Twelve."""

from dozen.engine import Game, Look, Moment, Option
from dozen.engine.words import listed, say, say_as

from .lengths import LENGTHS
from .pad import PAD
from .policy import TwelvePolicy
from .reasons import points
from .rules import Twelve

GAME = Game(
    id="twelve",
    aliases=("jamaican-sniping",),
    title=say_as("title", "Twelve"),
    pitch=say("Snipe the whole pile by matching its top card, or by making twelve with it."),
    cover=("5H", "7S", "QD"),
    inventor=listed(["Sam Levey", "Juan Campos", "Thomas Zachariah", "Aaron Uh"]),
    players=range(2, 8),
    default_players=4,
    rules=Twelve,
    options=(
        Option.number(
            "rounds", 12, 1, 100, say("How many rounds."), label=say_as("option", "Rounds")
        ),
        Option.choice(
            "scoring",
            "total",
            ("total", "wins"),
            say("Add up points, or count rounds won."),
            label=say_as("option", "Scoring"),
            labels=(say_as("scoring by", "total"), say_as("scoring by", "wins")),
        ),
        Option.flag(
            "alternate",
            False,
            say("Every second round goes left."),
            label=say_as("option", "Alternate"),
        ),
        Option.flag(
            "must_capture",
            True,
            say("Our ruling: a player who can capture must."),
            label=say_as("option", "Must capture"),
        ),
    ),
    quick={"rounds": 4},
    policy=TwelvePolicy,
    reasons=points,
    pad=PAD,
    lengths=LENGTHS,
    look=Look(
        felt="#17704a",
        back="#b3262e",
        trim="#c9972f",
        emblem="target",
        scenery="palms",
        moments=(
            Moment("capture", "sweep", say_as("banner", "Sniped!"), least=4),
            Moment("six on six", "swirl", say_as("banner", "Six on six!")),
        ),
    ),
)
