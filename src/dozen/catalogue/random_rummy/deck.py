"""Random Rummy12's deck. Numbered cards are laid out like standard ones: a rank and a suit.

A *face* is what a card stands as in a meld: a numbered card, or a wild named as a number.
"""

from typing import Final

from mypy_extensions import i64

from dozen.engine.cards import Deck, of_rank, rank_of, suit_of
from dozen.engine.words import fill, say, say_as

TOP: Final = 12
WILD: Final = 48
DRAW2: Final = 49
JOKER: Final = 50
NUMBERED: Final = (1 << WILD) - 1
FACES: Final = WILD + TOP
WILD_FACES: Final = ((1 << TOP) - 1) << WILD

COLOURS: Final = [
    say_as("colour", "red"),
    say_as("colour", "blue"),
    say_as("colour", "green"),
    say_as("colour", "yellow"),
]
_CARDS: Final = [
    say_as("card", "red {number}"),
    say_as("card", "blue {number}"),
    say_as("card", "green {number}"),
    say_as("card", "yellow {number}"),
]
NAMES: Final = [f"{letter}{n}" for n in range(1, TOP + 1) for letter in "RBGY"]
LABELS: Final = [fill(card, number=n) for n in range(1, TOP + 1) for card in _CARDS]
# Translators: a wild card that stands for this number.
_WILDS: Final = [say_as("card", "a wild as {number}", number=n) for n in range(1, TOP + 1)]
VALUES: Final = [5] * 36 + [10] * 12 + [25, 20, 50]


def rummy_deck() -> Deck:
    names = [*NAMES, "WILD", "DRAW2", "JOKER"]
    labels = [*LABELS, say_as("card", "Wild"), say_as("card", "Draw 2"), say("Joker")]
    deck = Deck("colours", names, labels, [2] * WILD + [10, 6, 1])
    deck.suit_names = COLOURS
    for card in range(WILD):
        deck.ranks[card], deck.suits[card] = rank_of(card), suit_of(card)
    return deck


def wild_face(number: i64) -> i64:
    return WILD + number - 1


def faces_of(number: i64) -> i64:
    return of_rank(number) | 1 << wild_face(number)


def faces_held(held: i64) -> i64:
    return (held & NUMBERED) | WILD_FACES if (held >> WILD) & 1 else held & NUMBERED


def card_of_face(face: i64) -> i64:
    return min(face, WILD)


def number_of_face(face: i64) -> i64:
    return rank_of(face) if face < WILD else face - WILD + 1


def face_name(face: i64) -> str:
    return NAMES[face] if face < WILD else f"WILD={number_of_face(face)}"


def face_label(face: i64) -> str:
    return LABELS[face] if face < WILD else _WILDS[face - WILD]
