"""What one seat knows, as a row of float32 numbers laid out from the game's `Layout` alone.

Seats are counted leftwards from the viewer.
"""

from collections import Counter
from typing import Final

from mypy_extensions import i64

from dozen.engine import bits
from dozen.engine.agents.recent_moves import RecentMoves
from dozen.engine.agents.row import LARGEST, Row, Segment
from dozen.engine.arrays import vec
from dozen.engine.layout import (
    DEALER,
    EVERYONE,
    NOBODY,
    NONE,
    OWNER,
    Layout,
    RegisterSpec,
    ZoneSpec,
)
from dozen.engine.parts.bag import Bag
from dozen.engine.parts.log import Memory, memory_of
from dozen.engine.parts.zones import Stack
from dozen.engine.table import Table


class Place:
    """Where a zone is written. With an `owner`, each seat has a row there."""

    def __init__(self, owner: i64, at: i64, cards_at: i64 = NONE, top_at: i64 = NONE) -> None:
        self.owner = owner
        self.at = at
        self.cards_at = cards_at
        self.top_at = top_at


class Value:
    """Where and how a register is written. With an `owner`, each seat has a row there."""

    def __init__(self, register: i64, spec: RegisterSpec, owner: i64, at: i64) -> None:
        self.register = register
        self.owner: i64 = NONE if spec.seen_by == OWNER else owner
        self.at = at
        self.seen_by = spec.seen_by
        self.knower = spec.owner
        self.seats = spec.seats
        self.choices: i64 = spec.choices
        self.flags: i64 = spec.flags


