"""The tricks family: bid what the hand should take, and then win or duck each trick cheaply."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from dozen.bots.policy import Policy, offered, similar_move
from dozen.engine import NONE, Choices, Table, bits
from dozen.engine.chance import Rng
from dozen.rulebook.families.tricks.rules import BIDDING, NAMING, PASSING, Tricks

_GUARDED: Final = 0.6  # the share of higher cards that still beat one with enough small ones
_SURVIVES: Final = [
    0.95,
    0.8,
    0.4,
    0.1,
]  # that a plain suit's first, second... trick is not trumped
_SAFE_NIL: Final = 0.55  # tricks expected
_POINT: Final = 5  # what a point on a card weighs, in ranks
_WORST: Final = -1_000_000


@mypyc_attr(allow_interpreted_subclasses=True)
class TrickPolicy(Policy):
    def __init__(self, rules: Tricks) -> None:
        super().__init__(rules)
        self.game = rules
        house, contract = rules.house, rules.house.contract
        self.move_cost = 3
        # What a card or a trick is worth to whoever takes it, the sign of the score allowed for.
        self.gains = [rules.score_sign * value for value in rules.values]
        self.trick_gain: i64 = rules.score_sign * house.per_trick
        self.has_bids = contract is not None
        self.extras_hurt = contract is not None and (contract.exact or contract.bags > 0)
        self.has_nil = contract is not None and contract.nil > 0
        self.avoids = not self.has_bids and self.trick_gain * 4 + sum(self.gains) // 4 < 0

    def choose(self, t: Table, seat: i64, choices: Choices, rng: Rng) -> i64:
        game, held, phase = self.game, t.hands[seat].held, t[self.game.phase]
        if choices.count() == 1:
            return choices.nth(0)
        if phase == PASSING:
            keep = -_POINT if self.avoids else _POINT
            danger = [
                (self.burden(t, card) + keep * max(self.gains[card], 0), card)
                for card in bits.listed(held)
            ]
            return game.pass_card + (max(danger) if self.avoids else min(danger))[1]
        if phase == NAMING:
            hopes = [(self.expected(t, seat, suit), suit) for suit in range(len(game.suits))]
            return game.name_suit + max(hopes)[1]
        if phase == BIDDING:
            return self.bid(t, seat, choices)
        cards, unseen = offered(choices, 0, held), self.unseen(t, seat)
        beating = game.beating(t, cards) if t[game.count] else cards
        best: i64 = NONE
        most: i64 = _WORST
        for card in bits.listed(cards):
            worth = self.worth(t, seat, card, bits.has(beating, card), unseen)
            if worth > most:
                best, most = card, worth
        return best

    def slip(self, t: Table, seat: i64, choices: Choices, best: i64, rng: Rng) -> i64:
        """A bid that is one out, or a card played without thought. Trumps are named with care."""
        if t[self.game.phase] == NAMING:
            return best
        move = similar_move(self.rules, choices, best, rng)
        bids_nil = self.has_nil and t[self.game.phase] == BIDDING
        return best if bids_nil and self.game.moves[move].value == 0 else move

    def burden(self, t: Table, card: i64) -> i64:
        """How strong a card is, and how costly to be left holding."""
        is_trump = self.game.deck.suits[card] + 1 in (0, t[self.game.trump])
        return self.game.heights[card] + (20 if is_trump else 0) - min(self.gains[card], 0)

    def unseen(self, t: Table, seat: i64) -> i64:
        """Every card that has been won was seen as it was played."""
        cards: i64 = ((1 << len(self.gains)) - 1) & ~t.hands[seat].held
        for stack in t.stacks[1:]:
            for index in range(stack.size):
                cards &= ~bits.bit(stack.order[index])
        return cards

    def higher(self, card: i64, among: i64) -> i64:
        game, suit = self.game, self.game.deck.suits[card]
        rivals = bits.listed(among & game.suits[suit]) if suit != NONE else []
        return len(
            [c for c in rivals if game.heights[c] > game.heights[card] and game.deck.copies[c]]
        )

    def bid(self, t: Table, seat: i64, choices: Choices) -> i64:
        game, trump = self.game, t[self.game.trump] - 1
        suits = range(len(game.suits)) if game.house.trumps == "named" else [int(trump)]
        hope = max([self.expected(t, seat, suit) for suit in suits])
        if self.has_nil:
            hope = 0.0 if hope < _SAFE_NIL else max(hope - 0.2, 1.0)
        return min([(abs(float(game.moves[bid].value) - hope), bid) for bid in choices.listed()])[1]

    def expected(self, t: Table, seat: i64, trump: i64) -> float:
        """The tricks that a hand should take with this trump suit."""
        game, hand, unseen = self.game, t.hands[seat], self.unseen(t, seat)
        size = float(hand.size)
        dealt = size * float(t.players - 1) / max(len(game.deck.cards) - size, 1.0)
        tricks = float(bits.count(hand.held & game.suitless))
        for suit, cards in enumerate(game.suits):
            own = sorted(bits.listed(hand.held & cards), key=game.heights.__getitem__, reverse=True)
            for place, card in enumerate(own):
                higher = self.higher(card, unseen)
                risk = dealt * (_GUARDED if len(own) > higher + place else 1.0)
                chance = (1.0 - risk) ** float(higher)
                if suit == trump:
                    chance = max(chance, 0.8 if place + 1 > size / len(game.suits) else 0.1)
                elif trump != NONE:
                    chance *= _SURVIVES[min(place, 3)] * (0.55 + 0.45 * dealt)
                else:
                    chance *= 0.5 + 0.5 * dealt  # in a short hand, the suit may never be led
                tricks += chance
        return tricks

    def wants_trick(self, t: Table, seat: i64, bringing: i64) -> bool:
        """`bringing` is what the seat's own card would add to the trick's worth."""
        game = self.game
        if not self.has_bids:
            points = bringing + (game.score_sign * game.points_in_trick(t) if t[game.count] else 0)
            return self.trick_gain + points > 0 or not (self.avoids or points < 0)
        if self.on_nil(t, seat):
            return False
        needed = self.needed(t, seat)
        return needed > 0 or not self.extras_hurt or (needed < 0 and not self.has_nil)

    def needed(self, t: Table, seat: i64) -> i64:
        """The tricks that the seat's side has bid, and not yet taken."""
        needed: i64 = 0
        for ally in bits.listed(self.game.allies[seat] if self.has_bids else 0):
            needed += t[self.game.bids + ally] - 1 - t[self.game.tricks + ally]
        return needed

    def nil_to_cover(self, t: Table, seat: i64) -> i64:
        """A partner who has bid none and might take this trick, or NONE."""
        game = self.game
        for ally in bits.listed(0 if self.on_nil(t, seat) else game.allies[seat]):
            has_played = t[game.count] > 0 and t.stacks[game.played + ally].size > 0
            if self.on_nil(t, ally) and (not has_played or t[game.winning] == ally):
                return ally
        return NONE

    def on_nil(self, t: Table, seat: i64) -> bool:
        return self.has_nil and t[self.game.bids + seat] == 1 and t[self.game.tricks + seat] == 0

    def worth(self, t: Table, seat: i64, card: i64, beats: bool, unseen: i64) -> i64:
        game, burden, gain = self.game, self.burden(t, card), self.gains[card]
        count, winning, prize = t[game.count], t[game.winning], _POINT * max(gain, 0)
        is_last, higher = count == t.players - 1, self.higher(card, unseen)
        is_ruff = count > 0 and game.deck.suits[card] + 1 != t[game.led]
        should_hold = beats and (is_last or is_ruff or higher == 0)
        covered = self.nil_to_cover(t, seat)
        if covered != NONE and beats:  # overtake cheaply, or leave room to duck under
            return 400 - burden if count and winning == covered else 400 - 30 * higher - burden
        if not self.wants_trick(t, seat, max(gain, 0) if should_hold else 0):
            if not beats:
                return 200 + burden - 3 * min(gain, 0) - prize
            return (burden if is_last else -burden) + 5 * min(gain, 0) - prize
        if count and bits.has(game.allies[seat], winning):
            theirs = t.stacks[game.played + winning].top()
            if is_last or self.higher(theirs, unseen) == 0:
                return prize + min(gain, 0) - burden
        if should_hold:
            return 200 + prize - burden + (100 if self.avoids else 0)
        if beats and (count >= 2 or self.needed(t, seat) >= t.hands[seat].size):
            return 100 + burden - prize  # to make the last pay, or with no trick to spare
        return -burden - prize

    def rounds_left(self, t: Table) -> float:
        if self.rules.rounds:
            return super().rounds_left(t)
        return 1.0 + max(self.game.house.target - max(t.scores), 0) / self.swing_of(t)

    def swing_of(self, t: Table) -> float:
        return max(super().swing_of(t), self.game.house.target / 12)
