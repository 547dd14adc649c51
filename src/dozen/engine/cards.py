"""Decks. A card is its number in the deck's list of names; a set of cards is a bit set."""

from collections.abc import Sequence
from typing import Final

from mypy_extensions import i64

from dozen.engine.arrays import vec
from dozen.engine.bits import WIDTH
from dozen.engine.faces.card import Card, checked_cards
from dozen.engine.words import cards as words

RANKS: Final = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
SUITS: Final = ["C", "D", "H", "S"]
SUIT_SIGNS: Final = words.SUIT_SIGNS
SUIT_WORDS: Final = words.SUIT_WORDS
STANDARD_NAMES: Final = [rank + suit for rank in RANKS for suit in SUITS]

ACE: Final = 1
JACK: Final = 11
QUEEN: Final = 12
KING: Final = 13
CLUBS: Final = 0
DIAMONDS: Final = 1
HEARTS: Final = 2
SPADES: Final = 3
JOKER: Final = 52

ALL_CARDS: Final = (1 << 53) - 1
JOKERS: Final = 1 << JOKER
PICTURES: Final = 0xFFF << 40
REDS: Final = 0x6666666666666
BLACKS: Final = 0x9999999999999
MOST_COPIES: Final = 16
_PICTURED: Final = ("standard", "colours", "carol")
_STANDARD: Final = {*STANDARD_NAMES, "JOKER"}


class Deck:
    """The cards of a game. `style` tells a front end which pictures to draw.

    Cards that it has no pictures for are drawn from their names and labels.
    """

    def __init__(self, style: str, names: list[str], labels: list[str], copies: list[int]) -> None:
        if len(names) > WIDTH or max(copies) > MOST_COPIES:
            raise ValueError(f"A deck has up to {WIDTH} card names, and {MOST_COPIES} of each.")
        self.style = style
        self.names = names
        self.labels = labels
        self.copies = copies
        self.cards = [card for card in range(len(names)) for _ in range(copies[card])]
        self.order = vec[i64](self.cards)  # for a new round's stock to copy
        self.numbers = {name: card for card, name in enumerate(names)}
        self.faces: list[Card] = []  # an inventor's own, which a front end draws from these
        # By card: its rank, and its place in `suit_names`. A card without one has -1.
        self.ranks = [-1] * len(names)
        self.suits = [-1] * len(names)
        self.suit_names: list[str] = []
        if style not in _PICTURED or (style == "standard" and not set(names) <= _STANDARD):
            self.style = "own"
            self.faces = [
                Card(name, text="" if labels[card] == name else labels[card], copies=copies[card])
                for card, name in enumerate(names)
            ]

    def in_suit(self, suit: int) -> int:
        """The set of a suit's cards."""
        return sum([1 << card for card, its in enumerate(self.suits) if its == suit])


def own_deck(cards: Sequence[Card]) -> Deck:
    """A deck of an inventor's own cards, numbered in this order."""
    faces = checked_cards(cards, WIDTH, MOST_COPIES)
    names = [face.name for face in faces]
    deck = Deck("own", names, names, [face.copies for face in faces])
    deck.faces = faces
    deck.suit_names = list(dict.fromkeys([face.suit for face in faces if face.suit]))
    deck.suits = [deck.suit_names.index(face.suit) if face.suit else -1 for face in faces]
    deck.ranks = [-1 if face.number is None else face.number for face in faces]
    return deck


def standard_deck(decks: int = 1, jokers: int = 0, without: int = 0) -> Deck:
    """Standard cards; `without` is a set of cards to leave out, as for a 32-card game."""
    names = list(STANDARD_NAMES)
    labels = list(words.LABELS)
    copies = [0 if (without >> card) & 1 else decks for card in range(JOKER)]
    if jokers:
        names, labels, copies = [*names, "JOKER"], [*labels, words.JOKER_LABEL], [*copies, jokers]
    deck = Deck("standard", names, labels, copies)
    deck.suit_names = SUIT_WORDS
    for card in range(JOKER):
        deck.ranks[card], deck.suits[card] = rank_of(card), suit_of(card)
    return deck


def card_of(rank: i64, suit: i64) -> i64:
    return (rank - 1) * 4 + suit


def rank_of(card: i64) -> i64:
    """From 1 for an ace to 13 for a king; 14 for a joker."""
    return (card >> 2) + 1


def suit_of(card: i64) -> i64:
    return card & 3


def of_rank(rank: i64) -> i64:
    return 15 << ((rank - 1) * 4)


def of_suit(suit: i64) -> i64:
    return 0x1111111111111 << suit


def matching(card: i64) -> i64:
    """The standard cards with the suit or rank of `card`."""
    return of_rank(rank_of(card)) | of_suit(suit_of(card))


def a_rank(rank: i64) -> str:
    return words.A_RANK[rank - 1]


def a_suit(suit: i64) -> str:
    return words.A_SUIT[suit]
