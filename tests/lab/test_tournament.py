import csv
import json
import random
import threading
from collections import Counter
from math import log10

import numpy as np
import pytest
from lab.toys import CUT, RAFFLE, Buyer, Whim, findings
from scipy import stats

import dozen
from dozen import lab
from dozen.bots.learned.features import features_for
from dozen.bots.learned.model import Model
from dozen.lab.stats.ratings import BATCHES, Win, fit

pytestmark = pytest.mark.filterwarnings("ignore:.*use of fork:DeprecationWarning")

RUN = {"seed": 1, "jobs": 1}
TRUTH = {"buy 4": 400 * log10(2), "buy 2": 0, "buy 1": -400 * log10(2)}


def buyers():
    return [Buyer(tickets) for tickets in (2, 1, 4)]


@pytest.mark.parametrize("players", [2, 3, 5])
def test_ratings_are_the_true_strengths(players):
    found = lab.tournament(RAFFLE, buyers(), 900, players=players, **RUN)
    assert list(found.ratings) == list(TRUTH)
    for name, (value, low, high) in found.ratings.items():
        assert low < value < high < low + 70
        assert value == pytest.approx(TRUTH[name], abs=35)
    assert found.verdict[1] == "The whole order is clear: buy 4, then buy 2, then buy 1."


@pytest.mark.parametrize(("players", "partners"), [(2, False), (6, False), (4, True)])
def test_each_bot_plays_each_seat_of_each_deal(players, partners):
    bots = dict.fromkeys("abcd", "random")
    asked = {"players": players, "options": {"partners": partners}, "rows": True, **RUN}
    rows = lab.tournament(RAFFLE, bots, 120, **asked).frame()
    assert rows.deal.nunique() == 30
    for seat in range(players):
        assert set(rows.groupby("deal")[f"bot_{seat}"].agg(frozenset)) == {frozenset("abcd")}
    assert len(set(zip(rows.bot_0, rows.bot_1, strict=True))) >= 12
    assert not partners or (rows.bot_0 == rows.bot_2).all()


@pytest.mark.parametrize(("bots", "sides", "games"), [(100, 4, 500), (2, 5, 50), (3, 2, 0)])
def test_ratings_expect_of_each_bot_the_wins_that_it_had(bots, sides, games, monkeypatch):
    monkeypatch.setattr("dozen.lab.stats.ratings._DRAWS", 1)
    rng = random.Random(1)
    tables = [tuple(sorted(rng.choices(range(bots), k=sides))) for _ in range(games)]
    wins = [Win(at % BATCHES, each, max(rng.sample(each, 2))) for at, each in enumerate(tables)]
    ratings, _ = fit(Counter(wins * 2), 2, bots)
    strengths = 10 ** (ratings / 400)
    surplus = 0.5 - 0.5 * bots * strengths / strengths.sum()  # the prior's half a win each
    for _, table, winner in wins:
        surplus[winner] += 1
        for bot in table:
            surplus[bot] -= strengths[bot] / strengths[list(table)].sum()
    assert np.abs(surplus).max() < 1e-6
    assert ratings.mean() == pytest.approx(0, abs=1e-6)


def test_luck_that_no_bot_can_change_ranks_nobody():
    found = lab.tournament(CUT, "random,random", 200, **RUN)
    assert {name: each.value for name, each in found.ratings.items()} == {
        "random": 0,
        "random#2": 0,
    }
    assert found.verdict[0].startswith("No bot is clearly the strongest in 200 games")


def test_a_bot_that_never_wins_has_a_finite_rating():
    found = lab.tournament(RAFFLE, [Buyer(4), Buyer(0)], 40, **RUN)
    assert found.shares["buy 0"].value == 0
    assert found.gaps["buy 4", "buy 0"].clear
    json.dumps(found.to_dict(), allow_nan=False)


def test_no_finished_game_rates_nobody():
    found = lab.tournament(CUT, "smart,random", 4, options={"max_moves": 1}, **RUN)
    assert set(found.ratings.values()) == {(None, None, None)}
    assert "No game finished" in str(found)


