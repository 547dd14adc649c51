"""Sentences that can be put into each reader's language: see docs/developing/languages.md."""

from dozen.engine.words.language import Language, translated
from dozen.engine.words.message import Message, did, fill, say, say_as, say_n, written
from dozen.engine.words.phrases import (
    by_seat,
    capital,
    commas,
    decimal,
    either,
    from_to,
    joined,
    listed,
    n_cards,
    sentences,
    who,
    with_names,
)

__all__ = [
    "Language",
    "Message",
    "by_seat",
    "capital",
    "commas",
    "decimal",
    "did",
    "either",
    "fill",
    "from_to",
    "joined",
    "listed",
    "n_cards",
    "say",
    "say_as",
    "say_n",
    "sentences",
    "translated",
    "who",
    "with_names",
    "written",
]
