"""12 Days of Christmas."""

from dozen.engine import Game, Look, Moment, Option
from dozen.engine.words import say, say_as

from .lengths import LENGTHS
from .pad import PAD
from .policy import TwelveDaysPolicy
from .reasons import points
from .rules import TwelveDays

GAME = Game(
    id="twelve-days",
    title=say_as("title", "12 Days of Christmas"),
    pitch=say(
        "Shed partridges, rings and drummers in sets and straights. The lowest card wins gifts."
    ),
    cover=("12", "5", "1"),
    inventor="Gordon Hamilton",
    players=range(2, 9),
    default_players=4,
    rules=TwelveDays,
    options=(
        Option.flag(
            "short",
            False,
            say("Three hands instead of twelve, with a gift to start."),
            label=say_as("option", "Short"),
        ),
    ),
    quick={"short": True},
    policy=TwelveDaysPolicy,
    reasons=points,
    pad=PAD,
    lengths=LENGTHS,
    look=Look(
        felt="#962535",
        back="#17603a",
        trim="#17492c",
        emblem="fir",
        scenery="snow",
        moments=(Moment("take back", "slam", say_as("banner", "Not yet!")),),
        zones={"stock": "hidden", "pile": "hidden", "played": "wreath"},
    ),
)
