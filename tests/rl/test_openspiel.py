import copy
import pickle
import random
import subprocess
import sys
from collections import Counter

import numpy as np
import pyspiel
import pytest
from open_spiel.python import rl_environment
from open_spiel.python.algorithms import generate_playthrough, ismcts, mcts
from open_spiel.python.observation import make_observation
from rl.walking import SNATCH, every_game, every_setup, walk

import dozen
from dozen.rl import aec_env
from dozen.rl.openspiel import register


def load(game, **params):
    return pyspiel.load_game(f"dozen_{game.replace('-', '_')}", params)


def settle(state, rng):
    while state.is_chance_node():
        state.apply_action(rng.choices(*zip(*state.chance_outcomes(), strict=True))[0])
    return state


def decisions(state, count, seed=0):
    """Play at random, pausing at each state that is no chance node."""
    rng = random.Random(seed)
    yield settle(state, rng)
    for _ in range(count):
        if not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
            yield settle(state, rng)


def follow(state, shuffles):
    """Make chance give these shuffles."""
    numbers = state.get_game().encoding.rules.deck.numbers
    while state.is_chance_node():
        order = shuffles[len(state.node.shuffles)]
        state.apply_action(numbers[order[len(state.node.placed)]])
    return state


def seen_by(state, seat):
    strings = state.information_state_string(seat), state.observation_string(seat)
    return (
        strings,
        state.observation_tensor(seat),
        state.current_player(),
        state.legal_actions(seat),
    )


def everything(state):
    return str(state), [seen_by(state, seat) for seat in range(state.num_players())]


@every_game
def test_openspiels_own_test_passes(game):
    pyspiel.random_sim_test(load(game, max_moves=70), 1, serialize=True, verbose=False)


def test_a_strangers_game_can_be_registered():
    assert register(SNATCH) == "dozen_snatch"
    pyspiel.random_sim_test(load("snatch", players=4), 2, serialize=True, verbose=False)


@every_game
def test_it_is_the_same_game_as_the_aec_environment(game):
    for players, options in every_setup(game)[::3]:
        options = options | {"max_moves": 40}
        env, state = aec_env(game, players, options), load(game, players=players, **options)
        state, used, rng = state.new_initial_state(), 0, random.Random(1)
        env.reset(seed=1)
        while True:
            shuffles = env.record().shuffles
            follow(state, shuffles[used:])
            used, (observation, _, terminated, truncated, _) = len(shuffles), env.last()
            if terminated or truncated:
                break
            assert env.agent_selection == f"player_{state.current_player()}"
            assert state.legal_actions() == observation["action_mask"].nonzero()[0].tolist()
            assert state.observation_tensor() == observation["observation"].tolist()
            action = rng.choice(state.legal_actions())
            assert state.action_to_string(action) == env.encoding.move(action)
            state.apply_action(action)
            env.step(action)
        assert state.is_terminal() and state.returns() == list(env.rewards.values())


def test_a_whole_game_pays_the_share_of_the_win():
    *_, state = decisions(load("twelve", rounds=1).new_initial_state(), 1000)
    assert sorted(state.returns()) == [-0.25, -0.25, -0.25, 0.75]


def test_a_shuffle_is_dealt_card_by_card_with_the_true_chances():
    state, left = load("twelve-days").new_initial_state(), Counter({n - 1: n for n in range(1, 13)})
    while state.is_chance_node():
        assert state.chance_outcomes() == [(card, left[card] / left.total()) for card in left]
        left -= Counter([min(left)])
        state.apply_action(state.legal_actions()[0])
    assert left == {11: 12}


def test_parameters_are_flat_and_follow_the_player_count():
    assert load("stalin").encoding.setup.options["emily"] is None
    game = pyspiel.load_game("dozen_stalin(players=8,emily=2,communism=true,max_moves=1000000000)")
    assert game.encoding.setup == dozen.game("stalin").setup(
        8, {"emily": 2, "communism": True, "decks": 2, "max_moves": 10**9}
    )
    assert game.max_move_number() > game.max_game_length() > 0
    with pytest.raises(dozen.BadSetup, match="with 8 players"):
        load("stalin", players=8, decks=1)
    with pytest.raises(dozen.BadSetup, match="blind"):
        load("rose-mau", blind=True)


