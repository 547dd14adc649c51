"""A table's game as a list of changes, from which its state can always be made again.

A change is the deal, a batch or a take-back. Stores keep it, so these keys are fixed:
    seat, moves, shuffles      who did what, and how the cards fell
    request, words             the request id's fingerprint; free text, by move number
    turn                       for a person's own batch: the turns ended before it
    back_to                    for a take-back: how many moves and shuffles stay
    scores, to_move, winners   how things then stood, for listing tables. All of it is public.
    waiting_for                the seats that were then moving at the same time, if any
    timer_began                under a turn timer: the date from which it was then running
"""

from collections.abc import Sequence
from typing import NamedTuple

from dozen.engine import bits, replay
from dozen.engine.chance import shuffler_for
from dozen.engine.game import Setup
from dozen.engine.parts.log import Log, memory_of
from dozen.engine.records.record import Record
from dozen.engine.rules import rules_for
from dozen.engine.state import State, start
from dozen.host.store import Change
from dozen.host.table.daily import shuffler_after
from dozen.host.table.slips import Slip
from dozen.host.table.timers import is_still_asking

# Moves that change nothing that another seat's choice rests on.
_ASIDE_ROLES = frozenset({"call", "catch", "let go", "talk", "penalize"})


class Receipt(NamedTuple):
    version: int
    moves: list[str]


class _Mark(NamedTuple):
    """Where a person's turn began."""

    turn: int
    moves: int
    shuffles: int


