"""The contradictions that a game of any family can hold. Cures are tried before they are told."""

import json
from collections.abc import Iterator

from dozen.engine.cards import JOKERS
from dozen.engine.text.prose import plural
from dozen.gamefile.language.design import Design
from dozen.gamefile.language.mistakes import Cure, Mistake, Place, mistake, place_of
from dozen.gamefile.language.phrases import Cards

_STANDARD_DECK = {"deal.decks": 1, "deal.jokers": 0, "deal.without": ""}


def in_any_family(design: Design) -> Iterator[Mistake]:
    if not design["title"]:
        yield Mistake(("title",), 'The game needs a name, such as title = "Our Game".')
    fewest, most = design["players.min"], design["players.max"]
    if fewest > most:
        cause = f"It is {fewest}, but players.max is {most}."
        yield mistake("players.min", cause, {"players.max": fewest, "players.min": most})
    for key, usual in _STANDARD_DECK.items():
        if design.deck.faces and design[key] != usual:
            yield mistake(key, "It is for standard cards, and you have your own.", {key: usual})
    if design.named["deal.without"].members & JOKERS and design["deal.jokers"]:
        cause = "It leaves out jokers, which deal.jokers puts in."
        yield mistake("deal.without", cause, {"deal.jokers": 0, "deal.without": ""})
    for key, setting in design.each_setting():
        needs, usual = setting.needs, setting.kind.default
        if needs and design[key] != usual and not needs.is_met(design[needs.key]):
            cause = f"It means nothing while {needs.key} is {json.dumps(design[needs.key])}."
            cures = {needs.key: needs.values[0]} if needs.values else {}
            yield mistake(key, cause, cures | {key: usual})
    for key, cards in design.named.items():
        if key != "deal.without":
            yield from missing(design, cards, Cure(place_of(key), ""))


def missing(design: Design, cards: Cards, drop: Cure) -> Iterator[Mistake]:
    """Cards that a rule names, and that the deck lacks."""
    if cards.members and not cards.members & design.in_deck:
        add: tuple[Place, object] = (("deal", "without"), "")
        if cards.members == JOKERS:
            add = (("deal", "jokers"), 2)
        yield Mistake(drop.place, f"The deck has no {cards.words}.", drop, Cure(*add))


def uncovered(design: Design, key: str, players: int, each: int, spare: int) -> Iterator[Mistake]:
    """A deal that takes more cards than there are. `spare` cards are turned up."""
    size, taken = len(design.deck.cards), players * each + spare
    if taken > size:
        fitting = (size - spare) // players
        cures = {
            key: ("" if key == "deal.by_round" else fitting),
            "deal.decks": -(-taken * design["deal.decks"] // max(size, 1)),
            "players.max": (size - spare) // each,
        }
        yield mistake(
            key,
            f"Dealing {plural(each)} each to {players} players"
            f"{' and turning one up' if spare else ''} takes {taken}, but the deck has {size}.",
            cures,
        )
