"""The eights family: look through the turn's chains of cards, and take the best result.

A result is good if it sheds cards, keeps wilds and a hand that hangs together, hurts a rival
who is nearly out, and leaves a suit that one can follow. As it stands this plays any game of
the family; each of Dozen's own adds its special cards.
"""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from dozen.bots.policy import Policy, any_card, offered, pick_at_random
from dozen.engine import NONE, Choices, Table, bits
from dozen.engine.cards import JOKER, of_suit, suit_of
from dozen.engine.chance import Rng
from dozen.rulebook.families.eights import SUIT, Eights

CARD: Final = 100  # the worth of shedding one card, and the unit of a `Taste`
OUT: Final = 100 * CARD
NEVER: Final = -1000 * CARD
EFFORT: Final = 120  # about how many chains are followed for one move
GLANCE: Final = 4  # the same, in a slip
_EACH_RANK: Final = 0x1111111111111


class Taste:
    def __init__(
        self,
        *,
        wild: i64 = 80,  # for each wild card kept
        guard: i64 = 0,  # for each attacking card kept
        suits: i64 = 10,  # for each different suit kept
        ranks: i64 = 0,  # for each different rank kept
        links: i64 = 0,  # for each card kept that can follow another
        follow: i64 = 15,  # for each card kept of the suit left in force
        scarce: i64 = 2,  # for each card of that suit that no rival can hold
        harm: i64 = 0,  # for each card's worth of harm done
        threat: i64 = 0,  # the same again, divided by the size of the next hand
        points: i64 = 0,  # for each ten points shed, divided by the smallest rival hand
        draw: i64 = OUT,  # against each card drawn by choice
    ) -> None:
        self.wild, self.guard, self.suits, self.ranks, self.links = wild, guard, suits, ranks, links
        self.follow, self.scarce, self.harm, self.threat = follow, scarce, harm, threat
        self.points, self.draw = points, draw


class Plan:
    """A turn being thought through. `play` adds a card to it, and the caller takes that back."""

    def __init__(self, t: Table, seat: i64, wilds: i64) -> None:
        self.t = t
        self.seat = seat
        self.wilds = wilds
        hand = t.hands[seat]
        self.held = hand.held
        self.spare = hand.bag.repeated()
        self.left = hand.size
        self.played: i64 = 0
        self.top: i64 = t.pile.top() if t.pile.size else NONE
        self.under: i64 = t.pile.top(1) if t.pile.size > t.pile.veiled + 1 else NONE
        self.seen = hand.held | face_up(t)
        self.next_size = max(t.hands[t.after(seat)].size, 1)
        self.smallest = self.next_size
        for other in range(t.players):
            if other != seat:
                self.smallest = max(min(self.smallest, t.hands[other].size), 1)

    def play(self, card: i64) -> None:
        self.held &= ~(1 << card) | self.spare
        self.spare &= ~(1 << card)
        self.played |= 1 << card
        self.left -= 1
        self.top, self.under = card, self.top

    def length(self) -> i64:
        return self.t.hands[self.seat].size - self.left


