"""Twelve (Jamaican Sniping): capture the pile with its top card's rank, or by making 12."""

from typing import Final

from mypy_extensions import i64

from dozen.engine import Choices, Rules, Setup, Table, bits, standard_deck
from dozen.engine.cards import ACE, JACK, KING, PICTURES, a_rank, of_rank, rank_of
from dozen.engine.words import either, fill, say, say_as, say_n, sentences, who
from dozen.rulebook.families.phrases import ROUNDS, WENT_OUT

NO_NEW_PILE: Final = say("{seat} captured the pile, and the stock had no card to start another.")
LAST_LAP: Final = say("The stock ran out, and the last turns were played.")
COUNTING: Final = say("Each card captured counts 1, and each left in hand takes 1 away.")
BEST_COUNT: Final = say("The best count wins the round.")
NET: Final = say_as("score line", "Captured, minus cards in hand: {n}")
CAPTURED: Final = say_as("score line", "Cards captured")
IN_HAND: Final = say_as("score line", "Cards left in hand")


class Twelve(Rules):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, standard_deck())
        self.card_moves(zone=self.stacks[1])
        self.captured = self.seat_stacks("captured", say_as("zone", "Captured"))
        self.last_lap = self.register("last_lap", say_as("counter", "Turns left"))
        self.capture = self.note("capture", say("{seat} captured {cards}."))
        self.six_on_six = self.note(
            "six on six", say("A 6 on a 6: the others draw, while the stock lasts.")
        )
        self.rounds = setup.number("rounds")
        self.by_wins = setup.text("scoring") == "wins"
        self.alternate = setup.flag("alternate")
        self.must_capture = setup.flag("must_capture")
        if self.by_wins:
            self.score_label, self.score_unit = say_as("counter", "Rounds won"), ROUNDS
        self.goal = say("Capture the most cards.")

    def start(self, t: Table) -> None:
        t.new_round()
        t.shuffle(t.stock)
        t.deal(5)
        t.draw(t.stock, t.pile)
        t[self.last_lap] = 0
        t.direction = 1 if self.alternate and t.round % 2 == 0 else -1
        t.turn = t.after(t.dealer)

    def on_turn(self, t: Table, seat: i64, choices: Choices) -> None:
        held = t.hands[seat].held
        capturing = held & captors(t.pile.top())
        choices.add_cards(capturing if capturing and self.must_capture else held)

    def play(self, t: Table, seat: i64, card: i64) -> None:
        top = t.pile.top()
        t.move(card, t.hands[seat], t.pile)
        if bits.has(captors(top), card):
            self.after_capture(t, seat, rank_of(top) == 6)
        else:
            self.after_miss(t, seat)

    def after_capture(self, t: Table, seat: i64, sixes: bool) -> None:
        t.note(self.capture, seat, t.pile.size)
        t.move_all(t.pile, t.stacks[self.captured + seat])
        went_out = t.hands[seat].size == 0
        if sixes and not went_out:
            t.note(self.six_on_six, seat)
            for steps in range(1, min(t.players, t.stock.size + 1)):
                t.draw(t.stock, t.hands[t.after(seat, steps)])
        if went_out or t.stock.size == 0:
            self.score(t, WENT_OUT if went_out else NO_NEW_PILE, seat)
            return
        t.draw(t.stock, t.pile)
        if t.stock.size == 0:
            t[self.last_lap] = t.players + 1
        t.next_turn(seat)

    def after_miss(self, t: Table, seat: i64) -> None:
        if t.stock.size:
            t.draw(t.stock, t.hands[seat])
            if t.stock.size == 0:
                t[self.last_lap] = t.players
        else:
            t[self.last_lap] -= 1
            if t[self.last_lap] == 0 or t.hands[seat].size == 0:
                self.score(t, LAST_LAP if t.hands[seat].size else WENT_OUT, seat)
                return
        t.next_turn(t.after(seat))

    def round_score(self, t: Table, seat: i64) -> i64:
        return t.stacks[self.captured + seat].size - t.hands[seat].size

    def score(self, t: Table, why: str = "", last: i64 = 0) -> None:
        """In `why`, {seat} is the seat that played `last`."""
        best = self.round_score(t, 0)
        for seat in range(1, t.players):
            best = max(best, self.round_score(t, seat))
        for seat in range(t.players):
            if self.by_wins:
                count = self.round_score(t, seat)
                t.award(seat, 1 if count == best else 0, NET, count)
            else:
                t.award(seat, t.stacks[self.captured + seat].size, CAPTURED)
                t.award(seat, -t.hands[seat].size, IN_HAND)
        t.end_round("" if t.log is None else self.summary(why, last))
        self.finish_or_deal(t, self.final_leaders(t))

    def summary(self, why: str, last: i64) -> str:
        return sentences(fill(why, seat=who(last)), COUNTING, BEST_COUNT if self.by_wins else "")

    def round_progress_of(self, t: Table, seat: i64) -> str:
        taken = t.stacks[self.captured + seat].size
        if t.round == 1:
            return say_n("{n} captured", "{n} captured", n=taken)
        # Translators: the score so far, and the cards captured in this round.
        words = say_n("{score} + {n} taken", "{score} + {n} taken", n=taken, score=t.scores[seat])
        return words if taken and not self.by_wins else ""

    def prompt(self, t: Table, seat: i64) -> str:
        wanted = captor_words(t.pile.top())
        if not t.hands[seat].held & captors(t.pile.top()):
            return say("Only {wanted} would capture the pile, so play any card.", wanted=wanted)
        if self.must_capture:
            return say("Capture the pile with {wanted}.", wanted=wanted)
        return say("Capture the pile with {wanted}, or play any card.", wanted=wanted)

    def why_not(self, t: Table, seat: i64, move: i64) -> str:
        wanted = captor_words(t.pile.top())
        return say("You can capture, so you must: play {wanted}.", wanted=wanted)

    def card_note(self, t: Table, seat: i64, card: i64) -> str:
        rank = rank_of(card)
        if rank == 6:
            return say_as("card note", "On a 6: the others draw")
        if ACE < rank < JACK:
            return ""
        return say_as("card note", "Counts {value}", value=min(rank, JACK))


def captors(top: i64) -> i64:
    """The cards that capture `top`. An ace counts 1, and a picture 11."""
    rank = rank_of(top)
    return of_rank(rank) | (i64(PICTURES) if rank == ACE else of_rank(12 - min(rank, JACK)))


def captor_words(top: i64) -> str:
    ranks = [rank for rank in range(ACE, KING + 1) if captors(top) & of_rank(rank)]
    return either([a_rank(rank) for rank in ranks])
