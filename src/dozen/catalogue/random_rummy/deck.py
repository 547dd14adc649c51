"""Random Rummy12's deck. Numbered cards are laid out like standard ones: a rank and a suit.

A *face* is what a card stands as in a meld: a numbered card, or a wild named as a number.
"""

from typing import Final

from mypy_extensions import i64

from dozen.engine.cards import Deck, of_rank, rank_of, suit_of

TOP: Final = 12
WILD: Final = 48
DRAW2: Final = 49
JOKER: Final = 50
NUMBERED: Final = (1 << WILD) - 1
FACES: Final = WILD + TOP
WILD_FACES: Final = ((1 << TOP) - 1) << WILD

COLOURS: Final = ["red", "blue", "green", "yellow"]
NAMES: Final = [f"{colour[0].upper()}{n}" for n in range(1, TOP + 1) for colour in COLOURS]
LABELS: Final = [f"{colour} {n}" for n in range(1, TOP + 1) for colour in COLOURS]
VALUES: Final = [5] * 36 + [10] * 12 + [25, 20, 50]


def rummy_deck() -> Deck:
    names, labels = [*NAMES, "WILD", "DRAW2", "JOKER"], [*LABELS, "Wild", "Draw 2", "Joker"]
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
    return (held & NUMBERED) | (WILD_FACES if (held >> WILD) & 1 else 0)


def card_of_face(face: i64) -> i64:
    return min(face, WILD)


def number_of_face(face: i64) -> i64:
    return rank_of(face) if face < WILD else face - WILD + 1


def face_name(face: i64) -> str:
    return NAMES[face] if face < WILD else f"WILD={number_of_face(face)}"


def face_label(face: i64) -> str:
    return LABELS[face] if face < WILD else f"a wild as {number_of_face(face)}"
