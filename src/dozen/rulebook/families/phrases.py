"""Words that several games share."""

from typing import Final

from dozen.engine.cards import ACE
from dozen.engine.words import fill, say, say_as, say_n

# The units of a seat's merits.
CARDS: Final = say_n("{n} card", "{n} cards")
POINTS: Final = say_n("{n} point", "{n} points")
ROUNDS: Final = say_n("{n} round", "{n} rounds")

# Translators: to go out is to play one's last card.
WENT_OUT: Final = say("{seat} went out.")
WON_THE_ROUND: Final = say_as("score line", "Won the round")
LEFT_IN_HAND: Final = say_as("score line", "Left in hand")
FOR_THE_WINNER: Final = say("The cards left in the other hands count for the winner.")
NAME_A_SUIT: Final = say("Name a suit.")
END_YOUR_TURN: Final = say("End your turn.")
MUST_PLAY: Final = say("You hold a playable card, so you must play.")
# Translators: the next player loses their turn.
SKIPS_ONE: Final = say_as("card note", "Skips one")
ANY_CARD: Final = say("any card")

# What a seat may do in place of playing a card. Each is two prompts: for a seat that holds a
# wanted card, and for one that doesn't.
Otherwise = tuple[str, str]
# Translators: {wanted} lists cards, as in "a heart, a 7 or an ace".
OR_DRAW: Final = say("Play {wanted}, or draw."), say("You would need {wanted}, so draw.")
OR_PASS: Final = say("Play {wanted}, or pass."), say("You would need {wanted}, so pass.")
OR_TAKE: Final = (
    say_n("Play {wanted}, or take {n} card.", "Play {wanted}, or take {n} cards."),
    say_n(
        "You would need {wanted}, so take {n} card.", "You would need {wanted}, so take {n} cards."
    ),
)


def next_picks_up(count: int) -> str:
    # Translators: the next player has to draw this many cards.
    return say_as("card note", "Next picks up {count}", count=count)


def take_cards(count: int) -> str:
    return say_n("Take {n} card.", "Take {n} cards.", n=count)


def you_need(wanted: str) -> str:
    return say("You need {wanted}.", wanted=wanted)


def cards_left(count: int) -> str:
    return say_n("{n} card left", "{n} cards left", n=count)


def n_points(count: int) -> str:
    return fill(POINTS, n=count)


def points_goal(low_wins: bool, target: int, rounds: int = 0) -> str:
    if target and rounds:
        fewest = say_n(
            "Have the fewest points after {n} round, or when someone reaches {target}.",
            "Have the fewest points after {n} rounds, or when someone reaches {target}.",
        )
        most = say_n(
            "Have the most points after {n} round, or when someone reaches {target}.",
            "Have the most points after {n} rounds, or when someone reaches {target}.",
        )
    elif rounds:
        fewest = say_n(
            "Have the fewest points after {n} round.", "Have the fewest points after {n} rounds."
        )
        most = say_n(
            "Have the most points after {n} round.", "Have the most points after {n} rounds."
        )
    elif target:
        fewest = say("Have the fewest points when someone reaches {target}.")
        most = say("Have the most points when someone reaches {target}.")
    else:
        fewest = say("Have the fewest points at the end.")
        most = say("Have the most points at the end.")
    return fill(fewest if low_wins else most, n=rounds, target=target)


def a_wild(rank: int) -> str:
    """An ace or a number."""
    if rank == ACE:
        return say_as("a card of a rank", "a wild ace")
    return say_as("a card of a rank", "a wild {number}", number=rank)


def suit_cards(name: str) -> str:
    """The cards of a suit in an inventor's own deck."""
    # Translators: {suit} is an inventor's own word, such as "circle", and is not translated.
    return say("{suit} cards", suit=name)
