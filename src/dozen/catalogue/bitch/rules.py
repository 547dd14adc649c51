"""Bitch, a Crazy Eights Countdown: go out once on every level, down to the ace."""

from typing import Final

from mypy_extensions import i64

from dozen.engine import OWNER, Choices, Move, Setup, Table, bits, standard_deck
from dozen.engine.cards import (
    ACE,
    HEARTS,
    JACK,
    JOKER,
    JOKERS,
    KING,
    SPADES,
    a_rank,
    card_of,
    of_rank,
    rank_of,
)
from dozen.engine.words import either, say, say_as, say_n
from dozen.rulebook.families.eights import DRAW, PLAY, SUIT, TAKE, Eights
from dozen.rulebook.families.phrases import (
    CARDS,
    END_YOUR_TURN,
    NAME_A_SUIT,
    OR_DRAW,
    OR_TAKE,
    SKIPS_ONE,
    a_wild,
    next_picks_up,
    you_need,
)

STARTING: Final = 0
TAKEN: Final = 1
GOING_ON: Final = 2
GOING_ON_WILD: Final = 3

KING_OF_HEARTS: Final[i64] = card_of(KING, HEARTS)
ONE_EYED_JACKS: Final[i64] = bits.bit(card_of(JACK, SPADES)) | bits.bit(card_of(JACK, HEARTS))

A_JOKER: Final = say("a joker")
LEVELS: Final = say_n("{n} level", "{n} levels")


