"""The two things a program holds: a whole game, and what one seat knows of it.

They share a file because each makes the other.
"""

import operator
from collections.abc import Iterable
from itertools import islice
from typing import Any, Final, SupportsIndex

from mypy_extensions import i64

from dozen.engine import bits
from dozen.engine.chance import Rng, Seeded, ShuffleNeeded, Shuffler, Stacked, fold_seed
from dozen.engine.errors import BadSetup, DozenError, IllegalMove, quote
from dozen.engine.game import Game, Setup
from dozen.engine.hidden.concealment import STAND_IN, conceal, ends_batch, is_blind, try_move
from dozen.engine.hidden.inference import Lacks, shown_lacks
from dozen.engine.hidden.places import barred_places
from dozen.engine.hidden.samples import can_deal, redeal
from dozen.engine.layout import NONE
from dozen.engine.notation import fold
from dozen.engine.options import Value, whole
from dozen.engine.parts.choices import Choices
from dozen.engine.parts.log import Log, Memory, memory_of
from dozen.engine.records import snapshot
from dozen.engine.records.record import Record
from dozen.engine.rules import Beliefs, Rules, rules_for
from dozen.engine.table import Table, everyone
from dozen.engine.text.log_entries import narrate
from dozen.engine.text.plain_view import describe
from dozen.engine.text.refusals import refusal
from dozen.engine.text.shapes import Entry, ViewJson
from dozen.engine.text.view_json import present, visible
from dozen.engine.words import say

LONGEST_BATCH: Final = 200


class State:
    """A game in progress, hidden cards and all. Make one with `dozen.new`."""

    def __init__(self, rules: Rules, table: Table) -> None:
        self.rules = rules
        self.table = table
        self._choices = Choices()
        # The seat and moment that `_choices` is for, so that asking and then acting checks once.
        self._asked_seat: i64 = NONE
        self._asked_at: i64 = NONE

    @property
    def game(self) -> Game:
        return self.rules.setup.game

    @property
    def players(self) -> int:
        return self.rules.players

    @property
    def options(self) -> dict[str, Value]:
        return self.rules.setup.options

    @property
    def to_move(self) -> int | None:
        return None if self.table.turn == NONE else self.table.turn

    @property
    def waiting_for(self) -> list[int]:
        """The seats whose turn it is, from `to_move` on: several, where they move at once."""
        first = max(self.table.turn, 0)
        seats = [*range(first, self.players), *range(first)]
        return [seat for seat in seats if self.table.may_move(seat)]

    @property
    def sides(self) -> list[list[int]]:
        return [bits.listed(side) for side in self.rules.sides]

    @property
    def owes_call(self) -> int | None:
        return None if self.table.debtor == NONE else self.table.debtor

    @property
    def moves_made(self) -> int:
        return self.table.moves

    @property
    def is_over(self) -> bool:
        return self.table.turn == NONE

    @property
    def cut_off(self) -> bool:
        return self.table.cut_off

    @property
    def scores(self) -> list[int]:
        return self.table.scores.copy()

    @property
    def winners(self) -> list[int]:
        return bits.listed(self.table.winners)

    def legal_moves(self, seat: object = None) -> list[str]:
        """The moves of `seat`, or of the seat to move."""
        return self.choices(self._mover(seat)).texts(self.rules.texts)

    def play(self, move: object, seat: object = None) -> None:
        """Make a move for `seat`, or for the seat to move."""
        self.play_number(self.rules.read_move(move), self._mover(seat))

    def play_batch(self, moves: Iterable[object], seat: object = None) -> list[str]:
        """Make several moves of one seat, all or none. Returns those made."""
        mover = self._mover(seat)
        batch = self.view_of(mover).check(moves)
        made: list[str] = []
        for text in batch:
            if text != "call" or not made or self.table.debtor == mover:
                self.play_number(self.rules.numbers[text], mover)
                made.append(text)
            if self.table.turn == NONE:
                break
        return made

    def view(self, seat: object) -> "View":
        """All that `seat` may know; None is a spectator."""
        return self.view_of(self.rules.players if seat is None else self._seat(seat))

    def clone(self) -> "State":
        table = self.table.copy(self.table.shuffler.copy(), self.table.watchers)
        if self.table.log is not None:
            table.log = self.table.log.copy()
        return State(self.rules, table)

    def record(self) -> Record:
        log = self.table.log
        if log is None:
            raise DozenError("A sampled state has no record.")
        names = self.rules.deck.names
        return Record(
            self.rules.setup,
            [[names[card] for card in order] for order in log.shuffles],
            [(seat, self.rules.moves[move].text) for seat, move in log.made()],
        )

    # By number, for the driver and the adapters.

    def choices(self, seat: i64) -> Choices:
        if seat != self._asked_seat or self.table.moves != self._asked_at:
            self.rules.legal(self.table, seat, self._choices)
            self._asked_seat, self._asked_at = seat, self.table.moves
        return self._choices

    def play_number(self, move: i64, seat: i64) -> None:
        if not self.choices(seat).has(move):
            raise IllegalMove(refusal(self.rules, conceal(self.table, seat)[0], seat, move))
        if isinstance(self.table.shuffler, Stacked):
            self._play_stacked(move, seat, self.table.shuffler)
        else:
            self.rules.step(self.table, seat, move)

    def view_of(self, seat: i64) -> "View":
        return View(self.rules, self.table, seat, memory_of(self.table.log, seat))

    def _play_stacked(self, move: i64, seat: i64, shuffler: Stacked) -> None:
        """A stacked shuffle can turn out not to fit in the middle of a move."""
        log, used = self.table.log, shuffler.used
        shuffled = 0 if log is None else len(log.shuffles)
        try:
            self.rules.step(self.table, seat, move)
        except (BadSetup, ShuffleNeeded):
            if log is not None:
                self.table = self.rules.new_table(Stacked(log.shuffles[:shuffled], STAND_IN), True)
                for mover, made in log.made()[:-1]:
                    self.rules.step(self.table, mover, made)
                shuffler.used = used
                self.table.shuffler = shuffler
            raise

    def _mover(self, seat: object) -> i64:
        return max(self.table.turn, 0) if seat is None else self._seat(seat)

    def _seat(self, seat: object) -> i64:
        return checked_seat(seat, self.rules.players)

    def _data(self) -> tuple[Any, ...]:
        log = self.table.log
        return self.rules.setup, snapshot.dump(self.table), None if log is None else log.dump()

    def __eq__(self, other: object) -> bool:
        """Equal states have one position and one history. Future shuffles may differ."""
        return isinstance(other, State) and self._data() == other._data()

    def __reduce__(self) -> tuple[Any, ...]:
        return _load_state, (self._data(), self.table.shuffler)

    def __copy__(self) -> "State":
        return self.clone()

    def __deepcopy__(self, memo: object) -> "State":
        return self.clone()

    def __repr__(self) -> str:
        return f"<State of {self.game.id}, {self.players} players, {self.moves_made} moves made>"

    def __str__(self) -> str:
        return str(self.view(None))


