"""A guess at the hidden cards may be a position that the rules never reach, and can't play."""

import itertools
import random
import warnings
from dataclasses import replace

import pytest

import dozen
from dozen.bots.coach import hint, review
from dozen.engine import Game, Rules, cards, standard_deck
from dozen.testing import check_game, check_setup
from dozen.testing.samples import check_samples

LOW = sum(cards.of_rank(rank) for rank in range(1, 5))


class Beg(Rules):
    """Sixteen cards. Ask the next player for a suit: they hand over all that they have of it."""

    def __init__(self, setup):
        super().__init__(setup, standard_deck(without=cards.ALL_CARDS & ~LOW))
        self.asks = [self.move(f"ask {suit}", suit, value=at) for at, suit in enumerate("CDHS")]
        self.asked = self.register("asked")

    def start(self, t):
        t.new_round()
        t.shuffle(t.stock)
        t.deal(4)

    def on_turn(self, t, seat, choices):
        choices.add_each(self.asks[0], 0b1111)

    def play(self, t, seat, number):
        t.consult()
        giver = t.hands[t.left(seat)]
        for card in giver.cards():
            if cards.suit_of(card) == self.moves[number].value:
                t.move(card, giver, t.hands[seat])
        t[self.asked] += 1
        t.next_turn(t.left(seat))
        if t[self.asked] == 4:
            t.end_round("That was the last ask.")
            t.finish(1 << seat)


class Fragile(Beg):
    """The stock is sorted after the deal, so its rules take it for granted that it is."""

    depth = 2

    def start(self, t):
        super().start(t)
        for card in sorted(t.stock.cards(), reverse=True):
            t.move(card, t.stock, t.stock)

    def play(self, t, seat, number):
        t.consult()
        top = t.stock.cards()[-self.depth :]
        if top != sorted(top, reverse=True):
            raise IndexError("The stock is out of order.")
        super().play(t, seat, number)


class Brittle(Fragile):
    depth = 7


class Sturdier(Fragile):
    def play(self, t, seat, number):
        t.consult()
        if t.stock.top() == max(t.stock.cards()):
            raise IndexError("The stock is out of order.")
        Beg.play(self, t, seat, number)


class Endless(Fragile):
    """It waits for a sorted stock, which the real one always is."""

    def play(self, t, seat, number):
        t.consult()
        self.wait(t.stock.cards()[-2:])
        Beg.play(self, t, seat, number)

    def wait(self, top):
        while top[0] < top[1]:
            pass


def first_in_order(top):
    return next(at for at in itertools.count() if top[0] > top[1])


class Counting(Endless):
    def wait(self, top):
        first_in_order(top)


class Silent(Beg):
    def play(self, t, seat, number):
        t[self.asked] += 1
        t.next_turn(t.left(seat))
        if t[self.asked] == 40:
            t.scores[seat] = t.hands[t.left(seat)].held
            t.finish(1)


class Peeks(Beg):
    def start(self, t):
        super().start(t)
        t[self.asked] = -sum(at * card for at, card in enumerate(t.stock.cards()))


BEG = Game(
    id="beg",
    title="Beg",
    pitch="Ask.",
    inventor="",
    players=range(2, 4),
    default_players=2,
    rules=Beg,
)


@pytest.mark.parametrize("rules", [Fragile, Brittle])
@pytest.mark.parametrize("name", ["smart", "level:1", "search"])
def test_the_bots_and_the_coach_play_on(rules, name):
    state = dozen.new(replace(BEG, rules=rules), seed=1)
    bot = dozen.bot(name, 1)
    while not state.is_over:
        view = state.view(state.to_move)
        assert view.to_dict()["choices"][0]["ends_batch"]
        assert hint(view, iterations=8).moves[0] in view.legal_moves
        state.play_batch([bot.choose(view)])
    assert state.winners


@pytest.mark.parametrize("rules", [Endless, Counting])
def test_a_sample_that_loops_for_ever_is_dropped_and_the_check_says_why(rules):
    game = replace(BEG, rules=rules)
    view = dozen.new(game, seed=1).view(0)
    assert view.to_dict()["choices"][0]["ends_batch"]
    assert dozen.bot("smart", 1).choose(view) == dozen.bot("smart", 1).choose(view)
    assert hint(view, iterations=8).moves[0] in view.legal_moves
    told = pytest.raises((AssertionError, UserWarning), match="went round 100,000 times")
    with told, warnings.catch_warnings(action="error"):
        check_samples(game, 1, random.Random(0))


def test_a_review_ends_though_no_sample_can_be_played():
    state = dozen.new(replace(BEG, rules=Brittle), seed=1)
    while not state.is_over:
        state.play("ask C")
    assert review(state.record(), 0, iterations=8) is not None


def test_the_check_explains_a_few_broken_samples_and_fails_on_many():
    with pytest.warns(UserWarning, match="sampled deals broke the rules.*out of order"):
        check_samples(replace(BEG, rules=Sturdier), 20, random.Random(0))
    with pytest.raises(AssertionError, match="sampled deals broke the rules"):
        check_samples(replace(BEG, rules=Brittle), 20, random.Random(0))


@pytest.mark.parametrize("seed", range(8))
def test_what_a_move_openly_tells_is_no_leak(seed):
    check_setup(BEG, 3, moves=4, seed=seed)


def test_a_move_that_reads_a_hidden_hand_must_say_so():
    with pytest.raises(AssertionError, match="consult"):
        check_setup(replace(BEG, rules=Silent), 2)


def test_a_leak_is_reported_with_what_differed():
    with pytest.raises(AssertionError, match=r"seen neither \w+ nor \w+.*asked \(register 0\)"):
        check_game(replace(BEG, rules=Peeks))