class Bitch(Eights):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, standard_deck(jokers=2))
        self.use_wild_suits()
        self.use_done()
        self.use_penalties()
        self.use_pass()
        self.use_skips()
        self.phase = self.register("phase", choices=4)
        self.first_rank = self.register("first_rank", choices=15)
        self.aces = self.register("aces")
        self.pick_up = self.register("pick_up")  # what this turn will add to the penalty
        self.just_taken = self.seat_registers("just_taken", flags=JOKER, seen_by=OWNER)
        self.use_blocks()
        self.levelled = self.note("level down", say("{seat} went out, and dropped to level {n}."))
        self.first_score = setup.number("start")
        self.reshuffle_pays = setup.version >= 2  # at first, only the stock as it lay counted
        self.score_label = say_as("counter", "Level")
        self.score_sign = -1
        self.goal = say("Go out on every level, down to 1.")

    def start(self, t: Table) -> None:
        self.deal(t, self.first_score)
        self.turn_up(t)
        t.direction = -1
        t.turn = t.right(t.dealer)

    def on_turn(self, t: Table, seat: i64, choices: Choices) -> None:
        held, phase = t.hands[seat].held, t[self.phase]
        if phase in (GOING_ON, GOING_ON_WILD):
            choices.add_cards(held & (of_rank(t[self.first_rank]) | JOKERS))
            if phase == GOING_ON_WILD:
                self.offer_suits(choices)
            else:
                choices.add(self.done)
        elif phase == TAKEN:
            choices.add_cards(t[self.just_taken + seat])
            choices.add(self.pass_)
        elif t[self.penalty]:
            choices.add_cards(held & (pick_up_cards(t.scores[seat]) | JOKERS))
            choices.add(self.take)
        else:
            choices.add_cards(held & (self.matching(t) | wild_cards(t.scores[seat])))
            choices.add(self.draw)

    def act(self, t: Table, seat: i64, move: Move) -> None:
        t[self.just_taken + seat] = 0
        if move.kind == PLAY:
            self.play_card(t, seat, move.card)
        elif move.kind == TAKE:
            self.take_and_look(t, seat)
        else:
            if move.kind == DRAW:
                self.draw_cards(t, seat, 1)
            elif move.kind == SUIT:
                self.set_suit(t, move.value)
            self.finish_turn(t, seat)

    def take_and_look(self, t: Table, seat: i64) -> None:
        """A pick-up card among those taken may be played, if the penalty was drawn in full."""
        hand, to_draw = (
            t.hands[seat],
            t.stock.size + (t.pile.size - 1 if self.reshuffle_pays else 0),
        )
        held, in_full = hand.held, to_draw >= t[self.penalty]
        self.take_penalty(t, seat)
        if in_full:
            t[self.just_taken + seat] = hand.held & ~held & pick_up_cards(t.scores[seat])
        t[self.phase] = TAKEN

    def play_card(self, t: Table, seat: i64, card: i64) -> None:
        level: i64 = t.scores[seat]
        if t[self.phase] in (STARTING, TAKEN):
            t[self.first_rank] = rank_of(card)
            t[self.phase] = GOING_ON_WILD if bits.has(wild_cards(level), card) else GOING_ON
            if card == JOKER and t[self.penalty]:
                self.block(t, seat)
                t[self.phase] = GOING_ON
        t[self.pick_up] += pick_up(card, level)
        if rank_of(card) == ACE:
            t[self.aces] += 1
        if self.lay(t, seat, card, in_force=card != JOKER) and level == 1:
            t.scores[seat] = 0
            self.win_round(t, seat)

    def finish_turn(self, t: Table, seat: i64) -> None:
        t[self.penalty] += t[self.pick_up]
        following = self.skip(t, seat, t[self.aces])
        t[self.phase] = STARTING
        t[self.first_rank] = t[self.pick_up] = t[self.aces] = 0
        if t.hands[seat].size == 0:
            t.scores[seat] -= 1
            t.note(self.levelled, seat, t.scores[seat])
            self.draw_cards(t, seat, t.scores[seat])
        self.end_turn(t, following)

    def distance_to_go(self, t: Table, seat: i64) -> i64:
        """The level counts before the cards."""
        return t.scores[seat] * len(self.deck.cards) + t.hands[seat].size

    def win_round(self, t: Table, seat: i64, blocked: bool = False) -> None:
        self.close_round(t, seat, blocked)
        t.finish(bits.bit(seat))

    def prompt(self, t: Table, seat: i64) -> str:
        phase, playable = t[self.phase], self.playable(t, seat)
        if phase in (GOING_ON, GOING_ON_WILD):
            return self.prompt_to_go_on(t, playable)
        if phase == TAKEN and playable:
            return say("Hit back with a pick-up card that you just took, or pass.")
        if phase == TAKEN:
            return say_as("prompt", "Pass.")
        if t[self.penalty]:
            # Translators: a pick-up card is one that makes the next player draw cards.
            return self.play_or(t, seat, say("a pick-up card or a joker"), OR_TAKE)
        return self.play_or(t, seat, self.wanted(t, t.scores[seat]), OR_DRAW)

    def prompt_to_go_on(self, t: Table, playable: i64) -> str:
        more = [a_rank(t[self.first_rank])] if playable & ~JOKERS else []
        more += [A_JOKER] if playable & JOKERS else []
        if t[self.phase] == GOING_ON_WILD:
            return (
                say("Add {wanted}, or name a suit.", wanted=either(more)) if more else NAME_A_SUIT
            )
        return (
            say("Add {wanted}, or end your turn.", wanted=either(more)) if more else END_YOUR_TURN
        )

    def wanted(self, t: Table, level: i64) -> str:
        return self.to_match(t, level, a_wild(level), A_JOKER)

    def progress_of(self, t: Table, seat: i64) -> str:
        level = t.scores[seat]
        return (
            say("Level {level}", level=level)
            if level
            else say_as("a player's progress", "Finished")
        )

    def merits_of(self, t: Table, seat: i64) -> list[tuple[int, str]]:
        return [(-t.scores[seat], LEVELS), (-t.hands[seat].size, CARDS)]

    def why_not(self, t: Table, seat: i64, number: i64) -> str:
        move = self.moves[number]
        if move.kind != PLAY or t[self.phase] in (GOING_ON, GOING_ON_WILD) or t[self.penalty]:
            return ""
        if t[self.phase] == TAKEN:
            return say(
                "Only a pick-up card just taken can follow, if the penalty was drawn in full."
            )
        return you_need(self.wanted(t, t.scores[seat]))

    def card_note(self, t: Table, seat: i64, card: i64) -> str:
        level: i64 = max(t.scores[seat], 1) if seat < t.players else KING + 1
        if card == JOKER:
            return say_as("card note", "Wild, or blocks a penalty")
        if pick_up(card, level):
            return next_picks_up(pick_up(card, level))
        if rank_of(card) == ACE:
            return say_as("card note", "Wild, and skips one") if level == ACE else SKIPS_ONE
        return say_as("card note", "Wild on your level") if rank_of(card) == level else ""


def wild_cards(level: i64) -> i64:
    return of_rank(level) | JOKERS


def pick_up_cards(level: i64) -> i64:
    return bits.bit(KING_OF_HEARTS) | ONE_EYED_JACKS | (i64(0) if level == 2 else of_rank(2))


def pick_up(card: i64, level: i64) -> i64:
    if not bits.has(pick_up_cards(level), card):
        return 0
    return 7 if card == KING_OF_HEARTS else 5 if rank_of(card) == JACK else 2