class Journal:
    def __init__(
        self, setup: Setup, changes: Sequence[Change] = (), seed: int | None = None
    ) -> None:
        """Replay `changes`; with none, deal. Later shuffles are unpredictable, unless seeded."""
        self.is_seeded = seed is not None
        self.version = 0
        self._rules = rules_for(setup)
        self.moved_by_bot: set[int] = set()  # seats, whoever sits there
        self.words: dict[str, str] = {}
        self.take_backs = 0
        self._position: tuple[int, ...] | None = None
        self.slip: Slip | None = None  # the latest batch, if friends could agree to undo it
        self.undone_at = 0  # the version of the latest take-back
        self._receipts: dict[tuple[int, str], Receipt] = {}
        self._marks: list[_Mark] = []
        self._moved_at: dict[int, int] = {}  # by seat: the version of its last batch
        record = Record(setup, [], [])
        for change in changes:
            self._note(change, len(record.moves), len(record.shuffles))
            if "back_to" in change:
                del record.moves[change["back_to"][0] :], record.shuffles[change["back_to"][1] :]
            record.moves.extend((change["seat"], move) for move in change.get("moves", ()))
            record.shuffles.extend(change.get("shuffles", ()))
        self.state = _replay(record, seed) if changes else start(setup, shuffler_for(seed))
        self._settled_at = self.version  # since this version there have been only asides

    @property
    def can_take_back(self) -> bool:
        return bool(self._marks) and not self.state.is_over and not self.is_seeded

    @property
    def log_length(self) -> int:
        return memory_of(self._log, 0).length

    def deal(self) -> Change:
        """The change that a new journal begins with."""
        change = self._outcome(0)
        self._note(change, 0, 0)
        self._settled_at = self.version
        return change

    def receipt(self, seat: int, request: str) -> Receipt | None:
        return self._receipts.get((seat, request))

    def is_outdated(self, seat: int, seen: int) -> bool:
        """Whether a choice made at version `seen` might mean something else by now."""
        return not max(self._settled_at, self._moved_at.get(seat, 0)) <= seen <= self.version

    def is_overtaken(self, seen: int) -> bool:
        """Whether play has gone on since version `seen`, by more than asides."""
        return seen < self._settled_at

    def position(self) -> tuple[int, ...]:
        """Changes when the turn passes or a face-up card moves."""
        if self._position is None:
            t = self.state.table
            face_up = [zone.size for zone in (*t.stacks, *t.melds) if zone.spec.eyes < 0]
            self._position = (self.take_backs, t.round, t.turn, t.turns, *face_up)
        return self._position

    def play(
        self,
        seat: int,
        moves: Sequence[object],
        *,
        chosen: bool = False,
        request: str | None = None,
        words: str | None = None,
    ) -> Change:
        """Make a batch, all or none. `chosen` says that a person chose it."""
        state, rules = self.state, self.state.rules
        awaited = state.table.awaited
        moves_before, shuffles_before = state.moves_made, len(self._log.shuffles)
        turns_before, position = state.table.turns, self.position()
        openly_off_turn = seat != state.to_move and not rules.blind
        state.table.touched, state.table.learners = False, 0
        made = state.play_batch(moves, seat)
        roles = self._roles(made)
        only_asides = _ASIDE_ROLES.issuperset(roles)

        change = self._outcome(shuffles_before)
        change["seat"], change["moves"] = seat, made
        if request is not None:
            change["request"] = request
        if words and "words" in roles:
            change["words"] = {str(moves_before + roles.index("words")): words}
        if chosen and not only_asides:
            change["turn"] = turns_before
        self._note(change, moves_before, shuffles_before)
        saw_nothing = not (state.table.touched or bits.has(state.table.learners, seat))
        if not (chosen and saw_nothing) or state.is_over or self.is_seeded:
            self.slip = None
        elif not only_asides:
            self.slip = Slip(seat, moves_before, shuffles_before)
        if chosen:
            self._moved_at[seat] = self.version
        moved_on = not (only_asides or openly_off_turn) or self.position() != position
        if moved_on and not is_still_asking(awaited, state.table.awaited):
            self._settled_at = self.version
        return change

    def take_back(self, seat: int, slip: Slip | None = None) -> Change:
        """Return to before a slip, or else to the start of the last turn that a person played."""
        mark, whole, self.slip = slip or self._marks[-1], self.state.record(), None
        kept = Record(whole.setup, whole.shuffles[: mark.shuffles], whole.moves[: mark.moves])
        self.state = _replay(kept)
        change = self._outcome(mark.shuffles)
        change["seat"], change["back_to"] = seat, [mark.moves, mark.shuffles]
        self._note(change, mark.moves, mark.shuffles)
        self._settled_at = self.version
        return change

    @property
    def _log(self) -> Log:
        log = self.state.table.log
        assert log is not None
        return log

    def _roles(self, moves: Sequence[str]) -> list[str]:
        rules = self._rules
        return [rules.moves[rules.numbers[move]].role for move in moves if move in rules.numbers]

    def _outcome(self, shuffles_before: int) -> Change:
        state = self.state
        change: Change = {"scores": state.scores}
        if shuffles := self._log.shuffles[shuffles_before:]:
            names = state.rules.deck.names
            change["shuffles"] = [[names[card] for card in order] for order in shuffles]
        if state.to_move is None:
            change["winners"] = state.winners
        elif not state.rules.blind:
            change["to_move"] = state.to_move
        if state.table.awaited:
            change["waiting_for"] = state.waiting_for
        return change

    def _note(self, change: Change, moves_before: int, shuffles_before: int) -> None:
        self.version, self._position = self.version + 1, None
        if "request" in change:
            receipt = Receipt(self.version, change["moves"])
            self._receipts[change["seat"], change["request"]] = receipt
        if "words" in change:
            self.words |= change["words"]
        if "turn" in change and not (self._marks and self._marks[-1].turn == change["turn"]):
            self._marks.append(_Mark(change["turn"], moves_before, shuffles_before))
        is_news = "moves" in change and change["seat"] not in self.moved_by_bot
        if is_news and "turn" not in change and set(self._roles(change["moves"])) - _ASIDE_ROLES:
            self.moved_by_bot.add(change["seat"])
        if "back_to" in change:
            kept = change["back_to"][0]
            self._marks = [mark for mark in self._marks if mark.moves < kept]
            self.words = {at: text for at, text in self.words.items() if int(at) < kept}
            self.take_backs, self.undone_at = self.take_backs + 1, self.version


def _replay(record: Record, seed: int | None = None) -> State:
    # Move by move, since a compiled loop would keep every other thread waiting until its end.
    for step in replay.steps(record.to_dict(), lambda _: record.setup.game):
        state = step
    state.table.shuffler = shuffler_after(seed, record.setup, record.shuffles)
    return state
