"""What makes two cards match, in a standard deck or an inventor's own: their suits and ranks."""

from typing import Final

from mypy_extensions import i64

from dozen.engine import Card, Deck, cards
from dozen.engine.faces.card import own_name
from dozen.engine.words import say
from dozen.rulebook.families.phrases import suit_cards

ANY_CARD: Final = (1 << 62) - 1
NO_RANK: Final = 0


class Matches:
    """Suits count from 0, and `any_suit` follows the last. Ranks count from 1.

    A standard deck's answers are worked out and not looked up, which is faster.
    """

    def __init__(self, deck: Deck) -> None:
        self.is_standard = not deck.faces
        self.suit_names = cards.SUIT_WORDS if self.is_standard else deck.suit_names
        self.rank_names = cards.RANKS if self.is_standard else rank_names(deck.faces)
        self.any_suit: i64 = len(self.suit_names)
        self.suitless: i64 = cards.JOKERS if self.is_standard else deck.in_suit(-1)
        self._suits = [int(self.any_suit) if suit < 0 else suit for suit in deck.suits]
        folded = ["", *[name.casefold() for name in self.rank_names]]
        self._ranks = [folded.index(rank_name(face).casefold()) for face in deck.faces]
        self._in_suit = [deck.in_suit(suit) for suit in range(len(self.suit_names))]
        self._in_rank = [0] * len(folded)
        for card, rank in enumerate(self._ranks):
            self._in_rank[rank] |= 1 << card if rank else 0

    def suit_of(self, card: i64) -> i64:
        if self.is_standard:
            return self.any_suit if card == cards.JOKER else cards.suit_of(card)
        return self._suits[card]

    def rank_of(self, card: i64) -> i64:
        if self.is_standard:
            return NO_RANK if card == cards.JOKER else cards.rank_of(card)
        return self._ranks[card]

    def of_suit(self, suit: i64) -> i64:
        return cards.of_suit(suit) if self.is_standard else self._in_suit[suit]

    def of_rank(self, rank: i64) -> i64:
        if self.is_standard:
            return 0 if rank == NO_RANK else cards.of_rank(rank)
        return self._in_rank[rank]

    def fitting(self, suit: i64, rank: i64) -> i64:
        """The cards with this suit or this rank."""
        return i64(ANY_CARD) if suit == self.any_suit else self.of_suit(suit) | self.of_rank(rank)

    def like(self, card: i64) -> i64:
        return self.fitting(self.suit_of(card), self.rank_of(card))

    def suit_words(self, suit: i64) -> str:
        name = self.suit_names[suit]
        return name if self.is_standard else suit_cards(name)

    def a_suit(self, suit: i64) -> str:
        if self.is_standard:
            return cards.a_suit(suit)
        # Translators: {suit} is an inventor's own word, such as "circle", and is not translated.
        return say("any {suit} card", suit=self.suit_names[suit])

    def a_rank(self, rank: i64) -> str:
        if self.is_standard:
            return cards.a_rank(rank)
        # Translators: {rank} is a number, or an inventor's own word for a card, such as "Skip".
        return say("any {rank}", rank=self.rank_names[rank - 1])


def rank_name(face: Card) -> str:
    return (own_name(face) or face.symbol) if face.number is None else str(face.number)


def rank_names(faces: list[Card]) -> list[str]:
    """The numbers from the lowest, and then the other ranks as they come."""
    numbers = sorted({face.number for face in faces if face.number is not None})
    found = {str(number): str(number) for number in numbers}
    for face in faces:
        found.setdefault(rank_name(face).casefold(), rank_name(face))
    return [name for name in found.values() if name]
