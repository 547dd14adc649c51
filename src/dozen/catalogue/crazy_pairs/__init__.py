"""Crazy Pairs."""

from dozen.engine import Game, Look, Moment
from dozen.engine.words import say, say_as
from dozen.rulebook.families.eights import decks_option, most_rounds_option, target_option
from dozen.rulebook.pad.forms import CARDS_LEFT, WHO_WON, Form, eights_flaw, win_round

from .lengths import LENGTHS
from .policy import CrazyPairsPolicy
from .reasons import points
from .rules import CrazyPairs

GAME = Game(
    id="crazy-pairs",
    title=say_as("title", "Crazy Pairs"),
    pitch=say("Chain pair after pair in a single turn, as long as you can cover the last one."),
    cover=("9S", "9D", "8C"),
    inventor="Albert York",
    players=range(2, 11),
    default_players=4,
    rules=CrazyPairs,
    options=(target_option(300), most_rounds_option(), decks_option(most=3, crowd=6)),
    quick={"target": 150, "rounds": 4},
    policy=CrazyPairsPolicy,
    reasons=points,
    pad=Form(win_round, (CARDS_LEFT,), WHO_WON, eights_flaw),
    lengths=LENGTHS,
    look=Look(
        felt="#1d5fa3",
        back="#b3262e",
        trim="#d9c9a3",
        emblem="cherries",
        scenery="waves",
        moments=(Moment("penalty", "slam", say_as("banner", "Pick up!"), least=4),),
        chain=say_as("banner: many cards in one turn", "Pairs galore!"),
    ),
)
