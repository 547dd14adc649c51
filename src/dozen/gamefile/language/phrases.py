"""Cards as people name them: `8`, `queens`, `red kings`, `KH`, `2 to 6`, `jokers and aces`."""

import re
import unicodedata
from typing import NamedTuple

from dozen.engine import bits
from dozen.engine.cards import ALL_CARDS, JOKERS, RANKS, SUIT_SIGNS, SUIT_WORDS, rank_of, suit_of
from dozen.engine.errors import BadSetup, quote, suggest
from dozen.engine.words import listed, say, say_as
from dozen.rulebook.families.card_classes import CLASS_CARDS, CLASS_NAMES, CLASS_WORDS

LONGEST_PHRASE = 200
_RANK_WORDS = [
    say_as("a rank", "ace"),
    say_as("a rank", "two"),
    say_as("a rank", "three"),
    say_as("a rank", "four"),
    say_as("a rank", "five"),
    say_as("a rank", "six"),
    say_as("a rank", "seven"),
    say_as("a rank", "eight"),
    say_as("a rank", "nine"),
    say_as("a rank", "ten"),
    say_as("a rank", "jack"),
    say_as("a rank", "queen"),
    say_as("a rank", "king"),
]
_RANK_PLURALS = [
    CLASS_WORDS[0],
    say_as("cards of a kind", "twos"),
    say_as("cards of a kind", "threes"),
    say_as("cards of a kind", "fours"),
    say_as("cards of a kind", "fives"),
    say_as("cards of a kind", "sixes"),
    say_as("cards of a kind", "sevens"),
    say_as("cards of a kind", "eights"),
    say_as("cards of a kind", "nines"),
    say_as("cards of a kind", "tens"),
    *CLASS_WORDS[10 : len(RANKS)],
]
# By class, after the ranks: its word before another class.
_KINDS = [
    *SUIT_WORDS,
    say_as("a kind of card", "red"),
    say_as("a kind of card", "black"),
    say_as("a kind of card", "face"),
    say_as("a kind of card", "even"),
    say_as("a kind of card", "odd"),
]
JOKER_WORDS = say_as("cards of a kind", "jokers")
_FILLERS = {"the", "all", "of", "card", "cards"}
_RANK = r"(10|[2-9atjqk])"
_EXAMPLES = "8, queens, hearts, red kings, face cards, ace of spades, 2 to 6 or jokers"


class Cards(NamedTuple):
    """A set of cards, and the one way that Dozen writes it in a file."""

    words: str
    members: int
    terms: tuple[str, ...] = ()
    """What players are told: the items of a list, each of which can be translated."""


def class_of(words: str, members: int) -> Cards:
    """Cards that a file and a player call by the same words."""
    return Cards(str(words), members, (words,))


def together(found: list[Cards]) -> Cards:
    members = 0
    for cards in found:
        members |= cards.members
    words = str(listed([cards.words for cards in found]))
    return Cards(words, members, tuple(term for cards in found for term in cards.terms))


def narrowed(kinds: list[str], words: str) -> str:
    """Such as "red kings"."""
    for kind in reversed(kinds):
        # Translators: as in "red kings". "{cards} ({kind})" will do, and needs no agreement.
        words = say_as("cards of two kinds at once", "{kind} {cards}", kind=kind, cards=words)
    return words


# Ranks are spelled out, since "8s" could also be the 8 of spades.
CLASSES = [
    *map(class_of, [*_RANK_PLURALS, *CLASS_WORDS[len(RANKS) :]], CLASS_CARDS),
    class_of(JOKER_WORDS, JOKERS),
]


def _vocabulary() -> dict[str, int]:
    """Every word for a class, with its place in CLASSES."""
    words = {cards.words.split()[0]: index for index, cards in enumerate(CLASSES)}
    words |= {word.removesuffix("s"): index for word, index in words.items()}
    for spellings in (CLASS_NAMES, _RANK_WORDS, [f"{rank}s" for rank in RANKS]):
        words |= {word.casefold(): index for index, word in enumerate(spellings)}
    words |= {sign: len(RANKS) + suit for suit, sign in enumerate(SUIT_SIGNS)}
    words |= dict.fromkeys(["faces", "picture", "pictures", "court"], words["face"])
    return words | {"t": words["10"], "reds": words["red"], "blacks": words["black"]}


