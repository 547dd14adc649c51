"""The parts of a rules page that every family writes alike, in Markdown."""

import re

from dozen.engine import bits
from dozen.engine.text.log_entries import plural
from dozen.engine.text.prose import listed, plain_text
from dozen.gamefile.language.design import Design, Line
from dozen.gamefile.language.phrases import Cards

Sections = dict[str, list[str]]


def page_of(design: Design, sections: Sections) -> str:
    blocks = [f"# {plain_text(design['title'])}"]
    blocks += [f"*{plain_text(design['pitch'])}*"] if design["pitch"] else []
    for heading, paragraphs in sections.items():
        blocks += [f"## {heading}", *filter(None, paragraphs)] if any(paragraphs) else []
    return "\n\n".join(blocks) + "\n"


def you_need(design: Design) -> list[str]:
    deck = design.deck
    if not deck.faces:
        decks, jokers, without = (design[f"deal.{key}"] for key in ("decks", "jokers", "without"))
        words = "One standard deck" if decks == 1 else f"{decks} standard decks"
        words += f" and {plural(jokers, 'joker')}" if jokers else ""
        words += f", without the {without}" if without else ""
        return [f"{words}: {len(deck.cards)} cards."]
    rows = []
    for suit, name in [*enumerate(deck.suit_names), (-1, "No suit")]:
        faces = [deck.faces[card] for card in bits.listed(deck.in_suit(suit))]
        by_copies: dict[int, list[str]] = {}
        for face in faces:
            by_copies.setdefault(face.copies, []).append(face.name.removeprefix(f"{face.suit} "))
        cards = "; ".join(
            ", ".join(names)
            + (f" ({copies} of each)" if names[1:] else f" ×{copies}") * (copies > 1)
            for copies, names in by_copies.items()
        )
        rows += [f"- **{capital(plain_text(name))}:** {plain_text(cards)}"] * bool(cards)
    return [f"The game's own deck of {plural(len(deck.cards))}.", "\n".join(rows)]


def hands_by_round(design: Design) -> str:
    sizes = listed([str(size) for size in design.by_round])
    return f"The hand changes from round to round. Deal {sizes} cards each, and then start again."


def picture(design: Design, cards: int) -> str:
    """The mark that pictures one of the cards beside a line, if its name can stand in a mark."""
    name = design.deck.names[bits.lowest(cards & design.in_deck)]
    return f"[[{name}]] " if re.fullmatch(r"[\w +'-]+", name) else ""


def named(design: Design, cards: Cards, joiner: str = "and") -> str:
    """Cards within a sentence: "hearts or the queen of spades"."""
    is_whole = design.pack.is_one(cards)
    terms = [cards.words] if is_whole else re.split(", | and ", cards.words)
    terms = [
        f"the {term.removeprefix('the ')}" if design.pack.is_one(Cards(term, 1)) else term
        for term in terms
    ]
    return plain_text(listed(terms, joiner))


def subject(design: Design, cards: Cards) -> str:
    return capital(named(design, cards))


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def overlap(lines: list[Line]) -> bool:
    sets = [line.cards.members for line in lines]
    return any(one & other for index, one in enumerate(sets) for other in sets[:index])


def value_table(design: Design, usual: list[tuple[str, int, object]]) -> list[str]:
    """`usual` has the classes, their cards and their values, for cards that no line names."""
    rows = [f"| {subject(design, line.cards)} | {line.says} |" for line in design.values]
    rest = design.in_deck
    for line in design.values:
        rest &= ~line.cards.members
    for kind, cards, value in usual:
        if cards & rest:
            is_whole = cards & rest == cards & design.in_deck
            rows.append(f"| {capital(kind) if is_whole else f'Other {kind}'} | {value} |")
    note = "Where lines differ, the one that names the fewest cards holds."
    return [
        "\n".join(["| Cards | Points each |", "|---|---|", *rows]),
        note * overlap(design.values),
    ]
