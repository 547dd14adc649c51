"""Events as entries that a front end can print or animate."""

from dozen.engine import bits
from dozen.engine.layout import NONE, Layout
from dozen.engine.parts import log as events
from dozen.engine.parts.log import Count, Event, Memory
from dozen.engine.text.shapes import CountJson, Entry, MoveJson, NoteJson, TransferJson
from dozen.engine.words import (
    by_seat,
    commas,
    did,
    fill,
    listed,
    n_cards,
    say,
    say_as,
    say_n,
    who,
)


def narrate(layout: Layout, memory: Memory, since: int) -> list[Entry]:
    entries: list[Entry] = []
    previous: Event = (NONE, NONE, NONE, NONE)
    told: int = NONE  # the hand whose cards the latest move's own words tell of
    named: list[int] = []  # the cards of that move, if this seat may know them
    mover: int = NONE
    shown: list[int] = []
    for number, event in enumerate(memory.events(since), max(since, 0)):
        kind, a, b, _ = event
        if kind == events.SHOWN:
            if event[:3] == previous[:3]:
                entries[-1]["text"] = ""  # the last of a run of cards names them all
            else:
                shown = []
            shown.append(event[3])
            entries.append(_shown(layout, number, event, shown))
        elif kind not in (events.CARD, events.DEALT):
            entries.append(_entry(layout, memory, number, event))
            if kind in (events.MOVED, events.MOVED_SECRETLY):
                move = layout.moves[b if event[3] == NONE else event[3]]
                mover, named = a, [] if event[3] == NONE else move.cards
                told = layout.hands[a].number if move.cards and move.said else NONE
        else:
            if (kind, a, b) != (previous[0], previous[1], previous[2]):
                transfer = _transfer(layout, number, event, 0)
                entries.append(transfer)
            is_named = not named or event[3] in named
            _add_card(layout, transfer, event, told if is_named else NONE, mover)
        previous = event
    if layout.trial_kind != NONE:
        _add_trials(layout, memory, max(since, 0), entries)
    return entries


def _add_trials(layout: Layout, memory: Memory, since: int, entries: list[Entry]) -> None:
    """Say of each card tried on the middle's piles what it was tried on, and whether it stayed."""
    earlier = memory.events_since_deal(since)
    seen, first = earlier + memory.events(since), since - len(earlier)
    moves = {entry["n"]: entry for entry in entries if entry["kind"] == "move"}
    piles: dict[int, list[int]] = {}
    names, labels = layout.deck.names, layout.deck.labels
    for index, (kind, a, b, value) in enumerate(seen):
        if kind == events.CARD:
            piles[a] = piles.get(a, [])[:-1]
            piles[b] = [*piles.get(b, []), value]
        elif kind == events.ROUND_BEGAN:
            piles = {}
        elif kind == events.MOVED and first + index in moves and _is_trial(layout, value):
            move, entry = layout.moves[value], moves[first + index]
            on = piles[move.zone][-1] if piles.get(move.zone) else NONE
            sequel = seen[index + 1]
            accepted = sequel[0] == events.CARD and sequel[2] == move.zone
            out_of_turn = b not in (a, NONE)
            entry["trial"] = {
                "card": names[move.card],
                "on": None if on == NONE else names[on],
                "accepted": accepted,
                "out_of_turn": out_of_turn,
                "effects": _effects(layout, seen, index + 1) if accepted else [],
            }
            said = fill(
                _trial_words(accepted, on != NONE, out_of_turn),
                card=labels[move.card],
                top="" if on == NONE else labels[on],
            )
            entry["text"], entry["bubble"] = by_seat(said, a), said


def _trial_words(accepted: bool, is_on_card: bool, out_of_turn: bool) -> str:
    if accepted and is_on_card:
        if out_of_turn:
            return did("{seat} played {card} on {top} out of turn.")
        return did("{seat} played {card} on {top}.")
    if accepted:
        if out_of_turn:
            return did("{seat} played {card} out of turn.")
        return did("{seat} played {card}.")
    if is_on_card:
        if out_of_turn:
            return did("{seat} tried {card} on {top} out of turn, and it was refused.")
        return did("{seat} tried {card} on {top}, and it was refused.")
    if out_of_turn:
        return did("{seat} tried {card} out of turn, and it was refused.")
    return did("{seat} tried {card}, and it was refused.")