class View:
    """What one seat knows. It holds no hidden card, so nothing done with it can leak one."""

    def __init__(self, rules: Rules, true: Table, viewer: i64, memory: Memory) -> None:
        self.rules = rules
        self.viewer = viewer  # a spectator is the seat after the last
        self.memory = memory
        table, unseen = conceal(true, viewer)
        self.table = table  # hidden places hold stand-ins
        self.unseen = unseen
        self._beliefs: Beliefs | None = None
        self._lacks: Lacks | None = None
        self._barred: list[int] | None = None

    @property
    def seat(self) -> int | None:
        return self.viewer if self.viewer < self.rules.players else None

    @property
    def to_move(self) -> int | None:
        """None when the game is over, or when this seat may not know."""
        hidden = self.table.turn == NONE or is_blind(self.table, self.viewer)
        return None if hidden else self.table.turn

    @property
    def is_over(self) -> bool:
        return self.table.turn == NONE

    @property
    def hand(self) -> list[str]:
        if self.seat is None:
            return []
        cards = visible(self.rules, self.table.hands[self.viewer], self.viewer)
        return [self.rules.deck.names[card] for card in cards]

    @property
    def legal_moves(self) -> list[str]:
        return self.choices().texts(self.rules.texts)

    @property
    def log_length(self) -> int:
        return self.memory.length

    def log(self, since: SupportsIndex = 0) -> list[Entry]:
        """What this seat saw happen, from an earlier view's `log_length` on."""
        return narrate(self.rules, self.memory, operator.index(since))

    def to_dict(self) -> ViewJson:
        return present(self.rules, self.table, self.viewer, self.choices().listed())

    def read(self, move: object) -> str:
        """The rulebook's text for a move as a person typed it, legal or not."""
        return self.rules.moves[self.rules.read_move(move)].text

    def check(self, moves: Iterable[object]) -> list[str]:
        """A batch in the rulebook's text, or the reason against it.

        A closing `call` is kept unjudged: whether it is owed may not be known until then.
        """
        batch = _batch(moves)
        if not batch:
            raise IllegalMove("A batch needs at least one move.")
        last = batch[-1]
        calls = len(batch) > 1 and isinstance(last, str) and fold(last) == "call"
        texts = [self.read(move) for move in (batch[:-1] if calls else batch)]
        self._stage(texts)
        return [*texts, "call"] if calls else texts

    def after(self, moves: Iterable[object]) -> "View":
        """The view once these moves are made, unless they would show this seat something new."""
        texts = [self.read(move) for move in _batch(moves)]
        t = self._stage(texts, self.memory.to_log(self.rules.players, self.viewer))
        if bits.has(t.learners, self.viewer):
            raise IllegalMove(
                say("What {move} brings is hidden until it is played.", move=repr(texts[-1]))
            )
        return View(self.rules, t, self.viewer, memory_of(t.log, self.viewer))

    def sample(self, seed: object = None) -> State:
        """A playable state that agrees with all this seat knows or can infer, the rest redrawn."""
        shuffler = Seeded(Rng(fold_seed(seed)))
        return State(self.rules, self.imagine(shuffler, everyone(self.rules.players)))

    # By number, for bots and the adapters.

    def choices(self) -> Choices:
        choices = Choices()
        self.rules.legal(self.table, self.viewer, choices)
        return choices

    def ends_batch(self, move: str) -> bool:
        return ends_batch(self.rules, self.table, self.viewer, self.rules.numbers[move])

    def beliefs(self) -> Beliefs:
        if self._beliefs is None:
            self._beliefs = self.rules.beliefs(self.table, self.viewer, self.memory)
        return self._beliefs

    def lacks(self) -> Lacks:
        """What the others' moves in this round have shown that they did not hold."""
        if self._lacks is None:
            self._lacks = shown_lacks(self.rules, self.table, self.viewer, self.memory)
        return self._lacks

    def barred(self) -> list[int]:
        """For each place of `unseen`, the cards that it can't be. Empty if there are none."""
        if self._barred is None:
            found = barred_places(self.table, self.viewer, self.memory, self.lacks())
            self._barred = found if can_deal(self.unseen, found) else []
        return self._barred

    def imagine(
        self, shuffler: Seeded, watchers: i64 = 0, barred: list[int] | None = None
    ) -> Table:
        """A sample as a bare table, drawn from and later shuffled by `shuffler`."""
        t = self.table.copy(shuffler, watchers)
        self.beliefs().fill(t, shuffler.rng)
        bars = self.barred() if barred is None else barred
        redeal(self.rules, self.table, t, self.viewer, self.unseen, bars, shuffler.rng)
        return t

    def _stage(self, texts: list[str], log: Log | None = None) -> Table:
        t = self.table.copy(STAND_IN, 1 << self.viewer)
        t.log = log
        choices = Choices()
        for index, text in enumerate(texts):
            if t.touched:
                raise IllegalMove(
                    say(
                        "{move} ends a batch: see what it brings before {next}.",
                        move=repr(texts[index - 1]),
                        next=repr(text),
                    )
                )
            move = self.rules.numbers[text]
            self.rules.legal(t, self.viewer, choices)
            if not choices.has(move):
                raise IllegalMove(refusal(self.rules, t, self.viewer, move))
            try_move(self.rules, t, self.viewer, move)
        return t

    def _data(self) -> tuple[Any, ...]:
        log = self.memory.to_log(self.rules.players, self.viewer)
        return self.rules.setup, snapshot.dump(self.table), log.dump(), self.viewer

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and self._data() == other._data()

    def __reduce__(self) -> tuple[Any, ...]:
        return _load_view, (self._data(),)

    def __repr__(self) -> str:
        who = "a spectator" if self.seat is None else f"seat {self.seat}"
        return f"<View of {self.rules.setup.game.id} for {who}>"

    def __str__(self) -> str:
        return describe(self.to_dict())


def start(setup: Setup, shuffler: Shuffler) -> State:
    rules = rules_for(setup)
    return State(rules, rules.new_table(shuffler, True))


def checked_seat(seat: object, players: int) -> int:
    number = seat if type(seat) is int else whole(seat)
    if not isinstance(number, int) or number < 0 or number >= players:
        raise BadSetup(f"The seats are 0 to {players - 1}, not {quote(seat)}.")
    return number


def _batch(moves: object) -> list[object]:
    if not isinstance(moves, Iterable) or isinstance(moves, str):
        raise IllegalMove(f"A batch is a list of moves, such as ['7H'], not {quote(moves)}.")
    batch = list(islice(moves, LONGEST_BATCH + 1))
    if len(batch) > LONGEST_BATCH:
        raise IllegalMove(say("A batch has at most {n} moves.", n=LONGEST_BATCH))
    return batch


def _load_state(data: tuple[Any, ...], shuffler: Shuffler) -> State:
    rules: Rules = rules_for(data[0])
    table = snapshot.load(rules, shuffler, data[1])
    if data[2] is not None:
        table.log = Log(0).load(data[2])
    return State(rules, table)


def _load_view(data: tuple[Any, ...]) -> View:
    return _load_state(data, STAND_IN).view_of(data[3])