@mypyc_attr(allow_interpreted_subclasses=True)
class Shedding(Policy):
    def __init__(self, rules: Eights) -> None:
        super().__init__(rules)
        self.family = rules
        self.matches = rules.matches
        self.is_standard = rules.matches.is_standard
        self.taste = Taste()
        self.values = [0] * len(rules.deck.names)  # what each card costs if it is left in hand
        self.target: i64 = 0  # the score that ends the game, if there is one
        self.lapses = [85, 50, 22]
        self.oversight: i64 = 50  # the percentage of slips that miss a chain, or a penalty's answer

    # What a game of the family may say about itself.

    def wilds(self, t: Table, seat: i64, playable: i64) -> i64:
        """Unless a game says, the cards that can be played without matching."""
        return 0 if self.family.suit == NONE else playable & ~self.family.matching(t)

    def playable(self, t: Table, seat: i64, choices: Choices) -> i64:
        return offered(choices, 0, t.hands[seat].held)

    def attackers(self, plan: Plan) -> i64:
        return 0

    def followers(self, plan: Plan) -> i64:
        """The cards that can come next in the same turn."""
        return 0

    def may_stop(self, plan: Plan) -> bool:
        return True

    def harm(self, plan: Plan) -> i64:
        """How many cards the plan costs the rivals, counting a lost turn as one."""
        return 0

    def linked(self, held: i64) -> i64:
        """The held cards that could share a turn with another."""
        return 0

    def is_optional(self, plan: Plan, stop: i64) -> bool:
        """Whether `stop` only passes up a chance: to go on with a chain, or to answer a penalty."""
        rules = self.family
        return stop == rules.done or stop == rules.take or rules.moves[stop].kind == SUIT

    # The common play.

    def choose(self, t: Table, seat: i64, choices: Choices, rng: Rng) -> i64:
        playable = self.playable(t, seat, choices)
        best = self.without_a_card(t, seat, choices)
        if not playable:
            return pick_at_random(choices, rng) if best == NONE else best
        if choices.count() == 1:
            return bits.lowest(playable)
        if t.stock.size == 0 and t.pile.size < 3 and rng.below(3) == 0:
            # With the last cards going round, fixed habits could repeat for ever.
            return bits.nth(playable, rng.below(bits.count(playable)))
        plan = Plan(t, seat, self.wilds(t, seat, playable))
        most = NEVER if best == NONE else self.worth_without_a_card(plan, best)
        effort = EFFORT // bits.count(playable)
        while playable:
            card = bits.lowest(playable)
            playable &= playable - 1
            worth = self.best_from(plan, card, effort)
            if worth > most or best == NONE:
                best, most = card, worth
        return best

    def slip(self, t: Table, seat: i64, choices: Choices, best: i64, rng: Rng) -> i64:
        """A suit named on a whim, a missed chain or answer, or the card that was best kept."""
        if self.family.moves[best].kind == SUIT:
            return self.whim(t, seat, choices, best, rng)
        if best >= len(self.family.deck.names) or t.hands[seat].size == 1:
            return best
        playable = self.playable(t, seat, choices)
        plan = Plan(t, seat, self.wilds(t, seat, playable))
        if plan.left == 2 and self.best_from(plan, best, 0) >= OUT:
            return best  # nobody misses so short a way out
        stop = self.without_a_card(t, seat, choices)
        may_stop = stop != NONE and self.worth_without_a_card(plan, stop) > NEVER
        if may_stop and self.is_optional(plan, stop) and rng.below(100) < self.oversight:
            return stop
        least: i64 = OUT
        for card in bits.listed(playable):
            worth = self.best_from(plan, card, GLANCE)
            if NEVER < worth < least:
                best, least = card, worth
        return best

    def whim(self, t: Table, seat: i64, choices: Choices, best: i64, rng: Rng) -> i64:
        """Name the suit of any plain card in the hand."""
        plain = t.hands[seat].held & ~self.wilds(t, seat, 0) & ~self.matches.suitless
        if not plain:
            return best
        move = self.family.name_suit + self.matches.suit_of(any_card(plain, rng))
        return move if choices.has(move) else best

    def without_a_card(self, t: Table, seat: i64, choices: Choices) -> i64:
        rules = self.family
        if rules.name_suit != NONE and choices.has(rules.name_suit):
            return rules.name_suit + self.best_suit(t, seat, -1)
        if rules.done != NONE and choices.has(rules.done):
            return rules.done
        if rules.take != NONE and choices.has(rules.take):
            return rules.take
        if rules.pass_ != NONE and choices.has(rules.pass_):
            return rules.pass_
        return rules.draw if choices.has(rules.draw) else NONE

    def best_suit(self, t: Table, seat: i64, among: i64) -> i64:
        """The longest, and between equals the one of which most cards are gone."""
        plain, gone = t.hands[seat].held & ~self.wilds(t, seat, 0), face_up(t)
        best: i64 = 0
        most: i64 = NONE
        for suit in range(self.matches.any_suit):
            cards = self.matches.of_suit(suit)
            worth = 16 * bits.count(plain & cards) + bits.count(gone & cards)
            if worth > most and bits.has(among, suit):
                best, most = suit, worth
        return best

    def worth_without_a_card(self, plan: Plan, move: i64) -> i64:
        rules = self.family
        if move == rules.take:
            return self.worth_kept(plan) - self.taste.draw * plan.t[rules.penalty]
        if move == rules.draw:
            return self.worth_kept(plan) - self.taste.draw
        if move == rules.pass_:
            return self.worth_kept(plan) - self.taste.draw // 2
        return self.worth(plan)

    def best_from(self, plan: Plan, card: i64, effort: i64) -> i64:
        """The worth of the best chain that goes on with `card`."""
        held, spare, played, top, under = plan.held, plan.spare, plan.played, plan.top, plan.under
        plan.play(card)
        most = OUT if plan.left == 0 else self.worth(plan) if self.may_stop(plan) else NEVER
        following = plan.held & self.followers(plan)
        share = effort // max(bits.count(following), 1)
        while following and most < OUT:
            most = max(most, self.best_from(plan, bits.lowest(following), share))
            following = following & (following - 1) if effort else 0
        plan.held, plan.spare, plan.played, plan.top, plan.under = held, spare, played, top, under
        plan.left += 1
        return most

    def worth(self, plan: Plan) -> i64:
        """The worth of ending the turn here."""
        taste = self.taste
        worth = self.worth_kept(plan)
        worth += self.harm(plan) * (taste.harm + taste.threat // plan.next_size)
        points: i64 = 0
        played = plan.played
        while played:
            points += self.values[bits.lowest(played)]
            played &= played - 1
        worth += points * taste.points // (10 * plan.smallest)
        best: i64 = NEVER
        if self.is_standard:  # spelled out, since the compiler then knows the suits
            top = plan.under if plan.top == JOKER else plan.top
            for suit in range(4):
                if suit == suit_of(top) or bits.has(plan.wilds, max(top, 0)):
                    best = max(best, _worth_of_leaving(plan, taste, of_suit(suit)))
            return worth + best
        for suit in range(self.matches.any_suit):
            cards = self.matches.of_suit(suit)
            if bits.has(cards | plan.wilds | self.matches.suitless, max(plan.top, 0)):
                best = max(best, _worth_of_leaving(plan, taste, cards))
        return worth + best

    def worth_kept(self, plan: Plan) -> i64:
        taste, plain = self.taste, plan.held & ~plan.wilds
        worth = taste.wild * bits.count(plan.held & plan.wilds) - CARD * plan.left
        worth += taste.guard * bits.count(plan.held & self.attackers(plan))
        worth += taste.ranks * bits.count(ranks_in(plain))
        worth += taste.links * bits.count(self.linked(plain))
        if self.is_standard:
            for suit in range(4):
                worth += taste.suits if plain & of_suit(suit) else 0
        else:
            for suit in range(self.matches.any_suit):
                worth += taste.suits if plain & self.matches.of_suit(suit) else 0
        return worth

    def lacking(self, t: Table, seat: i64, move: i64, top: i64, since: list[int]) -> i64:
        rules = self.family
        if move != rules.draw or rules.suit == NONE or bits.has(self.matches.suitless, top):
            return 0
        named = [rules.moves[each].value for each in since if rules.moves[each].kind == SUIT]
        fitting = self.matches.of_suit(named[0]) if named else self.matches.like(top)
        return fitting & ~self.wilds(t, seat, 0)

    def rounds_left(self, t: Table) -> float:
        top: i64 = max(t.scores)
        to_target = 1.0 + float(max(self.target - top, 0)) / self.swing_of(t)
        return min(to_target, super().rounds_left(t)) if self.rules.rounds else to_target


def _worth_of_leaving(plan: Plan, taste: Taste, suit: i64) -> i64:
    """`suit` is the set of the cards that could then follow."""
    own = bits.count(plan.held & ~plan.wilds & suit)
    return taste.follow * min(own, 3) + taste.scarce * bits.count(plan.seen & suit)


def face_up(t: Table) -> i64:
    cards: i64 = 0
    pile = t.pile
    for index in range(pile.veiled, pile.size):
        cards |= bits.bit(pile.order[index])
    return cards


def ranks_in(cards: i64) -> i64:
    """The club of each rank that is among the cards."""
    return (cards | cards >> 1 | cards >> 2 | cards >> 3) & _EACH_RANK


def in_pairs(cards: i64) -> i64:
    """The cards that share their rank with another."""
    all_but_one = cards & (cards - ranks_in(cards))
    return cards & (ranks_in(all_but_one) * 15)