def _effects(layout: Layout, seen: list[Event], start: int) -> list[str]:
    """What happened from `start` until the next move, or the end of the round."""
    found: list[str] = []
    drawn = 0
    for index in range(start, len(seen)):
        kind, a, _, value = seen[index]
        if kind in (events.MOVED, events.MOVED_SECRETLY, events.ROUND_ENDED):
            break
        if kind == events.NOTED and layout.notes[a].effect:
            found.append(fill(layout.notes[a].effect, n=value))
        elif kind == events.CARD and a == layout.stacks[0].number:
            drawn += 1
    if drawn:
        # Translators: a tiny tag under a card. It made the next player draw {n} cards.
        found.append(say_n("next draws {n}", "next draws {n}", n=drawn))
    return found


def _is_trial(layout: Layout, move: int) -> bool:
    return layout.moves[move].card != NONE and layout.moves[move].kind == layout.trial_kind


def cards_left_words(counts: list[int]) -> str:
    """A sentence for a round's summary, from each seat's number of cards."""
    # Translators: it opens the sentence "Ann had 3 cards left, Bo had none and Cy had 5."
    first = (
        say_n("{seat} had {n} card left", "{seat} had {n} cards left", seat=who(0), n=counts[0])
        if counts[0]
        else say("{seat} had no cards left", seat=who(0))
    )
    # Translators: it comes later in the sentence "Ann had 3 cards left, Bo had none and Cy had 5."
    rest = [
        say_n("{seat} had {n}", "{seat} had {n}", seat=who(seat), n=counts[seat])
        if counts[seat]
        else say("{seat} had none", seat=who(seat))
        for seat in range(1, len(counts))
    ]
    return say_as("a list as a sentence", "{list}.", list=listed([first, *rest]))


def _transfer(layout: Layout, number: int, event: Event, count: int) -> TransferJson:
    return {
        "n": number,
        "kind": "deal" if event[0] == events.DEALT else "cards",
        "text": "",
        "from": layout.zones[event[1]].name,
        "to": layout.zones[event[2]].name,
        "count": count,
        "cards": [],
    }


def _add_card(layout: Layout, entry: TransferJson, event: Event, told: int, mover: int) -> None:
    kind, source, target, card = event
    deck = layout.deck
    entry["count"] += 1
    if card != NONE:
        entry["cards"].append(deck.names[card])
    origin, zone = layout.zones[source], layout.zones[target]
    is_passed = origin.layout == zone.layout == "fan" and origin.owner != zone.owner
    is_passed &= NONE not in (origin.owner, zone.owner) and source != told
    is_turned = origin.eyes == 0 or (source == target and origin.layout == "stack")
    # A card that the rules take from a hidden hand and lay face up. The mover's own is their move.
    own = layout.hands[mover].number
    is_bared = origin.layout == "fan" and origin.eyes >= 0 > zone.eyes and not is_passed
    is_bared &= NONE not in (mover, origin.owner) and source not in (told, own)
    if kind == events.DEALT or not (is_passed or is_turned or is_bared):
        return
    labels = commas([deck.labels[deck.numbers[name]] for name in entry["cards"]])
    seat, what = who(zone.owner), labels or n_cards(entry["count"])
    # Translators: {cards} is either "Q♥, 7♣" or "2 cards".
    if is_passed:
        giver = who(origin.owner)
        entry["text"] = say("{seat} got {cards} from {giver}.", seat=seat, cards=what, giver=giver)
    elif is_bared:
        entry["text"] = say("{seat} turned up {cards}.", seat=who(origin.owner), cards=labels)
    elif zone.layout == "fan":
        entry["text"] = say("{seat} drew {cards}.", seat=seat, cards=what)
    elif labels and zone.owner != NONE:
        entry["text"] = say("{seat} turned up {cards}.", seat=seat, cards=labels)
    elif labels:
        entry["text"] = say("Turned up: {cards}.", cards=labels)


