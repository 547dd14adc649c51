"""What OpenSpiel's learners need: a tensor with history, and reach probabilities above zero."""

import pickle
import random

import numpy as np
import pyspiel
import pytest
from gamefile.making import ROOT
from open_spiel.python import rl_environment
from open_spiel.python.algorithms import outcome_sampling_mccfr
from rl.test_openspiel import decisions, load, settle

import dozen
from dozen.rl import Encoding
from dozen.rl.openspiel import register

SAMPLED = {"sampled_shuffles": True, "rng_seed": 1}


@pytest.mark.parametrize("params", [{"history": 3}, SAMPLED], ids=["history", "sampled"])
def test_openspiels_own_test_passes(params):
    game = load("one-left", max_moves=12, **params)
    pyspiel.random_sim_test(game, num_sims=1, serialize=False, verbose=False)
    assert pickle.loads(pickle.dumps(game)).get_parameters() == game.get_parameters()


@pytest.mark.parametrize("name", ["twelve", "rose-mau", str(ROOT / "examples" / "market.py")])
def test_the_information_tensor_is_the_observation_with_history(name):
    game, encoding = pyspiel.load_game(register(name), {"history": 5}), Encoding(name, history=5)
    numbers, rng = encoding.rules.deck.numbers, random.Random(1)
    true, state, shuffled = dozen.new(name, seed=1), game.new_initial_state(), 0
    for _ in range(60):
        orders = true.record().shuffles
        while state.is_chance_node():
            order = orders[shuffled + len(state.node.shuffles)]
            state.apply_action(numbers[order[len(state.node.placed)]])
        seat, shuffled = state.current_player(), len(orders)
        tensor = state.information_state_tensor(seat)
        assert tensor == encoding.observe(true.view(seat)).tolist()
        assert len(state.observation_tensor(seat)) == Encoding(name).size
        other = state.resample_from_infostate(seat, rng.random)
        assert other.information_state_tensor(seat) == tensor
        state.apply_action(action := rng.choice(state.legal_actions()))
        if encoding.move(action) != "decline":
            true.play(encoding.move(action), seat)


def test_the_learning_environment_takes_the_tensor_only_with_history():
    assert not load("one-left").get_type().provides_information_state_tensor
    env = rl_environment.Environment(load("one-left", history=4, max_moves=20, **SAMPLED))
    step = env.reset()
    while not step.last():
        seat = step.observations["current_player"]
        assert len(step.observations["info_state"][seat]) == Encoding("one-left", history=4).size
        step = env.step(step.observations["legal_actions"][seat][:1])


def test_sampled_shuffles_differ_and_repeat_from_a_seed():
    def deals():
        game = load("one-left", **SAMPLED)
        return [str(settle(game.new_initial_state(), random.Random(0))) for _ in range(3)]

    assert deals() == deals() and len(set(deals())) == 3


def test_with_sampled_shuffles_outcome_sampling_stays_finite():
    np.random.seed(1)
    solver = outcome_sampling_mccfr.OutcomeSamplingSolver(
        load("one-left", max_moves=500, **SAMPLED)
    )
    for _ in range(10):
        solver.iteration()
    tables = [table for both in solver._infostates.values() for table in both]
    assert max(key.count("shuffle") for key in solver._infostates) > 8
    assert all(np.isfinite(table).all() for table in tables)


def test_a_resampled_rival_has_no_suit_that_they_have_shown_out_of():
    game = pyspiel.load_game(register(str(ROOT / "examples" / "whist.toml")))
    rng, trick, voids = random.Random(1), [], set()
    for state in decisions(game.new_initial_state(), 40):
        if state.full_history()[-1].player >= 0:
            last = state.full_history()[-1]
            trick = [*trick[: len(trick) % 4], game.encoding.move(last.action)[-1]]
            voids |= {(last.player, trick[0])} if trick[0] != trick[-1] else set()
        t = state.resample_from_infostate(0, rng.random).position.table
        names = game.encoding.rules.deck.names
        assert not voids & {
            (seat, names[c][-1]) for seat in range(4) for c in t.hands[seat].cards()
        }
    assert len(voids) > 2
