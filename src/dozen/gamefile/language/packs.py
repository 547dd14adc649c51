"""A game's deck, with the words by which its file names the cards."""

import re
import unicodedata

from dozen.engine import Card, Deck, bits, own_deck
from dozen.engine.cards import JOKER, RANKS, rank_of
from dozen.engine.errors import BadSetup, quote, suggest
from dozen.engine.faces.card import HIGHEST_NUMBER, own_name
from dozen.engine.words import say_as
from dozen.gamefile.language import phrases
from dozen.gamefile.language.phrases import LONGEST_PHRASE, Cards, class_of, narrowed, together
from dozen.rulebook.families.matches import rank_name, rank_names
from dozen.rulebook.families.phrases import suit_cards

JOKER_VALUE = 50
NUMBER_CARDS = say_as("cards of a kind", "number cards")
_FILLERS = {"the", "all", "of", "card", "cards", "from"}
_NAMED_RANKS = 2 * HIGHEST_NUMBER  # where ranks with no number begin, next to none that has one


class Pack:
    """Standard cards."""

    def __init__(self, deck: Deck) -> None:
        self.deck = deck
        self.in_deck = sum(1 << card for card in set(deck.cards))
        self.classes = phrases.CLASSES
        self.suits = self.classes[len(RANKS) : len(RANKS) + 4]
        # The sets of cards that match each other whatever their suit, from the lowest.
        self.ranks = self.classes[: len(RANKS)]

    def read(self, given: object) -> Cards:
        return phrases.read_cards(given)

    def card_words(self, card: int) -> str:
        return phrases.card_words(card)

    def is_one(self, cards: Cards) -> bool:
        """Whether the words are one card's name, and so take a verb in the singular."""
        return cards.members.bit_count() == 1 and " of " in cards.words

    def same_rank(self, card: int) -> int:
        return next((r.members for r in self.ranks if bits.has(r.members, card)), 1 << card)

    def usual_value(self, card: int) -> int:
        return JOKER_VALUE if card == JOKER else min(int(rank_of(card)), 10)


