"""What has happened, kept so that the public part holds nothing hidden."""

from typing import Any, Final, NamedTuple

from mypy_extensions import i64

from dozen.engine import bits
from dozen.engine.layout import NONE, Move

# An event is (kind, a, b, value). A value that not everyone saw is NONE here.
MOVED: Final = 0  # seat, seat to move (NONE if blind), move
CARD: Final = 1  # source zone, target zone, card
DEALT: Final = 2  # as CARD, during a deal
ALL_CARDS: Final = 3  # source zone, target zone, how many
SHUFFLED: Final = 4  # zone, 0, how many
NOTED: Final = 5  # note, seat, number
ROUND_BEGAN: Final = 6  # dealer, 0, round
ROUND_ENDED: Final = 7  # 0, 0, index in `rounds`
MOVED_SECRETLY: Final = 8  # seat, a move that looks the same to others, move
SHOWN: Final = 9  # zone, the set of seats that were shown it, card

# The trail covers the last 120 moves at least.
_PAGE: Final = 20
_FULL_PAGES: Final = 6

Event = tuple[int, int, int, int]
# By the number of an ALL_CARDS event: the cards that it brought into sight, to or from a hand.
Received = dict[int, list[int]]


# A line of a round's scoring, kept as plain as can be since every logged round makes several:
# the seat, its points, why, the number for {n} or else the cards' holder, the cards, their worths.
Count = tuple[int, int, str, int, list[int], list[int]]


class RoundResult(NamedTuple):
    number: int
    winner: int | None
    blocked: bool
    said: str
    cards_left: tuple[int, ...]
    gains: tuple[int, ...]
    scores: tuple[int, ...]
    counts: tuple[Count, ...] = ()
    revealed: tuple[tuple[str, int], ...] = ()  # words, and a move whose free text goes with them


class Log:
    """`events`, `rounds` and `trail` are public, and `secrets` and `received` are by seat.

    The rest is nobody's.
    """

    def __init__(self, players: i64) -> None:
        self.events: list[int] = []  # four numbers for each: a tuple apiece would slow a move down
        self.rounds: list[RoundResult] = []
        self.trail: list[list[int]] = []  # in flat pages: the public values before each move
        self.secrets: list[dict[int, int]] = [{} for _ in range(players + 1)]
        self.received: dict[int, Received] = {}
        self.moves: list[int] = []  # a seat and then its move, flat for the same reason
        self.shuffles: list[list[int]] = []  # top first
        self.tally: dict[int, int] = {}  # by note
        self.counts: list[Count] = []  # of the round being scored
        # The move being made: its event, its seat, its cards, and the seats that may know it.
        self._move_at: i64 = 0
        self._mover: i64 = 0
        self._named: i64 = 0
        self._knowers: i64 = -1

    def add(self, kind: i64, a: i64, b: i64, value: i64, witnesses: i64 = -1) -> None:
        events = self.events
        events.append(kind)
        events.append(a)
        events.append(b)
        events.append(value)
        if witnesses >= 0:
            self._withhold((len(events) >> 2) - 1, witnesses)

    def _withhold(self, at: i64, witnesses: i64) -> None:
        while witnesses:
            self.secrets[bits.lowest(witnesses)][at] = self.events[4 * at + 3]
            witnesses &= witnesses - 1
        self.events[4 * at + 3] = NONE

    def receive(self, seats: i64, cards: list[int]) -> None:
        """Name the cards of the latest event to a set of seats. Their order stays hidden."""
        for seat in bits.listed(seats):
            self.received.setdefault(seat, {})[(len(self.events) >> 2) - 1] = sorted(cards)

    def trail_page(self, width: i64) -> list[int]:
        """The page for one more move's values. A full page never changes, so copies share it."""
        if not self.trail or len(self.trail[-1]) >= _PAGE * width:
            self.trail = self.trail[-_FULL_PAGES:]  # a new list, since a `Memory` may hold the old
            self.trail.append([])
        return self.trail[-1]

    def begin_move(self, seat: i64, to_move: i64, number: i64, move: Move) -> None:
        self.moves.append(seat)
        self.moves.append(number)
        if self.counts:
            self.counts = []
        self._move_at, self._mover = len(self.events) >> 2, seat
        self._named, self._knowers = move.card_set, -1
        if move.always_secret:
            self._named, self._knowers = 0, 1 << seat
        self.add(MOVED, seat, to_move, number)

    def add_card(self, kind: i64, a: i64, b: i64, card: i64, before: i64, after: i64) -> None:
        """A move that names one of its maker's cards is known only to those who see that card."""
        self.add(kind, a, b, card, before | after)
        if bits.has(self._named, card) and bits.has(before, self._mover):
            self._knowers &= before | after

    def show(self, card: i64, holders: i64) -> None:
        """A card that its own player shows to all is no reason to hide their move."""
        if bits.has(holders, self._mover):
            self._knowers = -1 if self._named == 1 << card else self._knowers
            self._named &= ~(1 << card)

    def show_to(self, zone: i64, seats: i64, card: i64, holders: i64) -> None:
        self.add(SHOWN, zone, seats, card, seats | holders)
        if seats < 0:
            self.show(card, holders)
        elif bits.has(self._named, card) and bits.has(holders, self._mover):
            self._knowers &= seats | holders

    def end_round(self, result: RoundResult) -> None:
        self.add(ROUND_ENDED, 0, 0, len(self.rounds))
        self.rounds.append(result)
        self.counts, self._named = [], 0

    def end_move(self, move: Move) -> None:
        if self._knowers >= 0:
            self.events[4 * self._move_at] = MOVED_SECRETLY
            self.events[4 * self._move_at + 2] = move.lookalike
            self._withhold(self._move_at, self._knowers)

    def made(self) -> list[tuple[int, int]]:
        return list(zip(self.moves[::2], self.moves[1::2], strict=True))

    def dump(self) -> tuple[Any, ...]:
        return (
            self.events,
            self.rounds,
            self.secrets,
            self.moves,
            self.shuffles,
            self.tally,
            self.trail,
            self.received,
        )

    def load(self, data: tuple[Any, ...]) -> "Log":
        self.events, self.rounds = list(data[0]), list(data[1])
        self.secrets = [dict(known) for known in data[2]]
        self.moves, self.shuffles, self.tally = list(data[3]), list(data[4]), dict(data[5])
        self.trail = list(data[6]) if len(data) > 6 else []  # an older pickle has none
        received = data[7] if len(data) > 7 else {}
        self.received = {seat: dict(got) for seat, got in received.items()}
        if self.trail:
            self.trail[-1] = self.trail[-1].copy()
        return self

    def copy(self) -> "Log":
        return Log(0).load(self.dump())


