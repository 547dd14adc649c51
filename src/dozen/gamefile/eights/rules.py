"""A turn of any eights file: its cards are charged as they are played, and act as it ends."""

from typing import Final

from mypy_extensions import i64

from dozen.engine import NONE, Move, Table, bits
from dozen.engine.words import joined, say_as, say_n
from dozen.gamefile.eights import endings, prompts, settings, threats
from dozen.gamefile.eights.offers import Turns
from dozen.gamefile.eights.parts import (
    ANNOUNCE,
    CHALLENGE,
    CLAIMING,
    DUE,
    FALSE_CALL,
    GOING_ON,
    JUST_MADE,
    NAMING,
    OPENING,
    RANK,
    STARTING,
)
from dozen.gamefile.eights.powers import PASS_RIGHT
from dozen.rulebook.families.eights import CATCH, DRAW, PASS, PLAY, SUIT, TAKE
from dozen.rulebook.families.matches import ANY_CARD

_PLACES: Final = say_n("{n} place", "{n} places")


class FileEights(Turns):
    def start(self, t: Table) -> None:
        size: i64 = self.hand_sizes[t.round % len(self.hand_sizes)]
        self.deal(t, size)
        self.clear_turn(t)
        t[self.limit] = t[self.demand] = t[self.threat] = 0
        for register in range(self.first_optional, len(self.registers)):
            t[register] = size if self.registers[register].name == "level" else 0
        if self.deadline != NONE:
            t[self.deadline] = t.moves + self.longest_round
        if self.goes_right:
            t.direction, t.turn = -1, t.right(t.dealer)
        card = self.find_up_card(t)
        acts = self.up_card == settings.ACTS or self.up_card == settings.MEETS
        if not (acts and bits.has(self.special, card)):
            return
        first, t.turn, t[self.idle] = t.turn, t.dealer, -1
        self.charge(t, card)
        must_name = self.must_name(t, t.dealer, card)
        if self.up_card == settings.MEETS:
            t[self.again] |= t[self.reversals]
            if must_name:
                t.turn, t[self.phase] = first, OPENING
                return
        self.close_play(t, t.dealer, must_name)

    def find_up_card(self, t: Table) -> i64:
        card = self.turn_up(t)
        while t.stock.size:
            if bits.has(self.never_up, card) and self.stock_has_an_up_card(t):
                t.move(card, t.pile, t.stock)
                t.shuffle(t.stock)
            elif not (bits.has(self.special, card) and self.up_card == settings.TURN_AGAIN):
                break
            card = self.turn_up(t)
        return card

    def stock_has_an_up_card(self, t: Table) -> bool:
        return any(not bits.has(self.never_up, card) for card in t.stock.cards())

    def play(self, t: Table, seat: i64, number: i64) -> None:
        is_claim = self.call != NONE and t[self.phase] == CLAIMING
        super().play(t, seat, number)
        if is_claim:
            claimant = t.turn
            if self.moves[number].kind == CATCH and t.hands[claimant].size:
                self.close_play(t, claimant, self.must_name(t, claimant, t.pile.top()))
            else:
                self.go_out(t, claimant)

    def act(self, t: Table, seat: i64, move: Move) -> None:
        if move.kind == ANNOUNCE:
            t[self.promise + seat] = JUST_MADE
            return
        t[self.just_drawn + seat] = 0
        if move.kind == PLAY:
            self.play_card(t, seat, move.card)
        elif move.kind == DRAW:
            t[self.draws] += 1
            drawn = self.draw_cards(t, seat, 1)
            if not self.play_drawn:
                self.give_up_turn(t, seat)
            elif self.draws_one:
                t[self.just_drawn + seat] = drawn
        elif move.kind in (TAKE, CHALLENGE):
            is_upheld = move.kind == CHALLENGE and threats.challenge(self, t, seat)
            if not is_upheld:
                threats.take_up(self, t, seat)
            if not (is_upheld or self.then_play):
                self.give_up_turn(t, seat)
        elif move.kind == PASS:
            if self.is_skipped(t):
                threats.miss_turn(self, t, seat)
            self.give_up_turn(t, seat)
        elif move.kind == FALSE_CALL:
            self.penalize(t, seat, self.false_call_penalty)
        else:
            if move.kind == SUIT:
                self.set_suit(t, move.value)
            elif move.kind == RANK:
                self.set_suit(t, self.matches.any_suit)
                t[self.asked] = move.value
            self.finish_turn(t, t.dealer if t[self.phase] == OPENING else seat)

    # Playing cards.

    def play_card(self, t: Table, seat: i64, card: i64) -> None:
        opens = t[self.phase] == STARTING
        if self.suspect != NONE and opens:
            threats.clear_suspicion(self, t)
            if bits.has(self.last_resorts, card) and t.hands[seat].size > 1:
                t[self.suspect] = seat + 1
                t[self.bluffed + seat] = 1 if self.holds_the_suit(t, seat) else 0
        is_out = self.lay(t, seat, card)
        if is_out and self.ends_simply:
            self.win_round(t, seat)
            return
        if t[self.penalty] and opens and bits.has(self.blockers, card):
            self.block(t, seat)
            t[self.threat] = 0
        self.charge(t, card)
        if is_out and bits.has(self.never_last, card):
            self.penalize(t, seat, self.last_card_penalty)
        if self.several and not is_out:
            t[self.phase] = GOING_ON
        elif self.is_plain and not (is_out or bits.has(self.special, card) or t[self.penalty]):
            t[self.draws] = 0  # a plain card, with nothing to act
            if self.one_card_words:
                self.owe_call_at_one_card(t, seat)
            self.end_turn(t, t.after(seat))
        elif t.hands[seat].size:
            self.close_play(t, seat, self.must_name(t, seat, card))
        elif self.last_card_words:
            t[self.phase], t.debtor = CLAIMING, seat
            t.next_turn(seat)
        else:
            self.go_out(t, seat)

    def charge(self, t: Table, card: i64) -> None:
        """Add a card's effects to those of the turn."""
        power = self.powers[card]
        t[self.limit] = 0 if power.allowed == ANY_CARD else card + 1
        t[self.demand] = card + 1 if power.demanded else 0
        if self.asked != NONE:
            t[self.asked] = 0
        if bits.has(self.special, card):
            t[self.skips] += power.skips
            t[self.reversals] += power.reversals
            t[self.again] |= power.again
            t[self.passes] = power.passes or t[self.passes]
            if power.others_draw:
                t[self.others_draw] += power.others_draw
            if power.pick_up:
                t[self.pick_up] += power.pick_up
                t[self.threat] = card + 1

    def close_play(self, t: Table, seat: i64, must_name: bool) -> None:
        if must_name:
            t[self.phase] = NAMING
        else:
            self.finish_turn(t, seat)

    def go_out(self, t: Table, seat: i64) -> None:
        """The seat's hand is empty: it goes down a level, takes its place, or ends the round."""
        must_name = self.must_name(t, seat, t.pile.top())
        if self.promise != NONE:
            t[self.promise + seat] = 0
        if self.level != NONE and t[self.level + seat] > 1:
            t[self.level + seat] -= 1
            t.note(self.went_down, seat, t[self.level + seat])
            if self.draw_cards(t, seat, t[self.level + seat]):
                self.close_play(t, seat, must_name)
                return
        if self.level != NONE:
            t[self.level + seat] = 0
        if self.place != NONE:
            t[self.place + seat] = t.players + 1 - len(self.still_in(t))
            if len(self.still_in(t)) > 1:
                t.note(self.went_out, seat)
                self.close_play(t, seat, must_name)
                return
        if self.last_acts:
            threats.strike(self, t, seat)
            if t[self.penalty]:
                self.take_penalty(t, self.following(t, seat))
        self.win_round(t, seat)

    # The end of a turn.

    def finish_turn(self, t: Table, seat: i64) -> None:
        # Once at most: a hand that only passed through would be known without ever being shown.
        if t[self.passes]:
            self.pass_round(t, seat)
        threats.strike(self, t, seat)
        if self.reverse_repeats and t[self.reversals] and len(self.still_in(t)) == 2:
            t[self.again] = 1
        is_again = t[self.again] != 0 and not t[self.penalty] and t.hands[seat].size != 0
        following = threats.apply_skips(
            self, t, seat, 0 if is_again or t[self.penalty] else t[self.skips]
        )
        if self.suspect != NONE and (t[self.passes] or not t[self.pick_up]):
            threats.clear_suspicion(self, t)
        if self.promise != NONE:
            self.judge_promise(t, seat)
        if self.one_card_words and not t[self.passes]:
            self.owe_call_at_one_card(t, seat)
        self.clear_turn(t)
        self.end_turn(t, seat if is_again else following)

    def pass_round(self, t: Table, player: i64) -> None:
        is_right, seats = t[self.passes] == PASS_RIGHT, self.still_in(t)
        t.note(self.switched if is_right else self.switched_left, player)
        self.pass_along(t, seats if is_right else seats[::-1])

    def give_up_turn(self, t: Table, seat: i64) -> None:
        t[self.demand] = t[self.draws] = 0
        if self.promise != NONE:
            self.judge_promise(t, seat)
        self.end_turn(t, self.following(t, seat))

    def end_turn(self, t: Table, following: i64) -> None:
        if self.sitting_out != NONE and not (t[self.penalty] or t[self.skips_faced]):
            while t[self.sitting_out + following]:
                t[self.sitting_out + following] -= 1
                t.note(self.skipped, following)
                t[self.idle], following = -1, self.following(t, following)
        is_stuck = self.place != NONE and t[self.idle] + 1 >= len(self.still_in(t))
        deadline = self.moves_a_round * t.round if self.deadline == NONE else t[self.deadline]
        if is_stuck or 0 < deadline <= t.moves:
            self.win_round(t, self.best_placed(t), True)
        else:
            super().end_turn(t, following)

    def clear_turn(self, t: Table) -> None:
        t[self.phase] = STARTING
        t[self.draws] = t[self.skips] = t[self.reversals] = 0
        t[self.again] = t[self.passes] = t[self.pick_up] = 0

    def judge_promise(self, t: Table, seat: i64) -> None:
        """A turn has ended with cards in hand."""
        if t[self.promise + seat] == DUE:
            self.penalize(t, seat, self.call_penalty)
        t[self.promise + seat] = DUE if t[self.promise + seat] == JUST_MADE else 0

    # What the family and the table ask.

    def gather_played(self, t: Table) -> None:
        if self.reshuffles:
            super().gather_played(t)

    def win_round(self, t: Table, seat: i64, blocked: bool = False) -> None:
        endings.end_round(self, t, seat, blocked)

    def merits_of(self, t: Table, seat: i64) -> list[tuple[int, str]]:
        if self.place != NONE and not (self.target or self.rounds):
            place: int = t[self.place + seat] or t.players
            return [(-place, _PLACES), *super().merits_of(t, seat)]
        return super().merits_of(t, seat)

    def may_owe_call(self, t: Table, seat: i64) -> bool:
        if t.hands[seat].size == 1 and self.last_card_words:
            return True
        is_near = self.several and t.hands[seat].size > 2
        # A hand that is emptied may be given one card back.
        may_return = t.hands[seat].size == 1 and (self.level != NONE or self.last_card_penalty == 1)
        return (
            is_near or may_return or (self.one_card_words != "" and super().may_owe_call(t, seat))
        )

    def label_of(self, t: Table, move: i64) -> str:
        if move == self.call and self.last_card_words:
            caller = t.turn if t.debtor == NONE else t.debtor
            if caller != NONE and t.hands[caller].size <= (1 if t.debtor == NONE else 0):
                return self.last_card_words
        if move == self.pass_ and self.is_skipped(t):
            return say_as("button", "Miss the turn")
        return self.moves[move].label

    def prompt(self, t: Table, seat: i64) -> str:
        return prompts.prompt(self, t, seat)

    def why_not(self, t: Table, seat: i64, number: i64) -> str:
        return prompts.why_not(self, t, seat, self.moves[number])

    def card_note(self, t: Table, seat: i64, card: i64) -> str:
        note = self.powers[card].note
        if seat < t.players and bits.has(self.wilds_of(t, seat) & ~self.wild, card):
            wild = say_as("card note", "Wild at your level")
            return joined(". ", [wild, note]) if note else wild
        return note or (
            say_as("card note", "Matches anything") if bits.has(self.matches.suitless, card) else ""
        )
