"""12 Days of Christmas: leave the hand that takes the fewest plays, with a low card to win on."""

from typing import Final

from mypy_extensions import i64

from dozen.bots.policy import Policy
from dozen.engine import NONE, Choices, Table, bits
from dozen.engine.chance import Rng

from .rules import DAYS, LEADING, TwelveDays

_WORST: Final = -1_000_000
_OUT: Final = 10_000


class TwelveDaysPolicy(Policy):
    """A hand is held as four bits for each day: how many of that card it has."""

    def __init__(self, rules: TwelveDays) -> None:
        super().__init__(rules)
        self.game = rules
        self.swing = 0.9
        self.move_cost = 2
        self.cards_of = [sum([1 << 4 * card for card in move.cards]) for move in rules.moves]
        # What it costs to have a play still to make, and how much more for each day above the 1st.
        self.single: i64 = 51
        self.single_day: i64 = 18
        self.set: i64 = 20
        self.set_day: i64 = 9
        self.straight: i64 = -10
        self.straight_day: i64 = 22
        self.card: i64 = 9  # for each card shed
        self.lead: i64 = 59  # for winning the trick
        self.undercut: i64 = 17  # percent for each day: the chance that one rival goes lower
        self.high_lead: i64 = 5  # for each day of a lead: high cards can seldom follow

    def choose(self, t: Table, seat: i64, choices: Choices, rng: Rng) -> i64:
        if choices.count() == 1:
            return choices.nth(0)
        game, bag = self.game, t.hands[seat].bag
        hand: i64 = 0
        for day in range(DAYS):
            hand |= bag.count(day) << 4 * day
        leading = t[game.kind] == LEADING
        to_come = t.players - 1 if leading else (t[game.leader] - seat - 1) % t.players
        best: i64 = NONE
        most: i64 = _WORST
        for index in range(choices.count()):
            move = choices.nth(index)
            played: i64 = self.cards_of[move]
            worth = -self.burden(hand - played) + self.card * len(game.moves[move].cards)
            if played:
                day = bits.lowest(played) >> 2
                wins: i64 = 100 if leading or day < t[game.lowest] else 0
                for _ in range(to_come):
                    wins = wins * max(100 - self.undercut * day, 5) // 100
                worth += self.lead * wins // 100 + (self.high_lead * day if leading else 0)
                worth += _OUT if played == hand else 0
            if worth > most:
                best, most = move, worth
        return best

    def slip(self, t: Table, seat: i64, choices: Choices, best: i64, rng: Rng) -> i64:
        """A play that breaks up the hand. It never misses a way out, and passes no more often."""
        moves = self.game.moves
        if len(moves[best].cards) == t.hands[seat].size:
            return best
        plays = [move for move in choices.listed() if moves[move].cards]
        return plays[rng.below(len(plays))]

    def burden(self, hand: i64) -> i64:
        """The cost of the cheapest way to split a hand into plays."""
        if hand == 0:
            return 0
        day = bits.lowest(hand) >> 2
        copies = (hand >> 4 * day) & 15
        least = self.set + self.set_day * day if copies > 1 else self.single + self.single_day * day
        least += self.burden(hand - (copies << 4 * day))
        rest, end = hand - (1 << 4 * day), day + 1
        while (rest >> 4 * end) & 15:
            rest -= 1 << 4 * end
            end += 1
        if end > day + 1:
            least = min(least, self.straight + self.straight_day * day + self.burden(rest))
        return least