class Encoder:
    """Reads only what the viewer may see, so a true table and its concealed copy encode alike."""

    def __init__(self, layout: Layout, history: i64 = 0) -> None:
        self.layout = layout
        self.players: Final = layout.players
        self.width: i64 = len(layout.deck.names)
        self.size: i64 = 0
        self.parts: list[Segment] = []
        self.deck: Final = Bag()
        for card in layout.deck.cards:
            self.deck.add(card)
        players = int(layout.players)
        self.seats = [f"+{steps}" for steps in range(players)]
        self.seat_at = self._flags("seat", [], [str(seat) for seat in range(players)])
        self.turn_at = self._flags("to_move", [], self.seats)
        self.dealer_at = self._flags("dealer", [], self.seats)
        self.debtor_at = self._flags("owes_call", [], self.seats)
        self.direction_at = self._flags("direction", [], ["left", "right"])
        self.round_at = self._numbers("round", [])
        self.scores_at = self._numbers("scores", [players])
        self.unseen_at = self._cards("unseen", [])
        self.stacks: Final = vec[Place](self._lay_out_zones(layout.stacks, True))
        self.hands: Final = vec[Place](self._lay_out_zones(layout.hands, False))
        melds = [len(layout.melds)]
        self.meld_cards_at = self._cards("melds.cards", melds)
        self.meld_owner_at = self._flags("melds.owner", melds, self.seats)
        self.meld_form_at = self._add(
            "melds.form", melds, ["size", "shape", "first", "last"], -LARGEST, LARGEST
        )
        self.values: Final = vec[Value](self._lay_out_registers())
        self.awaited_at = (
            self._flags("waiting_for", [], self.seats) if layout.moves_at_once else NONE
        )
        self.recent = RecentMoves(layout, history, self.size)
        self.parts += self.recent.parts
        self.size = self.recent.stop

    def encode(self, t: Table, seat: i64, memory: Memory | None = None) -> bytearray:
        """A new observation for `seat`. A table without a log needs the seat's `memory`."""
        row = Row(self.size)
        self.write(row, t, seat, memory)
        return bytearray(row.data)

    def write(self, row: Row, t: Table, seat: i64, memory: Memory | None) -> None:
        """A spectator counts seats from seat 0."""
        origin: i64 = 0
        if seat < self.players:
            origin = seat
            row.flag(self.seat_at + seat)
        self._put_seat(row, self.turn_at, seat if t.may_move(seat) else t.turn, origin)
        if t.awaited:
            for awaited in bits.listed(t.awaited):
                self._put_seat(row, self.awaited_at, awaited, origin)
        self._put_seat(row, self.dealer_at, t.dealer, origin)
        self._put_seat(row, self.debtor_at, t.debtor, origin)
        row.flag(self.direction_at if t.direction > 0 else self.direction_at + 1)
        row.number(self.round_at, t.round)
        other: i64
        for other in range(self.players):
            row.number(self.scores_at + self._row(other, origin), t.scores[other])
        row.unseen.assign(self.deck)
        self._put_stacks(row, t, seat, origin)
        self._put_hands(row, t, seat, origin)
        if t.melds:
            self._put_melds(row, t, origin)
        row.cards(self.unseen_at, row.unseen)
        self._put_values(row, t, seat, origin)
        if self.recent.length:
            self.recent.write(row, memory or memory_of(t.log, seat), seat)

    def _row(self, owner: i64, origin: i64) -> i64:
        if owner == NONE:
            return 0
        return owner - origin if owner >= origin else owner - origin + self.players

    def _put_seat(self, row: Row, at: i64, seat: i64, origin: i64) -> None:
        if 0 <= seat < self.players:
            row.flag(at + self._row(seat, origin))

    def _put_stacks(self, row: Row, t: Table, seat: i64, origin: i64) -> None:
        for index, stack in enumerate(t.stacks):
            if stack.size and stack.spec.part_of != NONE:
                self._put_part(row, stack, t.stacks[stack.spec.part_of], seat, origin)
            elif stack.size:
                self._put_stack(row, stack, self.stacks[index], seat, origin)

    def _put_hands(self, row: Row, t: Table, seat: i64, origin: i64) -> None:
        for index, hand in enumerate(t.hands):
            if hand.size:
                seen = hand.bag if bits.has(hand.spec.eyes, seat) else hand.memo(seat)
                self._put_zone(row, hand.size, seen, self.hands[index], origin)

    def _put_values(self, row: Row, t: Table, seat: i64, origin: i64) -> None:
        for value in self.values:
            if value.seen_by == EVERYONE or seat == (
                t.dealer if value.seen_by == DEALER else value.knower
            ):
                self._put_value(row, value, t[value.register], origin)

    def _put_stack(self, row: Row, stack: Stack, place: Place, seat: i64, origin: i64) -> None:
        hidden, depth = stack.hidden_from(seat), stack.spec.depth
        remembered = stack.memo(seat)
        if hidden == stack.size:
            self._put_zone(row, stack.size, remembered, place, origin)
            return
        known = stack.tally()
        if remembered is not None:
            row.known.assign(known)
            known = row.known
            known.add_all(remembered)
        first = self._row(place.owner, origin) * depth
        for under in range(min(depth, stack.size - hidden)):
            row.flag(place.top_at + (first + under) * self.width + stack.top(under))
        self._put_zone(row, stack.size, known, place, origin)

    def _put_part(self, row: Row, part: Stack, rest: Stack, seat: i64, origin: i64) -> None:
        """Write over `rest`, which came earlier, with its face-up `part` counted in."""
        place, known, remembered = self.stacks[part.spec.part_of], row.known, rest.memo(seat)
        line = self._row(place.owner, origin)
        known.assign(part.tally())
        row.unseen.drop_all(known)
        if remembered is not None:
            known.add_all(remembered)
        row.number(place.at + line, rest.size + part.size)
        row.cards(place.cards_at + line * self.width, known)

    def _put_zone(self, row: Row, size: i64, known: Bag | None, place: Place, origin: i64) -> None:
        line = self._row(place.owner, origin)
        row.number(place.at + line, size)
        if known is not None:
            row.cards(place.cards_at + line * self.width, known)
            row.unseen.drop_all(known)

    def _put_melds(self, row: Row, t: Table, origin: i64) -> None:
        index: i64
        for index, meld in enumerate(t.melds):
            form_at = self.meld_form_at + 4 * index
            row.cards(self.meld_cards_at + index * self.width, meld.bag)
            row.unseen.drop_all(meld.bag)
            self._put_seat(row, self.meld_owner_at + index * self.players, meld.owner, origin)
            row.number(form_at, meld.size)
            row.number(form_at + 1, meld.shape)
            if meld.size:
                row.number(form_at + 2, meld.numbers[0])
                row.number(form_at + 3, meld.numbers[-1])

    def _put_value(self, row: Row, value: Value, number: i64, origin: i64) -> None:
        line = self._row(value.owner, origin)
        if value.seats:
            self._put_seat(row, value.at + line * self.players, number, origin)
        elif value.choices:
            if 0 <= number < value.choices:
                row.flag(value.at + line * value.choices + number)
        elif value.flags:
            row.flags(value.at + line * value.flags, number & ((1 << value.flags) - 1))
        else:
            row.number(value.at + line, number)

    # Laying out the parts.

    def _add(self, name: str, rows: list[int], labels: list[str], low: int, high: int) -> i64:
        while name in [part.name for part in self.parts]:
            name += "'"
        part = Segment(name, self.size, rows, labels, low, high)
        if part.stop > part.start:
            self.parts.append(part)
        self.size = part.stop
        return part.start

    def _flags(self, name: str, rows: list[int], labels: list[str]) -> i64:
        return self._add(name, rows, labels, 0, 1)

    def _numbers(self, name: str, rows: list[int]) -> i64:
        return self._add(name, rows, [], -LARGEST, LARGEST)

    def _cards(self, name: str, rows: list[int]) -> i64:
        return self._add(name, rows, self.layout.deck.names, 0, max(self.layout.deck.copies))

    def _lay_out_zones(self, specs: list[ZoneSpec], ordered: bool) -> list[Place]:
        stems = [spec.name.removesuffix(str(spec.owner)) for spec in specs]
        kinds = [(stems[at], spec.depth, spec.eyes == 0) for at, spec in enumerate(specs)]
        places: list[Place] = []
        for at, first in enumerate(self._families(list(kinds), [spec.owner for spec in specs])):
            spec = specs[at]
            if spec.part_of != NONE:
                places.append(places[spec.part_of])
                continue
            if first not in (NONE, at):
                like = places[first]
                places.append(Place(spec.owner, like.at, like.cards_at, like.top_at))
                continue
            name, rows = (spec.name, []) if first == NONE else (stems[at], [int(self.players)])
            place = Place(NONE if first == NONE else spec.owner, self.size)
            self._add(f"{name}.size", rows, [], 0, len(self.layout.deck.cards))
            place.cards_at = self._cards(f"{name}.cards", rows)
            if ordered and spec.eyes:
                place.top_at = self._flags(
                    f"{name}.top", [*rows, spec.depth], self.layout.deck.names
                )
            places.append(place)
        return places

    def _lay_out_registers(self) -> list[Value]:
        specs = self.layout.registers
        kinds = [(spec.name, spec.choices, spec.flags, spec.seats, spec.seen_by) for spec in specs]
        places: list[Value] = []
        for at, first in enumerate(self._families(list(kinds), [spec.owner for spec in specs])):
            spec = specs[at]
            if first not in (NONE, at):
                places.append(Value(at, spec, spec.owner, places[first].at))
                continue
            name = f"values.{spec.name}"
            rows = [] if first == NONE or spec.seen_by == OWNER else [int(self.players)]
            labels = self.seats if spec.seats else list(map(str, range(spec.choices or spec.flags)))
            start: i64 = NONE
            if spec.seen_by != NOBODY:
                start = self._flags(name, rows, labels) if labels else self._numbers(name, rows)
            places.append(Value(at, spec, NONE if first == NONE else spec.owner, start))
        return [place for place in places if place.at != NONE]

    def _families(self, kinds: list[object], owners: list[int]) -> list[int]:
        """For each item, the first of its kind if every seat owns exactly one; else NONE."""
        owned = Counter(zip(kinds, owners, strict=True))
        firsts: list[int] = []
        for kind in kinds:
            each_has_one = all(owned[kind, seat] == 1 for seat in range(int(self.players)))
            firsts.append(kinds.index(kind) if each_has_one and not owned[kind, NONE] else NONE)
        return firsts
