"""Playing a trained bot's file, which needs no PyTorch."""

import io
import json
import pickle
import subprocess
import sys
import zipfile
from pathlib import Path

import numpy as np
import pytest
from rl.walking import SNATCH, every_game, every_setup

import dozen
from dozen.bots.catalogue import load_bot
from dozen.bots.driver import Driver
from dozen.bots.learned.bot import LearnedBot
from dozen.bots.learned.features import Features
from dozen.bots.learned.model import Model, load_model
from dozen.bots.learned.network import layer_sizes
from dozen.engine.chance import Rng
from dozen.rl import batch_env, gym_env

SAMPLE = Path(__file__).with_name("one-left-1.bot")  # version 1 of the format


def untrained(rules, history=0):
    features, rng = Features(rules, history), np.random.default_rng(1)
    weights = {"centre": np.zeros(features.position_size), "scale": np.ones(features.position_size)}
    for name, (inputs, outputs) in layer_sizes(features, 4, 4).items():
        weights[f"{name}.weight"] = rng.normal(size=(outputs, inputs)) / inputs**0.5
        weights[f"{name}.bias"] = rng.normal(size=outputs)
    game = rules.setup.game
    about = {"game": game.id, "title": game.title, "players": rules.players, "history": history}
    return Model(about | {"layout": features.fingerprint}, weights)


def play_a_little(game, players, options, history):
    state = dozen.new(game, players, options | {"max_moves": 10}, seed=1)
    model = untrained(state.rules, history)
    bots = [LearnedBot(model, Rng(seat)) for seat in range(state.players)]
    assert Driver(bots, 1).run(state).is_over


@every_game
def test_a_network_plays_legally_in_every_setup(game):
    for number, (players, options) in enumerate(every_setup(dozen.game(game))[::2]):
        play_a_little(game, players, options, number % 3)


@pytest.mark.parametrize("game", [SNATCH, "examples/spades.toml", "examples/market.py"], ids=str)
def test_a_network_plays_a_game_that_it_has_never_seen(game):
    play_a_little(game, None, {}, 0)


def test_the_stored_sample_still_plays_well_and_repeats_from_a_seed():
    def winners(bot):
        return [
            Driver([bot, dozen.bot("random", seed)], seed).run(dozen.new("one-left", seed=seed))
            for seed in range(100)
        ]

    games = winners(dozen.bot(SAMPLE, seed=1))
    assert sum(state.winners == [0] for state in games) > 63
    assert winners(pickle.loads(pickle.dumps(load_bot(f" {SAMPLE} ", 1)))) == games


def test_it_plays_without_pytorch_and_is_read_once():
    script = f"""
import sys; sys.modules["torch"] = None
import dozen
bots = [dozen.bot({str(SAMPLE)!r}) for _ in range(2)]
assert bots[0].model is bots[1].model
print(bots[0].choose(dozen.new("one-left", seed=7).view(0)))"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout.strip() in ("6C", "7C", "9C"), done.stderr


def test_it_is_an_opponent_in_the_environments():
    env, single = batch_env("one-left", 1, opponents=str(SAMPLE)), gym_env("one-left", SAMPLE)
    batch, seen = env.reset(seed=3), single.reset(seed=3)[0]
    for _ in range(4):
        assert np.array_equal(batch.observation[0], seen)
        action = batch.mask.argmax(axis=1)
        batch, seen = env.step(action), single.step(action[0])[0]
    with pytest.raises(dozen.BadSetup, match="trained for One Left, not Zodiac"):
        gym_env("zodiac", SAMPLE)


def test_it_says_what_it_was_trained_for():
    bot = LearnedBot(untrained(dozen.new("twelve").rules), Rng(0))
    assert bot.plays(dozen.game("twelve").setup(4, {"rounds": 1}))
    with pytest.raises(dozen.BadSetup, match="Twelve with 4 players, not 3"):
        bot.check_setup(dozen.game("twelve").setup(3))
    bot = LearnedBot(untrained(dozen.new("crazy-pairs", options={"decks": 1}).rules), Rng(0))
    bot.model.about["layout"] = "other"
    with pytest.raises(dozen.BadSetup, match="other cards, moves or options"):
        bot.check_setup(dozen.game("crazy-pairs").setup())


def changed(about=None, **arrays):
    with np.load(SAMPLE) as archive:
        found = dict(archive)
    text = json.dumps(json.loads(found["about"].tobytes()) | (about or {}))
    file = io.BytesIO()
    np.savez(file, **found | {"about": np.frombuffer(text.encode(), np.uint8)} | arrays)
    return file.getvalue()


def bomb():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("about.npy", bytes(65 << 20))
    return file.getvalue()


def broken_header():
    file, header = io.BytesIO(), b"{'shape': ((2,), }\n"
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("about.npy", b"\x93NUMPY\1\0" + bytes([len(header), 0]) + header)
    return file.getvalue()


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: b"", "not a file from `dozen train`"),
        (lambda: pickle.dumps({}), "not a file from"),
        (lambda: SAMPLE.read_bytes()[:-40], "damaged"),
        (lambda: SAMPLE.read_bytes()[:99] + bytes(99) + SAMPLE.read_bytes()[198:], "damaged"),
        (lambda: changed(centre=np.array([print], object)), "damaged"),
        (lambda: changed(centre=np.float16([np.nan])), "damaged"),
        (lambda: changed(centre=np.float16([1])), "wrong shape"),
        (lambda: changed({"history": 10**9}), "damaged"),
        (lambda: changed({"players": "2"}), "damaged"),
        (lambda: changed({"version": 2}), "later Dozen"),
        (broken_header, "damaged"),
        (bomb, "more than 64 MB"),
    ],
)
def test_a_bad_file_is_explained(tmp_path, make, words):
    (path := tmp_path / "bad.bot").write_bytes(make())
    with pytest.raises(dozen.BadSetup, match=words):
        dozen.bot(path).choose(dozen.new("one-left", seed=7).view(0))


def test_names_and_paths_are_told_apart(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("smart", "mine"):
        load_model(SAMPLE).save(name)
    assert not isinstance(load_bot("smart"), LearnedBot)
    assert isinstance(load_bot("mine"), LearnedBot) and isinstance(load_bot("./smart"), LearnedBot)
    for name, words in [("lost.bot", "No such file"), ("./", "directory"), ("smrt", "'smart'")]:
        with pytest.raises(dozen.BadSetup, match=words):
            load_bot(name)
    with pytest.raises(dozen.BadSetup, match="a trained one does not"):
        dozen.bot("mine", iterations=5)
