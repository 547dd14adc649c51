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
from dozen.engine.text.log_entries import cards_left_words, plural
from dozen.engine.text.prose import listed

HAND_SIZE: Final = 4
MOST_TAKEN: Final = 3  # of the pile, in the short game

PLAY: Final = 0
FLIP: Final = 1
PICK_UP: Final = 2
KEEP: Final = 3

REFUSALS: Final = {
    PLAY: "A card must be one rank above or below the top card.",
    FLIP: "The random pile is flipped only when your hand and support pile are empty.",
    PICK_UP: "You pick up the pile only when you have no other move.",
    KEEP: "",
}


class Damn(Rules):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, standard_deck())
        self.card_moves(zone=self.stacks[1], kind=PLAY)
        self.flip = self.move("flip", "Flip", "flipped a card", kind=FLIP)
        self.pickup = self.move("pickup", "Pick up the pile", zone=self.stacks[1], kind=PICK_UP)
        self.keep = self.card_moves("keep {}", "Keep {}", "kept {}", kind=KEEP)
        self.supports = self.seat_stacks("support", "Support", seen_by=NOBODY)
        self.randoms = self.seat_stacks("random", "Random", seen_by=NOBODY)
        self.asides = self.seat_hands("aside", "Set aside")
        self.turns_left = self.register("turns_left", "Turns left")
        self.took_pile = self.note("pile taken", "Damn! {seat} took the pile of {cards}.")
        self.went_out = self.note("out", "{seat} got rid of every card.")
        self.turn_limit: i64 = setup.number("turns")
        self.score_label = "Cards left"
        self.score_sign = -1
        self.goal = "Don't be left with the most cards."
        self.short = setup.flag("short")
        if self.short:
            self.stacks[0].label = "Out of play"
            self.notes[self.took_pile].said = "Damn! {seat} took {cards} from the pile."
            self.goal = "Be first to get rid of all your cards."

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
            t.award(seat, t.hands[seat].size, "In hand")
            t.award(seat, t.stacks[self.supports + seat].size, "In the support pile")
            t.award(seat, t.stacks[self.randoms + seat].size, "In the random pile")
        everyone = (1 << t.players) - 1
        winners = t.leaders(-1) if self.short else everyone & ~t.leaders() or everyone
        why = self.how_it_ended(is_decided, winners, everyone & ~winners)
        t.end_round(f"{why} {cards_left_words(t.scores)}")
        t.finish(winners)

    def how_it_ended(self, is_decided: bool, winners: i64, losers: i64) -> str:
        if is_decided and self.short:
            return f"{named(winners)} went out first."
        if is_decided:
            return f"{named(winners)} went out, and only {named(losers)} still had cards."
        limit = f"Play stopped at the limit of {plural(self.turn_limit, 'turn')}."
        if not losers:
            return f"{limit} All had the same number of cards, so all won."
        if self.short:
            return f"{limit} {named(winners)} had the fewest cards, and won."
        return f"{limit} {named(losers)} had the most cards, and lost."

    def progress_of(self, t: Table, seat: i64) -> str:
        return f"{plural(-self.merits_of(t, seat)[0][0])} left"

    def merits_of(self, t: Table, seat: i64) -> list[tuple[int, str]]:
        return [(-self.cards_left(t, seat) - t.hands[self.asides + seat].size, "card")]

    def prompt(self, t: Table, seat: i64) -> str:
        if t.hands[self.asides + seat].size:
            return f"Keep {HAND_SIZE - t.hands[seat].size} more for your new hand."
        if t.hands[seat].size == 0:
            return "Flip a face-down card, and hope."
        rank = rank_of(t.pile.top()) if t.pile.size else 0
        wanted = (
            f"{a_rank((rank + 11) % 13 + 1)} or {a_rank(rank % 13 + 1)}" if rank else "any card"
        )
        may_flip = t.stacks[self.supports + seat].size > 0
        if t.hands[seat].held & fitting(t.pile):
            return f"Play {wanted}{', or gamble on flipping a support card' if may_flip else ''}."
        otherwise = "flip a support card and hope" if may_flip else "pick up the pile"
        return f"You would need {wanted}, so {otherwise}."

    def why_not(self, t: Table, seat: i64, number: i64) -> str:
        return "" if t.hands[self.asides + seat].size else REFUSALS[self.moves[number].kind]

    def zone_of(self, t: Table, seat: i64, move: i64) -> i64:
        if move != self.flip:
            return self.moves[move].zone
        piles = self.supports if t.stacks[self.supports + seat].size else self.randoms
        return self.stacks[piles + seat].number


def named(seats: i64) -> str:
    return listed([f"{{{seat}}}" for seat in bits.listed(seats)])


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
