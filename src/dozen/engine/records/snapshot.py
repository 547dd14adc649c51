"""A table as plain data, for pickling and for comparing."""

from typing import Any

from mypy_extensions import i64

from dozen.engine import bits
from dozen.engine.arrays import vec
from dozen.engine.chance import Shuffler
from dozen.engine.layout import Layout
from dozen.engine.table import Table, empty_table


def dump(t: Table) -> tuple[Any, ...]:
    zones = []
    for zone in [*t.stacks, *t.hands]:
        memos = [(seat, zone.memos[seat].cards()) for seat in bits.listed(zone.knowers)]
        zones.append((zone.cards(), zone.veiled, memos))
    melds = [(meld.owner, meld.shape, meld.cards(), list(meld.numbers)) for meld in t.melds]
    seats = [t.turn, t.dealer, t.direction, t.debtor, t.winners, t.watchers, t.awaited]
    clocks = [t.round, t.turns, t.moves]
    return zones, melds, list(t.registers), list(t.scores), seats, clocks, t.cut_off


def load(layout: Layout, shuffler: Shuffler, data: tuple[Any, ...]) -> Table:
    t = empty_table(layout, shuffler)
    zones, melds, registers, scores, seats, clocks, t.cut_off = data
    t.registers, t.scores = vec[i64](registers), list(scores)
    t.turn, t.dealer, t.direction, t.debtor, t.winners, t.watchers, t.awaited = seats
    t.round, t.turns, t.moves = clocks
    for zone, (cards, veiled, memos) in zip(t.zones(), zones, strict=True):
        zone.veiled = veiled
        for card in cards:
            zone.put(card)
        for seat, known in memos:
            for card in known:
                zone.open_memo(seat).add(card)
    for owner, shape, cards, numbers in melds:
        meld = t.open_meld(owner, shape)
        for card, number in zip(cards, numbers, strict=True):
            meld.insert(meld.size, card, number)
    return t
