"""Twins are two games that differ only in what a seat can't see, and so must look alike to it."""

import pickle
import random
from collections import Counter
from itertools import zip_longest
from typing import Any

import dozen
from dozen.engine.chance import Stacked
from dozen.engine.hidden.concealment import STAND_IN
from dozen.engine.parts import log as events
from dozen.engine.records import snapshot
from dozen.engine.state import State, View
from dozen.testing.refusals import illegal_moves, refusal

_PAIRS_TRIED = 8
_CHOICES_TRIED = 3


class Twins:
    """Follows one game for one seat. `finish` fails if the twins were never alike."""

    def __init__(self, seat: int, rng: random.Random) -> None:
        self.seat, self.rng = seat, rng
        self.seen: set[int] = set()  # the cards that the seat has had before its eyes this round
        self.round = 0
        self.due = self.compared = 0
        self.exchange = ""  # how the latest twin was made
        self.suspicion = ""  # how one differed in nothing but the scores or the turn
        # By the words for a secret move: how often the choice showed in a view, and how often not.
        self.shown: Counter[str] = Counter()
        self.kept: Counter[str] = Counter()

    def look(self, state: State) -> None:
        """A comparison that is due stays so until a twin can be made."""
        if state.table.round != self.round:
            self.round, self.seen = state.table.round, set()
        for zone in state.table.zones():
            self.seen.update(zone.cards()[zone.hidden_from(self.seat) :])
            if shown := zone.memo(self.seat):
                self.seen.update(shown.cards())
        if self.due > self.compared and (twin := self._other_deal(state)):
            self.compared += 1
            self._compare(state, twin)

    def moved(self, before: State, state: State, mover: int, move: str) -> None:
        """After a move that kept or changed a secret, try other choices in its place."""
        spectator = state.view(None)
        made = spectator.memory.events(before.view(None).log_length)[0]
        if made[0] != events.MOVED_SECRETLY and _secrets(state) == _secrets(before):
            return
        kind = {each.text: each.kind for each in state.rules.moves}
        legal = before.legal_moves(mover)
        others = [other for other in legal if other != move and kind[other] == kind[move]]
        for other in self.rng.sample(others, min(len(others), _CHOICES_TRIED)):
            twin = before.clone()
            twin.play(other, mover)
            seen = twin.view(None)
            alike = snapshot.dump(seen.table) == snapshot.dump(spectator.table)
            if seen.memory.events() != spectator.memory.events():
                chose = len({_secrets(before), _secrets(state), _secrets(twin)}) == 3
                assert not (alike and chose), f"The log tells a secret: {move!r} needs secret=."
            elif _face_up(twin) == _face_up(state):
                (self.kept if alike else self.shown)[state.rules.moves[made[2]].secret] += 1

    def finish(self) -> None:
        assert self.compared or not self.suspicion, (
            f"The scores or the turn show something hidden. {self.suspicion}"
        )
        # Some may show, such as the last of several sealed bids, which opens them all.
        for words in self.shown:
            assert self.kept[words], f"A view shows what was chosen when a seat {words}."

    def _compare(self, state: State, twin: State) -> None:
        seat = self.seat
        for viewer in (seat, None):
            one, other = state.view(viewer), twin.view(viewer)
            assert one.to_dict() == other.to_dict(), self._leak(
                "shows", one.to_dict(), other.to_dict()
            )
            assert one == other, self._leak("holds", _held(one), _held(other))
        first, second = (pickle.dumps(each.view(seat).sample(1)) for each in (state, twin))
        assert first == second, "A sample keeps something hidden."
        for move in illegal_moves(state, seat, self.rng):
            assert refusal(state, move, seat) == refusal(twin, move, seat), "A refusal tells."

    def _leak(self, verb: str, one: object, other: object) -> str:
        return (
            f"A view {verb} something hidden. {self.exchange} {_difference(one, other, 'view')} "
            "If a move is meant to tell that, call t.consult() in it, and say so with t.note."
        )

    def _other_deal(self, state: State) -> State | None:
        """The game again with two cards exchanged that the seat has not seen in this round."""
        deck, this_round = state.rules.deck, state.view(self.seat).memory.this_round()
        named = {
            event[3]
            for event in this_round
            if event[0] in (events.CARD, events.DEALT, events.SHOWN)
        }
        unseen = sorted(set(deck.cards) - self.seen - named)
        shuffles = sum(event[0] == events.SHUFFLED for event in this_round)
        if state.is_over or len(unseen) < 2 or not shuffles:
            return None
        # One of the two from a rival's hand, if possible: that is where a leak would hurt.
        held = [card for card in unseen if any(hand.bag.count(card) for hand in state.table.hands)]
        for attempt in range(_PAIRS_TRIED):
            first = self.rng.choice(held if held and attempt < _PAIRS_TRIED // 2 else unseen)
            second = self.rng.choice([card for card in unseen if card != first])
            twin = _exchanged(state, shuffles, deck.names[first], deck.names[second])
            if twin is None or _is_told_apart(state, twin, self.seat):
                continue
            self.exchange = (
                f"After {state.moves_made} moves, seat {self.seat} has seen neither "
                f"{deck.names[first]} nor {deck.names[second]}, so the two were exchanged."
            )
            one, other = _face_up(state), _face_up(twin)
            if one == other:
                return twin
            if one["zones"] == other["zones"]:
                self.suspicion = f"{self.exchange} {_difference(one, other, 'table')}"
        return None


def _exchanged(state: State, shuffles: int, first: str, second: str) -> State | None:
    record, exchange = state.record(), {first: second, second: first}
    for order in record.shuffles[-shuffles:]:
        places = [[at for at, name in enumerate(order) if name == card] for card in exchange]
        pairs = min(len(places[0]), len(places[1])) or max(len(places[0]), len(places[1]))
        for at in places[0][:pairs] + places[1][:pairs]:
            order[at] = exchange[order[at]]
    try:
        return dozen.replay(record)
    except dozen.BadRecord:
        return None  # a rival could not have made the same moves


def _is_told_apart(state: State, twin: State, seat: int) -> bool:
    """Whether the seat first saw them differ in a move that owns to using hidden cards.

    So it is when a rival must hand over every seven, and in one of the games has none.
    """
    one, other = (each.view(seat).memory.events() for each in (state, twin))
    parted = next((at for at, (a, b) in enumerate(zip_longest(one, other)) if a != b), None)
    if parted is None:
        return False
    moves = sum(event[0] in (events.MOVED, events.MOVED_SECRETLY) for event in one[:parted])
    return any(_consults(each, moves) for each in (state, twin))


def _consults(state: State, moves: int) -> bool:
    """Whether the last of the game's first `moves` moves called `consult`."""
    log = state.table.log
    assert log is not None
    t = state.rules.new_table(Stacked(log.shuffles, STAND_IN), True)
    t.learners = 0
    for seat, move in log.made()[:moves]:
        t.learners = 0
        state.rules.step(t, seat, move)
    return t.learners == -1


def _difference(one: Any, other: Any, path: str) -> str:
    """A sentence on the first place at which two unequal values differ."""
    if isinstance(one, dict) and isinstance(other, dict) and one.keys() == other.keys():
        keys = list(one)
    elif isinstance(one, list) and isinstance(other, list) and len(one) == len(other):
        keys = list(range(len(one)))
    else:
        keys = []
    for key in keys:
        if one[key] != other[key]:
            return _difference(one[key], other[key], f"{path}[{key!r}]")
    return f"Then {path} is {other!r:.200}, and not {one!r:.200}."


def _held(view: View) -> dict[str, object]:
    t = view.table
    names = [f"{spec.name} (register {key})" for key, spec in enumerate(t.layout.registers)]
    registers = dict(zip(names, t.registers, strict=True))
    return {"log": view.log(), "registers": registers, "table": list(snapshot.dump(t))}


def _face_up(state: State) -> dict[str, object]:
    zones = [zone.cards()[zone.hidden_from(state.players) :] for zone in state.table.zones()]
    return {"zones": zones, "scores": state.scores, "to_move": state.to_move}


def _secrets(state: State) -> tuple[int, ...]:
    return tuple(state.table[register] for register in state.rules.secret_registers)
