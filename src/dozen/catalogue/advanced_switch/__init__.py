"""Advanced Switch."""

from dozen.engine import Game, Look, Moment, Option
from dozen.engine.words import say, say_as
from dozen.rulebook.pad.forms import CARDS_LEFT, Form, eights_flaw, win_round

from .lengths import LENGTHS
from .policy import AdvancedSwitchPolicy
from .reasons import points
from .rules import AdvancedSwitch

GAME = Game(
    id="advanced-switch",
    title=say_as("title", "Advanced Switch"),
    pitch=say(
        "Two decks, no mercy: 5s swap everyone's hands, and a 2 left over doubles your score."
    ),
    cover=("2D", "5C", "JS"),
    inventor="David Walters",
    players=range(2, 11),
    default_players=4,
    rules=AdvancedSwitch,
    options=(
        Option.number(
            "limit",
            250,
            1,
            5000,
            say("The game ends when at most one player is below this."),
            label=say_as("option", "Limit"),
        ),
        Option.flag(
            "moon",
            False,
            say("Reaching twice the limit wins, if two players are below it."),
            label=say_as("option", "Moon"),
        ),
    ),
    quick={"limit": 50},
    policy=AdvancedSwitchPolicy,
    reasons=points,
    pad=Form(win_round, (CARDS_LEFT,), flaw=eights_flaw),
    lengths=LENGTHS,
    look=Look(
        felt="#7b359c",
        back="#0d7480",
        trim="#e0a63c",
        emblem="arrows",
        scenery="fireworks",
        moments=(
            Moment("switch", "swirl", say_as("banner", "Switch!")),
            Moment("twin", "sparkle", say_as("banner", "Twins!")),
            Moment("penalty", "slam", say_as("banner", "Pick up!"), least=4),
        ),
    ),
)
