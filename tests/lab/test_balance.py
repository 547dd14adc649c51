"""The lab finds what is planted in a toy, and seldom finds what is not."""

import json
from pathlib import Path

import pytest
from lab.bazaar import BAZAAR, NAMES, POINTLESS, ROUTES, THROWS, Expert
from lab.toys import CUT, findings

from dozen import lab
from dozen.engine.rules import rules_for
from dozen.lab.job import Variant
from dozen.lab.trials.habits import Habit, HabitTrial
from dozen.lab.trials.routes import routes_of
from dozen.lookup import find_game

pytestmark = pytest.mark.filterwarnings("ignore:.*use of fork:DeprecationWarning")

EXAMPLES = Path(__file__).parents[2] / "examples"
RANDOM = {"one": "random", "other": "random"}  # two kinds of bot need no extra games for skill


def study(game=BAZAAR, games=300, players=None, bots=RANDOM, seed=1, jobs=1, **options):
    asked = {"players": players, "options": options, "bots": bots, "seed": seed, "jobs": jobs}
    return lab.simulate(game, games, full=True, **asked)


def alarms(report):
    effects = [*report.cards.values(), *report.choices.values(), report.habit]
    return [each for each in effects if each and each.clear]


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.slow
def test_a_planted_card_is_found_however_it_is_got(route):
    report = study(games=600 if route == "offer" else 300, route=route, planted="card")
    found = report.to_dict()["cards"]
    assert [each["card"] for each in found] == NAMES
    assert found[0]["clear"] and found[0]["effect"]["low"] > 0.2
    assert all(each["effect"]["value"] < 0.2 for each in found[1:])
    assert any(sentence.startswith("Dragon is far stronger") for sentence in report.verdict)


@pytest.mark.parametrize("route", ["market", "slots", "passed"])
def test_always_taking_a_planted_card_beats_the_field(route):
    habit = study(games=500, route=route, planted="card").habit
    assert (habit.name, habit.clear) == ("always take Dragon", True)


