"""Crazy Pairs: shed a chain of pairs in one turn, so long as you can cover the last."""

from typing import Final

from mypy_extensions import i64

from dozen.engine import Choices, Move, Setup, Table, standard_deck
from dozen.engine.cards import ACE, JACK, JOKER, a_rank, a_suit, of_rank, of_suit, rank_of, suit_of
from dozen.engine.words import fill, say, say_as
from dozen.rulebook.families.eights import (
    DONE,
    DRAW,
    PLAY,
    SUIT,
    TAKE,
    Eights,
)
from dozen.rulebook.families.phrases import (
    NAME_A_SUIT,
    OR_DRAW,
    OR_PASS,
    OR_TAKE,
    SKIPS_ONE,
    a_wild,
    next_picks_up,
    take_cards,
)

STARTING: Final = 0
TAKEN: Final = 1  # has taken a penalty, and may still draw
DRAWN: Final = 2
COVERED: Final = 3  # after the first card or a cover
PAIRED: Final = 4
NAMING: Final = 5
NAMING_UP_CARD: Final = 6

VALUES: Final = [
    20 if rank_of(card) in (ACE, 4, 8, JACK) else 10 if rank_of(card) >= 10 else 5
    for card in range(JOKER)
]
NOTES: Final = {
    ACE: say_as("card note", "Reverses play"),
    4: next_picks_up(4),
    8: say_as("card note", "Wild: name a suit"),
    JACK: SKIPS_ONE,
}
ANOTHER: Final = [
    say_as("a card of a suit", "another club"),
    say_as("a card of a suit", "another diamond"),
    say_as("a card of a suit", "another heart"),
    say_as("a card of a suit", "another spade"),
]
OTHERWISE: Final = {
    STARTING: OR_DRAW,
    TAKEN: (
        say("Play {wanted}, or draw or pass."),
        say("You would need {wanted}, so draw or pass."),
    ),
    DRAWN: OR_PASS,
}


