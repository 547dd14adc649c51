"""Lays out the end of each round as it was entered, and has the game's own rules score it."""

from collections import Counter
from collections.abc import Container, Mapping, Sequence
from typing import Any

from dozen.engine.chance import shuffler_for
from dozen.engine.errors import BadSetup
from dozen.engine.game import Setup
from dozen.engine.layout import NONE
from dozen.engine.rules import Rules
from dozen.engine.state import start
from dozen.engine.table import Table
from dozen.engine.words import say
from dozen.rulebook.pad.forms import Field, Form

MOST_ROUNDS = 200


def add_up(
    setup: Setup, rounds: Sequence[Mapping[str, Any]], trusted: Container[int] = ()
) -> dict[str, Any]:
    """The pad's form and its sums. Rounds after the one that ends the game are not counted.

    The `trusted` rounds, counted from 0, are scored even if no round could end as they do.
    """
    form: Form | None = setup.game.pad
    if form is None:
        raise BadSetup(say("{title} has no score pad.", title=setup.game.title))
    if len(rounds) > MOST_ROUNDS:
        raise BadSetup(say("A score pad holds up to {most} rounds.", most=MOST_ROUNDS))
    state = start(setup, shuffler_for(0))
    for number, entered in enumerate(rounds, 1):
        if state.is_over:
            break
        try:
            _score(form, state.rules, state.table, entered, number - 1 in trusted)
        except BadSetup as error:
            raise BadSetup(
                say("Round {number}: {reason}", number=number, reason=str(error))
            ) from None
    view, deck = state.view(None), state.rules.deck
    shown = view.to_dict()
    kept = ("deck", "goal", "score_label", "scores", "standings", "winners", "is_over", "sheet")
    return {key: value for key, value in shown.items() if key in kept} | {
        "last_round": shown["rounds"],
        "winner": form.winner,
        "fields": [{"name": f.name, "label": f.label, "kind": f.kind} for f in form.fields],
        "cards": list(deck.names),
        "rounds": [entry for entry in view.log() if entry["kind"] == "round"],
    }


def _score(
    form: Form, rules: Rules, t: Table, entered: Mapping[str, Any], is_trusted: bool
) -> None:
    seats, winner = entered.get("seats"), entered.get("winner") if form.winner else NONE
    if not isinstance(seats, list) or [type(each) for each in seats] != [dict] * t.players:
        raise BadSetup(f"it needs an entry for each of the {t.players} players.")
    if form.winner and not (type(winner) is int and 0 <= winner < t.players):
        raise BadSetup(form.winner)
    assert isinstance(winner, int)
    for zone in t.zones():
        zone.clear()
    spare = Counter(rules.deck.cards)
    for seat, own in enumerate(seats):
        for field in form.fields:
            if field.kind == "rows":
                _tick(rules, t, seat, field, own.get(field.name, []))
                continue
            zone = t.stacks[field.place(rules) + seat] if field.place else t.hands[seat]
            for card in _take(rules, spare, field, own.get(field.name)):
                zone.put(card)
    for card in spare.elements():
        t.stock.put(card)
    if form.flaw and not is_trusted and (flaw := form.flaw(t, winner, seats)):
        raise BadSetup(flaw)
    form.score(rules, t, winner)


def _take(rules: Rules, spare: Counter[int], field: Field, given: object) -> list[int]:
    """The cards that an entry stands for, out of those that nobody else has."""
    deck = rules.deck
    if given is None:
        return []
    if field.kind == "count" and type(given) is int and given >= 0:
        if given > spare.total():
            raise BadSetup(
                say("that is more cards than the {all} in the game.", all=len(deck.cards))
            )
        cards = list(spare.elements())[:given]
    elif field.kind == "card" and isinstance(given, bool):
        cards = [field.card] if given else []
    elif field.kind == "cards" and isinstance(given, list) and all(n in deck.names for n in given):
        cards = [deck.numbers[name] for name in given]
    else:
        wanted = {"count": "a whole number, from 0", "card": "true or false"}
        raise BadSetup(f"“{field.label}” is {wanted.get(field.kind, 'a list of its cards')}.")
    for card in cards:
        spare[card] -= 1
        if spare[card] < 0:
            label, copies = deck.labels[card], deck.copies[card]
            raise BadSetup(
                say(
                    "{card} is entered too often. The game has only {copies}.",
                    card=label,
                    copies=copies,
                )
            )
    return cards


def _tick(rules: Rules, t: Table, seat: int, field: Field, given: object) -> None:
    assert field.place is not None
    rows = rules.sheet(t, seat)
    if not isinstance(given, list) or any(
        type(row) is not int or not 0 <= row < len(rows) for row in given
    ):
        raise BadSetup(f"“{field.label}” is a list of rows, from 0 to {len(rows) - 1}.")
    for row in given:
        if seat in rows[row].seats:
            raise BadSetup(
                say(
                    "player {number} has made “{row}” already.",
                    number=seat + 1,
                    row=rows[row].label,
                )
            )
        t[field.place(rules) + seat] |= 1 << row
