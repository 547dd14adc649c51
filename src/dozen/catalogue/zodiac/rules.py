"""Zodiac: climb and descend through a suit, and change suits by rank, all in one turn."""

from typing import Final

from mypy_extensions import i64

from dozen.engine import Choices, Move, Setup, Table, bits, standard_deck
from dozen.engine.cards import ACE, JOKER, a_rank, of_rank, rank_of
from dozen.engine.words import say, say_as
from dozen.rulebook.families.eights import DONE, DRAW, PLAY, TAKE, Eights, neighbours
from dozen.rulebook.families.phrases import END_YOUR_TURN, NAME_A_SUIT, OR_DRAW, OR_TAKE, a_wild

STARTING: Final = 0
RUNNING: Final = 1
ACES_ONLY: Final = 2  # the turn began by answering a penalty
MATCHED_EIGHT: Final = 3  # name a suit, or go on
WILD_EIGHT: Final = 4

ZODIAC_PENALTY: Final = 7


class Zodiac(Eights):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, standard_deck())
        self.use_wild_suits()
        self.use_done()
        self.use_penalties()
        self.phase = self.register("phase", choices=5)
        self.closing_aces = self.register("closing_aces")
        self.zodiac_played = self.register("zodiac_played", choices=2)
        self.struck = self.note("zodiac card", say("The Zodiac card cost {seat} a turn."))
        self.zodiac: i64 = self.deck.numbers[setup.text("zodiac_card")]
        self.values = [
            50 if rank_of(card) == 8 or card == self.zodiac else min(int(rank_of(card)), 10)
            for card in range(JOKER)
        ]
        self.play_to(setup.number("target"), setup.number("rounds"))

    def start(self, t: Table) -> None:
        self.deal(t, 7)
        self.turn_up(t)
        self.clear_turn(t)

    def on_turn(self, t: Table, seat: i64, choices: Choices) -> None:
        held, phase = t.hands[seat].held, t[self.phase]
        if phase == STARTING and t[self.penalty]:
            choices.add_cards(held & of_rank(ACE))
            choices.add(self.take)
        elif phase == STARTING:
            matching = held & self.matching(t)
            choices.add_cards(matching | (held & of_rank(8)))
            if not matching:
                choices.add(self.draw)
        else:
            if phase != WILD_EIGHT:
                following = of_rank(ACE) if phase == ACES_ONLY else neighbours(t.pile.top())
                choices.add_cards(held & following)
            if phase in (MATCHED_EIGHT, WILD_EIGHT):
                self.offer_suits(choices)
            else:
                choices.add(self.done)

    def act(self, t: Table, seat: i64, move: Move) -> None:
        if move.kind == PLAY:
            self.play_card(t, seat, move.card)
            return
        following = t.left(seat)
        if move.kind == DRAW:
            self.draw_cards(t, seat, 1)
        elif move.kind == TAKE:
            self.take_penalty(t, seat)
        elif move.kind == DONE:
            t[self.penalty] += 2 * t[self.closing_aces]
            if t[self.zodiac_played]:
                t.note(self.struck, following)
                t[self.penalty] += ZODIAC_PENALTY
                self.take_penalty(t, following)
                following = t.left(following)
        else:
            self.set_suit(t, move.value)
        self.clear_turn(t)
        self.end_turn(t, following)

    def play_card(self, t: Table, seat: i64, card: i64) -> None:
        if t[self.penalty]:
            t[self.phase] = ACES_ONLY
        elif t[self.phase] == STARTING and rank_of(card) == 8:
            t[self.phase] = MATCHED_EIGHT if bits.has(self.matching(t), card) else WILD_EIGHT
        else:
            t[self.phase] = RUNNING
        t[self.closing_aces] = t[self.closing_aces] + 1 if rank_of(card) == ACE else 0
        if card == self.zodiac:
            t[self.zodiac_played] = 1
        if self.lay(t, seat, card):
            self.win_round(t, seat)

    def clear_turn(self, t: Table) -> None:
        t[self.phase] = STARTING
        t[self.closing_aces] = t[self.zodiac_played] = 0

    def win_round(self, t: Table, seat: i64, blocked: bool = False) -> None:
        self.collect(t, seat, blocked, self.values, self.target)

    def prompt(self, t: Table, seat: i64) -> str:
        phase = t[self.phase]
        if phase == STARTING and t[self.penalty]:
            return self.play_or(t, seat, a_rank(ACE), OR_TAKE)
        if phase == STARTING:
            must = t.hands[seat].held & self.matching(t) != 0
            return self.play_or(t, seat, self.to_match(t, 8, a_wild(8)), OR_DRAW, must)
        names = phase in (MATCHED_EIGHT, WILD_EIGHT)
        if not self.playable(t, seat):
            return NAME_A_SUIT if names else END_YOUR_TURN
        if phase == ACES_ONLY:
            return say("Go on with another ace, or end your turn.")
        if names:
            return say("Go on with the same rank, or the next in the suit, or name a suit.")
        return say("Go on with the same rank, or the next in the suit, or end your turn.")

    def why_not(self, t: Table, seat: i64, number: i64) -> str:
        move = self.moves[number]
        phase = t[self.phase]
        if phase == STARTING and not t[self.penalty]:
            if move.kind == DRAW:
                return say("You hold a matching card, so you can't draw.")
            wanted = self.to_match(t, 8, a_wild(8))
            return say("A turn starts with {wanted}.", wanted=wanted) if move.kind == PLAY else ""
        if move.kind == PLAY and phase in (RUNNING, MATCHED_EIGHT):
            return say(
                "After {card} comes the same rank, or one up or down in its suit. Aces are low.",
                card=self.deck.labels[t.pile.top()],
            )
        return ""

    def card_note(self, t: Table, seat: i64, card: i64) -> str:
        if card == self.zodiac:
            return say_as("card note", "Zodiac: next draws 7")
        if rank_of(card) == ACE:
            return say_as("card note", "Played last: next picks up 2")
        return say_as("card note", "Played first: wild") if rank_of(card) == 8 else ""
