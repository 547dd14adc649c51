"""The parts of a rules page that every family writes alike, in Markdown."""

import re
from collections.abc import Iterable

from dozen.engine import bits
from dozen.engine.text.prose import plain_text
from dozen.engine.words import (
    Message,
    capital,
    commas,
    either,
    fill,
    joined,
    listed,
    say,
    say_as,
    say_n,
)
from dozen.gamefile.language.design import Design, Line
from dozen.gamefile.language.phrases import Cards

Sections = dict[str, list[str]]

IN_SHORT = say_as("heading", "In short")
YOU_NEED = say_as("heading", "You need")
THE_DEAL = say_as("heading", "The deal")
SCORING = say_as("heading", "Scoring")


def page_of(design: Design, sections: Sections) -> str:
    blocks = [f"# {plain_text(design['title'])}"]
    blocks += [f"*{plain_text(design['pitch'])}*"] if design["pitch"] else []
    for heading, paragraphs in sections.items():
        if any(paragraphs):
            blocks += [glued("## ", heading), *filter(None, paragraphs)]
    return glued(joined("\n\n", blocks), "\n")


def glued(*parts: str) -> str:
    """Words with the Markdown that goes round them."""
    return joined("", parts)


def bullets(lines: Iterable[str]) -> str:
    return joined("\n", [glued("- ", line) for line in lines])


def goal(words: str, tag: str) -> str:
    return glued(say("**Goal:** {goal}", goal=words), tag)


def you_need(design: Design) -> list[str]:
    deck = design.deck
    if not deck.faces:
        return [_standard_cards(design)]
    rows = []
    for suit, name in [*enumerate(deck.suit_names), (-1, say("No suit"))]:
        by_copies: dict[int, list[str]] = {}
        for face in (deck.faces[card] for card in bits.listed(deck.in_suit(suit))):
            by_copies.setdefault(face.copies, []).append(face.name.removeprefix(f"{face.suit} "))
        if cards := joined("; ", [_copies(names, copies) for copies, names in by_copies.items()]):
            rows.append(glued("**", capital(_escaped(name)), ":** ", _escaped(cards)))
    words = say_n("The game's own deck of {n} card.", "The game's own deck of {n} cards.")
    return [fill(words, n=len(deck.cards)), bullets(rows)]


def _standard_cards(design: Design) -> str:
    decks, jokers, without = (design[f"deal.{key}"] for key in ("decks", "jokers", "without"))
    several = say_n("{n} standard deck", "{n} standard decks", n=decks)
    needs = [say("One standard deck") if decks == 1 else several]
    needs += [say_n("{n} joker", "{n} jokers", n=jokers)] if jokers else []
    if without:
        words = say_n("{needs}, without {cards}: {n} card.", "{needs}, without {cards}: {n} cards.")
    else:
        words = say_n("{needs}: {n} card.", "{needs}: {n} cards.")
    left_out = named(design.named["deal.without"])
    return fill(words, needs=listed(needs), cards=left_out, n=len(design.deck.cards))


def _copies(names: list[str], copies: int) -> str:
    if copies > 1 and len(names) > 1:
        return say("{cards} ({copies} of each)", cards=commas(names), copies=copies)
    return f"{names[0]} ×{copies}" if copies > 1 else commas(names)


def hands_by_round(design: Design) -> str:
    return say(
        "The hand changes from round to round. Deal {sizes} cards each, and then start again.",
        sizes=listed([str(size) for size in design.by_round]),
    )


def game_end(target: int, rounds: int) -> str:
    if target and rounds:
        return say_n(
            "The game ends when someone reaches {target} or after {n} round.",
            "The game ends when someone reaches {target} or after {n} rounds.",
            n=rounds,
            target=target,
        )
    if target:
        return say("The game ends when someone reaches {target}.", target=target)
    return say_n("The game ends after {n} round.", "The game ends after {n} rounds.", n=rounds)


def who_wins(is_low: bool) -> str:
    return say("The lowest score wins.") if is_low else say("The highest score wins.")


def picture(design: Design, cards: int) -> str:
    """The mark that pictures one of the cards beside a line, if its name can stand in a mark."""
    name = design.deck.names[bits.lowest(cards & design.in_deck)]
    return f"[[{name}]] " if re.fullmatch(r"[\w +'-]+", name) else ""


def named(cards: Cards) -> str:
    """Cards within a sentence: "hearts and the queen of spades"."""
    return _escaped(listed(cards.terms))


def any_of(cards: Cards) -> str:
    return _escaped(either(cards.terms))


def subject(cards: Cards) -> str:
    return capital(named(cards))


def _escaped(words: str) -> str:
    """With the inventor's own words made safe for Markdown."""
    if not isinstance(words, Message):
        return plain_text(words)
    values = {name: _escaped(v) if isinstance(v, str) else v for name, v in words.values.items()}
    return words.of(words.context, words.one, words.many, values)


def overlap(lines: list[Line]) -> bool:
    sets = [line.cards.members for line in lines]
    return any(one & other for index, one in enumerate(sets) for other in sets[:index])


def value_table(design: Design, usual: list[tuple[str, int, str]]) -> list[str]:
    """`usual` has the classes, their cards and their values, for cards that no line names."""
    rows = [(subject(line.cards), str(line.says)) for line in design.values]
    rest = design.in_deck
    for line in design.values:
        rest &= ~line.cards.members
    for kind, cards, value in usual:
        if cards & rest:
            is_whole = cards & rest == cards & design.in_deck
            # Translators: {cards} is a plural, such as "aces" or "face cards".
            rows.append((capital(kind) if is_whole else say("Other {cards}", cards=kind), value))
    head, *body = (
        glued("| ", cards, " | ", value, " |")
        for cards, value in [(say("Cards"), say("Points each")), *rows]
    )
    note = say("Where lines differ, the one that names the fewest cards holds.")
    return [joined("\n", [head, "|---|---|", *body]), note if overlap(design.values) else ""]
