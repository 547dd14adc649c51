"""Damn: go one up or one down, or gamble on a card that you have never seen."""

from typing import Final

from mypy_extensions import i64

from dozen.engine import (
    NOBODY,
    Choices,
    Rules,
    Setup,
    Table,
    bits,
    standard_deck,
)
from dozen.engine.cards import ALL_CARDS, a_rank, of_rank, rank_of
from dozen.engine.parts.zones import Stack, Zone
from dozen.engine.text.log_entries import cards_left_words
from dozen.engine.words import did, either, fill, say, say_as, say_n, sentences, who
from dozen.rulebook.families.phrases import ANY_CARD, CARDS, cards_left

HAND_SIZE: Final = 4
MOST_TAKEN: Final = 3  # of the pile, in the short game

PLAY: Final = 0
FLIP: Final = 1
PICK_UP: Final = 2
KEEP: Final = 3

REFUSALS: Final = {
    PLAY: say("A card must be one rank above or below the top card."),
    FLIP: say("The random pile is flipped only when your hand and support pile are empty."),
    PICK_UP: say("You pick up the pile only when you have no other move."),
    KEEP: "",
}
IN_HAND: Final = say_as("score line", "In hand")
IN_SUPPORT: Final = say_as("score line", "In the support pile")
IN_RANDOM: Final = say_as("score line", "In the random pile")


