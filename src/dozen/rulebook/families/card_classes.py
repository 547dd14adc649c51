"""Named classes of standard cards, for Rose Mau's rules and game files."""

from typing import Final

from dozen.engine.cards import BLACKS, PICTURES, RANKS, REDS, SUIT_WORDS, SUITS, of_rank, of_suit
from dozen.engine.words import say_as

CLASS_NAMES: Final = [*RANKS, *SUITS, "red", "black", "face", "even", "odd"]
CLASS_WORDS: Final = [
    say_as("cards of a kind", "aces"),
    *[say_as("cards of a kind", "{number}s", number=number) for number in range(2, 11)],
    say_as("cards of a kind", "jacks"),
    say_as("cards of a kind", "queens"),
    say_as("cards of a kind", "kings"),
    *SUIT_WORDS,
    say_as("cards of a kind", "red cards"),
    say_as("cards of a kind", "black cards"),
    say_as("cards of a kind", "face cards"),
    say_as("cards of a kind", "even cards"),
    say_as("cards of a kind", "odd cards"),
]
CLASS_CARDS: Final[list[int]] = [
    *[int(of_rank(rank)) for rank in range(1, 14)],
    *[int(of_suit(suit)) for suit in range(4)],
    *[REDS, BLACKS, PICTURES],
    sum([int(of_rank(rank)) for rank in (2, 4, 6, 8, 10)]),
    sum([int(of_rank(rank)) for rank in (1, 3, 5, 7, 9)]),
]
