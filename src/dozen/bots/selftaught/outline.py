"""The parts of any game, sorted so that what is learned of one holds for those like it."""

from typing import Final

from mypy_extensions import i64

from dozen.bots.bare import Playout
from dozen.engine import bits
from dozen.engine.chance import Rng, Seeded
from dozen.engine.layout import EVERYONE, NONE, OWNER, Move, ZoneSpec
from dozen.engine.parts.choices import Choices
from dozen.engine.parts.zones import Stack
from dozen.engine.rules import Rules
from dozen.engine.table import Table

FEW: Final = 7  # cards in a hand, up to which its best suit is looked at
MOST_SORTS: Final = 40
MOST_ROWS: Final = 20
MOST_SHARED: Final = 10
MOST_REGISTERS: Final = 8
_MOST_BANDS: Final = 8
_MOST_PLACES: Final = 16
_SURVEY: Final = 600  # random moves


class Likeness:
    """By card: its rank and suit, and the sets of cards that are like it in some way."""

    def __init__(self, rules: Rules) -> None:
        deck = rules.deck
        every = list(range(len(deck.names)))
        # A card with no number is a rank of its own, above the others.
        top = max(deck.ranks) + 1
        self.numbers = [top + card if deck.ranks[card] < 0 else deck.ranks[card] for card in every]
        ladder = sorted({self.numbers[card] for card in deck.cards})
        self.ranks = [len([one for one in ladder if one < number]) for number in self.numbers]
        self.quarters = [min(4 * rank // len(ladder), 3) for rank in self.ranks]
        self.suits = [suit + 1 for suit in deck.suits]
        self.has_copies = max(deck.copies) > 2
        self.of_number: dict[int, int] = {}
        self.of_suit = [0] * (bits.WIDTH + 2)
        for card in every:
            number = self.numbers[card]
            self.of_number[number] = self.of_number.get(number, 0) | 1 << card
            self.of_suit[self.suits[card]] |= 1 << card
        self.same_rank = [self.of_number[number] for number in self.numbers]
        self.same_suit = [self.of_suit[suit] for suit in self.suits]
        self.next_to = [self._apart(card, 1) for card in every]
        self.near = [self._apart(card, 2) for card in every]
        is_standard = deck.style == "standard"
        heights = [14 if is_standard and number == 1 else number for number in self.numbers]
        self.above = [sum([1 << one for one in every if heights[one] > its]) for its in heights]
        self.faces = [max(min(height, 10), 0) for height in heights]
        self.higher = [
            sum([1 << one for one in every if self.ranks[one] > it]) for it in self.ranks
        ]
        cut = sorted([heights[card] for card in deck.cards])[2 * len(deck.cards) // 3]
        self.high: i64 = sum([1 << card for card in every if heights[card] > cut])

    def matched(self, cards: i64) -> i64:
        """How many of the cards are among three of a rank, or three in a row of a suit."""
        found: i64 = 0
        for card in bits.listed(cards):
            fellows: i64 = cards & self.same_rank[card]
            beside: i64 = cards & self.next_to[card]
            if bits.count(fellows) > 2:
                found |= fellows
            if beside & (beside - 1):
                found |= beside | 1 << card
        return bits.count(found)

    def heaviest(self, cards: i64) -> i64:
        """Those of the cards that are of the suit with the most pips among them."""
        found: i64 = 0
        most: i64 = -1
        while cards:
            suit: i64 = cards & self.same_suit[bits.lowest(cards)]
            cards &= ~suit
            pips = self.pips(suit)
            if pips > most:
                found, most = suit, pips
        return found

    def pips(self, cards: i64) -> i64:
        """With a picture or a standard ace as 10."""
        found: i64 = 0
        while cards:
            found += self.faces[bits.lowest(cards)]
            cards &= cards - 1
        return found

    def _apart(self, card: int, steps: int) -> int:
        ranks = self.ranks
        suit = bits.listed(self.same_suit[card])
        return sum([1 << other for other in suit if abs(ranks[other] - ranks[card]) == steps])


class Outline:
    """Zones are counted as in `Table.zones()`. A row is a zone of which each seat has one."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.cards = Likeness(rules)
        self.specs = specs = rules.stacks + rules.hands
        seats = list(range(int(rules.players)))
        order = list(range(len(rules.stacks), len(specs))) + list(range(len(rules.stacks)))
        owned = [[at for at in order if specs[at].owner == seat] for seat in seats]
        rows = min([MOST_ROWS] + [len(zones) for zones in owned])
        self.own = [zones[:rows] for zones in owned]  # by seat and row; the hand is row 0
        self.shared = [at for at in order if specs[at].owner == NONE][:MOST_SHARED]
        self.registers = [_registers(rules, seat) for seat in seats]
        # By move, with one more at the end for letting a chance go by.
        count = len(rules.moves) + 1
        self.sorts = [0] * count  # moves of a sort share their weights
        self.bands = [0] * count  # those of a band also suit the same positions
        self.aims = [NONE] * count  # the seat that it is aimed at
        self.places = [NONE] * count  # the row that it concerns, or MOST_ROWS + a shared zone
        self.turns = [0] * count  # its number within its sort
        self.sort_count = 1
        self.asks = False  # whether some moves name a value and a seat
        families = _families(rules)
        touched = _survey(self)
        for family in families:
            self._enter(family, touched)
        self.is_place = [row in self.places for row in range(rows)]
        self.spots = [self.is_place[:row].count(True) for row in range(rows)]  # among the places
        self.rival_rows = [row for row in range(rows) if not self.is_place[row]][:4]

    def _new_sort(self) -> int:
        self.sort_count = min(self.sort_count + 1, MOST_SORTS)
        return self.sort_count - 1

    def _enter(self, family: list[int], touched: dict[int, list[list[int]]]) -> None:
        moves, sort = self.rules.moves, self._new_sort()
        variants: dict[tuple[int, int, int], list[int]] = {}
        for number in family:
            move = moves[number]
            key = (move.value, move.target, move.zone) if move.cards else (number, 0, 0)
            variants.setdefault(key, []).append(number)
        groups = list(variants.values())
        places = _places(groups, touched)
        aims = aims_of(self.rules, family)
        is_plain = not moves[family[0]].cards and max(places) == NONE and max(aims) == NONE
        count = min(len(groups), _MOST_BANDS) if is_plain else 1
        bands = [sort] + [self._new_sort() for _ in range(count - 1)]
        for at, group in enumerate(groups):
            for number in group:
                self.sorts[number], self.bands[number] = sort, bands[at * count // len(groups)]
                self.places[number], self.turns[number] = places[at], at % 64
        for at, number in enumerate(family):
            self.aims[number] = aims[at]
        self.asks = self.asks or _is_asking(self.rules, family)


def has_asks(rules: Rules) -> bool:
    """Whether a seat can ask another for something by name, which is worth remembering."""
    return any(_is_asking(rules, family) for family in _families(rules))


def aims_of(rules: Rules, family: list[int]) -> list[int]:
    """The seat that each move is aimed at, if the moves of the family differ in that."""
    moves = [rules.moves[number] for number in family]
    owners: list[int] = [NONE if it.zone == NONE else rules.zones[it.zone].owner for it in moves]
    targets: list[int] = [move.target for move in moves]
    for seats in (owners, targets):
        if set(seats) - {NONE} == set(range(int(rules.players))):
            return seats
    return [NONE] * len(family)


def _is_asking(rules: Rules, family: list[int]) -> bool:
    values = {rules.moves[number].value for number in family}
    return len(values) > 1 and max(aims_of(rules, family)) != NONE


def _families(rules: Rules) -> list[list[int]]:
    found: dict[tuple[int, str, str], list[int]] = {}
    for number, move in enumerate(rules.moves):
        found.setdefault(_family_of(move), []).append(number)
    return list(found.values())


def _family_of(move: Move) -> tuple[int, str, str]:
    return move.kind, move.role, move.sort if move.cards else ""


def _registers(rules: Rules, seat: int) -> list[int]:
    """Those that a seat can read: everyone's first, and then its own."""
    specs = list(enumerate(rules.registers))
    shared = [at for at, spec in specs if spec.owner == NONE and spec.seen_by == EVERYONE]
    own = [at for at, spec in specs if spec.owner == seat and spec.seen_by in (EVERYONE, OWNER)]
    return (shared[: MOST_REGISTERS - min(len(own), 3)] + own)[:MOST_REGISTERS]


def is_unseen(spec: ZoneSpec) -> bool:
    return spec.eyes == 0


class _Surveyor(Playout):
    """Plays at random, and notes which of the mover's and the shared zones each move changes."""

    def __init__(self, outline: Outline) -> None:
        super().__init__(outline.rules, Rng(0))
        self.outline = outline
        self.touched: dict[int, list[list[int]]] = {}
        self.move: i64 = NONE

    def pick(self, t: Table, choices: Choices) -> i64:
        self.move = super().pick(t, choices)
        return self.move

    def watch(self, t: Table) -> None:
        seat, deal = t.turn, t.round
        before = self._tops(t, seat)
        self.move = NONE
        self.run(t, t.moves + 1)
        if self.move != NONE and t.round == deal and t.turn != NONE:
            changed = [place for place, top in self._tops(t, seat).items() if top != before[place]]
            self.touched.setdefault(self.move, []).append(changed)

    def _tops(self, t: Table, seat: i64) -> dict[int, tuple[int, int, int]]:
        zones, tops = t.zones(), dict[int, tuple[int, int, int]]()
        places = list(enumerate(self.outline.own[seat]))
        places += [(MOST_ROWS + index, at) for index, at in enumerate(self.outline.shared)]
        for place, at in places:
            zone = zones[at]
            if isinstance(zone, Stack) and not is_unseen(zone.spec):
                tops[place] = (zone.size, zone.veiled, zone.top() if zone.size else NONE)
        return tops


def _survey(outline: Outline) -> dict[int, list[list[int]]]:
    surveyor, dealer = _Surveyor(outline), Seeded(Rng(0, 1))
    t: Table | None = None
    for _ in range(_SURVEY):
        try:
            if t is None or t.turn == NONE:
                t = outline.rules.new_table(dealer, False)
            surveyor.watch(t)
        except Exception:  # a fault in the rules is for a real game to report
            t = None
    return surveyor.touched


def _places(groups: list[list[int]], touched: dict[int, list[list[int]]]) -> list[int]:
    """For each group of moves, the zone that it mostly changes and the others mostly don't."""
    found = [NONE] * len(groups)
    if len(groups) > _MOST_PLACES:
        return found
    seen = [[each for number in group for each in touched.get(number, [])] for group in groups]
    for at, own in enumerate(seen):
        others = [each for index, its in enumerate(seen) if index != at for each in its]
        best = 0.5
        for place in own[0] if len(own) > 1 and others else []:
            lead = _share(own, place) - _share(others, place)
            if lead > best:
                found[at], best = place, lead
    return found


def _share(changes: list[list[int]], place: int) -> float:
    return len([each for each in changes if place in each]) / len(changes)