class CrazyPairs(Eights):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, standard_deck(setup.number("decks")))
        self.use_wild_suits()
        self.use_done()
        self.use_penalties()
        self.use_pass()
        self.use_skips()
        self.use_reversals()
        self.phase = self.register("phase", choices=7)
        self.aces = self.register("aces")
        self.jacks = self.register("jacks")
        self.fours = self.register("fours")
        self.answerable = self.register("answerable", choices=2)
        self.paired = self.note("pair")
        self.play_to(setup.number("target"), setup.number("rounds"))

    def start(self, t: Table) -> None:
        self.deal(t, 8)
        self.clear_turn(t)
        if rank_of(self.turn_up(t)) == 8:
            t[self.phase] = NAMING_UP_CARD
            t.turn = t.dealer

    def on_turn(self, t: Table, seat: i64, choices: Choices) -> None:
        held, phase = t.hands[seat].held, t[self.phase]
        if phase in (NAMING, NAMING_UP_CARD):
            self.offer_suits(choices)
        elif phase in (COVERED, PAIRED):
            rank = t[self.rank]
            covers = held & ~of_rank(rank) & ~of_rank(8)
            choices.add_cards(pair_cards(held & of_rank(rank), covers))
            if phase == PAIRED:
                choices.add_cards(covers & of_suit(t[self.suit]))
            else:
                choices.add(self.done)
        elif t[self.penalty]:
            choices.add(self.take)
            if t[self.answerable]:
                choices.add_cards(held & of_rank(4))
        else:
            choices.add_cards(held & (self.matching(t) | of_rank(8)))
            if phase != DRAWN:
                choices.add(self.draw)
            if phase != STARTING:
                choices.add(self.pass_)

    def act(self, t: Table, seat: i64, move: Move) -> None:
        if move.kind == PLAY:
            self.play_card(t, seat, move.card)
        elif move.kind == DRAW:
            self.draw_cards(t, seat, 1)
            t[self.phase] = DRAWN
        elif move.kind == TAKE:
            self.take_penalty(t, seat)
            t[self.phase] = TAKEN
        else:
            if move.kind == SUIT:
                self.set_suit(t, move.value)
            if t[self.phase] == NAMING_UP_CARD:
                t[self.phase] = STARTING
                t.turn = t.left(seat)
            else:
                self.kick(t, seat)

    def play_card(self, t: Table, seat: i64, card: i64) -> None:
        rank = rank_of(card)
        pairs = t[self.phase] in (COVERED, PAIRED) and rank == t[self.rank]
        if self.lay(t, seat, card):
            self.win_round(t, seat)
            return
        t[self.phase] = NAMING if rank == 8 else PAIRED if pairs else COVERED
        if pairs:
            t.note(self.paired, seat)
        if rank == ACE:
            t[self.aces] += 1
        elif rank == JACK:
            t[self.jacks] += 1
        elif rank == 4:
            t[self.fours] += 1

    def kick(self, t: Table, seat: i64) -> None:
        """End the turn: its aces, jacks and 4s act."""
        for _ in range(t[self.aces]):
            self.reverse(t, seat)
        following = self.skip(t, seat, t[self.jacks])
        t[self.penalty] += 4 * t[self.fours]
        t[self.answerable] = 1 if t[self.fours] == 1 else 0
        self.clear_turn(t)
        self.end_turn(t, following)

    def clear_turn(self, t: Table) -> None:
        t[self.phase] = STARTING
        t[self.aces] = t[self.jacks] = t[self.fours] = 0

    def win_round(self, t: Table, seat: i64, blocked: bool = False) -> None:
        self.collect(t, seat, blocked, VALUES, self.target)

    def prompt(self, t: Table, seat: i64) -> str:
        phase = t[self.phase]
        if phase in (NAMING, NAMING_UP_CARD):
            return NAME_A_SUIT
        if phase in (COVERED, PAIRED):
            return self.prompt_to_go_on(t, seat)
        if t[self.penalty] and t[self.answerable]:
            return self.play_or(t, seat, a_rank(4), OR_TAKE)
        if t[self.penalty]:
            return take_cards(t[self.penalty])
        return self.play_or(t, seat, self.to_match(t, 8, a_wild(8)), OTHERWISE[phase])

    def prompt_to_go_on(self, t: Table, seat: i64) -> str:
        playable, same = self.playable(t, seat), of_rank(t[self.rank])
        eight = t.hands[seat].held & of_rank(8) & of_suit(t[self.suit])
        if t[self.phase] == COVERED and not playable:
            # Translators: to cover a pair is to play another card of its suit on top of it.
            words = say("You have no pair that you could cover, so end your turn.")
        elif t[self.phase] == COVERED:
            words = say("Make a pair with {rank}, or end your turn.")
        elif not playable & ~same:
            words = say("Add {rank} that you can cover.")
        elif playable & same and eight:
            words = say("Cover the pair with {suit} other than the 8, or add {rank}.")
        elif playable & same:
            words = say("Cover the pair with {suit}, or add {rank}.")
        elif eight:
            words = say("Cover the pair with {suit} other than the 8.")
        else:
            words = say("Cover the pair with {suit}.")
        return fill(words, rank=a_rank(t[self.rank]), suit=a_suit(t[self.suit]))

    def why_not(self, t: Table, seat: i64, number: i64) -> str:
        move = self.moves[number]
        phase = t[self.phase]
        if phase == PAIRED and move.kind == DONE:
            return say("A pair needs a cover: {suit}.", suit=ANOTHER[t[self.suit]])
        if move.kind != PLAY or phase in (NAMING, NAMING_UP_CARD):
            return ""
        if phase in (COVERED, PAIRED) and rank_of(move.card) == 8:
            return say("An 8 is played alone. It is never a pair or a cover.")
        if phase in (COVERED, PAIRED) and rank_of(move.card) == t[self.rank]:
            return say(
                "A pair needs a cover: {suit}, and not an 8.", suit=ANOTHER[suit_of(move.card)]
            )
        if phase in (STARTING, TAKEN, DRAWN) and not t[self.penalty]:
            return say("A turn starts with {wanted}.", wanted=self.to_match(t, 8, a_wild(8)))
        return ""

    def card_note(self, t: Table, seat: i64, card: i64) -> str:
        return NOTES.get(rank_of(card), "")


def pair_cards(same_rank: i64, covers: i64) -> i64:
    """If one card of the rank can be covered, any can be played, with that one last."""
    if same_rank:
        for suit in range(4):
            if same_rank & of_suit(suit) and covers & of_suit(suit):
                return same_rank
    return 0
