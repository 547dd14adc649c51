"""OpenSpiel's solvers reach a published value, or are stopped with the reason."""

import random

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import cfr, exploitability, outcome_sampling_mccfr
from open_spiel.python.algorithms.expected_game_score import policy_value
from rl.test_openspiel import decisions, load

import dozen
from dozen.engine import Card, Game, Rules, own_deck
from dozen.rl.openspiel import register


class Kuhn(Rules):
    """Each player stakes a chip and gets one of three cards. One more chip may be bet."""

    def __init__(self, setup):
        super().__init__(setup, own_deck([Card(number=n) for n in (11, 12, 13)]))
        self.check, self.stake = self.move("check", "Check or fold"), self.move("stake", "Stake")
        self.staked = self.seat_registers("staked")

    def start(self, t):
        t.new_round()
        t.shuffle(t.stock)
        t.deal(1)

    def on_turn(self, t, seat, choices):
        choices.add(self.check)
        choices.add(self.stake)

    def play(self, t, seat, move):
        other = 1 - seat
        t[self.staked + seat] = int(move == self.stake)
        own, theirs = t[self.staked + seat], t[self.staked + other]
        if own < theirs:
            self.pay(t, other, 1)
        elif own == theirs and t.moves > 1:
            t.consult()
            self.pay(t, max((0, 1), key=lambda each: t.hands[each].cards()), 1 + own)
        else:
            t.next_turn(other)

    def pay(self, t, winner, chips):
        t.award(winner, chips, "Won")
        t.award(1 - winner, -chips, "Lost")
        t.end_round("{seat} took the pot.", winner)
        t.finish(1 << winner)


KUHN = Game("kuhn-poker", "Kuhn poker", "", "Harold Kuhn", range(2, 3), 2, Kuhn)


@pytest.mark.parametrize(("reward", "value"), [("score", -1 / 18), ("win", 0)])
def test_cfr_finds_the_value_of_kuhn_poker(reward, value):
    game = pyspiel.load_game(register(KUHN), {"reward": reward})
    solver = cfr.CFRPlusSolver(game)
    for _ in range(60):
        solver.evaluate_and_update_policy()
    policy = solver.average_policy()
    assert len(policy.state_lookup) == 12
    found = policy_value(game.new_initial_state(), [policy] * 2)[0]
    assert found == pytest.approx(value, abs=0.001)
    assert exploitability.nash_conv(game, policy) < 0.01


@pytest.mark.parametrize("reward", ["score", "lead"])
def test_returns_by_score_pass_openspiels_own_test(reward):
    game = load("advanced-switch", limit=1, players=3, max_moves=150, reward=reward)
    pyspiel.random_sim_test(game, 1, serialize=False, verbose=False)
    *_, end = decisions(game.new_initial_state(), 1000)
    scores = np.array(end.position.table.scores)
    assert scores.any()
    assert np.allclose(end.returns(), -scores + scores.mean() * (reward == "lead"))
    is_zero_sum = game.get_type().utility == pyspiel.GameType.Utility.ZERO_SUM
    assert is_zero_sum == (reward == "lead")


def test_a_wrong_reward_is_explained():
    with pytest.raises(dozen.BadSetup, match="Did you mean 'score'"):
        load("twelve", reward="scores")


@pytest.mark.parametrize(
    ("game", "params", "words"),
    [
        ("one-left", {}, "become NaN. Load the game with sampled_shuffles"),
        ("zodiac", {}, "Load the game with sampled_shuffles"),
        ("zodiac", {"sampled_shuffles": True, "target": 5000}, "with a lower max_moves"),
    ],
)
def test_outcome_sampling_is_stopped_before_it_breaks(game, params, words):
    np.random.seed(1)
    solver = outcome_sampling_mccfr.OutcomeSamplingSolver(load(game, rng_seed=1, **params))
    with pytest.raises(dozen.DozenError, match=words):
        for _ in range(20):
            solver.iteration()
    assert all(np.isfinite(each).all() for both in solver._infostates.values() for each in both)


def test_a_loop_may_play_a_game_of_any_length():
    state, rng = load("zodiac", target=5000).new_initial_state(), random.Random(1)
    for _ in range(1100):
        state.apply_action(rng.choice(state.legal_actions()))
    assert state.reach < 1e-250
