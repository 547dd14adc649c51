"""Advanced Switch: two decks, hands that change owners, and scores that double and halve."""

from typing import Final

from mypy_extensions import i64

from dozen.engine import Choices, Move, Setup, Table, bits, standard_deck
from dozen.engine.cards import ACE, JACK, JOKER, KING, PICTURES, QUEEN, a_rank, of_rank, rank_of
from dozen.engine.words import did, either, fill, say, say_as, say_n, who
from dozen.rulebook.families.eights import DRAW, PLAY, TAKE, Eights
from dozen.rulebook.families.phrases import (
    LEFT_IN_HAND,
    MUST_PLAY,
    NAME_A_SUIT,
    OR_DRAW,
    OR_TAKE,
    SKIPS_ONE,
    next_picks_up,
    you_need,
)

PLAYING: Final = 0
NAMING: Final = 1
NAMING_UP_CARD: Final = 2

VALUES: Final = [0, 22, 0, 3, 4, 10, 6, 7, 16, 9, 10, 20, 10, 10]  # by rank
WORTHS: Final = [VALUES[rank_of(card)] for card in range(JOKER)]
NOTES: Final = {
    ACE: say_as("card note", "Wild: name a suit"),
    2: next_picks_up(2),
    5: say_as("card note", "All hands pass right"),
    8: SKIPS_ONE,
    JACK: say_as("card note", "Next must play J, Q or K"),
}
COUNTING: Final = say("Everyone counts their own hand, and a low score is good.")
DOUBLED: Final = say_as("score line", "Doubled for each 2")
HALVED: Final = say_as("score line", "Halved for each identical pair")