_VOCABULARY = _vocabulary()


def read_cards(given: object) -> Cards:
    if not isinstance(given, str) or len(given.strip()) > LONGEST_PHRASE:
        raise BadSetup(f"Name cards in a few words, such as {_EXAMPLES}; not {quote(given)}.")
    text = unicodedata.normalize("NFKC", given.strip()).replace("\ufe0f", "").replace("_", " ")
    terms = [term.strip() for term in re.split(r"[,&]|\b(?:and|or)\b", text, flags=re.IGNORECASE)]
    found = list(dict.fromkeys(_term(term) for term in terms if term))
    if not found:
        raise BadSetup(f"Name some cards, such as {_EXAMPLES}.")
    cards = together(found)
    if len(cards.words) > LONGEST_PHRASE:
        raise BadSetup("That is too many names at once. Try a class or a range, such as 2 to 6.")
    return cards


def card_words(card: int) -> str:
    if bits.has(JOKERS, card):
        return "joker"
    return f"{_RANK_WORDS[rank_of(card) - 1]} of {SUIT_WORDS[suit_of(card)]}"


def _term(term: str) -> Cards:
    if plural := re.fullmatch(rf"(?i:{_RANK})s", term):
        rank = _class(plural[1].casefold())
        raise BadSetup(
            f"{term!r} could be one card or four. "
            f"Write '{_RANK_PLURALS[rank]}' or '{_RANK_WORDS[rank]} of spades'."
        )
    text = re.sub(r"['’]s\b", "", term.casefold())
    if ends := re.fullmatch(r"(\w+)(?:\s+to\s+|\s*[-–]\s*)(\w+)", text):
        return _range(term, _class(ends[1]), _class(ends[2]))
    if card := re.fullmatch(rf"{_RANK}\s*([cdhs{''.join(SUIT_SIGNS)}])", text):
        text = " ".join(card.groups())
    classes = {_class(word) for word in text.split() if word not in _FILLERS}
    if not classes:
        raise BadSetup(f"{quote(term)} does not say which cards. Try {_EXAMPLES}.")
    members = ALL_CARDS
    for index in classes:
        members &= CLASSES[index].members
    if not members:
        raise BadSetup(f"No card is all of {quote(term)}. Put commas between different cards.")
    if members != JOKERS and members.bit_count() == 1:
        single = bits.lowest(members)
        name, suit = _RANK_WORDS[rank_of(single) - 1], SUIT_WORDS[suit_of(single)]
        # Translators: as in "the queen of spades". "{rank} ({suit})" will do.
        one = say("the {rank} of {suit}", rank=name, suit=suit)
        return Cards(card_words(single), members, (one,))
    *kinds, last = sorted(classes, key=_word_order)
    words = narrowed([_KINDS[index - len(RANKS)] for index in kinds], CLASSES[last].terms[0])
    return class_of(words, members)


def _word_order(index: int) -> tuple[bool, int]:
    """Colours first and ranks last, as in "red face cards" and "black jacks"."""
    return CLASSES[index].words not in ("red cards", "black cards"), -index


def _class(word: str) -> int:
    if word in _VOCABULARY:
        return _VOCABULARY[word]
    hint = suggest(word, [cards.words.split()[0] for cards in CLASSES])
    raise BadSetup(f"{quote(word)} names no cards. {hint}")


def _range(term: str, low: int, high: int) -> Cards:
    """Ranks from `low` to `high`. An ace is low at the start, and high at the end."""
    if max(low, high) >= len(RANKS) or low >= (high or len(RANKS)):
        raise BadSetup(f"{quote(term)} is no range of ranks. Put the lower first, as in 2 to 6.")
    ranks = {*range(low, high or len(RANKS)), high}
    words = say_as(
        "a range of ranks", "{low} to {high}", low=_RANK_PLURALS[low], high=_RANK_PLURALS[high]
    )
    return class_of(words, sum(CLASS_CARDS[rank] for rank in ranks))
