"""Stalin."""

from dozen.engine import Game, Look, Moment, Option
from dozen.engine.words import say, say_as
from dozen.rulebook.families.eights import decks_option

from .lengths import LENGTHS
from .policy import StalinPolicy
from .reasons import points
from .rules import Stalin

GAME = Game(
    id="stalin",
    title=say_as("title", "Stalin"),
    pitch=say(
        "Match cards or do sums, draw after every turn, and call your win before you are caught."
    ),
    cover=("2H", "4S", "8D"),
    inventor="Chris Carter",
    players=range(4, 11),
    default_players=4,
    rules=Stalin,
    options=(
        Option.number(
            "wins",
            1,
            1,
            20,
            say("Our match: the first to win this many deals wins."),
            label=say_as("option", "Wins"),
        ),
        decks_option(most=3, crowd=7),
        Option.flag(
            "ace_reverses",
            False,
            say("The ace of diamonds reverses play."),
            label=say_as("option", "Ace reverses"),
        ),
        Option.flag(
            "communism",
            False,
            say('After an ace on a 2, call "Communism works!".'),
            label=say_as("option", "Communism"),
        ),
        Option.flag(
            "strict",
            False,
            say("The inventor's penalty for a card that doesn't fit."),
            label=say_as("option", "Strict"),
        ),
        Option.flag(
            "etiquette",
            False,
            say("The inventor's table manners: anyone may give anyone a penalty card."),
            among_people=True,
            label=say_as("option", "Etiquette"),
        ),
        Option.seat(
            "emily",
            say("The inventor's rule: Emily plays first, away from the dealer."),
            namesake="Emily",
            label=say_as("option", "Emily"),
        ),
    ),
    quick={"wins": 3},
    policy=StalinPolicy,
    reasons=points,
    lengths=LENGTHS,
    look=Look(
        felt="#14705f",
        back="#c02a2a",
        trim="#b9772f",
        emblem="cog",
        scenery="berries",
        moments=(
            Moment("claim", "sparkle", say_as("banner", "Every card!")),
            Moment("false win", "burst", say_as("banner", "Too quiet!")),
            Moment("communism", "swirl", say_as("banner", "It works!")),
        ),
        chain=say_as("banner: many cards in one turn", "Over quota!"),
    ),
)
