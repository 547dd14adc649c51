"""Rose Mau."""

from dozen.engine import Game, Look, Moment, Option
from dozen.engine.words import say, say_as
from dozen.rulebook.families.eights import decks_option
from dozen.rulebook.pad.forms import WHO_WON, Form, win_round

from .lengths import LENGTHS
from .policy import RoseMauPolicy
from .reasons import points
from .rules import RoseMau

GAME = Game(
    id="rose-mau",
    title=say_as("title", "Rose Mau"),
    pitch=say(
        "The dealer writes secret rules. Everyone else finds them out one penalty at a time."
    ),
    cover=("JOKER", "7C", "QH"),
    inventor="Guy Srinivasan",
    players=range(2, 10),
    default_players=5,
    rules=RoseMau,
    version=2,
    options=(
        Option.number(
            "rounds",
            5,
            1,
            100,
            say("How many rounds. A shared lead is then played off."),
            label=say_as("option", "Rounds"),
        ),
        Option.flag(
            "short",
            False,
            say("Our short game: four cards each, and everyone deals in turn, equally often."),
            label=say_as("option", "Short"),
        ),
        decks_option(most=2, crowd=6),
        Option.flag(
            "jokers",
            False,
            say("Add two jokers a deck. They match anything."),
            label=say_as("option", "Jokers"),
        ),
        Option.flag(
            "out_of_turn",
            True,
            say("Cards may be tried out of turn."),
            label=say_as("option", "Out of turn"),
        ),
        Option.flag(
            "blind",
            False,
            say("Only the dealer sees whose turn it is."),
            needs="out_of_turn",
            label=say_as("option", "Blind"),
        ),
        Option.flag(
            "etiquette",
            False,
            say(
                "The inventor's rule of silence. "
                "The dealer may also make up rules and enforce them."
            ),
            among_people=True,
            label=say_as("option", "Etiquette"),
        ),
    ),
    quick={"rounds": 3, "short": True},
    policy=RoseMauPolicy,
    reasons=points,
    pad=Form(win_round, (), WHO_WON),
    lengths=LENGTHS,
    look=Look(
        felt="#862d5f",
        back="#245c3d",
        trim="#3d1a30",
        emblem="rose",
        scenery="garden",
        moments=(
            Moment("split", "swirl", say_as("banner", "Split!")),
            Moment("again", "sparkle", say_as("banner", "Again!")),
        ),
        quiet=True,
    ),
)
