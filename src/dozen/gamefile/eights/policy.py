"""A game from a file: the family's common play, with the special cards read from its design."""

from typing import Final

from mypy_extensions import i64

from dozen.bots.policy import offered
from dozen.bots.smart.eights import CARD, Plan, Shedding, Taste
from dozen.engine import NONE, Choices, Table, bits
from dozen.engine.chance import Rng
from dozen.gamefile.eights.endings import standing
from dozen.gamefile.eights.parts import CLAIMING, STARTING
from dozen.gamefile.eights.powers import PASS_RIGHT
from dozen.gamefile.eights.rules import FileEights

_SUSPICIOUS_HAND: Final = 9  # so many cards seldom lack a suit
_SURE_HAND: Final = 3  # up to this size, cards that hang together can be played in a row


class FileEightsPolicy(Shedding):
    def __init__(self, rules: FileEights) -> None:
        super().__init__(rules)
        self.game = rules
        self.target = rules.target
        counts_cards = rules.place == NONE and (rules.target != 0 or rules.rounds != 0)
        self.values = list(rules.values) if rules.place == NONE else self.values
        self.taste = Taste(guard=20, harm=5, threat=30, points=10 if counts_cards else 0)
        self.attacking: i64 = rules.blockers | (0 if rules.skips_faced == NONE else rules.skippers)
        for card, power in enumerate(rules.powers):
            self.attacking |= bits.bit(card) if power.pick_up else 0

    def choose(self, t: Table, seat: i64, choices: Choices, rng: Rng) -> i64:
        game, move = self.game, super().choose(t, seat, choices, rng)
        if game.announce == NONE or move < game.names or not choices.has(game.announce):
            return move
        keeps_the_hand = move != game.draw and move != game.take and move != game.challenge
        return game.announce if keeps_the_hand and t.hands[seat].size <= _SURE_HAND else move

    def playable(self, t: Table, seat: i64, choices: Choices) -> i64:
        """No bluffs, and no last card that costs more than a draw, unless there is no choice."""
        game, cards = self.game, super().playable(t, seat, choices)
        if not game.has_conditions:
            return cards
        unwise: i64 = game.never_last if t.hands[seat].size == 1 else 0
        if t[game.phase] == STARTING and game.holds_the_suit(t, seat):
            unwise |= game.last_resorts
        return cards & ~unwise or (cards if self.without_a_card(t, seat, choices) == NONE else 0)

    def without_a_card(self, t: Table, seat: i64, choices: Choices) -> i64:
        game = self.game
        phase = t[game.phase]
        if phase == STARTING:
            if game.challenge != NONE and choices.has(game.challenge):
                is_large = t.hands[t[game.suspect] - 1].size >= _SUSPICIOUS_HAND
                return game.challenge if is_large else game.take
            return super().without_a_card(t, seat, choices)
        if phase == CLAIMING:
            return game.call
        if choices.has(game.done):
            return game.done
        nameable = game.powers[t.pile.top()].nameable
        if not bits.has(game.askers, t.pile.top()):
            return game.name_suit + self.best_suit(t, seat, nameable)
        plain = t.hands[seat].held & ~self.wilds(t, seat, 0)
        ranks = bits.listed(offered(choices, game.name_rank, nameable))
        counts = [(bits.count(plain & self.matches.of_rank(rank + 1)), rank) for rank in ranks]
        return game.name_rank + max(counts)[1]

    def wilds(self, t: Table, seat: i64, playable: i64) -> i64:
        game = self.game
        return (game.wilds_of(t, seat) | game.askers) & ~game.must_match | self.matches.suitless

    def attackers(self, plan: Plan) -> i64:
        return self.attacking

    def followers(self, plan: Plan) -> i64:
        game = self.game
        if not game.several:
            return 0
        cards = game.addable(plan.t, plan.seat, plan.top, plan.left)
        return cards & ~game.never_last if plan.left == 1 else cards

    def harm(self, plan: Plan) -> i64:
        harm: i64 = 0
        for card in bits.listed(plan.played):
            power = self.game.powers[card]
            harm += power.pick_up + power.skips + power.again + power.others_draw
        return harm

    def worth(self, plan: Plan) -> i64:
        game, t = self.game, plan.t
        worth, power = super().worth(plan), game.powers[plan.top]
        if plan.played and power.passes:
            giver = t.left(plan.seat) if power.passes == PASS_RIGHT else t.right(plan.seat)
            worth += CARD * (plan.left - (t.hands[giver].size or plan.left))
        if plan.played and power.again and plan.held & (self.matches.like(plan.top) | plan.wilds):
            worth += CARD // 2
        if game.never_last and not plan.held & ~game.never_last:
            worth -= 2 * CARD  # such a hand can't go out without drawing
        return worth

    def lacking(self, t: Table, seat: i64, move: i64, top: i64, since: list[int]) -> i64:
        game = self.game
        if bits.has(game.askers, top):
            return 0
        return super().lacking(t, seat, move, top, since) & ~game.choosy & ~game.never_last

    def standing(self, t: Table, seat: i64) -> float:
        """While others play on, a place that is already won counts."""
        game, score = self.game, super().standing(t, seat)
        if game.place == NONE or not t[game.place + seat]:
            return score
        return score + float(t.players - standing(game, t, seat))