class OwnPack(Pack):
    """An inventor's cards, named by name, number, suit or symbol."""

    def __init__(self, faces: list[Card], shares_names: bool = False) -> None:
        """With `shares_names`, "Fox" is every Fox, even where it is one card's whole name."""
        super().__init__(own_deck(faces))
        self.faces = faces
        self.by_name = {_folded(face.name): card for card, face in enumerate(faces)}
        names = self.deck.suit_names
        self.suits = [
            class_of(suit_cards(name), self.deck.in_suit(n)) for n, name in enumerate(names)
        ]
        symbols = [suit_cards(face.symbol) if face.symbol else "" for face in faces]
        kinds = [suit_cards(kind) if (kind := own_name(face)) else "" for face in faces]
        self._shares_names = shares_names
        self._shared = {_folded(_bare(c)) for c in _classes(kinds) if c.members.bit_count() > 1}
        self.ranks = []
        for place, name in enumerate(rank_names(faces)):
            members = [
                c for c, face in enumerate(faces) if rank_name(face).casefold() == name.casefold()
            ]
            words = _numbered(name) if re.fullmatch("[0-9]+", name) else suit_cards(name)
            self.ranks.append(class_of(words, sum(1 << card for card in members)))
            for card in members:
                if faces[card].number is None:
                    self.deck.ranks[card] = _NAMED_RANKS + place
        self.classes = list(dict.fromkeys([*self.ranks, *self.suits, *_classes(symbols)]))
        self._words: dict[str, Cards] = {}
        numbered = _classes(["" if face.number is None else NUMBER_CARDS for face in faces])
        for cards in [*numbered, *_classes(symbols), *_classes(kinds), *self.ranks, *self.suits]:
            word = _folded(_bare(cards))
            for spelling in (word.removesuffix("s"), f"{word}s", f"{word}es"):
                self._words.setdefault(spelling, cards)
            self._words[word] = cards

    def read(self, given: object) -> Cards:
        if not isinstance(given, str) or len(given.strip()) > LONGEST_PHRASE:
            raise BadSetup(f"Name cards in a few words, not {quote(given)}.")
        typed = " ".join(given.split())
        found = self._list(typed)
        # Dozen's own wording is kept only if it means the same, whatever the cards are called.
        try:
            if len(found.words) <= LONGEST_PHRASE and self._list(found.words)[:2] == found[:2]:
                return found
        except BadSetup:
            pass
        return found._replace(words=typed)

    def card_words(self, card: int) -> str:
        return self.faces[card].name

    def is_one(self, cards: Cards) -> bool:
        word = _folded(cards.words)
        return word in self.by_name or word.removeprefix("the ") in self.by_name

    def usual_value(self, card: int) -> int:
        return self.faces[card].number or 0

    def _list(self, text: str) -> Cards:
        found = list(dict.fromkeys(self._terms(text, [r",", r"&|\b(?:and|or)\b"])))
        if not found:
            raise BadSetup("Name some cards, by name, number, suit or symbol.")
        return together(found)

    def _terms(self, text: str, dividers: list[str]) -> list[Cards]:
        """A name may itself hold a comma or an "and", so the text is divided only if need be."""
        word = _folded(text)
        for name in (word, word.removeprefix("the ")):
            is_shared = name in self._shared
            if name in self.by_name and not (is_shared and self._shares_names and name == word):
                card = self.by_name[name]
                # Translators: {name} is an inventor's own name for a card. "{name}" alone will do.
                one = say_as("a card", "the {name}", name=self.card_words(card))
                return [Cards("the " * is_shared + self.card_words(card), 1 << card, (one,))]
            if name in self.by_name:
                break
        if cards := self._words.get(word) or self._words.get(word.removesuffix(" cards")):
            return [cards]
        if not dividers:
            return [self._term(word)] if word else []
        parts = re.split(dividers[0], text, flags=re.IGNORECASE)
        return [cards for part in parts for cards in self._terms(part, dividers[1:])]

    def _term(self, text: str) -> Cards:
        """The cards that are in every class named, as in "red 7s" and "blue 1 to 5"."""
        words = re.sub(r"\b([0-9]+)s? ?(?:to|[-–]) ?([0-9]+)s?\b", r"\1-\2", text).split()
        classes = []
        while words:
            size = next(
                (n for n in range(len(words), 1, -1) if " ".join(words[:n]) in self._words), 1
            )
            word, words = " ".join(words[:size]), words[size:]
            if word in self._words or word not in _FILLERS:
                classes.append(self._words.get(word) or self._range(word))
        members = self.in_deck if classes else 0
        for cards in classes:
            members &= cards.members
        if not members:
            raise BadSetup(f"No card is all of {quote(text)}. Put commas between different cards.")
        return class_of(narrowed([*map(_bare, classes[:-1])], classes[-1].terms[0]), members)

    def _range(self, word: str) -> Cards:
        if ends := re.fullmatch(r"([0-9]+)-([0-9]+)", word):
            numbers = range(int(ends[1]), int(ends[2]) + 1)
            cards = [card for card, rank in enumerate(self.deck.ranks) if rank in numbers]
            low, high = _numbered(ends[1]), _numbered(ends[2])
            words = say_as("a range of ranks", "{low} to {high}", low=low, high=high)
            return class_of(words, sum(1 << card for card in cards))
        known = dict.fromkeys([*map(_bare, self.classes), *self.deck.names])
        hint = suggest(word, known)
        if len(hint) > LONGEST_PHRASE:
            hint = "Name them by name, number, suit or symbol."
        raise BadSetup(f"{quote(word)} names no cards of your deck. {hint}")


def _classes(words: list[str]) -> list[Cards]:
    """The cards that share their words, given each card's."""
    found: dict[str, Cards] = {}
    for card, said in enumerate(words):
        if said:
            first = found.get(_folded(said), class_of(said, 0))
            found[_folded(said)] = first._replace(members=first.members | 1 << card)
    return list(found.values())


def _numbered(number: str) -> str:
    return say_as("cards of a kind", "{number}s", number=number)


def _bare(cards: Cards) -> str:
    words = cards.words
    return words[:-1] if re.fullmatch("[0-9]+s", words) else words.removesuffix(" cards")


def _folded(text: str) -> str:
    plain = unicodedata.normalize("NFKC", text).casefold().replace("\ufe0f", "").replace("_", " ")
    return " ".join(re.sub(r"(?<=[0-9])['’]s\b", "s", plain).split())
