"""A concealed table in the words and shapes that a front end needs."""

from mypy_extensions import i64

from dozen.engine import bits
from dozen.engine.cards import JOKER
from dozen.engine.faces.printed import printed_faces
from dozen.engine.hidden.concealment import ends_batch, is_blind
from dozen.engine.layout import NONE
from dozen.engine.parts.zones import Hand, Meld, Zone
from dozen.engine.rules import Rules
from dozen.engine.table import Table
from dozen.engine.text import shapes
from dozen.engine.text.places import Places, arrange
from dozen.engine.text.refusals import refusal
from dozen.engine.text.standings import standings
from dozen.engine.words import who


class Common:
    """The part of a view that rests on nobody's own cards, with the rest left empty.

    Made from a spectator's table, it serves every seat, and holds nothing that it could leak.
    """

    def __init__(self, rules: Rules, t: Table) -> None:
        self.table = t
        zones = [_zone(rules, zone, t.players) for zone in _laid_out(t)]
        arrange(zones)
        found: shapes.ViewJson = {
            "game": rules.setup.game.id,
            "title": rules.setup.game.title,
            "deck": rules.deck.style,
            "players": t.players,
            "seat": None,
            "to_move": None,
            "race": t.turn != NONE and rules.is_race(t),
            "direction": None,
            "dealer": t.dealer,
            "round": t.round,
            "rounds": max(rules.rounds, t.round) if rules.rounds else None,
            "goal": rules.goal,
            "score_label": rules.score_label,
            "scores": list(t.scores),
            "standings": standings(rules, t),
            "is_over": t.turn == NONE,
            "cut_off": t.cut_off,
            "winners": bits.listed(t.winners),
            "call": None if rules.call == NONE else rules.label_of(t, rules.call),
            "owes_call": _seat(t.debtor),
            "may_owe_call": False,
            "prompt": "",
            "hand": [],
            "moves": [],
            "choices": [],
            "refusals": {},
            "notes": {},
            "zones": zones,
            "values": _values(t),
            "sheet": None,
            "suggestion": [],
        }
        if rules.deck.faces:
            found["faces"] = printed_faces(rules.deck.faces)
        if len(rules.sides) < t.players:
            found["sides"] = [bits.listed(side) for side in rules.sides]
        if t.awaited:
            found["waiting_for"] = bits.listed(t.awaited)
        self.json = found

    def serves(self, t: Table) -> bool:
        """Whether a seat's table of the same moment differs from this one only in its cards."""
        ours = self.table
        for register in t.layout.secret_registers:
            if t[register] != ours[register]:
                return False
        return t.turn == ours.turn and t.turns == ours.turns and t.direction == ours.direction


def present(
    rules: Rules, t: Table, seat: i64, moves: list[int], common: Common | None = None
) -> shapes.ViewJson:
    """Views that are given one `common` share its lists, so none of those may be changed."""
    if common is None or not common.serves(t):
        common = Common(rules, t)
    found = common.json.copy()
    zones = found["zones"] = found["zones"].copy()
    for at, zone in enumerate(_laid_out(t)):
        zones[at] = _as_known(rules, zone, seat, zones[at])
    if not is_blind(t, seat):
        found["to_move"], found["direction"] = _seat(t.turn), t.direction
    found["notes"], found["sheet"] = _notes(rules, t, seat, zones), _sheet(rules, t, seat)
    if seat >= t.players:
        return found
    hand = visible(rules, t.hands[seat], seat)
    found["seat"], found["hand"] = seat, [rules.deck.names[card] for card in hand]
    if moves:
        places = Places(rules, t, seat, zones)
        found["moves"] = [rules.texts[move] for move in moves]
        found["choices"] = [_choice(rules, t, seat, move, places) for move in moves]
    if moves and seat == t.turn:
        found["may_owe_call"] = rules.call != NONE and rules.may_owe_call(t, seat)
        found["prompt"] = rules.prompt(t, seat)
        found["refusals"] = _refusals(rules, t, seat, hand, moves)
        found["suggestion"] = [rules.texts[move] for move in rules.suggest(t, seat)]
    elif t.turn != NONE and seat != t.turn:
        found["prompt"] = rules.prompt_off_turn(t)
    return found


