"""Zodiac."""

from dozen.engine import Game, Look, Moment, Option
from dozen.engine.cards import STANDARD_NAMES
from dozen.engine.words import say, say_as
from dozen.rulebook.families.eights import most_rounds_option, target_option
from dozen.rulebook.pad.forms import CARDS_LEFT, WHO_WON, Form, eights_flaw, win_round

from .lengths import LENGTHS
from .policy import ZodiacPolicy
from .reasons import points
from .rules import Zodiac

GAME = Game(
    id="zodiac",
    title=say_as("title", "Zodiac"),
    pitch=say(
        "Snake through ranks and suits to shed half a hand at once, and dodge the Zodiac card."
    ),
    cover=("JS", "QS", "QH"),
    inventor="Trevor Cuthbertson",
    players=range(2, 7),
    default_players=3,
    rules=Zodiac,
    options=(
        target_option(200),
        most_rounds_option(),
        Option.choice(
            "zodiac_card",
            "QS",
            tuple([name for name in STANDARD_NAMES if name[0] not in "A8"]),
            say("The card that makes the next player draw seven and lose a turn."),
            label=say_as("option", "Zodiac card"),
        ),
    ),
    quick={"target": 125, "rounds": 4},
    policy=ZodiacPolicy,
    reasons=points,
    pad=Form(win_round, (CARDS_LEFT,), WHO_WON, eights_flaw),
    lengths=LENGTHS,
    look=Look(
        felt="#232c66",
        back="#4b2a86",
        trim="#b08a3a",
        emblem="moon",
        scenery="stars",
        moments=(Moment("zodiac card", "slam", say_as("banner", "The Zodiac!")),),
        chain=say_as("banner: many cards in one turn", "Constellation!"),
    ),
)
