"""What a study needs beside stepping: no forced steps, records both ways, and the whole state."""

import pickle
import random

import gymnasium
import numpy as np
import pytest
from pettingzoo.test.state_test import test_state_space as check_state_space
from rl.walking import SNATCH, every_game, pick

import dozen
from dozen.bots.driver import Driver
from dozen.engine import Game, Rules, standard_deck
from dozen.rl import Encoding, aec_env, batch_env, gym_env, record_steps, vector_env

SOON = {"max_moves": 40}


def picks(masks, rng):
    return np.array([pick(mask, rng) for mask in masks])


def play_out(env, seed):
    """Each step of one game. A forced one spends no luck, so skipping it changes nothing."""
    env.reset(seed=seed)
    rng, steps, paid = random.Random(seed), [], np.zeros(env.max_num_agents)
    while not (env.terminations["player_0"] or env.truncations["player_0"]):
        seat, seen = int(env.agent_selection[-1]), env.observe(env.agent_selection)
        mask = seen["action_mask"]
        action = pick(mask, rng) if mask.sum() > 1 else int(mask.argmax())
        steps.append((seat, seen["observation"], mask, action))
        env.step(action)
        paid += list(env.rewards.values())
    return steps, paid


@every_game
def test_skipping_forced_steps_leaves_the_game_its_choices_and_its_rewards(game):
    envs = [aec_env(game, None, SOON, reward="score", skip_forced=skip) for skip in (False, True)]
    (whole, paid), (chosen, paid_skipping) = (play_out(env, 3) for env in envs)
    np.testing.assert_equal(chosen, [step for step in whole if step[2].sum() > 1])
    np.testing.assert_equal(paid, paid_skipping)
    assert envs[0].record() == envs[1].record()


@every_game
@pytest.mark.parametrize("opponents", [None, "random"])
def test_no_table_of_a_batch_is_asked_for_a_forced_move(game, opponents):
    env = batch_env(game, 3, None, {"max_moves": 9}, opponents, skip_forced=True)
    batch, rng, ends = env.reset(seed=1), random.Random(1), 0
    for step in range(30):
        unasked = np.array([episodes.state.is_over for episodes in env.episodes])
        assert ((batch.mask.sum(axis=1) > 1) == ~unasked).all()
        env = pickle.loads(pickle.dumps(env)) if step == 5 else env
        batch = env.step(picks(batch.mask, rng))
        ends += batch.truncated.sum()
    assert ends


def test_a_call_is_a_choice_and_so_is_not_skipped():
    env, rng = gym_env("one-left", "random", skip_forced=True), random.Random(1)
    offered = set()
    for seed in range(6):
        env.reset(seed=seed)
        while not env.view().is_over:
            offered.add(tuple(map(env.encoding.move, np.flatnonzero(env.action_masks()))))
            env.step(pick(env.action_masks(), rng))
    assert ("call", "decline") in offered
    assert min(map(len, offered)) == 2


class Fate(Rules):
    def __init__(self, setup):
        super().__init__(setup, standard_deck())
        self.move("go", "Go")

    def start(self, t):
        t.new_round()

    def on_turn(self, t, seat, choices):
        choices.add(0)

    def play(self, t, seat, move):
        t.finish(1)


FATE = Game("fate", "Fate", "", "", range(2, 3), 2, Fate)


def test_a_game_with_no_choice_at_all_takes_one_decline_and_is_paid():
    env = batch_env(FATE, 1, skip_forced=True, records=True)
    assert env.reset(seed=1).mask.tolist() == [[0, 1]]
    assert not env.take_records()
    batch = env.step([1])
    assert (batch.rewards.tolist(), batch.terminated.tolist()) == ([[0.5, -0.5]], [True])
    assert len(env.take_records()) == 1
    steps, paid = play_out(aec_env(FATE, skip_forced=True), 1)
    assert ([step[2].tolist() for step in steps], paid.tolist()) == ([[0, 1]], [0.5, -0.5])
    single = gym_env(FATE, "random", seat=1, skip_forced=True)
    assert single.reset(seed=1)[1]["action_mask"].tolist() == [0, 1]
    assert single.step(1)[1:3] == (-0.5, True)


def test_skipping_forced_steps_leaves_out_no_game():
    def results(skip_forced):
        env = gym_env("one-left", "random", None, {"max_moves": 3}, skip_forced=skip_forced)
        for seed in range(40):
            mask, rng, ended = env.reset(seed=seed)[1]["action_mask"], random.Random(seed), False
            yield skip_forced and mask.sum() == 1
            while not ended:
                *_, ended, info = env.step(pick(mask, rng) if mask.sum() > 1 else mask.argmax())
                mask = info["action_mask"]
            yield env.record()

    whole, skipping = list(results(False)), list(results(True))
    assert whole[1::2] == skipping[1::2]
    assert any(skipping[::2])  # some had no choice


@pytest.mark.parametrize("opponents", [None, "smart"])
def test_a_batch_keeps_the_record_of_every_game_that_it_paid_for(opponents):
    env, plain = (batch_env("one-left", 3, None, None, opponents, records=r) for r in (True, False))
    batch, rng, games = env.reset(seed=2), random.Random(2), 0
    plain.reset(seed=2)
    for _ in range(150):
        actions = picks(batch.mask, rng)
        batch, records = env.step(actions), env.take_records()
        np.testing.assert_equal(batch, plain.step(actions))
        assert [table for table, _ in records] == np.flatnonzero(batch.terminated).tolist()
        for table, record in records:
            assert dozen.replay(record).winners == [batch.rewards[table].argmax()]
        games += len(records)
    assert games > 3
    with pytest.raises(dozen.DozenError, match="records=True"):
        plain.take_records()


