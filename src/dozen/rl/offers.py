"""Taking one seat at a time where a real table is a race: calls, catches and off-turn moves.

Between two moves of the seat to move, each other seat is asked at most once. `asked` is the set
of those that have had their chance. Only public facts decide who is asked.
"""

from dozen.engine.bag import Bag
from dozen.engine.choices import Choices
from dozen.engine.layout import NONE
from dozen.engine.rules import Rules
from dozen.engine.table import Table


class Offers:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.decline = len(rules.moves)  # the action after the last move
        whole_deck = Bag()
        for card in rules.deck.cards:
            whole_deck.add(card)
        self._pretences = (whole_deck, Bag())

    def acting(self, t: Table, asked: int) -> int:
        """The seat to ask next, or NONE when the game is over."""
        turn, debtor = t.turn, t.debtor
        if debtor == turn or (debtor == NONE and not self.rules.has_off_turn_moves):
            return turn  # as among bots, a call on turn comes before any catch
        if debtor != NONE and not asked >> debtor & 1:
            return debtor
        seat = t.left(turn)
        while seat != turn:
            if not asked >> seat & 1 and (debtor != NONE or self._might_move(t, seat)):
                return seat
            seat = t.left(seat)
        return turn

    def actions(self, t: Table, seat: int) -> list[int]:
        """What `seat` may do if it is asked: its legal moves but for table manners, or decline."""
        if t.turn == NONE:
            return []
        rules, choices = self.rules, Choices()
        if t.debtor != NONE:
            choices.add(rules.call if seat == t.debtor else rules.catch)
        if seat == t.turn:
            rules.on_turn(t, seat, choices)
        else:
            rules.off_turn(t, seat, choices)
            choices.add(self.decline)
        return choices.listed()

    def asked_after(
        self, asked: int, seat: int, move: int, before: tuple[int, int], t: Table
    ) -> int:
        """`asked` once `seat` has made a move. `before` is the turn and the round until then."""
        if seat == before[0] or before != (t.turn, t.round) or t.debtor != NONE:
            return 0
        return asked if move in (self.rules.call, self.rules.catch) else asked | 1 << seat

    def _might_move(self, t: Table, seat: int) -> bool:
        """Whether the seat would have an off-turn move with every card in hand, or with none."""
        private = [hand for hand in t.hands if hand.spec.eyes >= 0]
        bags, registers, choices = [hand.bag for hand in private], t.registers, Choices()
        try:
            t.registers = registers.copy()
            for register in self.rules.secret_registers:
                t.registers[register] = 0
            for pretence in self._pretences:
                for hand in private:
                    hand.bag = pretence
                self.rules.off_turn(t, seat, choices)
                if choices.count():
                    return True
            return False
        finally:
            t.registers = registers
            for hand, bag in zip(private, bags, strict=True):
                hand.bag = bag