@every_game
def test_an_information_state_only_grows_and_fixes_the_observation(game):
    players = load(game).num_players()
    known, before, acted = {}, [""] * players, None
    for state in decisions(load(game).new_initial_state(), 100):
        for seat in range(players):
            now = state.information_state_string(seat)
            assert now.startswith(before[seat]) and now != before[seat]
            before[seat] = now
        if acted is not None:
            assert before[acted[0]][acted[1] :].startswith(
                f"{acted[0]}: {last_move(state, acted[2])}"
            )
        if state.is_terminal():
            break
        seat = state.current_player()
        acted = seat, len(before[seat]), len(state.history())
        # Whatever is hidden, the same string means the same observation and the same actions.
        for seed in range(2 if state.move_number() % 4 == 0 else 0):
            other = state.resample_from_infostate(
                seat - 1 if seat else 1, random.Random(seed).random
            )
            for each in decisions(other, 3, seed=1):
                for viewer in range(players):
                    strings, *rest = seen_by(each, viewer)
                    assert known.setdefault(strings[0], (strings, rest)) == (strings, rest)


def last_move(state, at):
    step = state.full_history()[at]
    return state.action_to_string(step.player, step.action)


def test_a_new_dealer_recalls_the_rules_that_it_was_shown():
    game = load("rose-mau", players=2, out_of_turn=False, rounds=9)
    for state in decisions(game.new_initial_state(), 2000):
        if state.position.table.dealer == 0:
            break
    assert state.position.table.dealer == 0
    assert "rule1=" in state.information_state_string(0).splitlines()[-1]
    assert state.information_state_string(0).count("rule1=") == 1


@every_game
def test_a_resampled_state_looks_the_same_and_plays_on(game):
    redrawn = 0
    for step, state in enumerate(decisions(load(game).new_initial_state(), 120)):
        if step % 13 == 0:
            seat, before = step % state.num_players(), everything(state)
            samples = [state.resample_from_infostate(seat, random.Random(n).random) for n in (0, 1)]
            assert seen_by(samples[0], seat) == seen_by(state, seat)
            assert samples[0].history() == []
            redrawn += len({str(each) for each in [state, *samples]}) == 3
            *_, later = decisions(samples[0], 10)
            again = later.resample_from_infostate(0, random.Random(2).random)
            assert seen_by(again, 0) == seen_by(later, 0)
            assert everything(state) == before
    assert redrawn


@every_game
def test_hidden_cards_change_nothing_in_a_resampled_state(game):
    """Two deals that differ only in cards hidden from seat 1 resample to the same bytes."""
    env, compared = aec_env(game), 0
    env.reset(seed=3)
    list(walk(env, 2))
    order = env.record().shuffles[0]
    for at in range(1, 9):
        twin = order.copy()
        twin[at], twin[-at] = twin[-at], twin[at]
        states = [dealt(game, each) for each in (order, twin)]
        if order != twin and seen_by(states[0], 1) == seen_by(states[1], 1):
            assert str(states[0]) != str(states[1])
            samples = [each.resample_from_infostate(1, lambda: 0.5) for each in states]
            assert samples[0].serialize() == samples[1].serialize()
            compared += 1
    assert compared


def dealt(game, order):
    state = load(game).new_initial_state()
    while not state.is_chance_node():
        state.apply_action(state.legal_actions()[0])
    return follow(state, [order])


def test_a_resampled_state_keeps_no_rivals_past_and_asks_for_its_own_shuffles():
    *_, state = decisions(load("twelve", players=2).new_initial_state(), 8)
    sample = state.resample_from_infostate(0, pyspiel.UniformProbabilitySampler(1, 0.0, 1.0))
    public = make_observation(
        state.get_game(),
        pyspiel.IIGObservationType(perfect_recall=True, private_info=pyspiel.PrivateInfoType.NONE),
    ).string_from(state, 0)
    assert sample.information_state_string(1).splitlines()[1:-1] == public.splitlines()
    assert "hand1 ?" in public and "hand1 ?" not in state.information_state_string(1)
    while sample.position.table.round == 1 and not sample.is_chance_node():
        sample.apply_action(sample.legal_actions()[0])
    assert len(sample.chance_outcomes()) == 52
    with pytest.raises(dozen.DozenError, match="middle of a shuffle"):
        sample.resample_from_infostate(0, random.random)


