"""A table's timers: when a bot may move, and how long a turn has taken.

No pause depends on anything but what every seat can see.
"""

from collections.abc import Sequence
from typing import Literal

from dozen.engine.state import State
from dozen.host.surroundings import Clock

BotPace = Literal["slow", "normal", "fast", "instant"]
Pace = Literal[BotPace, "whenever"]  # which is for a game over days

PAUSES: dict[BotPace, float] = {"slow": 1.8, "normal": 1.0, "fast": 0.45, "instant": 0.0}
GRACE_SECONDS = 3.0  # for a person to call, or to join a race
# For a person to doubt a move, once it is on their screen.
CHALLENGE_SECONDS: dict[BotPace, float] = {"slow": 9.0, "normal": 6.0, "fast": 4.0, "instant": 4.0}
STALL_SECONDS = 60.0
SHOWING_SECONDS = 7.0  # the longest that a page may take to show a call that is owed, or a race
READING_SECONDS = 45.0  # for which a note on a screen can hold things up
RESUMING_SECONDS = 15.0  # of a turn's timer, at least, once a host is back

# In pauses: time to read a round's summary and watch the deal, and to follow a long batch.
_FIRST_DEAL = 2.0
_NEW_ROUND = 5.0
_EACH_FURTHER_MOVE = 0.3
_LONGEST_BATCH = 3.0

# What pauses are multiplied by for a person alone with bots, and once they ask for haste.
_ALONE = 0.55
_HURRIED = 0.1


class Timers:
    def __init__(self, state: State, clock: Clock, *, is_alone: bool = False) -> None:
        self._clock, self._is_alone, now = clock, is_alone, clock.now()
        self.timer_began = self._turn_began = self._last_move = self._paused_at = now
        self._shown_at = now
        self._reads_until: dict[int, float] = {}  # by seat
        self._saw_race: dict[int, float] = {}
        self._pauses = _FIRST_DEAL
        self._hurried_for: int | None = None  # until this seat is to move
        self._is_call_owed = state.owes_call is not None
        self._turn, self._awaited = _turn(state), state.table.awaited
        self._race_began = now if state.rules.is_race(state.table) else None
        self._race_pauses = self._pauses

    def note(self, state: State, moves: int, *, pause: bool, animates: bool = False) -> None:
        """A batch of `moves` moves was made. Unless `pause`, it does not hold the bots up.

        If its maker's page `animates`, that will say when it has shown the outcome.
        """
        now = self._last_move = self._clock.now()
        self._shown_at = now + SHOWING_SECONDS * animates
        self._is_call_owed = state.owes_call is not None
        if self._hurried_for in state.waiting_for:
            self._hurried_for = None
        turn, asked, self._awaited = _turn(state), self._awaited, state.table.awaited
        if is_still_asking(asked, self._awaited):
            self._turn = turn  # those who move at the same time share one pause and one clock
            return
        if pause:
            self._paused_at = now
            batch = min(1 + _EACH_FURTHER_MOVE * (moves - 1), _LONGEST_BATCH)
            self._pauses = _NEW_ROUND if turn[0] > self._turn[0] else batch
        if turn != self._turn:
            self._turn, self._turn_began, self.timer_began = turn, now, now
        if not state.rules.is_race(state.table):
            self._race_began = None
        elif self._race_began is None or self._awaited not in (0, asked):
            self._race_began, self._race_pauses, self._saw_race = now, self._pauses, {}

    def note_shown(self, seat: int, *, owes_call: bool) -> None:
        """The table as it now stands is on this seat's screen."""
        self._saw_race.setdefault(seat, self._clock.now())
        if owes_call:
            self._shown_at = min(self._shown_at, self._clock.now())

    def note_reading(self, seat: int, is_reading: bool) -> None:
        now = self._clock.now()
        before = min(self._reads_until.get(seat, 0.0), now)
        self._reads_until[seat] = now + READING_SECONDS if is_reading else before

    def hurry(self, seat: int) -> None:
        self._hurried_for = seat

    def _haste(self) -> float:
        """Among people a pause is their time to look, and after a missed call, to catch it."""
        if not self._is_alone or self._is_call_owed:
            return 1.0
        return _ALONE if self._hurried_for is None else _HURRIED

    def call_is_late_at(self, seat: int) -> float:
        return max(self._shown_at, self._read_at(seat, self._last_move)) + GRACE_SECONDS

    def restart_timer(self) -> None:
        self.timer_began = self._clock.now()

    @property
    def timer_date(self) -> float:
        """When the timer began, in a form that outlasts a restart."""
        return self._clock.date() - (self._clock.now() - self.timer_began)

    def resume_timer(self, date: float, seconds: int) -> None:
        """Nobody could move while the host was down, so that alone costs nobody their turn."""
        used = min(self._clock.date() - date, seconds - RESUMING_SECONDS)
        self.timer_began = self._clock.now() - max(used, 0)

    def bots_may_move_at(
        self, pace: BotPace, people: Sequence[int] = (), debtor: int | None = None
    ) -> float:
        """`people` are the seats that no bot plays. One of them may owe a call."""
        moments = [self._paused_at + PAUSES[pace] * self._pauses * self._haste()]
        if self._is_alone:
            moments += self._reads_until.values()
        if debtor is not None:
            moments.append(self.call_is_late_at(debtor))
        if self._race_began is not None and not self._awaited:
            moments.append(self._race_starts_at(pace, people) + GRACE_SECONDS)
        return max(moments)

    def challenge_ends_at(self, pace: BotPace, seat: int) -> float:
        """When a person's silence lets a challenge go. It is the same whatever they could do."""
        return self._race_starts_at(pace, [seat]) + CHALLENGE_SECONDS[pace]

    def _race_starts_at(self, pace: BotPace, people: Sequence[int]) -> float:
        began = self._last_move if self._race_began is None else self._race_began
        unseen = began + (0 if pace == "instant" else SHOWING_SECONDS)
        starts = [began + PAUSES[pace] * self._race_pauses]
        for seat in people:
            starts += min(self._saw_race.get(seat, unseen), unseen), self._read_at(seat, began)
        return max(starts)

    def _read_at(self, seat: int, since: float) -> float:
        """When a seat is done reading. Among people, nobody waits for that without end."""
        until = self._reads_until.get(seat, 0.0)
        return until if self._is_alone else min(until, since + READING_SECONDS)

    def is_stalled(self, *, blind: bool) -> bool:
        """With blind turns, only silence counts: when a turn began is a secret."""
        return self._clock.now() - (self._last_move if blind else self._turn_began) > STALL_SECONDS


def is_still_asking(before: int, after: int) -> bool:
    """Whether a batch was one of several made at the same time, given the sets of awaited seats."""
    return before.bit_count() > 1 and after != 0 and after & ~before == 0


def _turn(state: State) -> tuple[int, int, int]:
    return state.table.round, state.table.turns, state.table.turn