def _all_cards(layout: Layout, number: int, event: Event, received: list[int]) -> TransferJson:
    """Only those to whom the cards are new are told of them."""
    entry = _transfer(layout, number, event, event[3])
    giver, taker = layout.zones[event[1]].owner, layout.zones[event[2]].owner
    entry["cards"] = [layout.deck.names[card] for card in received]
    cards = commas([layout.deck.labels[card] for card in received])
    if received and layout.zones[event[2]].layout != "fan":
        if giver != NONE:
            entry["text"] = say("{seat} turned up {cards}.", seat=who(giver), cards=cards)
    elif received and taker != NONE:
        seat = who(taker)
        if giver in (NONE, taker):
            entry["text"] = say("{seat} got {cards}.", seat=seat, cards=cards)
        else:
            entry["text"] = say(
                "{seat} got {cards} from {giver}.", seat=seat, cards=cards, giver=who(giver)
            )
    return entry


def _entry(layout: Layout, memory: Memory, number: int, event: Event) -> Entry:
    kind, a, b, value = event
    if kind == events.ALL_CARDS:
        return _all_cards(layout, number, event, memory.received(number))
    if kind in (events.MOVED, events.MOVED_SECRETLY):
        spec = layout.moves[b if value == NONE else value]
        said = spec.secret if value == NONE else spec.said
        move = spec.text.split()[0] if value == NONE else spec.text
        move = "hidden" if value == NONE and move in layout.deck.numbers else move
        text = by_seat(said, a) if said else ""
        entry: MoveJson = {"n": number, "kind": "move", "text": text, "seat": a, "move": move}
        if spec.role and value != NONE:
            entry["role"] = spec.role
        if said and "{" not in said:
            entry["bubble"] = said
        return entry
    if kind == events.SHUFFLED:
        return {"n": number, "kind": "shuffle", "text": "", "zone": layout.zones[a].name}
    if kind == events.NOTED:
        note = layout.notes[a]
        cards = n_cards(value) if value else say("no cards")
        text = fill(note.said, seat=who(b), n=value, cards=cards)
        told: NoteJson = {"n": number, "kind": "note", "text": text, "seat": b, "name": note.name}
        if "{n}" in note.said or "{cards}" in note.said:
            told["count"] = value
        return told
    if kind == events.ROUND_BEGAN:
        text = say("A new deal, by {seat}.", seat=who(a))
        return {"n": number, "kind": "start", "text": text, "round": value}
    result = memory.rounds[value]
    return {
        "n": number,
        "kind": "round",
        "text": result.said,
        "round": result.number,
        "winner": result.winner,
        "blocked": result.blocked,
        "cards_left": list(result.cards_left),
        "gains": list(result.gains),
        "scores": list(result.scores),
        "counts": [line for count in result.counts for line in _count(layout, count)],
        "revealed": [
            {"text": text, "words_of": None if move == NONE else move}
            for text, move in result.revealed
        ],
    }


def _shown(layout: Layout, number: int, event: Event, run: list[int]) -> Entry:
    _, zone, to, card = event
    spec, seats = layout.zones[zone], [s for s in range(int(layout.players)) if (to >> s) & 1]
    if card != NONE:
        what = commas([layout.deck.labels[each] for each in run])
    else:
        what = say("a card") if len(run) == 1 else n_cards(len(run))
    seat, others = who(spec.owner), [s for s in seats if s != spec.owner]
    text = ""
    if to < 0:
        text = say("{seat} showed {card} to everyone.", seat=seat, card=what)
    elif others:
        text = say("{seat} showed {card} to {seats}.", seat=seat, card=what, seats=who(*others))
    return {
        "n": number,
        "kind": "shown",
        "text": text,
        "zone": spec.name,
        "seats": seats,
        "card": None if card == NONE else layout.deck.names[card],
    }


def _count(layout: Layout, count: Count) -> list[CountJson]:
    """The line, for each partner."""
    seat, points, why, number, cards, worths = count
    return [
        {
            "seat": ally,
            "text": fill(why, n=number),
            "points": points,
            "holder": number if cards and number != NONE else None,
            "cards": [layout.deck.names[card] for card in cards],
            "worths": list(worths),
        }
        for ally in bits.listed(layout.allies[seat])
    ]
