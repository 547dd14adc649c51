"""Rose Mau: try the card that most guesses allow, and as dealer write a fair puzzle."""

from typing import Final

from mypy_extensions import i64

from dozen.bots.policy import Policy, any_card, pick_at_random
from dozen.engine import NONE, Choices, Table, bits
from dozen.engine.cards import JOKER
from dozen.engine.chance import Rng
from dozen.engine.state import View

from . import language
from .beliefs import KnownRules, likely_rule
from .language import ANYTIME, NO_RULE, Code
from .lawbook import PLACES
from .round_log import played_off_turn
from .rules import PLAYING, STRIKING, RoseMau

SURE: Final = 1000
FEWEST_GOOD: Final = 3  # other cards of a deck that must be good on any top card
_WRITING_TRIES: Final = 200
_PLAIN_RULES: Final = [Code(NO_RULE, NO_RULE, NO_RULE)]


class RoseMauPolicy(Policy):
    def __init__(self, rules: RoseMau) -> None:
        super().__init__(rules)
        self.game = rules
        self.needs_driver = True
        self.swing = 0.4
        self.move_cost = 3
        # In thousandths of a card shed for certain.
        self.again: i64 = 300
        self.attack: i64 = 20  # for each card that the next player draws
        self.follow: i64 = 10  # for each card kept that is good on this one
        self.wild: i64 = 150  # against spending a wild card
        self.hunch: i64 = 170  # a less likely card is not worth showing
        self.lapses = [85, 48, 20]
        self.fancy: i64 = 50  # the percentage of slips that try a card which need not match

    def choose(self, t: Table, seat: i64, choices: Choices, rng: Rng) -> i64:
        """With no history to go on, only the dealer knows more than the plain rules."""
        return self.play_by(self.known(t, seat), t, seat, choices, rng)

    def decide(self, view: View, choices: Choices, rng: Rng) -> i64:
        return self.play_by(guesses(view), view.table, view.viewer, choices, rng)

    def imitate(self, t: Table, seat: i64, choices: Choices, rng: Rng) -> i64:
        """In a playout the rules are a guess already, and everyone has learnt them."""
        return self.play_by([self.game.laws.code(t)], t, seat, choices, rng)

    def slip(self, t: Table, seat: i64, choices: Choices, best: i64, rng: Rng) -> i64:
        """It forgets the secret rules and tries any card that matches, or imagines a rule.

        A dealer does neither, but plays any good card.
        """
        game, held = self.game, t.hands[seat].held
        if t[game.phase] != PLAYING or t.hands[seat].size == 1:
            return best
        pile = rng.below(t[game.piles])
        good = held & self.known(t, seat)[0].good_cards(t.stacks[1 + pile].top())
        if seat != t.dealer and rng.below(100) < self.fancy:
            good = held
        return game.on_pile[pile] + any_card(good, rng) if good else best

    def react(self, t: Table, seat: i64) -> i64:
        return self.slip_in(self.known(t, seat), t, seat)

    def interject(self, view: View) -> i64:
        t, seat = view.table, view.viewer
        if seat == t.dealer or not played_off_turn(t, view.memory):
            return self.react(t, seat)
        return self.slip_in(guesses(view), t, seat)

    def known(self, t: Table, seat: i64) -> list[Code]:
        return [self.game.laws.code(t)] if seat == t.dealer else _PLAIN_RULES

    def slip_in(self, codes: list[Code], t: Table, seat: i64) -> i64:
        """Off turn, only a card that every guess allows."""
        cards = t.hands[seat].held if self.game.out_of_turn else 0
        for code in codes:
            cards &= code.cards_with(ANYTIME)
        return bits.lowest(cards) if cards else NONE

    def play_by(self, codes: list[Code], t: Table, seat: i64, choices: Choices, rng: Rng) -> i64:
        game, held = self.game, t.hands[seat].held
        if t[game.phase] != PLAYING:
            return self.strike(t, rng) if t[game.phase] == STRIKING else self.write(t, choices, rng)
        best, most = game.draw, self.hunch * len(codes)
        for pile in range(t[game.piles]):
            top = t.stacks[1 + pile].top()
            goods = [code.good_cards(top) & held for code in codes]
            possible: i64 = 0
            for good in goods:
                possible |= good
            for card in bits.listed(possible):
                worth: i64 = 0
                for index, code in enumerate(codes):
                    worth += self.worth(code, card, held) if bits.has(goods[index], card) else 0
                if worth > most:
                    best, most = game.on_pile[pile] + card, worth
        return best

    def worth(self, code: Code, card: i64, held: i64) -> i64:
        effects = code.effects(card)
        sequels = bits.count(code.good_cards(card) & held & ~bits.bit(card))
        worth = SURE + self.follow * min(sequels, 3)
        if language.steps(effects) == 0:
            worth += self.again * min(sequels, 1) - SURE * language.draws(effects) // 2
        else:
            worth += self.attack * language.draws(effects)
        wild = card == JOKER or bits.has(code.cards_with(language.WILD), card)
        return worth - (self.wild if wild else 0)

    def strike(self, t: Table, rng: Rng) -> i64:
        """Keep the old rules, but for one to make room, and any set that jams play."""
        rules = self.game.laws.in_force(t)
        struck: i64 = 1 << rng.below(PLACES) if len(rules) == PLACES else 0
        kept: list[int] = []
        for place, rule in enumerate(rules):
            if not bits.has(struck, place) and rule != language.FREE and playable([*kept, rule]):
                kept.append(rule)
            else:
                struck |= 1 << place
        return self.game.laws.strike + struck

    def write(self, t: Table, choices: Choices, rng: Rng) -> i64:
        kept = self.game.laws.in_force(t)
        for _ in range(_WRITING_TRIES):
            rule = likely_rule(rng)
            if rule not in kept and playable([*kept, rule]):
                return self.game.laws.write + rule
        return pick_at_random(choices, rng)

    def candidates(self, view: View, choices: Choices) -> list[int]:
        """The dealer's rules are written for variety, and unlikely cards are not tried."""
        t, codes = view.table, guesses(view)
        moves: list[int] = []
        for pile in range(t[self.game.piles] if t[self.game.phase] == PLAYING else 0):
            top = t.stacks[1 + pile].top()
            for card in bits.listed(t.hands[view.viewer].held):
                votes = len([code for code in codes if bits.has(code.good_cards(top), card)])
                if votes * SURE > self.hunch * len(codes):
                    moves.append(self.game.on_pile[pile] + card)
        return moves


def guesses(view: View) -> list[Code]:
    beliefs = view.beliefs()
    assert isinstance(beliefs, KnownRules)
    return beliefs.codes


def playable(rules: list[int]) -> bool:
    """Whether every card has a few that can follow it, and play can get from any card to any."""
    code = language.code_of(rules)
    everything: i64 = (1 << JOKER) - 1
    goods = [code.good_cards(top) & everything & ~bits.bit(top) for top in range(JOKER)]
    if min([bits.count(good) for good in goods]) < FEWEST_GOOD:
        return False
    reached: i64 = 1
    reaching: i64 = 1
    for _ in range(6):
        for card in range(JOKER):
            reached |= goods[card] if bits.has(reached, card) else 0
            reaching |= bits.bit(card) if goods[card] & reaching else 0
    return reached == reaching == everything