def visible(rules: Rules, zone: Zone, seat: i64) -> list[int]:
    """The cards of a zone that a table shows to `seat`, in the order shown."""
    hidden = zone.hidden_from(seat)
    if hidden == zone.size:
        return []
    cards = zone.cards()
    if isinstance(zone, Hand) and rules.hand_order:
        return sorted(cards, key=rules.hand_order.__getitem__)
    if isinstance(zone, Hand) and rules.sort_by_suit and not rules.deck.faces:
        # Clubs, diamonds, spades, hearts: the colours alternate.
        suits = [
            card for suit in (0, 1, 3, 2) for card in cards if card & 3 == suit and card < JOKER
        ]
        return suits + [card for card in cards if card >= JOKER]
    if zone.spec.layout == "stack":
        return cards[max(hidden, zone.size - zone.spec.depth) :]
    return cards[hidden:]


def _seat(seat: i64) -> int | None:
    return None if seat == NONE else seat


def _laid_out(t: Table) -> list[Zone]:
    return [zone for zone in t.zones() if zone.size or zone.spec.always]


def _zone(rules: Rules, zone: Zone, seat: i64) -> shapes.ZoneJson:
    spec = zone.spec
    found: shapes.ZoneJson = {
        "id": spec.name,
        "label": spec.label,
        "layout": spec.layout,
        "owner": _seat(zone.owner if isinstance(zone, Meld) else spec.owner),
        "face_up": bits.has(spec.eyes, seat),
        "depth": spec.depth,
        "size": zone.size,
        "cards": [rules.deck.names[card] for card in visible(rules, zone, seat)],
    }
    if spec.cell:
        found["cell"] = list(spec.cell)
    if isinstance(zone, Meld):
        found["numbers"] = list(zone.numbers)
    return found


def _as_known(rules: Rules, zone: Zone, seat: i64, public: shapes.ZoneJson) -> shapes.ZoneJson:
    """A zone as a spectator is shown it, with whatever more this seat sees or remembers."""
    found, face_up = public, bits.has(zone.spec.eyes, seat)
    if face_up != public["face_up"]:
        found = found.copy()
        found["face_up"] = face_up
        found["cards"] = [rules.deck.names[card] for card in visible(rules, zone, seat)]
    known = zone.memo(seat) if rules.shows_cards and isinstance(zone, Hand) else None
    if known is not None and known.names:
        found = found.copy()
        found["known"] = [rules.deck.names[card] for card in known.cards()]
    return found


def _choice(rules: Rules, t: Table, seat: i64, move: i64, places: Places) -> shapes.ChoiceJson:
    spec = rules.moves[move]
    zone = rules.zone_of(t, seat, move)
    found: shapes.ChoiceJson = {
        "move": spec.text,
        "label": rules.label_of(t, move),
        "cards": [rules.deck.names[card] for card in spec.cards],
        "zone": places.touched_by(move) if zone == NONE else rules.zones[zone].name,
        "role": spec.role,
        "parts": list(spec.parts),
        "ends_batch": ends_batch(rules, t, seat, move),
    }
    if sources := places.sources(move):
        found["sources"] = sources
    if spec.short:
        found["short"] = spec.short
    if spec.question:
        found["question"] = spec.question
    return found


def _refusals(
    rules: Rules, t: Table, seat: i64, hand: list[int], moves: list[int]
) -> dict[str, str]:
    usable = {card for move in moves for card in rules.moves[move].cards}
    return {
        rules.deck.names[card]: refusal(rules, t, seat, rules.first_moves[card])
        for card in hand
        if card not in usable and card in rules.first_moves
    }


def _notes(rules: Rules, t: Table, seat: i64, zones: list[shapes.ZoneJson]) -> dict[str, str]:
    shown = {name: rules.deck.numbers[name] for zone in zones for name in zone["cards"]}
    notes = {name: rules.card_note(t, seat, card) for name, card in shown.items()}
    return {name: note for name, note in notes.items() if note}


def _values(t: Table) -> list[shapes.ValueJson]:
    found: list[shapes.ValueJson] = []
    for register, spec in enumerate(t.layout.registers):
        if spec.label:
            value = t.registers[register]
            text = spec.words[value] if spec.words else str(value) if value else ""
            if spec.seats and not spec.words:
                text = who(value) if 0 <= value < t.players else ""
            if text:
                owner = _seat(spec.owner)
                found.append({"name": spec.name, "label": spec.label, "text": text, "owner": owner})
    return found


def _sheet(rules: Rules, t: Table, seat: i64) -> shapes.SheetJson | None:
    rows: list[shapes.RowJson] = [
        {
            "label": row.label,
            "seats": row.seats,
            "move": None if row.move == NONE else rules.moves[row.move].text,
            "words_of": None if row.words_of == NONE else row.words_of,
        }
        for row in rules.sheet(t, seat)
    ]
    return {"title": rules.sheet_title, "rows": rows} if rows else None
