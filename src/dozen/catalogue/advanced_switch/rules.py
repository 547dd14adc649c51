"""Advanced Switch: two decks, hands that change owners, and scores that double and halve."""

from typing import Final

from mypy_extensions import i64

from dozen.engine import Choices, Move, Setup, Table, bits, standard_deck
from dozen.engine.cards import ACE, JACK, JOKER, PICTURES, of_rank, rank_of
from dozen.engine.text.prose import listed
from dozen.rulebook.families.eights import DRAW, PLAY, TAKE, Eights

PLAYING: Final = 0
NAMING: Final = 1
NAMING_UP_CARD: Final = 2

VALUES: Final = [0, 22, 0, 3, 4, 10, 6, 7, 16, 9, 10, 20, 10, 10]  # by rank
WORTHS: Final = [VALUES[rank_of(card)] for card in range(JOKER)]
NOTES: Final = {
    ACE: "Wild: name a suit",
    2: "Next picks up 2",
    5: "All hands pass right",
    8: "Skips one",
    JACK: "Next must play J, Q or K",
}


class AdvancedSwitch(Eights):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, standard_deck(2))
        self.use_wild_suits()
        self.use_penalties()
        self.use_skips()
        self.use_calls("Last card!", penalty=1)
        self.use_passing_hands()
        self.phase = self.register("phase", choices=3)
        self.demand = self.register("demand", "Must play", ["", "a picture"])
        self.twinned = self.note("twin", "{seat} matched the card exactly: all the others draw.")
        self.target = setup.number("limit")
        self.moon = setup.flag("moon")
        self.score_sign = -1
        self.goal = f"Be the last below {self.target} points."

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
        said = " Everyone counts their own hand, and a low score is good."
        t.end_round(self.how_it_ended(t, blocked) + said, seat, blocked)
        shot_the_moon = self.moon and max(t.scores) >= 2 * self.target
        self.finish_or_deal(t, t.leaders(-1) if below <= 1 else t.leaders() if shot_the_moon else 0)

    def why_over(self, t: Table, winners: i64) -> str:
        below = len([score for score in t.scores if score < self.target])
        who = listed([f"{{{seat}}}" for seat in bits.listed(winners)])
        if below > 1:
            return f"{who} shot the moon, by reaching {2 * self.target}."
        if below:
            return f"Only {who} stayed below the limit of {self.target}."
        return f"Everyone reached the limit of {self.target}, so the lowest score won."

    def prompt(self, t: Table, seat: i64) -> str:
        if t[self.phase] != PLAYING:
            return "Name a suit."
        if t[self.penalty]:
            return self.play_or(t, seat, "a 2", f"take {t[self.penalty]} cards")
        wanted = "a jack, a queen or a king" if t[self.demand] else self.to_match(t, ACE, "an ace")
        return self.play_or(t, seat, wanted, "draw", must=True)

    def why_not(self, t: Table, seat: i64, number: i64) -> str:
        move = self.moves[number]
        if t[self.phase] != PLAYING or t[self.penalty]:
            return ""
        if move.kind == DRAW:
            return "You hold a playable card, so you must play."
        if move.kind != PLAY:
            return ""
        if t[self.demand]:
            return "A jack demands a picture: a jack, a queen or a king."
        return f"You need {self.to_match(t, ACE, 'an ace')}."

    def card_note(self, t: Table, seat: i64, card: i64) -> str:
        return NOTES.get(rank_of(card), "")


def count_hand(t: Table, seat: i64) -> None:
    hand = t.hands[seat]
    total = t.award_cards(seat, hand, WORTHS, "Left in hand")
    twins = hand.bag.repeated()  # two decks hold no more than two of a card
    twos = bits.count(hand.held & of_rank(2)) + bits.count(twins & of_rank(2))
    doubled = total << twos
    if twos:
        t.award(seat, doubled - total, "Doubled for each 2")
    if twins:
        t.award(seat, (doubled >> bits.count(twins)) - doubled, "Halved for each identical pair")
