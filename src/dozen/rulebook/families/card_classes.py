"""Named classes of standard cards and their effects, for Rose Mau's rules and game files."""

from typing import Final

from dozen.engine.cards import BLACKS, PICTURES, RANKS, REDS, SUIT_WORDS, SUITS, of_rank, of_suit

CLASS_NAMES: Final = [*RANKS, *SUITS, "red", "black", "face", "even", "odd"]
CLASS_WORDS: Final = [
    *["aces", *[f"{rank}s" for rank in range(2, 11)], "jacks", "queens", "kings"],
    *[*SUIT_WORDS, "red cards", "black cards", "face cards", "even cards", "odd cards"],
]
CLASS_CARDS: Final[list[int]] = [
    *[int(of_rank(rank)) for rank in range(1, 14)],
    *[int(of_suit(suit)) for suit in range(4)],
    *[REDS, BLACKS, PICTURES],
    sum([int(of_rank(rank)) for rank in (2, 4, 6, 8, 10)]),
    sum([int(of_rank(rank)) for rank in (1, 3, 5, 7, 9)]),
]

EFFECT_WORDS: Final = [
    ("reverse", "reverse play"),
    ("skip 1", "skip one player"),
    ("skip 2", "skip two players"),
    ("again", "give another turn"),
    ("draw 1", "make the next player draw 1"),
    ("draw 2", "make the next player draw 2"),
    ("wild", "are wild"),
    ("anytime", "can be played at any time"),
    ("split", "split the pile"),
]
