import copy
import pickle
import random
from types import SimpleNamespace

import gymnasium
import numpy as np
import pytest
from rl.walking import SNATCH, every_game, every_setup, pick

import dozen
from dozen.rl import Encoding, aec_env, batch_env, gym_env, vector_env

SOON = {"max_moves": 12}  # so that tables end, and are dealt again, within a short test
OWN_GAMES = [SNATCH, "examples/hearts.toml", "examples/market.py"]


class LastMove:
    def choose(self, view):
        return view.legal_moves[-1]


class Fickle(LastMove):
    """Fails once, at its `calls`th choice: by raising, or else by a move that is none."""

    def __init__(self, calls, raises):
        self.calls, self.raises = calls, raises

    def choose(self, view):
        self.calls -= 1
        if self.calls == 0 and self.raises:
            raise KeyError("fickle")
        return super().choose(view) if self.calls else "fickle"


def picks(masks, rng):
    return [pick(mask, rng) for mask in masks]


def follow_aec(game, players, options, steps, **arguments):
    """Step a batch beside single environments. Returns how many games were won, and cut off."""
    env, rng, ends = batch_env(game, 2, players, options, **arguments), random.Random(0), [0, 0]
    singles = [aec_env(game, players, options, **arguments) for _ in range(2)]
    batch = env.reset(seed=40)
    for index, single in enumerate(singles):
        single.reset(seed=40 + index)
    for _ in range(steps):
        for index, single in enumerate(singles):
            seen = single.observe(single.agent_selection)
            assert single.agent_selection == f"player_{batch.seat[index]}"
            assert np.array_equal(seen["observation"], batch.observation[index])
            assert np.array_equal(seen["action_mask"], batch.mask[index])
        actions = picks(batch.mask, rng)
        batch = env.step(actions)
        for index, single in enumerate(singles):
            single.step(actions[index])
            ended = [single.terminations["player_0"], single.truncations["player_0"]]
            assert ended == [batch.terminated[index], batch.truncated[index]]
            assert np.array_equal(np.float32(list(single.rewards.values())), batch.rewards[index])
            if any(ended):
                ends[ended.index(True)] += 1
                single.reset()
    return ends


@every_game
def test_a_batch_equals_the_single_environment_in_every_setup(game):
    cut_off = 0
    for number, (players, options) in enumerate(every_setup(dozen.game(game))):
        arguments = {"reward": ("win", "score")[number % 2], "history": (0, 0, 3)[number % 3]}
        cut_off += follow_aec(game, players, options | SOON, 20, **arguments)[1]
    assert cut_off


@pytest.mark.parametrize("reward", ["win", "score"])
@pytest.mark.parametrize("game", ["jailbreak", "one-left", *OWN_GAMES])
def test_whole_games_are_paid_alike(game, reward):
    options = {"target": 20} if "hearts" in str(game) else None
    assert follow_aec(game, None, options, 300, reward=reward)[0] > 0


def test_melds_are_written_again_when_they_change():
    env, rng = batch_env("random-rummy", 2, opponents="smart"), random.Random(0)
    batch, melds = env.reset(seed=1), set()
    for _ in range(120):
        for index, episodes in enumerate(env.episodes):
            fresh = episodes.state.view(int(batch.seat[index]))
            assert np.array_equal(env.encoding.observe(fresh), batch.observation[index])
        melds.add(batch.observation[0, env.encoding.slices["melds.cards"]].tobytes())
        batch = env.step(picks(batch.mask, rng))
    assert len(melds) > 5


@pytest.mark.parametrize(
    "opponents",
    ["random", "smart", "level:1", ["smart", LastMove()]],
    ids=["random", "smart", "level", "mixed"],
)
@pytest.mark.parametrize("game", [*(game.id for game in dozen.games()), SNATCH], ids=str)
def test_with_opponents_each_table_equals_a_gymnasium_environment(game, opponents):
    players = max(dozen.game(game).default_players, 3)
    players = players if players in dozen.game(game).players else None
    opponents = opponents if players or isinstance(opponents, str) else opponents[1:]
    env, rng = batch_env(game, 2, players, SOON, opponents), random.Random(0)
    singles = [gym_env(game, opponents, players, SOON) for _ in range(2)]
    batch = env.reset(seed=7)
    seen = [single.reset(seed=7 + index)[0] for index, single in enumerate(singles)]
    for _ in range(20):
        assert np.array_equal(seen, batch.observation)
        assert np.array_equal([single.action_masks() for single in singles], batch.mask)
        assert [single.seat for single in singles] == batch.seat.tolist()
        actions = picks(batch.mask, rng)
        batch = env.step(actions)
        for index, single in enumerate(singles):
            seen[index], reward, *ended, _ = single.step(actions[index])
            assert np.float32(reward) == batch.rewards[index, single.seat]
            assert ended == [batch.terminated[index], batch.truncated[index]]
            if any(ended):
                seen[index] = single.reset()[0]