def test_objects_of_a_local_class_play_the_same_on_workers():
    class Local(Whim):
        pass

    runs = [
        lab.tournament(RAFFLE, [Local(), *buyers(), dozen.bot("random")], 60, seed=1, jobs=jobs)
        for jobs in (1, 2)
    ]
    assert findings(runs[0]) == findings(runs[1])
    assert set(runs[0].ratings) == {"Local", "random", *TRUTH}


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_bot_is_loaded_once_in_each_process(jobs, tmp_path, monkeypatch):
    monkeypatch.setenv("LOADINGS", str(tmp_path / "loadings"))
    lab.sweep(RAFFLE, "players", [2, 4], games=50, bots="lab.toys:Counted", full=True, jobs=jobs)
    processes = (tmp_path / "loadings").read_text().split()
    assert 1 <= len(processes) == len(set(processes)) <= jobs + 1


def test_one_object_never_sees_two_seats_of_a_game():
    seen = []

    class Nosy(Whim):
        def choose(self, view):
            seen.append(id(self))
            return super().choose(view)

    lab.simulate(RAFFLE, 5, players=3, bots=Nosy(), **RUN)
    assert (len(seen), len(set(seen))) == (15, 3)


@pytest.fixture
def untrained(tmp_path):
    """The file of a bot for One Left, whose weights are all 0."""
    rules = dozen.new("one-left").rules
    features = features_for(rules, 0)
    about = {"game": "one-left", "title": "One Left", "players": 2, "history": 0}
    model = Model(about | {"layout": features.fingerprint}, {})
    model.weights.update({"position1.bias": np.zeros(2), "move2.bias": np.zeros(2)})
    model.weights.update({name: np.zeros(shape) for name, shape in model._shapes(features).items()})
    model.save(tmp_path / "my.bot")
    return tmp_path / "my.bot"


def test_a_trained_bot_travels_without_its_file(untrained):
    alone = findings(lab.tournament("one-left", f"{untrained},smart", 6, **RUN))
    asked = {"seed": 1, "jobs": 2, "progress": lambda *_: untrained.unlink(missing_ok=True)}
    assert findings(lab.tournament("one-left", [untrained, "smart"], 6, **asked)) == alone
    assert "what it learned" in [bot["plays"] for bot in alone["bots"]]


def test_a_bot_for_another_game_is_refused_before_any_game(untrained):
    with pytest.raises(dozen.BadSetup, match=r"my\.bot can't play here.*One Left, not Damn"):
        lab.compare("one-left", "damn", bots=untrained, progress=pytest.fail)


def test_a_bot_that_cannot_travel_needs_one_job():
    bot = Whim()
    bot.lock = threading.Lock()
    assert lab.tournament(CUT, [bot, "random"], 2, jobs=1).games == 2
    with pytest.raises(dozen.BadSetup, match="can't be sent to workers"):
        lab.tournament(CUT, [bot, "random"], 2, jobs=2)


def test_a_bots_name_is_no_formula_in_a_spreadsheet(tmp_path):
    lab.tournament(CUT, {"=1": "random", "@x": Whim()}, 2, csv=tmp_path / "rows.csv", **RUN)
    with open(tmp_path / "rows.csv", newline="") as file:
        assert {row["bot_0"] for row in csv.DictReader(file)} == {"'=1", "'@x"}


@pytest.mark.slow
@pytest.mark.parametrize("players", [2, 4])
def test_ratings_intervals_cover_the_truth(players, monkeypatch):
    monkeypatch.setattr("dozen.lab.stats.ratings._DRAWS", 400)
    runs = [
        lab.tournament(RAFFLE, buyers(), 120, players=players, seed=seed, jobs=1).ratings
        for seed in range(100)
    ]
    hits = sum(run[name].low <= TRUTH[name] <= run[name].high for run in runs for name in TRUTH)
    assert stats.binomtest(hits, 300, 0.95, "less").pvalue > 0.01
