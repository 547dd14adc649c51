"""Samples respect what play has shown, and never rule out the truth."""

import pickle
import random
from collections import Counter
from dataclasses import replace
from itertools import permutations

import pytest
from gamefile.generator import random_game
from gamefile.guide import TRUMPS
from gamefile.making import ROOT

import dozen
from dozen.engine import OWNER, cards
from dozen.engine.hidden.samples import can_deal
from dozen.testing import check_setup, setups
from dozen.testing.deals import admits

Trumps = TRUMPS.rules
WHIST, HEARTS = (str(ROOT / "examples" / f"{name}.toml") for name in ("whist", "hearts"))
ACES = cards.of_rank(cards.ACE)


def positions(state, seed, moves):
    """Random play, off turn too, which stops after each move."""
    rng = random.Random(seed)
    for _ in range(moves):
        if state.is_over:
            return
        seat = rng.randrange(state.players)
        seat = seat if rng.random() < 0.2 and state.legal_moves(seat) else state.to_move
        state.play(rng.choice(state.legal_moves(seat)), seat)
        yield state


def count_inferences(game, players=None, options=None, seed=0, moves=80):
    """Fails if a view rules out the true deal, or if its sample ignores what it rules out."""
    found, rng = 0, random.Random(seed)
    for state in positions(dozen.new(game, players, options, seed), seed, moves):
        if rng.random() < 0.3:
            view = state.view(rng.choice([None, *range(state.players)]))
            assert admits(view, view.barred(), state)
            assert admits(view, view.barred(), view.sample(found))
            found += bool(view.barred())
    return found


def suits_shown_out_of(game, seed):
    """Each position of a first round, with the suits that each seat has failed to follow."""
    state, rng = dozen.new(game, seed=seed), random.Random(seed)
    trick, voids = [], [set() for _ in range(state.players)]
    while not state.is_over and state.table.round == 1:
        yield state, voids
        seat, move = state.to_move, rng.choice(state.legal_moves())
        state.play(move)
        if move in state.rules.deck.names:
            trick = [*trick[: len(trick) % state.players], move[-1]]
            voids[seat] |= {trick[0]} - {move[-1]}


@pytest.mark.parametrize("game", [WHIST, HEARTS, TRUMPS], ids=["whist", "hearts", "trumps"])
def test_no_rival_is_dealt_a_suit_that_they_have_shown_out_of(game):
    tested = 0
    for seed in range(3):
        for state, voids in suits_shown_out_of(game, seed):
            if any(voids[1:]):
                tested += 1
                sample = pickle.loads(pickle.dumps(state.view(0))).sample(tested)
                for seat, suits in enumerate(voids):
                    assert not suits & {card[-1] for card in sample.view(seat).hand}
    assert tested > 20


def test_one_who_had_to_draw_holds_at_most_the_drawn_card_that_would_have_played():
    held = Counter()
    for seed in range(30):
        state = dozen.new("advanced-switch", 2, seed=seed)
        state.play(state.legal_moves()[0])
        if state.legal_moves() == ["draw"]:
            before, drawer = state.clone(), state.to_move
            state.play("draw")
            for number in range(30):
                hand = state.view(1 - drawer).sample(number).table.hands[drawer]
                before.table.hands[drawer].bag.assign(hand.bag)
                moves = before.clone().legal_moves()
                held[0 if moves == ["draw"] else len(moves)] += 1
    assert set(held) == {0, 1}


@pytest.mark.parametrize("game", dozen.games(), ids=lambda game: game.id)
def test_the_true_deal_is_never_ruled_out(game):
    found = sum(count_inferences(game, *setup, seed) for seed, setup in enumerate(setups(game)))
    assert found or game.id not in ("one-left", "advanced-switch", "zodiac", "damn", "twelve")


@pytest.mark.parametrize("family", ["eights", "tricks"])
@pytest.mark.parametrize("seeds", [range(18, 24), pytest.param(range(150), marks=pytest.mark.slow)])
def test_nor_is_it_in_any_game_file(family, seeds):
    assert sum(count_inferences(random_game(family, seed), seed=seed) for seed in seeds)


def twist(is_free):
    """Trumps, in which a seat need not follow suit if it `is_free`."""

    class Twisted(Trumps):
        def __init__(self, setup):
            super().__init__(setup)
            self.luck = self.seat_registers("luck", seen_by=OWNER)

        def start(self, t):
            super().start(t)
            for seat in range(t.players):
                t[self.luck + seat] = t.hands[seat].cards()[0] % 2

        def on_turn(self, t, seat, choices):
            if is_free(self, t, seat):
                choices.add_each(self.play_card, t.hands[seat].held)
            else:
                super().on_turn(t, seat, choices)

    return replace(TRUMPS, rules=Twisted)


@pytest.mark.parametrize(
    ("is_free", "tells"),
    [
        (lambda rules, t, seat: False, True),
        (lambda rules, t, seat: t.hands[seat].size < 4, True),
        (lambda rules, t, seat: t.scores[seat] == 0, True),
        (lambda rules, t, seat: cards.rank_of(t.pile.top()) < 5, True),
        (lambda rules, t, seat: len(t.hands[seat].cards()) == t.hands[seat].size > 4, None),
        (lambda rules, t, seat: t.hands[seat].held & ACES, None),
        (lambda rules, t, seat: (t.hands[seat].held & ACES).bit_count() > 1, None),
        (lambda rules, t, seat: t[rules.luck + seat], False),
    ],
)
def test_an_exception_to_a_demand_is_allowed_for(is_free, tells):
    found = sum(count_inferences(twist(is_free), seed=seed, moves=28) for seed in range(8))
    assert tells is None or bool(found) == tells


def test_rules_whose_exceptions_are_missed_can_turn_inference_off():
    def is_free(rules, t, seat):  # no hand that is tried is the true one
        return t.hands[seat].cards() == true.get((t.moves, seat))

    true = {}
    state = dozen.new(game := twist(is_free), seed=1)
    for _ in range(12):
        true[state.moves_made, state.to_move] = state.table.hands[state.to_move].cards()
        state.play(state.clone().legal_moves()[-1])
    view = state.view(None)
    assert not admits(view, view.barred(), state)
    state = dozen.new(game, seed=1)
    state.rules.moves_tell = False
    assert not any(each.view(None).barred() for each in positions(state, 1, 20))


def test_two_deals_that_look_alike_give_the_same_samples_after_any_play():
    for seed in range(3):
        check_setup(TRUMPS, 3, moves=20, seed=seed)


def test_a_long_round_keeps_a_short_trail_and_an_old_view_keeps_its_own():
    state = dozen.new("advanced-switch", 2, seed=1)
    views = [each.view(0) for each in positions(state, 1, 300)]
    again = positions(dozen.new("advanced-switch", 2, seed=1), 1, 300)
    assert sum(map(len, state.table.log.trail)) <= 140 * state.table.count_public_values()
    assert len(views) > 200
    for number, each in enumerate(again):
        assert number % 9 or each.view(0).barred() == views[number].barred()


def test_a_deal_is_found_whenever_there_is_one():
    rng, outcomes = random.Random(1), set()
    for _ in range(200):
        barred = [rng.getrandbits(5) | rng.getrandbits(5) & rng.getrandbits(5) for _ in range(5)]
        exists = any(
            not any(bar >> card & 1 for bar, card in zip(barred, order, strict=True))
            for order in permutations(range(5))
        )
        assert can_deal(list(range(5)), barred) == exists
        outcomes.add(exists)
    assert outcomes == {True, False}
