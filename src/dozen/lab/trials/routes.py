"""How cards reach a seat in a game that the lab has never seen, found by watching a little."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from dozen.bots.bare import Playout
from dozen.engine.chance import Rng, Seeded
from dozen.engine.layout import NONE, Move
from dozen.engine.parts import log as events
from dozen.engine.parts.log import Event, Log
from dozen.engine.rules import Rules
from dozen.engine.table import Table

_GAMES, _MOVES = 4, 250  # watched, and the most moves of each
_STOCK = 0
_MOVEMENTS = (events.CARD, events.DEALT, events.ALL_CARDS)


class Routes:
    """A seat is dealt or draws a card unseen, or takes one that it can see.

    It takes from a zone that is not its own, or from a hand of which it must pass on the rest.
    """

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.kinds = [kind_of(rules, move) for move in rules.moves]
        self.families = Counter(self.kinds)
        self._made: Counter[str] = Counter()
        self._took: Counter[str] = Counter()
        self._passed: Counter[str] = Counter()
        self._is_dealt = False
        for game in range(_GAMES):
            self._watch(Rng(game))
        passing = {kind for kind, count in self._passed.items() if 3 * count >= self._made[kind]}
        taking = {kind for kind, count in self._took.items() if 2 * count > self._made[kind]}
        self.takes = {at for at, kind in enumerate(self.kinds) if kind in passing | taking}
        self.is_dealt = self._is_dealt and not passing
        """Whether a card that is dealt to a seat is its own."""

    def taken(self, t: Table, seat: int, move: int) -> list[int]:
        """The cards that one of `takes` would bring. One that names none is tried on a copy."""
        if named := self.rules.moves[move].cards:
            return named
        twin = t.copy(Seeded(Rng(0)), 1 << t.players)
        twin.log = log = Log(t.players)
        self.rules.step(twin, seat, move)
        moved = [each for each in happenings(log) if each[0] in _MOVEMENTS]
        if not moved or not self._is_visible(moved[0][1], seat):
            return []
        kind, source, target, count = moved[0]
        if kind == events.ALL_CARDS:
            return next(z for z in t.zones() if z.spec.number == source).cards()[:count]
        return [each[3] for each in moved if each[:3] == (kind, source, target)]

    def _watch(self, rng: Rng) -> None:
        rules = self.rules
        t, playout = rules.new_table(Seeded(rng), True), Playout(rules, rng)
        log = t.log
        assert log is not None
        # By seat: the kind of its last move from its hand, the cards left there, and those come.
        waiting: dict[int, tuple[str, int, int]] = {}
        while t.turn != NONE and t.moves < _MOVES:
            since, held = len(log.events), [hand.size for hand in t.hands]
            shown = [(z.spec, z.cards()) for z in t.zones() if z.spec.eyes and z.size]
            playout.run(t, t.moves + 1)
            seat, number = log.moves[-2:]
            kind, named = self.kinds[number], rules.moves[number].cards
            self._made[kind] += 1
            waiting.pop(seat, None)
            moved = list(self._this_round(log, since))
            source, target = moved[0][1:3] if moved else (NONE, NONE)
            if source == t.hands[seat].spec.number:
                waiting[seat] = kind, held[seat], 0
            elif named and (source == NONE or self._owner(source) != seat):
                self._took[kind] += any(
                    named[0] in cards and zone.owner != seat and zone.eyes >> seat & 1
                    for zone, cards in shown
                )
            elif moved and self._owner(source) != seat and self._is_visible(source, seat):
                # Of several such moves, each may pick out a card that is scored and put away.
                is_chosen = self._owner(target) == NONE and self.families[kind] > 1
                self._took[kind] += is_chosen or self._owner(target) == seat
            self._follow_hands(t, moved, waiting)
        self._is_dealt |= any(self._owner(draw[1]) != NONE for draw in draws(rules, log))

    def _follow_hands(
        self, t: Table, moved: list[Event], waiting: dict[int, tuple[str, int, int]]
    ) -> None:
        """A hand was passed if all of it left, and other cards came but not from the stock."""
        for seat, (kind, left, come) in list(waiting.items()):
            hand = t.hands[seat].spec.number
            for how, source, target, value in moved:
                count = value if how == events.ALL_CARDS else 1
                left -= count * (source == hand)
                come += count * (target == hand and source != _STOCK)
            waiting[seat] = kind, left, come
            if left <= 0 < come:
                self._passed[kind] += 1
                del waiting[seat]

    def _this_round(self, log: Log, since: int) -> Iterator[Event]:
        for at in range(since, len(log.events), 4):
            kind, source, target, value = log.events[at : at + 4]
            if kind in (events.ROUND_ENDED, events.ROUND_BEGAN):
                return
            if kind in _MOVEMENTS:
                yield kind, source, target, value

    def _owner(self, zone: int) -> int:
        return self.rules.zones[zone].owner

    def _is_visible(self, zone: int, seat: int) -> bool:
        return bool(self.rules.zones[zone].eyes >> seat & 1)


routes_of = lru_cache(maxsize=32)(Routes)


def kind_of(rules: Rules, move: Move) -> str:
    """A move's first word, such as `bid`; or `play`, if its text only names its cards."""
    word = move.text.split()[0].partition("=")[0]
    if move.cards and (word[:1].isdigit() or _starts_with(move.text, rules.deck.names[move.card])):
        return "play"
    return word


def _starts_with(text: str, name: str) -> bool:
    return text.lower().startswith(name.lower()) and not text[len(name) :][:1].isalnum()


def happenings(log: Log) -> Iterator[Event]:
    """A log's events, with every value that any seat saw."""
    values = log.events[3::4]
    for known in log.secrets:
        for at, value in known.items():
            values[at] = value
    return zip(log.events[::4], log.events[1::4], log.events[2::4], values, strict=True)


def draws(rules: Rules, log: Log) -> Iterator[tuple[list[int], int, int]]:
    """Each card that came off a shuffled stack, by pure chance.

    That is: the cards that it might have been, itself first; where it went; and its event's number.
    """
    shuffles = iter(log.shuffles)
    orders: dict[int, list[int]] = {}  # by zone, top first, until the rules meddle with it
    for at, (kind, source, target, value) in enumerate(happenings(log)):
        if kind in _MOVEMENTS:
            orders.pop(target, None)
            order = orders.get(source)
            if not order:
                continue
            if kind != events.ALL_CARDS and value not in (NONE, order[0]):
                del orders[source]  # the rules picked this card out
                continue
            count = value if kind == events.ALL_CARDS else 1
            for drawn in range(min(count, len(order))):
                yield order[drawn:], target, at
            orders[source] = order[count:]
        elif kind == events.SHUFFLED:
            orders[source] = next(shuffles)
        elif kind == events.ROUND_BEGAN:
            orders.clear()