@pytest.mark.parametrize("game", ["one-left", "stalin", "twelve"])
@pytest.mark.parametrize("name", ["random", "smart"])
def test_dozens_own_bots_move_alike_with_views_and_without(game, name):
    def record(disguise):
        bot = dozen.bot(name, 1)
        opponent = SimpleNamespace(choose=bot.choose, react=bot.react) if disguise else bot
        env, rng, ended = gym_env(game, opponent, None, {"max_moves": 150}), random.Random(1), []
        env.reset(seed=1)
        while not any(ended):
            _, _, *ended, _ = env.step(picks([env.action_masks()], rng)[0])
        return env.record()

    assert record(True) == record(False)


def test_table_i_has_the_deal_of_seed_plus_i_in_arrays_that_are_reused():
    env = batch_env("zodiac", 3)
    batch = env.reset(seed=np.int64(40))
    assert all(array.flags.writeable for array in batch)
    for index in range(3):
        state = dozen.new("zodiac", seed=40 + index)
        assert np.array_equal(
            env.encoding.observe(state.view(state.to_move)), batch.observation[index]
        )
    following = env.step(batch.mask.argmax(axis=1))
    assert all(old is new for old, new in zip(batch, following, strict=True))
    assert all(episodes.table.log is None for episodes in env.episodes)


def test_scribbling_on_the_arrays_or_copying_the_environment_changes_nothing():
    envs = [batch_env("one-left", 4, opponents="smart") for _ in range(2)]
    actions = envs[1].reset(seed=1).mask.argmax(axis=1)
    for array in envs[0].reset(seed=1):
        array[...] = 1
    envs += [copy.deepcopy(envs[0]), pickle.loads(pickle.dumps(envs[0]))]
    for _ in range(60):
        batches = [env.step(actions) for env in envs]
        for batch in batches[1:]:
            np.testing.assert_equal(batch, batches[0])
        actions = batches[0].mask.argmax(axis=1)


def test_a_bad_action_names_its_table_and_no_table_moves():
    env, fresh = batch_env("twelve", 3), batch_env("twelve", 3)
    with pytest.raises(dozen.DozenError, match=r"call reset\(\)"):
        env.step([0, 0, 0])
    good = env.reset(seed=1).mask.argmax(axis=1)
    fresh.reset(seed=1)
    for actions, words in [
        ([good[0], good[1], 52], "Table 2: .*has to move"),
        ([good[0], -1, good[2]], "Table 1: .*from 0 to 52, not -1"),
        (np.array([2**63] * 3, np.uint64), "Table 0: .*from 0 to 52"),
        (good[:2], r"3 whole numbers.*shape \(2,\)"),
        (good.astype(float), "not float64"),
        ([[1], [2, 3], 4], "3 whole numbers"),
    ]:
        with pytest.raises(dozen.IllegalMove, match=words):
            env.step(actions)
    np.testing.assert_equal(env.step(good), fresh.step(good))


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"count": 0}, "count is a whole number from 1"),
        ({"count": 10**9}, "count is a whole number from 1 to 100,000"),
        ({"count": 2, "history": -1}, "history is a whole number from 0 to 256"),
        ({"count": 2, "seat": 0}, "every seat is yours"),
        ({"count": 2, "reward": "wins"}, "Did you mean 'win'"),
        ({"count": 2, "opponents": "clever"}, "no bot 'clever'"),
        ({"count": 2, "opponents": [LastMove]}, "LastMove is a class"),
    ],
)
def test_misuse_is_explained(arguments, words):
    with pytest.raises(dozen.BadSetup, match=words):
        batch_env("twelve", **arguments)


@pytest.mark.filterwarnings("ignore:An action outside")
@pytest.mark.parametrize("game", ["one-left", "stalin"])
def test_the_vector_environment_equals_gymnasiums_own_and_no_mask_is_empty(game):
    own = gymnasium.make_vec("dozen.rl:Dozen-v1", 3, game=game, history=2)
    ours = gymnasium.make_vec("dozen.rl:DozenBatch-v1", 3, game=game, history=2)
    assert (ours.observation_space, ours.action_space) == (own.observation_space, own.action_space)
    told, rng, ends = ours.reset(seed=5), random.Random(0), 0
    np.testing.assert_equal(told, own.reset(seed=5))
    for step in range(120):
        actions = np.array(picks(told[-1]["action_mask"], rng))
        actions[0] = actions[0] if step % 10 else 0  # seldom legal
        told, expected = ours.step(actions), own.step(actions)
        assert ("illegal" in told[-1]) == ("illegal" in expected[-1])
        for info in (told[-1], expected[-1]):
            info.pop("illegal", None)
        np.testing.assert_equal(told[-1], expected[-1])
        for found, wanted in zip(told[:-1], expected[:-1], strict=True):
            assert np.allclose(found, wanted) and found.dtype == wanted.dtype
        assert np.array_equal(ours.action_masks(), told[-1]["action_mask"])
        ends += told[2].sum()
    assert ends >= 3


