"""The moves that an eights file offers a seat."""

from mypy_extensions import i64

from dozen.engine import NONE, Choices, Table, bits
from dozen.gamefile.eights.parts import CLAIMING, DUE, GOING_ON, STARTING, Parts
from dozen.rulebook.families.matches import ANY_CARD


class Turns(Parts):
    def on_turn(self, t: Table, seat: i64, choices: Choices) -> None:
        hand, phase = t.hands[seat], t[self.phase]
        if self.promise != NONE and phase <= GOING_ON and self.may_announce(t, seat):
            choices.add(self.announce)
        if phase == CLAIMING:
            choices.add(self.call)
        elif phase != STARTING:
            top = t.pile.top()
            if phase == GOING_ON:
                choices.add_cards(hand.held & self.addable(t, seat, top, hand.size))
            if phase == GOING_ON and not self.must_name(t, seat, top):
                choices.add(self.done)
            else:
                first = self.name_rank if bits.has(self.askers, top) else self.name_suit
                choices.add_each(first, self.powers[top].nameable)
        else:
            self.on_opening(t, seat, choices)

    def on_opening(self, t: Table, seat: i64, choices: Choices) -> None:
        playable = t.hands[seat].held
        if self.is_plain and not (t[self.penalty] or t[self.demand] or t[self.limit]):
            playable &= self.matches.fitting(t[self.suit], t[self.rank]) | self.anywhere
        else:
            playable &= self.fitting(t, seat) & self.allowed(t)
        if self.has_conditions:
            playable &= ~self.held_back(t, seat)
        if self.draws_one and t[self.draws]:
            playable &= t[self.just_drawn + seat]
        choices.add_cards(playable)
        if t[self.penalty]:
            choices.add(self.take)
            if self.suspect != NONE and t[self.suspect]:
                choices.add(self.challenge)
        elif not self.is_plain and self.is_skipped(t):
            choices.add(self.pass_)
        elif not (playable and self.must_play):
            choices.add(self.draw if self.may_draw(t) else self.pass_)

    def manners(self, t: Table, seat: i64, choices: Choices) -> None:
        # With two cards, a call just before the play is the true one.
        if self.false_call != NONE and seat == t.turn and t.hands[seat].size > 2:
            is_fresh = t[self.phase] == STARTING and not t[self.draws]
            if is_fresh and self.may_draw(t):
                choices.add(self.false_call)

    def wilds_of(self, t: Table, seat: i64) -> i64:
        if self.level_is_wild:
            return self.wild | self.level_cards[t[self.level + seat]]
        return self.wild

    def must_name(self, t: Table, seat: i64, card: i64) -> bool:
        """Whether a turn that ends with this card names a suit or a rank."""
        is_namer = bits.has(self.wilds_of(t, seat) | self.askers, card)
        return is_namer and self.powers[card].nameable != 0

    def is_skipped(self, t: Table) -> bool:
        return self.skips_faced != NONE and t[self.skips_faced] != 0

    def rank_asked(self, t: Table) -> i64:
        return 0 if self.asked == NONE else t[self.asked]

    def fitting(self, t: Table, seat: i64) -> i64:
        """The cards that the pile asks for, `only` and `never` aside."""
        if t[self.penalty]:
            return self.powers[t[self.threat] - 1].answers
        if self.is_skipped(t):
            return self.skippers
        if t[self.demand]:
            return self.powers[t[self.demand] - 1].demanded
        if self.rank_asked(t):
            return self.matches.of_rank(t[self.asked]) | self.askers | self.matches.suitless
        anywhere = (self.wilds_of(t, seat) | self.askers | self.choosy) & ~self.must_match
        return self.matching(t) | anywhere | self.matches.suitless

    def allowed(self, t: Table) -> i64:
        return self.powers[t[self.limit] - 1].allowed if t[self.limit] else ANY_CARD

    def held_back(self, t: Table, seat: i64) -> i64:
        """The cards whose own conditions keep them from opening the seat's turn."""
        cards = self.choosy & ~self.powers[t.pile.top()].invited
        if not self.challenge_penalty and self.holds_the_suit(t, seat):
            cards |= self.last_resorts
        if t.hands[seat].size == 1:
            cards |= self.unmatched_wilds(t, seat) | self.barred_last()
        return cards

    def barred_last(self) -> i64:
        return 0 if self.last_card_penalty else self.never_last

    def unmatched_wilds(self, t: Table, seat: i64) -> i64:
        """The wild cards that can't be a last card, for want of the suit."""
        suit = t[self.suit]
        if not self.last_must_match or suit == self.matches.any_suit:
            return 0
        return self.wilds_of(t, seat) & ~self.matches.of_suit(suit) & ~self.matches.suitless

    def holds_the_suit(self, t: Table, seat: i64) -> bool:
        suit, held = t[self.suit], t.hands[seat].held & ~self.last_resorts
        return suit != self.matches.any_suit and held & self.matches.of_suit(suit) != 0

    def addable(self, t: Table, seat: i64, top: i64, left: i64) -> i64:
        """The cards that a seat with `left` in hand can add to `top` in the same turn."""
        if left > 1:
            return self.powers[top].followers
        if self.promise != NONE and t[self.promise + seat] != DUE:
            return 0
        return self.powers[top].followers & ~self.barred_last()

    def may_announce(self, t: Table, seat: i64) -> bool:
        """Whether the hand hangs together, so that it might go in one turn."""
        hand = t.hands[seat]
        if t[self.promise + seat] or hand.size < 2:
            return False
        unseen: i64 = hand.held & -hand.held
        linked: i64 = 0
        while unseen:
            card = bits.lowest(unseen)
            linked |= 1 << card
            unseen = (unseen | self.powers[card].followers & hand.held) & ~linked
        return linked == hand.held and hand.held & self.powers[bits.lowest(linked)].followers != 0

    def may_draw(self, t: Table) -> bool:
        left = t.stock.size > 0 or (self.reshuffles and t.pile.size > 1)
        return left and t[self.draws] < self.most_draws
