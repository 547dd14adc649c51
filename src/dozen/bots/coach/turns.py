"""A seat's batch of moves, tried on its concealed table to see what it does."""

from itertools import takewhile

from dozen.bots.coach.steps import name_of
from dozen.engine import bits
from dozen.engine.hidden.concealment import STAND_IN, try_move
from dozen.engine.layout import NONE
from dozen.engine.parts import log as events
from dozen.engine.parts.choices import Choices
from dozen.engine.parts.log import Log, memory_of
from dozen.engine.state import View
from dozen.engine.words import say


class Turn:
    """`before` and `after` are tables with stand-ins for all that the seat can't see.

    Unless `is_sure`, the last move met those stand-ins, and what they decided may be untrue.
    """

    def __init__(self, view: View, texts: list[str]) -> None:
        self.view, self.texts = view, texts
        self.rules = rules = view.rules
        self.seat = seat = view.viewer
        self.numbers = [rules.numbers[text] for text in texts]
        self.moves = [rules.moves[number] for number in self.numbers]
        self.played = [card for move in self.moves for card in move.cards]
        self.before = view.table
        self.after = t = view.table.copy(STAND_IN, 1 << seat)
        t.log = log = Log(t.players)
        self._labels: list[str] = []
        self._effects: list[str] = []
        self.is_forced = t.turn == seat
        for number, move in zip(self.numbers, self.moves, strict=True):
            label, in_melds = rules.label_of(t, number), sum(meld.size for meld in t.melds)
            choices = Choices()
            if self.is_forced:
                rules.on_turn(t, seat, choices)
            self.is_forced &= choices.count() == 1
            try_move(rules, t, seat, number)
            melded = sum(meld.size for meld in t.melds) > in_melds
            if move.role != "done":
                self._effects.append(f"meld {move.cards}" if melded else move.text)
            if move.role != "done" or not self._labels:
                # Translators: to name a suit is to choose the one that must be played next.
                naming = say("Name {suit}", suit=label)
                self._labels.append(naming if move.role == "suit" else label)
        happened = memory_of(log, seat).events()
        self.events = list(takewhile(lambda event: event[0] != events.ROUND_ENDED, happened))
        self.kept = self._kept()
        self.is_sure = not t.touched
        self.ends_round = bool(log.rounds) or t.turn == NONE
        self.wins_round = (
            bool(log.rounds) and log.rounds[0].winner == seat and not log.rounds[0].blocked
        )

    @property
    def rivals(self) -> list[int]:
        """The other sides' seats, in the order of play."""
        t, own = self.before, self.rules.allies[self.seat]
        seats = [t.after(self.seat, steps) for steps in range(1, t.players)]
        return [seat for seat in seats if not bits.has(own, seat)]

    def is_like(self, other: "Turn") -> bool:
        """Whether they differ only in their order, or in which meld a card joins."""
        return sorted(self._effects) == sorted(other._effects)

    def noted(self, name: str) -> list[tuple[int, int]]:
        """The seat and the number of each note of this name."""
        return [
            (seat, number)
            for kind, note, seat, number in self.events
            if kind == events.NOTED and self.rules.notes[note].name == name
        ]

    def drawn_by(self, seat: int) -> int:
        """How many cards a seat takes from the stock or another face-down stack."""
        hand, zones = self.before.hands[seat].spec.number, self.rules.zones
        return sum(
            kind == events.CARD and target == hand and zones[source].eyes == 0
            for kind, source, target, _ in self.events
        )

    @property
    def label(self) -> str:
        return name_of(self._labels)

    def _kept(self) -> list[int]:
        """The hand as the turn leaves it, without the cards that come into it unseen."""
        hand = self.before.hands[self.seat]
        kept = [] if hand.hidden_from(self.seat) else hand.cards()
        for kind, source, target, card in self.events:
            if kind == events.ALL_CARDS and source == hand.spec.number:
                kept = []
            elif kind == events.CARD and source == hand.spec.number and card in kept:
                kept.remove(card)
            elif kind == events.CARD and target == hand.spec.number:
                kept += [card] * bits.has(self.rules.zones[source].eyes, self.seat)
        return sorted(kept)