class Damn(Rules):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, standard_deck())
        self.card_moves(zone=self.stacks[1], kind=PLAY)
        self.flip = self.move(
            "flip", say_as("button", "Flip"), did("{seat} flipped a card."), kind=FLIP
        )
        self.pickup = self.move(
            "pickup", say_as("button", "Pick up the pile"), zone=self.stacks[1], kind=PICK_UP
        )
        self.keep = self.card_moves(
            "keep {}", say("Keep {card}"), did("{seat} kept {card}."), kind=KEEP
        )
        self.supports = self.seat_stacks("support", say_as("zone", "Support"), seen_by=NOBODY)
        self.randoms = self.seat_stacks("random", say_as("zone", "Random"), seen_by=NOBODY)
        self.asides = self.seat_hands("aside", say_as("zone", "Set aside"))
        self.turns_left = self.register("turns_left", say_as("counter", "Turns left"))
        self.took_pile = self.note("pile taken", say("Damn! {seat} took the pile of {cards}."))
        self.went_out = self.note("out", say("{seat} got rid of every card."))
        self.turn_limit: i64 = setup.number("turns")
        self.score_label = say_as("counter", "Cards left")
        self.score_sign = -1
        self.goal = say("Don't be left with the most cards.")
        self.short = setup.flag("short")
        if self.short:
            self.stacks[0].label = say_as("zone", "Out of play")
            self.notes[self.took_pile].said = say("Damn! {seat} took {cards} from the pile.")
            self.goal = say("Be first to get rid of all your cards.")

    def start(self, t: Table) -> None:
        t.new_round()
        t.shuffle(t.stock)
        t.deal(4, self.supports)
        t.deal(4, self.randoms)
        t.deal(HAND_SIZE)
        t.draw(t.stock, t.pile)
        t[self.turns_left] = self.turn_limit

    def on_turn(self, t: Table, seat: i64, choices: Choices) -> None:
        aside, hand = t.hands[self.asides + seat], t.hands[seat]
        if aside.size:
            choices.add_each(self.keep, aside.held)
            return
        playable = hand.held & fitting(t.pile)
        choices.add_cards(playable)
        if t.stacks[self.supports + seat].size or hand.size == 0:
            choices.add(self.flip)
        elif not playable:
            choices.add(self.pickup)

    def play(self, t: Table, seat: i64, number: i64) -> None:
        move, hand, support = self.moves[number], t.hands[seat], t.stacks[self.supports + seat]
        if move.kind == PLAY:
            t.move(move.card, hand, t.pile)
            source = t.stock if t.stock.size and not self.short else support
            if source.size:
                t.draw(source, hand)
        elif move.kind == KEEP:
            t.move(move.card, t.hands[self.asides + seat], hand)
            if hand.size < HAND_SIZE:
                return
            shuffle_into(t, t.hands[self.asides + seat], support)
        elif move.kind == PICK_UP or support.size:
            if move.kind == PICK_UP or not flip_fits(t, support):
                self.lose_pile(t, seat)
                shuffle_into(t, t.pile, support)
        elif not flip_fits(t, t.stacks[self.randoms + seat]):
            self.lose_pile(t, seat)
            if t.pile.size > HAND_SIZE:
                t.move_all(t.pile, t.hands[self.asides + seat])
                return
            t.move_all(t.pile, hand)
        self.finish_turn(t, seat)

    def lose_pile(self, t: Table, seat: i64) -> None:
        """Leave on the pile what the seat has to take."""
        if self.short:
            t.move_all(t.pile, t.stock, keep=MOST_TAKEN)
        t.note(self.took_pile, seat, t.pile.size)

    def cards_left(self, t: Table, seat: i64) -> i64:
        piles = t.stacks[self.supports + seat].size + t.stacks[self.randoms + seat].size
        return t.hands[seat].size + piles

    def finish_turn(self, t: Table, seat: i64) -> None:
        following = self.next_with_cards(t, seat)
        is_decided = False
        if self.cards_left(t, seat) == 0:
            t.note(self.went_out, seat)
            is_decided = self.short or self.next_with_cards(t, following) == following
        if self.turn_limit:
            t[self.turns_left] -= 1
        if is_decided or (self.turn_limit and t[self.turns_left] == 0):
            self.score(t, is_decided)
        else:
            t.next_turn(following)

    def next_with_cards(self, t: Table, seat: i64) -> i64:
        seat = t.left(seat)
        while self.cards_left(t, seat) == 0:
            seat = t.left(seat)
        return seat

    def score(self, t: Table, is_decided: bool) -> None:
        """Unless somebody's going out has decided the game, the limit on turns has stopped it."""
        for seat in range(t.players):
            t.award(seat, t.hands[seat].size, IN_HAND)
            t.award(seat, t.stacks[self.supports + seat].size, IN_SUPPORT)
            t.award(seat, t.stacks[self.randoms + seat].size, IN_RANDOM)
        everyone = (1 << t.players) - 1
        winners = t.leaders(-1) if self.short else everyone & ~t.leaders() or everyone
        t.end_round("" if t.log is None else self.summary(t, is_decided, winners))
        t.finish(winners)

    def summary(self, t: Table, is_decided: bool, winners: i64) -> str:
        won, lost = bits.listed(winners), bits.listed((1 << t.players) - 1 - winners)
        how = self.who_went_out(won, lost) if is_decided else self.who_led_at_the_limit(won, lost)
        return sentences(how, cards_left_words(t.scores))

    def who_went_out(self, won: list[int], lost: list[int]) -> str:
        if self.short:
            return say("{seat} went out first.", seat=who(*won))
        return say_n(
            "{seats} went out, and only {other} still had cards.",
            "{seats} went out, and only {other} still had cards.",
            n=len(won),
            seats=who(*won),
            other=who(*lost),
        )

    def who_led_at_the_limit(self, won: list[int], lost: list[int]) -> str:
        limit = say_n(
            "Play stopped at the limit of {n} turn.",
            "Play stopped at the limit of {n} turns.",
            n=self.turn_limit,
        )
        if not lost:
            return sentences(limit, say("All had the same number of cards, so all won."))
        if self.short:
            seats, words = (
                won,
                say_n(
                    "{seats} had the fewest cards, and won.",
                    "{seats} had the fewest cards, and won.",
                ),
            )
        else:
            seats, words = (
                lost,
                say_n(
                    "{seats} had the most cards, and lost.", "{seats} had the most cards, and lost."
                ),
            )
        return sentences(limit, fill(words, n=len(seats), seats=who(*seats)))

    def progress_of(self, t: Table, seat: i64) -> str:
        return cards_left(-self.merits_of(t, seat)[0][0])

    def merits_of(self, t: Table, seat: i64) -> list[tuple[int, str]]:
        return [(-self.cards_left(t, seat) - t.hands[self.asides + seat].size, CARDS)]

    def prompt(self, t: Table, seat: i64) -> str:
        if t.hands[self.asides + seat].size:
            short_of = HAND_SIZE - t.hands[seat].size
            return say_n(
                "Keep {n} more for your new hand.", "Keep {n} more for your new hand.", n=short_of
            )
        if t.hands[seat].size == 0:
            return say("Flip a face-down card, and hope.")
        rank = rank_of(t.pile.top()) if t.pile.size else 0
        wanted = either([a_rank((rank + 11) % 13 + 1), a_rank(rank % 13 + 1)]) if rank else ANY_CARD
        may_flip = t.stacks[self.supports + seat].size > 0
        may_play = t.hands[seat].held & fitting(t.pile) != 0
        if may_play and may_flip:
            return say("Play {wanted}, or gamble on flipping a support card.", wanted=wanted)
        if may_play:
            return say("Play {wanted}.", wanted=wanted)
        if may_flip:
            return say("You would need {wanted}, so flip a support card and hope.", wanted=wanted)
        return say("You would need {wanted}, so pick up the pile.", wanted=wanted)

    def why_not(self, t: Table, seat: i64, number: i64) -> str:
        return "" if t.hands[self.asides + seat].size else REFUSALS[self.moves[number].kind]

    def zone_of(self, t: Table, seat: i64, move: i64) -> i64:
        if move != self.flip:
            return self.moves[move].zone
        piles = self.supports if t.stacks[self.supports + seat].size else self.randoms
        return self.stacks[piles + seat].number


def fitting(pile: Stack) -> i64:
    """The ranks go round: an ace is next to both the king and the 2."""
    if pile.size == 0:
        return ALL_CARDS
    rank = rank_of(pile.top())
    return of_rank(rank % 13 + 1) | of_rank((rank + 11) % 13 + 1)


def flip_fits(t: Table, face_down: Stack) -> bool:
    fits = fitting(t.pile)
    return bits.has(fits, t.draw(face_down, t.pile))


def shuffle_into(t: Table, cards: Zone, support: Stack) -> None:
    t.move_all(cards, support)
    t.shuffle(support)