class AdvancedSwitch(Eights):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, standard_deck(2))
        self.use_wild_suits()
        self.use_penalties()
        self.use_skips()
        self.use_calls(
            say_as("call", "Last card!"), penalty=1, said=did('{seat} called "Last card".')
        )
        self.use_passing_hands()
        self.phase = self.register("phase", choices=3)
        self.demand = self.register(
            "demand",
            say_as("counter", "Must play"),
            ["", say_as("a jack, queen or king", "a picture")],
        )
        self.twinned = self.note(
            "twin", say("{seat} matched the card exactly: all the others draw.")
        )
        self.target = setup.number("limit")
        self.moon = setup.flag("moon")
        self.score_sign = -1
        self.goal = say_n(
            "Be the last below {n} point.", "Be the last below {n} points.", n=self.target
        )

    def start(self, t: Table) -> None:
        self.deal(t, 5)
        card = self.turn_up(t)
        t[self.phase] = PLAYING
        t.turn = self.act_on(t, t.left(t.dealer), card)
        if rank_of(card) == ACE:
            t[self.phase] = NAMING_UP_CARD
            t.turn = t.dealer

    def on_turn(self, t: Table, seat: i64, choices: Choices) -> None:
        held = t.hands[seat].held
        if t[self.phase] != PLAYING:
            self.offer_suits(choices)
        elif t[self.penalty]:
            choices.add_cards(held & of_rank(2))
            choices.add(self.take)
        else:
            playable = held & (i64(PICTURES) if t[self.demand] else self.matching(t) | of_rank(ACE))
            choices.add_cards(playable)
            if not playable:
                choices.add(self.draw)

    def act(self, t: Table, seat: i64, move: Move) -> None:
        if move.kind == PLAY:
            if self.lay(t, seat, move.card):
                self.win_round(t, seat)
            elif rank_of(move.card) == ACE:
                t[self.phase] = NAMING
            else:
                self.finish_turn(t, seat)
        elif move.kind == DRAW:
            self.draw_cards(t, seat, 1)
            self.put_in_force(t, t.pile.top())
            t[self.demand] = 0
            self.end_turn(t, t.left(seat))
        elif move.kind == TAKE:
            self.take_penalty(t, seat)
            self.end_turn(t, t.left(seat))
        else:
            self.set_suit(t, move.value)
            for_up_card = t[self.phase] == NAMING_UP_CARD
            t[self.phase] = PLAYING
            if for_up_card:
                t.turn = t.left(seat)
            else:
                self.finish_turn(t, seat)

    def finish_turn(self, t: Table, seat: i64) -> None:
        card = t.pile.top()
        following = t.left(seat)
        if card == t.pile.top(under=1):
            t.note(self.twinned, seat)
            while following != seat:
                self.draw_cards(t, following, 1)
                following = t.left(following)
        following = self.act_on(t, following, card)
        if rank_of(card) != 5:
            self.owe_call_at_one_card(t, seat)
        self.end_turn(t, following)

    def act_on(self, t: Table, following: i64, card: i64) -> i64:
        """The card acts on whoever is next. Returns the seat that is then to move."""
        rank = rank_of(card)
        t[self.demand] = 1 if rank == JACK else 0
        if rank == 2:
            t[self.penalty] += 2
        elif rank == 5:
            self.pass_hands(t, following)
        elif rank == 8:
            t.note(self.skipped, following)
            return t.left(following)
        return following

    def win_round(self, t: Table, seat: i64, blocked: bool = False) -> None:
        below: i64 = 0
        for player in range(t.players):
            count_hand(t, player)
            below += 1 if t.scores[player] < self.target else 0
        self.close_round(t, seat, blocked, COUNTING)
        shot_the_moon = self.moon and max(t.scores) >= 2 * self.target
        self.finish_or_deal(t, t.leaders(-1) if below <= 1 else t.leaders() if shot_the_moon else 0)

    def why_over(self, t: Table, winners: i64) -> str:
        below = len([score for score in t.scores if score < self.target])
        seats, limit = bits.listed(winners), self.target
        if below > 1:
            # Translators: to shoot the moon is to win by a score so bad that it counts as the best.
            words = say_n(
                "{seats} shot the moon, by reaching {score}.",
                "{seats} shot the moon, by reaching {score}.",
            )
            return fill(words, n=len(seats), seats=who(*seats), score=2 * limit)
        if below:
            return say(
                "Only {seat} stayed below the limit of {limit}.", seat=who(*seats), limit=limit
            )
        return say("Everyone reached the limit of {limit}, so the lowest score won.", limit=limit)

    def prompt(self, t: Table, seat: i64) -> str:
        if t[self.phase] != PLAYING:
            return NAME_A_SUIT
        if t[self.penalty]:
            return self.play_or(t, seat, a_rank(2), OR_TAKE)
        return self.play_or(t, seat, self.wanted(t), OR_DRAW, must=True)

    def wanted(self, t: Table) -> str:
        if t[self.demand]:
            return either([a_rank(JACK), a_rank(QUEEN), a_rank(KING)])
        return self.to_match(t, ACE, a_rank(ACE))

    def why_not(self, t: Table, seat: i64, number: i64) -> str:
        move = self.moves[number]
        if t[self.phase] != PLAYING or t[self.penalty]:
            return ""
        if move.kind == DRAW:
            return MUST_PLAY
        if move.kind != PLAY:
            return ""
        if t[self.demand]:
            return say("A jack demands a picture: a jack, a queen or a king.")
        return you_need(self.wanted(t))

    def card_note(self, t: Table, seat: i64, card: i64) -> str:
        return NOTES.get(rank_of(card), "")


def count_hand(t: Table, seat: i64) -> None:
    hand = t.hands[seat]
    total = t.award_cards(seat, hand, WORTHS, LEFT_IN_HAND)
    twins = hand.bag.repeated()  # two decks hold no more than two of a card
    twos = bits.count(hand.held & of_rank(2)) + bits.count(twins & of_rank(2))
    doubled = total << twos
    if twos:
        t.award(seat, doubled - total, DOUBLED)
    if twins:
        t.award(seat, (doubled >> bits.count(twins)) - doubled, HALVED)