class Memory:
    """One seat's share of a log, as it stood when this was made."""

    def __init__(
        self,
        events: list[int],
        rounds: list[RoundResult],
        secrets: dict[int, int],
        length: int,
        trail: list[list[int]],
        received: Received | None = None,
    ) -> None:
        self._received = received
        self._events = events
        self._secrets = secrets
        self.rounds = rounds
        self.length = length
        self._trail = trail
        self._last_page_length: i64 = len(trail[-1]) if trail else 0

    def trail(self) -> list[list[int]]:
        """Pages of the public values before each of the last moves, the latest last."""
        pages = self._trail.copy()
        if pages:
            pages[-1] = pages[-1][: self._last_page_length]
        return pages

    def event(self, index: int) -> Event:
        """One event, with its value filled in if this seat saw it."""
        at, flat = 4 * index, self._events
        value = flat[at + 3]
        if value == NONE:
            value = self._secrets.get(index, NONE)
        return flat[at], flat[at + 1], flat[at + 2], value

    def received(self, index: int) -> list[int]:
        """The cards that an ALL_CARDS event brought into this seat's sight, to or from a hand."""
        return [] if self._received is None else self._received.get(index, [])

    def has_secrets(self, since: int) -> bool:
        """Whether this seat saw more than a spectator did, from event number `since` on."""
        for index in range(max(since, 0), self.length):
            if index in self._secrets or (self._received is not None and index in self._received):
                return True
        return False

    def events(self, since: int = 0) -> list[Event]:
        """The events from number `since` on."""
        return [self.event(index) for index in range(max(since, 0), self.length)]

    def events_since_deal(self, before: int) -> list[Event]:
        """The public events of the round that event number `before` is in, up to that one."""
        began = max(self._round_began(min(before, self.length)), 0)
        return Memory(self._events, self.rounds, {}, min(before, self.length), []).events(began)

    def this_round(self) -> list[Event]:
        return self.events(self._round_began(self.length))

    def last_round(self, longest: int) -> list[Event]:
        """The round before this one, unless it had more than `longest` events."""
        began, ended = self._last_round_span()
        if began == NONE or ended - began > longest:
            return []
        return self.events(began)[: ended - began]

    def last_dealer(self) -> int:
        """Who dealt the round before this one, or NONE."""
        began = self._last_round_span()[0]
        return NONE if began == NONE else self._events[4 * began + 1]

    def _last_round_span(self) -> tuple[int, int]:
        ended = self._round_began(self.length)
        began = self._round_began(ended)
        is_known = began >= 0 and self._events[4 * began] == ROUND_BEGAN
        return began if is_known else NONE, ended

    def _round_began(self, before: int) -> int:
        at = before - 1
        while at > 0 and self._events[4 * at] != ROUND_BEGAN:
            at -= 1
        return at

    def to_log(self, players: i64, seat: i64) -> Log:
        """A log that holds only this, to carry on from."""
        log = Log(players)
        log.events = self._events[: 4 * self.length]
        log.trail = self.trail()
        log.rounds = self.rounds[: log.events[::4].count(ROUND_ENDED)]
        log.secrets[seat] = {at: value for at, value in self._secrets.items() if at < self.length}
        if got := {at: cards for at, cards in (self._received or {}).items() if at < self.length}:
            log.received[seat] = got
        return log


def memory_of(log: Log | None, seat: i64) -> Memory:
    if log is None:
        return Memory([], [], {}, 0, [])
    length, received = len(log.events) >> 2, log.received.get(seat)
    return Memory(log.events, log.rounds, log.secrets[seat], length, log.trail, received)
