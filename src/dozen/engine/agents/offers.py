"""Asking one seat at a time where a real table is a race: calls, catches and off-turn moves.

Between two moves of the seat to move, each other seat is asked at most once. `asked` is the set
of those that have had their chance. Only public facts decide who is asked.
"""

from mypy_extensions import i64

from dozen.engine import bits
from dozen.engine.layout import NONE
from dozen.engine.parts import log as events
from dozen.engine.parts.bag import Bag
from dozen.engine.parts.choices import Choices
from dozen.engine.rules import Rules
from dozen.engine.state import View
from dozen.engine.table import Table


class Offers:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.decline: i64 = len(rules.moves)  # the action after the last move
        whole_deck = Bag()
        for card in rules.deck.cards:
            whole_deck.add(card)
        self._pretences = [whole_deck, Bag()]
        self._scratch = Choices()

    def text(self, action: i64) -> str:
        if action != self.decline:
            return self.rules.texts[action]
        return "decline to move" if "decline" in self.rules.numbers else "decline"

    def acting(self, t: Table, asked: i64) -> i64:
        """The seat to ask next, or NONE when the game is over."""
        turn, debtor = t.turn, t.debtor
        if debtor == turn or (debtor == NONE and not self.rules.has_off_turn_moves):
            return turn  # as among bots, a call on turn comes before any catch
        if debtor != NONE and not bits.has(asked, debtor):
            return debtor
        waiting = ((1 << t.players) - 1) & ~asked & ~(1 << turn)
        if debtor == NONE and waiting:
            waiting = self._might_move(t, waiting)
        seat = t.left(turn)
        while seat != turn and not bits.has(waiting, seat):
            seat = t.left(seat)
        return seat

    def actions(self, t: Table, seat: i64) -> list[int]:
        """What `seat` may do if it is asked: its legal moves but for table manners, or decline."""
        choices = Choices()
        self.gather(t, seat, choices)
        return choices.listed()

    def gather(self, t: Table, seat: i64, choices: Choices) -> None:
        """Make `choices` the seat's `actions`."""
        choices.clear()
        if t.turn == NONE:
            return
        rules = self.rules
        if t.debtor != NONE:
            choices.add(rules.call if seat == t.debtor else rules.catch)
        if t.may_move(seat):
            rules.on_turn(t, seat, choices)
        else:
            rules.off_turn(t, seat, choices)
            choices.add(self.decline)

    def step(self, t: Table, asked: i64, seat: i64, action: i64) -> i64:
        """Take one of the seat's `actions`, and return the new `asked`."""
        rules, turn, round_before = self.rules, t.turn, t.round
        if action == self.decline:
            return asked | bits.bit(seat)
        rules.step(t, seat, action)
        if seat == turn or t.turn != turn or t.round != round_before or t.debtor != NONE:
            return 0
        return asked if action == rules.call or action == rules.catch else asked | bits.bit(seat)

    def _might_move(self, t: Table, seats: i64) -> i64:
        """Those of `seats` that would have an off-turn move with every card in hand, or with none.

        The pretence is made on the table itself, since a copy would cost more than a whole step.
        """
        bags, registers, choices = [hand.bag for hand in t.hands], t.registers, self._scratch
        found: i64 = 0
        try:
            if self.rules.secret_registers:
                t.registers = registers[:]
                for register in self.rules.secret_registers:
                    t.registers[register] = 0
            for pretence in self._pretences:
                for hand in t.hands:
                    if hand.spec.eyes >= 0:
                        hand.bag = pretence
                for seat in range(t.players):
                    if bits.has(seats & ~found, seat):
                        choices.clear()
                        self.rules.off_turn(t, seat, choices)
                        if choices.count():
                            found |= 1 << seat
        finally:
            t.registers = registers
            for index, hand in enumerate(t.hands):
                hand.bag = bags[index]
        return found


def had_its_chance(view: View) -> bool:
    """An environment asks once between two turn moves; a table would ask until it declines."""
    if view.table.debtor == view.viewer:
        return False
    for kind, seat, to_move, move in reversed(view.memory.this_round()):
        if kind == events.MOVED and seat == to_move:
            return False
        if kind == events.MOVED and seat == view.viewer:
            return move not in (view.rules.call, view.rules.catch)
    return False
