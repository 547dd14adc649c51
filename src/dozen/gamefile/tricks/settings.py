"""The keys of a trick game's file."""

from dozen.engine.options import Option
from dozen.engine.words import say, say_as
from dozen.gamefile.language.settings import (
    ABOUT,
    BY_ROUND,
    DECKS,
    LARGEST_HAND,
    MOST_ROUNDS,
    NO,
    TOP,
    WITHOUT,
    Need,
    Setting,
    Text,
    cards_setting,
    jokers,
    seats,
    section,
)

FOLLOWING = ("suit", "suit, else trump", "suit and beat", "free")
NO_TRUMPS, FIXED, TURNED_UP, NAMED = "none", "fixed", "turned up", "named"
DIRECTIONS = ("left", "right", "across", "none")
AT_LEAST, EXACTLY = "at least", "exactly"
HIGHEST, LOWEST = "highest score", "lowest score"

TARGET = Option.number(
    "target",
    0,
    0,
    5000,
    say("The score that ends the game. 0 sets none."),
    label=say_as("option", "Target"),
)
ROUNDS = Option.number(
    "rounds",
    0,
    0,
    MOST_ROUNDS,
    say("The most rounds. With 0 and no target, one for each size of hand."),
    label=say_as("option", "Rounds"),
)
VALUE = Setting("Value", Option.number("value", 0, -500, 500, "Points for taking each of these."))
_BIDS = Need("bids.take", (AT_LEAST, EXACTLY))
_EXTRAS = Need("bids.take", (AT_LEAST,))


def _points(label: str, name: str, help: str, needs: Need = _BIDS) -> Setting:
    return Setting(label, Option.number(name, 0, 0, 500, help), needs)


SECTIONS = {
    TOP: ABOUT,
    "players": section(
        "Players",
        *seats(3, 5),
        Setting("Partners", Option.flag("partners", False, "Two sides, sitting alternately.")),
    ),
    "deal": section(
        "The deal",
        DECKS,
        jokers("They can be played at any time, and beat trumps."),
        Setting(
            "Cards each",
            Option.number("cards", 0, 0, LARGEST_HAND, "0 deals all that go round evenly."),
        ),
        BY_ROUND,
        WITHOUT,
    ),
    "pass": section(
        "Passing cards",
        Setting("Cards to pass", Option.number("cards", 0, 0, 10, "Chosen by everyone at once.")),
        Setting(
            "Pass to",
            Text("to", "left", 100, "left, right, across or none; or several, round by round."),
            Need("pass.cards"),
        ),
    ),
    "tricks": section(
        "Tricks",
        Setting(
            "Following",
            Option.choice("follow", "suit", FOLLOWING, "What a player must do, if they can."),
        ),
        Setting(
            "Trumps",
            Option.choice(
                "trumps",
                NO_TRUMPS,
                (NO_TRUMPS, FIXED, TURNED_UP, NAMED),
                "The highest bidder names them, or without bids the dealer's left.",
            ),
        ),
        Setting(
            "Trump suit",
            cards_setting("trump_suit", "The suit that is always trumps."),
            Need("tricks.trumps", (FIXED,)),
        ),
        Setting(
            "Order of ranks",
            Text(
                "order",
                "",
                300,
                "From low to high, such as 9, J, Q, K, 10, A. Empty for the usual.",
            ),
        ),
    ),
    "lead": section(
        "Leading",
        Setting(
            "First card",
            cards_setting("first", "The lowest of these leads first. Empty for the dealer's left."),
        ),
        Setting(
            "Not on the first trick",
            cards_setting("not_on_first_trick", "Cards that go on it only for want of others."),
        ),
        Setting(
            "Not led until broken",
            cards_setting("not_until_broken", "Cards that can't be led until one has been played."),
        ),
        Setting(
            "Broken by",
            cards_setting("broken_by", "The cards that lift that ban. Empty for the same cards."),
            Need("lead.not_until_broken"),
        ),
    ),
    "bids": section(
        "Bids",
        Setting(
            "Bid to take",
            Option.choice(
                "take", NO, (NO, AT_LEAST, EXACTLY), "Whether everyone bids a number of tricks."
            ),
        ),
        Setting(
            "Someone must fail",
            Option.flag("hook", False, "The dealer may not make the bids add up to the tricks."),
            _BIDS,
        ),
        _points("For making a bid", "made", "Points for a bid that is made."),
        _points("For each trick bid", "per_trick_bid", "Points for each, if the bid is made."),
        _points("For each extra trick", "per_extra_trick", "Points for each.", _EXTRAS),
        _points("Lost for each trick bid", "lost_per_trick_bid", "If the bid fails."),
        _points("Lost for each trick off", "lost_per_trick_off", "If the bid fails."),
        _points("Nil", "nil", "Won by a player who bids 0 and takes none, and else lost."),
        Setting(
            "Bags",
            Option.number("bags", 0, 0, 50, "So many extra tricks, over the game, cost a penalty."),
            _EXTRAS,
        ),
        _points("Bag penalty", "bag_penalty", "Points lost each time.", Need("bids.bags")),
    ),
    "score": section(
        "Scoring",
        Setting("Each trick", Option.number("per_trick", 1, -100, 100, "Points for each trick.")),
        Setting(
            "Book",
            Option.number("book", 0, 0, LARGEST_HAND, "How many of a side's tricks score nothing."),
            Need("score.per_trick"),
        ),
        Setting(
            "Shoot the moon",
            Option.flag("moon", False, "Take every card with points, and the others score them."),
        ),
        Setting("The winner", Option.choice("wins", HIGHEST, (HIGHEST, LOWEST), "Who wins.")),
        Setting("Target", TARGET),
        Setting("Rounds", ROUNDS),
    ),
}
