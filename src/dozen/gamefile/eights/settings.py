"""The keys of an eights game's file."""

from dataclasses import replace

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
from dozen.rulebook.families.eights import target_option

NO_EFFECT, ACTS, TURN_AGAIN = "has no effect", "acts", "is never special"
MEETS = "acts on the first player"
LEFT, RIGHT = "left", "right"
AT_ONCE, PASS_ON, ADD_UP = "act at once", "can be passed on", "add up"
LEVELS, WILD_LEVEL = "levels", "levels and wild ranks"
ONE, UNTIL_PLAYABLE = "one", "until playable"
SAME_RANK, RUN, RANK_OR_RUN = "same rank", "run", "same rank or run"
ANY, AS_MANY = "any", "as many or more"
FOR_WINNER, AGAINST_HOLDER = "for the winner", "against the holder"

FOLLOWERS = {
    SAME_RANK: say("a card of the same rank"),
    RUN: say("a card one rank up or down in the same suit"),
    RANK_OR_RUN: say("a card of the same rank, or one rank up or down in the same suit"),
}

TARGET = replace(target_option(0), help=say("The score that ends the game. 0 plays one round."))
ROUNDS = Option.number(
    "rounds",
    0,
    0,
    MOST_ROUNDS,
    say("The most rounds. With 0 and no target, one for each size of hand."),
    label=say_as("option", "Rounds"),
)
VALUE = Setting("Value", Option.number("value", 0, 0, 500, "Points for each of these cards."))
SECTIONS = {
    TOP: ABOUT,
    "players": section("Players", *seats(2, 5)),
    "deal": section(
        "The deal",
        DECKS,
        jokers("They match anything."),
        Setting("Cards each", Option.number("cards", 5, 1, LARGEST_HAND, "The size of a hand.")),
        Setting(
            "With two players",
            Option.number(
                "cards_for_two",
                0,
                0,
                LARGEST_HAND,
                "The hand in a game for two. 0 keeps it the same.",
            ),
        ),
        BY_ROUND._replace(since=2),
        WITHOUT,
        Setting(
            "The up-card",
            Option.choice(
                "up_card",
                NO_EFFECT,
                (NO_EFFECT, ACTS, MEETS, TURN_AGAIN),
                "What happens if the card turned up at the deal is special.",
            ),
        ),
        Setting(
            "Never turned up",
            cards_setting("never_up", "Cards that are shuffled back if they are turned up."),
            since=2,
        ),
    ),
    "draw": section(
        "Drawing",
        Setting(
            "Cards to draw",
            Option.choice(
                "cards", ONE, (ONE, UNTIL_PLAYABLE), "How many cards a player draws in a turn."
            ),
        ),
        Setting(
            "At most",
            Option.number(
                "limit", 0, 0, 30, "Cards drawn until playable, before passing. 0 sets no limit."
            ),
        ),
        Setting(
            "Must play",
            Option.flag("must_play", False, "Only a player with no playable card may draw."),
        ),
        Setting(
            "Play a drawn card",
            Option.flag("play_drawn", True, "A card can be played in the turn that drew it."),
        ),
        Setting("Reshuffle", Option.flag("reshuffle", True, "The pile refills an empty stock.")),
    ),
    "turn": section(
        "A turn",
        Setting(
            "Several cards",
            Option.choice(
                "several",
                NO,
                (NO, SAME_RANK, RUN, RANK_OR_RUN),
                "What may follow a turn's first card. A run goes up or down in one suit.",
            ),
        ),
        Setting(
            "Direction",
            Option.choice("direction", LEFT, (LEFT, RIGHT), "Which way play starts."),
            since=2,
        ),
        Setting(
            "Skips",
            Option.choice(
                "skips",
                AT_ONCE,
                (AT_ONCE, PASS_ON, ADD_UP),
                "Whether one skip card can answer another.",
            ),
            since=2,
        ),
        Setting(
            "Reverse for two",
            Option.flag(
                "reverse_for_two", False, "With two in play, a reverse gives another turn."
            ),
            since=2,
        ),
    ),
    "pick_up": section(
        "Picking up",
        Setting(
            "Stacking",
            Option.choice(
                "stack",
                NO,
                (NO, SAME_RANK, ANY, AS_MANY),
                "Which pick-up cards pass a penalty on, and add to it.",
            ),
        ),
        Setting(
            "Play afterwards",
            Option.flag("then_play", False, "Whoever picks up still has their turn."),
        ),
        Setting(
            "Challenge",
            Option.number(
                "challenge",
                0,
                0,
                10,
                "Lets a last resort be a bluff. A wrong challenge costs so many more.",
            ),
            since=2,
        ),
    ),
    "call": section(
        "The last card",
        Setting(
            "The call", Text("words", "", 30, "What to say on reaching one card. Empty for none.")
        ),
        Setting(
            "Penalty", Option.number("penalty", 2, 1, 10, "Cards drawn if caught not saying it.")
        ),
        Setting(
            "A false call",
            Option.number(
                "if_false", 0, 0, 10, "Cards drawn for calling too soon. With 0, nobody can."
            ),
            Need("call.words"),
            since=2,
        ),
        Setting(
            "Call on going out",
            Text("going_out", "", 30, "What to say with the very last card. Empty for none."),
            since=2,
        ),
        Setting(
            "Call a turn ahead",
            Text("ahead", "", 30, "What to say a turn before going out with several cards."),
            Need("turn.several", (SAME_RANK, RUN, RANK_OR_RUN)),
            since=2,
        ),
    ),
    "going_out": section(
        "Going out",
        Setting(
            "No going out on",
            cards_setting("not_on", "Cards that can't be a hand's last."),
            since=2,
        ),
        Setting(
            "Nor, for two, on",
            cards_setting("not_on_for_two", "More such cards, in a game for two."),
            since=2,
        ),
        Setting(
            "Cost of trying",
            Option.number(
                "penalty", 0, 0, 10, "Cards drawn for playing one last. With 0, it is refused."
            ),
            since=2,
        ),
        Setting(
            "Last wild must match",
            Option.flag("must_match", False, "To be the last card, a wild one must follow suit."),
            since=2,
        ),
        Setting(
            "Last card acts",
            Option.flag("acts", False, "The card that ends a round still makes others draw."),
            since=2,
        ),
        Setting(
            "Play on for places",
            Option.flag(
                "play_on", False, "The rest play on. Each scores the players that they beat."
            ),
            since=2,
        ),
        Setting(
            "Countdown",
            Option.choice(
                "countdown",
                NO,
                (NO, LEVELS, WILD_LEVEL),
                "An empty hand is refilled, each time one card smaller.",
            ),
            since=2,
        ),
    ),
    "score": section(
        "Scoring",
        Setting("Target", TARGET),
        Setting(
            "Cards left count",
            Option.choice(
                "counts",
                FOR_WINNER,
                (FOR_WINNER, AGAINST_HOLDER),
                "Against the holder, the lowest score wins once someone reaches the target.",
            ),
        ),
        Setting("Rounds", ROUNDS, since=2),
    ),
}