@pytest.mark.parametrize("game", [*(game.id for game in dozen.games()), SNATCH], ids=str)
def test_a_record_steps_as_its_environment_did(game):
    env = aec_env(game, None, SOON, history=2)
    steps, _ = play_out(env, 5)
    np.testing.assert_equal([tuple(each) for each in record_steps(env.record(), history=2)], steps)
    chosen = record_steps(env.record(), skip_forced=True)
    assert [each.action for each in chosen] == [step[3] for step in steps if step[2].sum() > 1]


def test_a_tables_record_steps_though_its_moves_came_in_any_order(tmp_path):
    state, rng = dozen.new("stalin", options={"etiquette": True}, seed=1), random.Random(1)
    while not state.is_over and state.moves_made < 60:
        seat = rng.choice([seat for seat in range(4) if state.legal_moves(seat)])
        state.play(rng.choice(state.legal_moves(seat)), seat)
    state.record().save(tmp_path / "game.json")
    steps, encoding = list(record_steps(tmp_path / "game.json")), Encoding("stalin")
    made = [(seat, move) for seat, move in state.record().moves if "penalize" not in move]
    told = [(step.seat, encoding.move(step.action)) for step in steps]
    assert [each for each in told if each[1] != "decline"] == made != state.record().moves
    assert all(step.mask[step.action] for step in steps)


def test_a_record_steps_by_the_rules_that_it_was_played_by():
    setup = dozen.game("jailbreak").setup(version=1)
    state = dozen.engine.state.start(setup, dozen.engine.chance.shuffler_for(4))
    Driver([dozen.bot("smart", 1)] * 4, 1).run(state)
    assert len(list(record_steps(state.record().to_dict()))) == state.moves_made
    with pytest.raises(dozen.BadRecord):
        record_steps({"format": "other"})


@every_game
def test_the_state_holds_every_observation_and_every_hidden_card(game):
    env = aec_env(game)
    check_state_space(env)
    env.reset(seed=1)
    rng, size, deck = random.Random(1), env.encoding.size, env.encoding.rules.deck
    for _ in range(10):
        env.step(pick(env.last()[0]["action_mask"], rng))
        state = env.state()
        assert env.state_space.contains(state)
        seen = [env.observe(agent)["observation"] for agent in env.agents]
        assert np.array_equal(state[: size * len(seen)], np.concatenate(seen))
        counts = np.rint(2 ** state[size * len(seen) :] - 1).reshape(-1, len(deck.names))
        true = dozen.replay(env.record()).table
        assert counts[0].tolist() == [true.stock.cards().count(c) for c in range(len(deck.names))]
        assert counts.sum() + sum(meld.size for meld in true.melds) == len(deck.cards)


def twins(**arguments):
    names = "dozen.rl:Dozen-v1", "dozen.rl:DozenBatch-v1"
    own = gymnasium.make_vec(names[0], 3, "sync", game="one-left", options=SOON)
    return own, gymnasium.make_vec(names[1], 3, game="one-left", options=SOON, **arguments)


def test_any_mix_of_resets_and_steps_goes_as_in_gymnasiums_own_vector_environment():
    (own, ours), rng = twins(records=True), random.Random(1)
    np.testing.assert_equal(ours.reset(seed=[5, 9, 2]), own.reset(seed=[5, 9, 2]))
    for _ in range(120):
        if rng.random() < 0.2:
            seed = rng.choice([None, rng.randrange(99), [rng.randrange(99), None, 7]])
            options = {"reset_mask": np.array(rng.choice([[1, 0, 0], [0, 1, 1]]), bool)}
            options |= {"state": dozen.new("one-left", None, SOON, 3)} if rng.random() < 0.3 else {}
            told = ours.reset(seed=seed, options=options)
            np.testing.assert_equal(told, own.reset(seed=seed, options=options))
        else:
            actions = picks(own.call("action_masks"), rng)
            np.testing.assert_equal(ours.step(actions), own.step(actions))
        np.testing.assert_equal(ours.call("action_masks"), own.call("action_masks"))
        assert ours.get_attr("seat") == own.get_attr("seat")
    assert ours.call("record") == own.call("record")
    assert ours.call("view") == own.call("view")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"seed": [1, 2]}, "3 tables, but 2 seeds"),
        ({"seed": [1, 2, "x"]}, "A seed is a whole number"),
        ({"options": {"reset_mask": [True] * 3}}, "NumPy array of 3 bools"),
        ({"options": {"reset_mask": np.ones(3, int)}}, "NumPy array of 3 bools"),
        ({"options": {"state": dozen.new("twelve", seed=1)}}, "must have this game"),
    ],
)
def test_a_bad_reset_is_explained_and_deals_nothing(arguments, words):
    env = vector_env("one-left", 3)
    env.reset(seed=1)
    before = env.action_masks()
    with pytest.raises(dozen.BadSetup, match=words):
        env.reset(**arguments)
    assert np.array_equal(env.action_masks(), before)


def test_what_a_vector_environment_cannot_do_is_explained():
    env = vector_env("one-left", 2)
    with pytest.raises(dozen.BadSetup, match="first reset"):
        env.reset(options={"reset_mask": np.array([True, False])})
    env.reset(seed=1)
    with pytest.raises(dozen.DozenError, match="records=True"):
        env.call("record")
    with pytest.raises(dozen.BadSetup, match="move together"):
        env.call("step", 0)