@pytest.mark.parametrize("raises", [True, False])
@pytest.mark.parametrize("calls", range(1, 24, 2))  # in a reset, in a step, and in a later deal
@pytest.mark.parametrize("make", [gym_env, batch_env, vector_env])
def test_an_opponent_that_fails_never_hands_the_agent_its_seat(make, calls, raises):
    def made(opponent):
        count = () if make is gym_env else (3,)
        return make("one-left", *count, opponents=[opponent], options={"max_moves": 4}, seat=1)

    def mask():
        return told.mask if make is batch_env else env.action_masks()

    env = made(Fickle(calls, raises))
    with pytest.raises((KeyError, dozen.IllegalMove), match="fickle"):
        told = env.reset(seed=1)
        for _ in range(100):
            told = env.step(mask().argmax(axis=-1))
            if make is gym_env and (told[2] or told[3]):
                env.reset()
    assert make is batch_env or not mask()[..., :-1].any()
    with pytest.raises(dozen.DozenError, match="call reset"):
        env.step(0 if make is gym_env else np.zeros(3, int))
    np.testing.assert_equal(env.reset(seed=2), made(LastMove()).reset(seed=2))


def test_a_vector_environments_masks_outlast_a_copy_and_a_refused_reset():
    env = vector_env("one-left", 3)
    masks = env.reset(seed=1)[1]["action_mask"]
    env.action_masks().fill(0)
    with pytest.raises(dozen.BadSetup):
        env.reset(options={"state": dozen.new("twelve")})
    for each in (env, copy.deepcopy(env)):
        np.testing.assert_equal(each.action_masks(), masks)


def test_a_strict_vector_environment_raises():
    env = vector_env("twelve", 2, strict=True)
    env.reset(seed=1)
    with pytest.raises(dozen.IllegalMove, match="Table 0"):
        env.step(np.array([52, 52]))


@pytest.mark.parametrize("arguments", [{}, {"max_episode_steps": 5}])
def test_a_made_environment_has_its_masks_without_unwrapping(arguments):
    env = gymnasium.make("dozen.rl:Dozen-v1", game="zodiac", **arguments)
    for each in (env, gymnasium.make(env.spec)):
        _, info = each.reset(seed=1)
        assert np.array_equal(each.action_masks(), info["action_mask"])


@every_game
def test_history_only_adds_to_the_end_and_holds_nothing_hidden(game):
    plain, longer = Encoding(game), Encoding(game, history=4)
    assert list(longer.slices.items())[: len(plain.slices)] == list(plain.slices.items())
    state, bot = dozen.new(game, seed=3), dozen.bot("random", 3)
    low, high = longer.bounds()
    while not state.is_over and state.moves_made < 40:
        state.play(bot.choose(state.view(state.to_move)))
        for seat in range(state.players):
            view = state.view(seat)
            seen = longer.observe(view)
            assert np.array_equal(seen[: plain.size], plain.observe(view))
            assert np.array_equal(seen, longer.observe_table(state.table, seat))
            # A pickled view holds that seat's share of the log, and no more.
            assert np.array_equal(seen, longer.observe(pickle.loads(pickle.dumps(view))))
            assert (low <= seen).all() and (seen <= high).all()
    assert longer.unpack(seen)["history.seat"].sum() == 4


def recent(encoding, view):
    lines = encoding.describe(encoding.observe(view)).splitlines()
    return [line.removeprefix("history.") for line in lines if line.startswith("history.")]


def test_history_tells_a_refused_card_from_an_accepted_one():
    state, encoding = dozen.new("rose-mau", seed=1), Encoding("rose-mau", history=1)
    state.play("strike none")
    state.play("rule invert")
    told = set()
    while len(told) < 2:
        seat, before = state.to_move, len(state.view(state.to_move).hand)
        card = state.view(seat).hand[0]
        state.play(card)
        gained = len(state.view(seat).hand) - before
        lines = recent(encoding, state.view((seat + 1) % 5))
        assert {"seat: +4", f"cards: {card}"} < set(lines)
        assert ("gained: +4" if gained > 0 else "gained: +4=-1") in lines
        told.add(gained)


def test_a_secret_move_is_in_its_makers_history_alone():
    state, encoding = dozen.new("rose-mau", seed=1), Encoding("rose-mau", history=1)
    state.play("strike none")
    dealer, other = state.to_move, state.clone()
    state.play("rule invert")
    other.play("rule red only black")
    assert "move: hidden" in recent(encoding, state.view(0)) != recent(encoding, state.view(dealer))
    assert np.array_equal(encoding.observe(state.view(0)), encoding.observe(other.view(0)))
