"""A game in a Python file is named by its path, and sides are understood everywhere."""

import json
import subprocess
import sys
from dataclasses import replace

import pytest
from gamefile.guide import MODULE
from gamefile.making import ROOT

import dozen
from dozen import lab
from dozen.bots.policy import Policy
from dozen.lookup import registered_game
from dozen.rl.episodes import win_rewards

MARKET, WHIST = ROOT / "examples" / "market.py", ROOT / "examples" / "whist.toml"


def command(*arguments, typed=""):
    words = [sys.executable, "-m", "dozen", *map(str, arguments)]
    return subprocess.run(words, input=typed, capture_output=True, encoding="utf-8")


def test_workers_find_the_file_and_play_the_same_games():
    one, two = (lab.simulate(MARKET, games=60, seed=1, jobs=jobs) for jobs in (1, 2))
    assert one.to_dict()["seats"] == two.to_dict()["seats"]


def test_it_is_played_saved_and_replayed_in_the_terminal(tmp_path):
    saved = tmp_path / "saved.json"
    played = command("play", MARKET, "--quick", "--seed", 1, "--save", saved, typed="1\n" * 7)
    assert "Basket" in played.stdout
    assert "🌷 Flowers" in played.stdout
    assert len(json.loads(saved.read_text())["moves"]) == 21
    assert "no game 'market-day'" in command("replay", saved).stderr
    assert command("replay", saved, "--game", MARKET).returncode == 0


def test_a_request_or_a_record_cannot_name_a_file(tmp_path):
    mark, file = tmp_path / "ran", tmp_path / "mine.py"
    file.write_text(f"open({str(mark)!r}, 'w').close()")
    with pytest.raises(dozen.BadSetup, match="no game"):
        registered_game(str(file))
    with pytest.raises(dozen.BadRecord, match="no game"):
        dozen.replay(dozen.new("twelve").record().to_dict() | {"game": str(file)})
    assert not mark.exists()


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (None, "no such file"),
        ("x = 1", "defines no game"),
        ("\nGAME = Gaem()", "line 2: NameError"),
        ("def", "SyntaxError"),
        (MODULE.replace('id="trumps"', 'id="twelve"'), "already called 'twelve'"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_faulty_file_is_refused_in_a_line(tmp_path, source, words):
    if source is not None:
        (tmp_path / "my game.v2.py").write_text(source, "utf-8")
    with pytest.raises(dozen.BadSetup, match=words):
        dozen.game(str(tmp_path / "my game.v2.py"))


class Last(Policy):
    def choose(self, t, seat, choices, rng):
        return choices.listed()[-1]


def test_smart_plays_by_a_games_own_policy():
    state, bot = dozen.new(replace(dozen.game(MARKET), policy=Last), seed=1), dozen.bot("smart")
    while not state.is_over:
        assert bot.choose(state.view(state.to_move)) == state.legal_moves()[-1]
        state.play(state.legal_moves()[-1])


def test_a_sides_win_is_whole_and_no_tie():
    report = lab.simulate(WHIST, games=40, bots="smart,random,smart,random", seed=1, jobs=1)
    shares = [report.measures[f"seat:{seat}"].value for seat in range(4)]
    assert shares[:2] == shares[2:]
    assert sum(shares[:2]) == pytest.approx(1)
    assert report.measures["ties"].value == 0
    assert report.measures["bot:smart"].value > 0.6


def test_partners_are_rewarded_together():
    state = dozen.new(WHIST, seed=1)
    while not state.is_over:
        state.play(state.legal_moves()[0])
    assert win_rewards(state.table) == [0.5 if s in state.winners else -0.5 for s in range(4)]


def test_the_command_to_resume_names_the_file(tmp_path):
    saved = tmp_path / "saved.json"
    left = command("play", MARKET, "--save", saved, typed="1\nquit\n")
    assert f"dozen play {MARKET} --resume {saved}" in left.stdout
    assert "Basket" in command("play", MARKET, "--resume", saved, typed="quit\n").stdout