@pytest.mark.slow
def test_the_size_of_an_effect_is_wins_with_the_card_less_wins_without():
    """A side with the Dragon wins. Had it missed it, it would win half if the others did too."""
    _, low, high, *_ = study(games=1000, players=4, partners=True, planted="card").cards["Dragon"]
    # For each of the 16 cards dealt: the stock's size, and the places that are not the side's.
    deals = [(28 - at, 12 + (16 - at) // 2) for at in range(16)]
    truth = sum((others - 6) / size for size, others in deals)
    truth /= sum(others / size for size, others in deals)
    assert low < truth < high < low + 0.25


def test_a_planted_bid_is_found_as_a_choice_and_as_a_habit():
    report = study(planted="bid")
    assert report.choices["bid 0"].low > 0.3
    assert report.habit.name in ("always bid 0", "always bid the lowest")
    assert report.habit.clear
    assert not any(each.clear for each in report.cards.values())
    assert any(sentence.startswith("A simple habit beats") for sentence in report.verdict)


def test_a_card_that_good_players_like_is_not_taken_for_a_good_card():
    report = study(games=600, bots=[Expert(), "random"], route="market", planted="bid")
    assert report.measures["bot:Expert"].low > 0.6
    assert not any(each.clear for each in report.cards.values())
    assert report.choices["bid 0"].clear


@pytest.mark.slow
def test_a_card_that_smart_bots_always_take_is_still_measured():
    report = study(games=150, bots="smart,random", route="passed", planted="card")
    assert report.cards["Dragon"].clear
    assert "smart plays by practice against itself" in str(report)
    assert report.to_dict()["bots"][0]["plays"] == report.to_dict()["skill"]["plays"]


@pytest.mark.parametrize(
    ("game", "is_dealt", "takes"),
    [
        ("twelve", True, set()),
        ("damn", True, {"pickup"}),
        (EXAMPLES / "hearts.toml", True, set()),
        (EXAMPLES / "market.py", False, {"pick"}),
    ],
)
def test_how_cards_are_got_is_read_from_the_game(game, is_dealt, takes):
    routes = routes_of(rules_for(find_game(game).setup()))
    assert (routes.is_dealt, {routes.kinds[move] for move in routes.takes}) == (is_dealt, takes)


def test_findings_do_not_depend_on_the_jobs_or_the_chunks(monkeypatch):
    alone = findings(study(games=100, route="slots", planted="card"))
    monkeypatch.setattr("dozen.lab.run.schedule.LARGEST_CHUNK", 7)
    assert findings(study(games=100, route="slots", planted="card", jobs=2)) == alone
    json.dumps(alone, allow_nan=False)


def test_points_add_up_to_the_scores():
    report = lab.simulate("twelve", 20, options={"rounds": 2}, full=True, rows=True, jobs=1)
    assert [each.why for each in report.points] == ["Cards captured", "Cards left in hand"]
    scores = report.frame().filter(regex="^score_").to_numpy()
    assert sum(each.points.value for each in report.points) == pytest.approx(scores.mean())


def test_points_that_are_awarded_after_a_round_count_too():
    dragon, luck = sorted(study(games=99, planted="card").points)[::-1]
    assert (luck.why, luck.points.value) == ("Luck", pytest.approx(1 / 3))
    assert dragon.winners.value == pytest.approx(3 * dragon.points.value)
    assert study(CUT, 5).points == []


def test_a_rule_that_the_game_lacks_is_not_called_unused(tmp_path):
    plain = tmp_path / "plain.toml"
    plain.write_text('title = "Plain"\n[draw]\nreshuffle = false\n')
    assert not any("never fired" in each for each in study(plain, 30).verdict)


def test_a_rule_that_went_unused_is_named():
    said = study("twelve", 30, bots="smart", rounds=1, must_capture=False).verdict
    assert any("must_capture=false never came into play" in sentence for sentence in said)
    assert any("“never” never fired in 30 games" in each for each in study(CUT, 30).verdict)


def test_a_habit_that_drags_a_game_out_wins_nothing():
    variant = Variant.seated("", find_game("twelve").setup(), "random")
    habit = Habit("never play", "never", dict.fromkeys(range(52), 0))
    trial = HabitTrial("", variant.setup, variant.lineup, variant.cast, 50, habit)
    assert trial.ratios(1, range(4))["won"][0].tolist() == [0] * 4


def test_a_bot_that_fails_when_moves_are_made_for_it_loses_no_report():
    class Planner:
        def choose(self, view):
            assert view.table.turns < 3 or view.table[view.rules.bids + view.seat] == 0
            return view.legal_moves[0] if view.table.turns >= 3 else "bid 0"

    report = study(games=30, bots=[Planner(), "random"])
    assert (report.games, report.stopped) == (30, None)
    assert "AssertionError" in report.verdict[-1]


def test_a_comparison_names_what_is_too_strong_on_either_side():
    asked = {"options": {"route": "passed"}, "bots": RANDOM, "full": True, "seed": 1, "jobs": 1}
    said = lab.compare(BAZAAR, b={"planted": "card"}, games=300, **asked).verdict
    assert any(each.startswith("With planted=card: Dragon is far stronger") for each in said)
    assert not any(each.startswith("With planted=nothing:") for each in said)


FAIR = [{"route": route} for route in ROUTES]
FAIR += [{"route": route, "players": 4, "partners": True} for route in ("drawn", "passed")]
FAIR += [{"route": "market", "bots": [Expert(), "random"]}, {"game": THROWS}, {"game": POINTLESS}]


@pytest.mark.slow
@pytest.mark.parametrize(("games", "seeds"), [(30, 40), (200, 40), (1000, 5)])
def test_a_fair_game_seldom_rings_any_alarm(games, seeds):
    """Run it with -s for the count."""
    runs = [
        study(games=games, seed=1000 * at + seed, **toy)
        for at, toy in enumerate(FAIR)
        for seed in range(seeds)
    ]
    rung = sum(bool(alarms(report)) for report in runs)
    print(f"{rung} of {len(runs)} fair runs of {games} games rang an alarm")
    assert rung <= 0.05 * len(runs)
