"""The table as it stood at each move of the round, rebuilt from what one seat remembers."""

from typing import cast

from mypy_extensions import i64

from dozen.engine import bits
from dozen.engine.arrays import vec
from dozen.engine.hidden.concealment import STAND_IN
from dozen.engine.layout import NONE
from dozen.engine.parts import log as events
from dozen.engine.parts.zones import UNKNOWN, Hand
from dozen.engine.table import Table, empty_table


class Past:
    """`cards` lists each zone's, bottom first, with NONE for one that the viewer can't name."""

    def __init__(self, seen: Table, viewer: i64) -> None:
        self.seen = seen
        self.viewer = viewer
        self.cards: list[list[int]] = [[] for _ in seen.layout.zones]
        self.cards[0] = [NONE] * len(seen.layout.deck.cards)
        self.table = empty_table(seen.layout, STAND_IN)
        self.table.round = seen.round
        self.hands = self.table.hands.copy()
        self._stale = [True] * len(self.cards)
        self._is_stack = [False] * len(self.cards)
        for spec in seen.layout.stacks:
            self._is_stack[spec.number] = True

    def follow(self, kind: i64, a: i64, b: i64, value: i64) -> bool:
        """Take in an event. Returns False if it moves cards that were never there."""
        if kind == events.ALL_CARDS:
            if value > len(self.cards[a]):
                return False
            moved = self.cards[a][:value]
            self.cards[a] = self.cards[a][value:]
            if not self._is_stack[a]:
                moved = [NONE] * len(moved) if NONE in moved else sorted(moved)
            self.cards[b].extend(moved if self._sees(b) else [NONE] * len(moved))
        elif kind == events.CARD or kind == events.DEALT:
            if not self.cards[a]:
                return False
            self._take(a, value)
            if value == NONE:
                self.cards[b].insert(0, NONE)  # only a tuck puts an unseen card in a seen zone
            else:
                self.cards[b].append(value if self._sees(b) else NONE)
        elif kind == events.SHUFFLED:
            self.cards[a] = [NONE] * len(self.cards[a])
        else:
            return True
        self._stale[a] = True
        self._stale[b] = True
        return True

    def is_up_to_date(self) -> bool:
        """Whether the events have led to the viewer's table, as they do unless rules cheat."""
        return all(len(self.cards[zone.spec.number]) == zone.size for zone in self.seen.zones())

    def restore(self, values: list[int], seat: i64, turn: i64) -> Table:
        """The table on which `seat` is about to move, given that move's row of the log's trail."""
        t, layout = self.table, self.seen.layout
        t.set_public_values(values)
        t.turn = turn
        for register in layout.secret_registers:
            t.forget(register)
        for stack in t.stacks:
            if self._stale[stack.spec.number]:
                cards = self.cards[stack.spec.number]
                stack.fill(vec[i64](cards))
                stack.veiled = cards.count(NONE) if stack.spec.eyes < 0 else 0
        for index, hand in enumerate(self.hands):
            if self._stale[hand.spec.number]:
                self._refill(hand)
            known = NONE not in self.cards[hand.spec.number]
            # The mover's moves don't depend on a hand that it can't see, but for its size.
            unseen = not bits.has(hand.spec.eyes, seat)
            cast(list[object], t.hands)[index] = hand if known or unseen else UNKNOWN
        t.melds.clear()
        for spec in layout.melds:
            if self.cards[spec.number]:
                cast(list[object], t.melds).append(UNKNOWN)
        self._stale = [False] * len(self.cards)
        return t

    def hide(self, index: i64) -> None:
        cast(list[object], self.table.hands)[index] = UNKNOWN

    def _refill(self, hand: Hand) -> None:
        cards = self.cards[hand.spec.number]
        hand.bag.clear()
        hand.size = len(cards)
        for card in cards:
            if card != NONE:
                hand.bag.add(card)

    def _sees(self, zone: i64) -> bool:
        return bits.has(self.seen.layout.zones[zone].eyes, self.viewer)

    def _take(self, zone: i64, card: i64) -> None:
        cards = self.cards[zone]
        if cards[-1] == card or not self._sees(zone):
            cards.pop()
        elif card in cards and not (self._is_stack[zone] and NONE in cards):
            del cards[len(cards) - 1 - cards[::-1].index(card)]
        elif not self._is_stack[zone] and NONE in cards:
            cards.remove(NONE)
        else:
            self.cards[zone] = [NONE] * (len(cards) - 1)  # from where in the stack is unknown