@every_game
def test_copies_carry_on_alike_and_apart(game):
    *_, state = decisions(load(game).new_initial_state(), 20)
    revived = pyspiel.deserialize_game_and_state(
        pyspiel.serialize_game_and_state(state.get_game(), state)
    )[1]
    ends = []
    for each in [
        state.clone(),
        copy.deepcopy(state),
        pickle.loads(pickle.dumps(state)),
        revived,
        state,
    ]:
        *_, end = decisions(each, 10)
        sample = end.resample_from_infostate(0, lambda: 0.5)
        ends.append((everything(end), end.history(), str(sample)))
    assert all(end == ends[0] for end in ends)


def test_a_pickled_state_opens_in_a_new_process_which_then_exits_cleanly():
    *_, state = decisions(load("zodiac", players=4).new_initial_state(), 5)
    code = "import pickle, sys; print(pickle.load(sys.stdin.buffer))"
    run = subprocess.run(
        [sys.executable, "-c", code], input=pickle.dumps(state), capture_output=True, check=True
    )
    assert run.stdout.decode().splitlines() == str(state).splitlines()


def test_an_illegal_action_or_outcome_changes_nothing():
    state = load("twelve").new_initial_state()
    state.apply_action(0)
    with pytest.raises(dozen.IllegalMove, match="not one of the cards"):
        state.apply_action(0)
    before = everything(settle(state, random.Random(1))), state.history()
    for action in (52, 53, next(a for a in range(52) if a not in state.legal_actions())):
        with pytest.raises(dozen.IllegalMove):
            state.apply_action(action)
    assert (everything(state), state.history()) == before


def test_the_observer_names_its_parts_and_none_sees_every_hand():
    game = load("twelve")
    observer, state = make_observation(game), settle(game.new_initial_state(), random.Random(1))
    observer.set_from(state, 2)
    assert observer.dict["hand.cards"].sum(axis=1).tolist() == [5, 0, 0, 0]
    everyones = pyspiel.IIGObservationType(
        perfect_recall=False, private_info=pyspiel.PrivateInfoType.ALL_PLAYERS
    )
    assert make_observation(game, everyones) is None


def test_openspiels_playthrough_and_learning_environment_work():
    text = generate_playthrough.playthrough("dozen_one_left(max_moves=2)", None, seed=1)
    assert "IsTerminal() = True" in text
    env = rl_environment.Environment("dozen_twelve", rounds=1, players=2)
    step = env.reset()
    while not step.last():
        step = env.step([step.observations["legal_actions"][step.current_player()][0]])
    assert sorted(step.rewards) in ([-0.5, 0.5], [0, 0])


@every_game
def test_openspiels_ismcts_plays(game):
    spiel, rng = load(game, max_moves=12), np.random.RandomState(1)
    rollouts = mcts.RandomRolloutEvaluator(1, rng, max_length=20)
    bot = ismcts.ISMCTSBot(spiel, rollouts, 1.0, 6, random_state=rng)
    state, chance = spiel.new_initial_state(), random.Random(1)
    while not settle(state, chance).is_terminal():
        state.apply_action_with_legality_check(bot.step(state))
    assert state.position.table.moves > 3


def test_dropping_a_long_chain_of_tables_corrupts_no_memory():
    """A state's past is such a chain. mypyc frees an `acyclic` class wrongly deep inside one."""
    code = """if True:
        import dozen
        state, chain = dozen.new("one-left", seed=1), None
        for _ in range(200):
            chain = [state.clone(), chain]
        del chain
    """
    subprocess.run([sys.executable, "-X", "dev", "-c", code], check=True)
