"""Cards as people name them: `8`, `queens`, `red kings`, `KH`, `2 to 6`, `jokers and aces`."""

import re
import unicodedata
from typing import NamedTuple

from dozen.engine import bits
from dozen.engine.cards import ALL_CARDS, JOKERS, RANKS, SUIT_SIGNS, SUIT_WORDS, rank_of, suit_of
from dozen.engine.errors import BadSetup, quote, suggest
from dozen.engine.text.prose import listed
from dozen.rulebook.families.card_classes import CLASS_CARDS, CLASS_NAMES, CLASS_WORDS

LONGEST_PHRASE = 200
_RANK_WORDS = ["ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_RANK_WORDS += ["jack", "queen", "king"]
_RANK_PLURALS = [f"{word}s".replace("xs", "xes") for word in _RANK_WORDS]
_FILLERS = {"the", "all", "of", "card", "cards"}
_RANK = r"(10|[2-9atjqk])"
_EXAMPLES = "8, queens, hearts, red kings, face cards, ace of spades, 2 to 6 or jokers"


class Cards(NamedTuple):
    """A set of cards, and the one way that Dozen writes it."""

    words: str
    members: int


# Ranks are spelled out, since "8s" could also be the 8 of spades.
CLASSES = [
    *map(Cards, [*_RANK_PLURALS, *CLASS_WORDS[len(RANKS) :]], CLASS_CARDS),
    Cards("jokers", JOKERS),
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
    members = 0
    for cards in found:
        members |= cards.members
    words = listed([cards.words for cards in found])
    if len(words) > LONGEST_PHRASE:
        raise BadSetup("That is too many names at once. Try a class or a range, such as 2 to 6.")
    return Cards(words, members)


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
        return Cards(card_words(bits.lowest(members)), members)
    *adjectives, noun = (CLASSES[index].words for index in sorted(classes, key=_word_order))
    return Cards(" ".join([*(words.split()[0] for words in adjectives), noun]), members)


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
    words = f"{_RANK_PLURALS[low]} to {_RANK_PLURALS[high]}"
    return Cards(words, sum(CLASS_CARDS[rank] for rank in ranks))
