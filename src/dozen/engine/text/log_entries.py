"""Events as entries that a front end can print or animate."""

from dozen.engine import bits
from dozen.engine.layout import NONE, Layout
from dozen.engine.parts import log as events
from dozen.engine.parts.log import Count, Event, Memory
from dozen.engine.text.prose import listed
from dozen.engine.text.shapes import CountJson, Entry, MoveJson, NoteJson, TransferJson


def narrate(layout: Layout, memory: Memory, since: int) -> list[Entry]:
    entries: list[Entry] = []
    previous: Event = (NONE, NONE, NONE, NONE)
    told: int = NONE  # the hand whose cards the latest move's own words tell of
    for number, event in enumerate(memory.events(since), max(since, 0)):
        kind, a, b, _ = event
        if kind not in (events.CARD, events.DEALT):
            entries.append(_entry(layout, memory, number, event))
            if kind in (events.MOVED, events.MOVED_SECRETLY):
                move = layout.moves[b if event[3] == NONE else event[3]]
                told = layout.hands[a].number if move.cards and move.said else NONE
        else:
            if (kind, a, b) != (previous[0], previous[1], previous[2]):
                transfer = _transfer(layout, number, event, 0)
                entries.append(transfer)
            _add_card(layout, transfer, event, told)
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
            what = labels[move.card] + ("" if on == NONE else f" on {labels[on]}")
            what += " out of turn" if out_of_turn else ""
            said = f"played {what}" if accepted else f"tried {what}, and it was refused"
            entry["text"], entry["bubble"] = f"{{{a}}} {said}.", said


def _effects(layout: Layout, seen: list[Event], start: int) -> list[str]:
    """What happened from `start` until the next move, or the end of the round."""
    found: list[str] = []
    drawn = 0
    for index in range(start, len(seen)):
        kind, a, _, value = seen[index]
        if kind in (events.MOVED, events.MOVED_SECRETLY, events.ROUND_ENDED):
            break
        if kind == events.NOTED and layout.notes[a].effect:
            found.append(layout.notes[a].effect.format(n=value))
        elif kind == events.CARD and a == layout.stacks[0].number:
            drawn += 1
    return [*found, f"next draws {drawn}"] if drawn else found


def _is_trial(layout: Layout, move: int) -> bool:
    return layout.moves[move].card != NONE and layout.moves[move].kind == layout.trial_kind


def plural(count: int, noun: str = "card") -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def cards_left_words(counts: list[int]) -> str:
    """A sentence for a round's summary, from each seat's number of cards."""
    first = f"{{0}} had {plural(counts[0]) if counts[0] else 'no cards'} left"
    rest = [f"{{{seat}}} had {counts[seat] or 'none'}" for seat in range(1, len(counts))]
    return f"{listed([first, *rest])}."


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


def _add_card(layout: Layout, entry: TransferJson, event: Event, told: int) -> None:
    kind, source, target, card = event
    deck = layout.deck
    entry["count"] += 1
    if card != NONE:
        entry["cards"].append(deck.names[card])
    origin, zone = layout.zones[source], layout.zones[target]
    is_passed = origin.layout == zone.layout == "fan" and origin.owner != zone.owner
    is_passed &= NONE not in (origin.owner, zone.owner) and source != told
    is_turned = origin.eyes == 0 or (source == target and origin.layout == "stack")
    if kind == events.DEALT or not (is_passed or is_turned):
        return
    labels = ", ".join([deck.labels[deck.numbers[name]] for name in entry["cards"]])
    if is_passed:
        what = labels or plural(entry["count"])
        entry["text"] = f"{{{zone.owner}}} got {what} from {{{origin.owner}}}."
    elif zone.layout == "fan":
        entry["text"] = f"{{{zone.owner}}} drew {labels or plural(entry['count'])}."
    elif labels and zone.owner != NONE:
        entry["text"] = f"{{{zone.owner}}} turned up {labels}."
    elif labels:
        entry["text"] = f"Turned up: {labels}."


def _entry(layout: Layout, memory: Memory, number: int, event: Event) -> Entry:
    kind, a, b, value = event
    if kind == events.ALL_CARDS:
        return _transfer(layout, number, event, value)
    if kind in (events.MOVED, events.MOVED_SECRETLY):
        spec = layout.moves[b if value == NONE else value]
        said = spec.secret if value == NONE else spec.said
        move = spec.text.split()[0] if value == NONE else spec.text
        move = "hidden" if value == NONE and move in layout.deck.numbers else move
        text = f"{{{a}}} {said}." if said else ""
        entry: MoveJson = {"n": number, "kind": "move", "text": text, "seat": a, "move": move}
        if spec.role and value != NONE:
            entry["role"] = spec.role
        if said and "{" not in said:
            entry["bubble"] = said
        return entry
    if kind == events.SHOWN:
        return _shown(layout, number, event)
    if kind == events.SHUFFLED:
        return {"n": number, "kind": "shuffle", "text": "", "zone": layout.zones[a].name}
    if kind == events.NOTED:
        note = layout.notes[a]
        text = note.said.format(
            seat=f"{{{b}}}", n=value, cards=plural(value) if value else "no cards"
        )
        told: NoteJson = {"n": number, "kind": "note", "text": text, "seat": b, "name": note.name}
        if "{n}" in note.said or "{cards}" in note.said:
            told["count"] = value
        return told
    if kind == events.ROUND_BEGAN:
        return {"n": number, "kind": "start", "text": f"A new deal, by {{{a}}}.", "round": value}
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


def _shown(layout: Layout, number: int, event: Event) -> Entry:
    _, zone, to, card = event
    spec, seats = layout.zones[zone], [s for s in range(int(layout.players)) if (to >> s) & 1]
    what = "a card" if card == NONE else layout.deck.labels[card]
    whom = "everyone" if to < 0 else listed([f"{{{s}}}" for s in seats if s != spec.owner])
    return {
        "n": number,
        "kind": "shown",
        "text": f"{{{spec.owner}}} showed {what} to {whom}." if whom else "",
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
            "text": why.replace("{n}", str(number)),
            "points": points,
            "holder": number if cards and number != NONE else None,
            "cards": [layout.deck.names[card] for card in cards],
            "worths": list(worths),
        }
        for ally in bits.listed(layout.allies[seat])
    ]
