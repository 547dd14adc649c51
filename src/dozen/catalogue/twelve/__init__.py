"""Twelve."""

from dozen.engine import Game, Look, Moment, Option

from .lengths import LENGTHS
from .pad import PAD
from .policy import TwelvePolicy
from .reasons import points
from .rules import Twelve

GAME = Game(
    id="twelve",
    aliases=("jamaican-sniping",),
    title="Twelve",
    pitch="Snipe the whole pile by matching its top card, or by making twelve with it.",
    cover=("5H", "7S", "QD"),
    inventor="Sam Levey, Juan Campos, Thomas Zachariah and Aaron Uh",
    players=range(2, 8),
    default_players=4,
    rules=Twelve,
    options=(
        Option.number("rounds", 12, 1, 100, "How many rounds."),
        Option.choice("scoring", "total", ("total", "wins"), "Add up points, or count rounds won."),
        Option.flag("alternate", False, "Every second round goes left."),
        Option.flag("must_capture", True, "Our ruling: a player who can capture must."),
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
            Moment("capture", "sweep", "Sniped!", least=4),
            Moment("six on six", "swirl", "Six on six!"),
        ),
    ),
)
