import csv
import json
import random
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from lab.toys import CUT, Whim, findings

import dozen
from dozen import lab
from dozen.bots.policy import Policy
from dozen.engine import Card, Rules, own_deck
from dozen.lab.run.lead import Lead, worths_of
from dozen.lab.stats.effects import Reading
from dozen.lab.stats.tally import _products
from dozen.testing import setups

SHORT = {"max_moves": 100}


def simulate(game, games, **settings):
    return lab.simulate(game, games, **{"seed": 1, "jobs": 1} | settings)


@pytest.mark.parametrize("game", dozen.games(), ids=lambda game: game.id)
def test_every_setup_plays_the_same_games_plain_or_full(game):
    for players, options in setups(game):
        for bots in ("random", "smart,random"):
            asked = {"players": players, "options": options | SHORT, "bots": bots, "rows": True}
            plain, full = (simulate(game, 2, full=full, **asked) for full in (False, True))
            for few, all_ in zip(plain.rows, full.rows, strict=True):
                assert all((few[name] == all_[name]).all() for name in few), asked
            json.dumps(full.to_dict(), allow_nan=False)
            for value, low, high in full.measures.values():
                assert low is None or low <= value <= high


@pytest.mark.parametrize("game", dozen.games(), ids=lambda game: game.id)
def test_unusual_games_replay_to_what_the_rows_say(game):
    options = {**game.quick, "max_moves": 1500}
    report = simulate(game, 5, options=options, bots="smart,random", rows=True)
    rows = report.frame()
    for kind, number in report.unusual.items():
        state = dozen.replay(report.record(kind).to_dict())
        assert state.moves_made == rows.moves[number]
        assert state.scores == rows.filter(regex="^score_[0-9]").loc[number].tolist()
        assert state.cut_off == (kind == "cut-off")
    if "longest" in report.unusual:
        assert rows.turns[report.unusual["longest"]] == rows.turns[rows.cut_off == 0].max()


@pytest.mark.parametrize("game", dozen.games(), ids=lambda game: game.id)
def test_watching_finds_the_same_through_the_driver(game, monkeypatch):
    asked = {"options": SHORT, "bots": "smart,random", "full": True}
    bare = findings(simulate(game, 2, **asked))
    monkeypatch.setattr("dozen.lab.job.can_play_bare", lambda *_: False)
    assert findings(simulate(game, 2, **asked)) == bare


def test_the_figures_of_a_game_that_seat_1_always_wins():
    report = simulate(CUT, 20, options={"edge": 0, "rounds": 3}, full=True)
    assert {key: found.value for key, found in report.measures.items() if "move:" not in key} == {
        "seat:0": 0,
        "seat:1": 1,
        "bot:random": 0.5,
        "skill": 0.5,
        "turns": 6,
        "rounds": 3,
        "minutes": (2 * 6 + 2 * 6 + 15 * 3) / 60,
        "cut_off": 0,
        "ties": 0,
        "spread": 3,
        "blocked": 1,
        "choices": 1.5,
        "forced": 0.5,
        "lead_changes": 0,
        "comebacks": 0,
        "rule:low card": 0,
        "rule:never": 0,
    }
    assert report.measures["move:knock"].value + report.measures["move:wave"].value == 6
    assert report.verdict[0] == "Seat 1 wins 100% of games, against a fair 50%."


def test_ties_lead_changes_and_comebacks_match_the_odds():
    three = simulate(CUT, 1500, options={"edge": 26, "rounds": 3}, full=True).measures
    # Of the eight orders of three rounds, two are won by the loser of the first.
    for key, truth in {"lead_changes": 0.25, "comebacks": 0.25, "rule:low card": 1.5}.items():
        assert three[key].value == pytest.approx(truth, abs=0.06)
    two = simulate(CUT, 1500, options={"edge": 26, "rounds": 2}).measures
    assert two["ties"].value == pytest.approx(0.5, abs=0.05)
    assert two["seat:0"].value + two["seat:1"].value == pytest.approx(1)


def test_drawing_level_is_no_change_of_lead():
    state = dozen.new(CUT)
    race = Lead(state.rules, state.table)
    for turn, leaders in enumerate([0b01, 0b11, 0b01, 0b11, 0b10]):
        race.note(turn, leaders)
    assert race.changes() == 1


def test_the_lead_is_by_cards_where_there_is_no_running_score():
    for game in ("one-left", "damn", "jailbreak"):
        assert simulate(game, 20, full=True).lead == "cards"
    assert simulate("twelve", 4, options={"rounds": 3}, full=True).lead == "score"


def test_the_lead_is_by_what_the_cards_are_worth_where_only_the_end_is_scored():
    square = str(Path(__file__).parents[2] / "examples" / "square.py")
    rules = dozen.new(square, options={"rounds": 1}).rules
    rng, differences = random.Random(1), 0
    for seed in range(30):
        state = dozen.new(square, options={"rounds": 1}, seed=seed)
        lead = Lead(rules, state.table, worths_of(rules))
        for _ in range(3):
            state.play(f"turn {rng.randrange(1, 5)}")
        lead.look(state.table)
        rules.score(state.table)  # the game's own count of the cards as they lie
        differences += not lead.leaders & state.table.winners
    assert differences <= 2
    report = simulate(square, 20, options={"rounds": 1}, full=True)
    assert report.lead == "worth" and report.measures["lead_changes"].value > 0
    assert "they pick a winner in 100% of games" in " ".join(report.verdict)
    few = simulate(square, 2, options={"rounds": 1}, full=True)
    assert "It takes 10 deals to say how often the lead changes." in few.verdict


class KnockOut(Rules):
    """Each turn, somebody loses a card. The last to hold one wins."""

    def __init__(self, setup):
        super().__init__(setup, own_deck([Card("Life", copies=12)]))
        self.hit = [self.move(f"hit {seat}", "Hit", target=seat) for seat in range(self.players)]

    def start(self, t):
        t.new_round()
        t.deal(2)

    def on_turn(self, t, seat, choices):
        for move, hand in zip(self.hit, t.hands, strict=True):
            if hand.size:
                choices.add(move)

    def play(self, t, seat, number):
        t.move(0, t.hands[self.moves[number].target], t.pile)
        left = [at for at, hand in enumerate(t.hands) if hand.size]
        if len(left) > 1:
            t.next_turn(t.left(seat))
        else:
            t.award(left[0], 1, "Survived")
            t.end_round("One was left.")
            t.finish(left)


def test_in_a_knock_out_the_lead_is_by_the_cards_left():
    game = replace(CUT, rules=KnockOut, players=range(4, 5), default_players=4, policy=None)
    report = simulate(game, 200, full=True)
    assert report.lead == "worth"
    assert report.measures["lead_changes"].value > 0.05 < report.measures["comebacks"].value


def test_a_lead_that_shows_only_at_the_end_foretells_nothing():
    t = dozen.new(CUT).table
    t.turns, t.winners = 9, 0b01
    for turn, is_foretold in [(8, True), (9, False)]:
        race = Lead(dozen.new(CUT).rules, t)
        race.note(turn, 0b01)
        assert race.foretold(t) == is_foretold


def test_an_effect_whose_interval_rules_nothing_out_was_not_measured():
    assert Reading(0.8, 2.0, 5, 1.0).estimate(0.05).value is None
    assert Reading(0.8, 0.2, 5, 1.0).estimate(0.05).value == 0.8


def test_a_game_is_kept_as_played_if_its_own_policy_ignores_the_seed():
    class Wilful(Policy):
        def choose(self, t, seat, choices, rng):
            return random.SystemRandom().choice(choices.listed())

    report = simulate(replace(CUT, policy=Wilful), 3, bots="smart", options={"rounds": 9})
    assert report.record(1).moves == report.record(1).moves


def test_what_was_not_measured_is_said_to_be_so():
    report = simulate(CUT, 10, full=True)  # nobody holds a card, and only the end is scored
    verdict = " ".join(report.verdict)
    assert "lead_changes" not in report.measures
    assert "Changes of lead were not measured" in verdict
    assert "Skill was not measured: that takes 10 deals, and this run has 5 deals" in verdict
    assert "The smart bot may be a weak judge" in verdict
    assert report.measures["turns"] == (2, None, None)


def test_the_verdict_says_when_its_judge_knows_only_the_family():
    whist = str(Path(__file__).parents[2] / "examples" / "whist.toml")
    report = simulate(whist, 2, bots="smart", options=SHORT, full=True)
    assert "judges this game by rules of thumb for trick games" in " ".join(report.verdict)


def test_a_bot_that_gains_nothing_does_not_show_a_game_to_be_luck():
    verdict = " ".join(simulate(CUT, 20, full=True).verdict)
    assert "This bot shows no clear gain in 20 games, though a better player might" in verdict


def test_the_verdict_names_the_first_players_advantage():
    assert simulate(CUT, 20_000).verdict[0] == (
        "The first player (seat 0) wins 75% of games, against a fair 50%."
    )


def test_skill_shows_in_a_game_of_skill():
    report = simulate("zodiac", 60, options={"target": 50}, full=True)
    skill = report.to_dict()["skill"]
    assert (skill["bot"], skill["games"], report.games) == ("smart", 60, 60)
    assert skill["gain"]["low"] > 0
    assert any(sentence.startswith("Skill counts") for sentence in report.verdict)


def test_bots_take_every_seat_on_each_deal():
    report = simulate("twelve", 10, options={"rounds": 1}, bots="smart,random", rows=True)
    rows = report.frame()
    assert rows.deal.tolist() == [0] * 4 + [1] * 4 + [2] * 2
    assert all(rows[f"bot_{number % 4}"][number] == "smart" for number in range(10))
    assert report.record(4).shuffles[0] == report.record(7).shuffles[0]
    assert report.record(4).shuffles[0] != report.record(3).shuffles[0]
    won = sum(rows[f"win_{number % 4}"][number] for number in range(10))
    smart, others = report.to_dict()["bots"]
    assert (smart["win_share"], others["win_share"]) == pytest.approx((won / 10, (10 - won) / 30))


def test_a_bot_named_twice_is_one_bot():
    found = simulate(
        "twelve", 6, options={"rounds": 1}, bots=" Smart,easy, medium,RANDOM"
    ).to_dict()
    assert [bot["name"] for bot in found["bots"]] == ["smart", "random"]
    assert found["deals"] == 3
    assert sum(bot["win_share"] for bot in found["bots"]) == pytest.approx(0.5)


def test_when_every_game_is_cut_off():
    report = simulate("damn", 5, options={"max_moves": 3}, full=True)
    assert (report.cut_off, report.moves) == (5, 15)
    assert report.measures["seat:0"].value == 0
    assert report.measures["ties"] == (None, None, None)
    assert report.verdict[0] == "No game finished: every one was cut off at 3 moves."
    assert "Games cut off" in str(report)


def test_one_game_claims_nothing():
    report = simulate("one-left", 1, full=True)
    assert report.measures["turns"][1:] == (None, None)
    assert report.verdict[0].startswith("No seat has a clear advantage, but")


def test_a_seed_is_picked_and_named():
    first, second = (lab.simulate(CUT, 50, jobs=1) for _ in range(2))
    assert first.seed != second.seed
    assert findings(simulate(CUT, 50, seed=first.seed)) == findings(first)


def test_ones_own_bot_follows_the_seed():
    runs = [simulate("one-left", 8, bots="lab.toys:Whim,random", jobs=jobs) for jobs in (1, 2)]
    assert findings(runs[0]) == findings(runs[1])


def test_a_search_by_the_clock_is_said_not_to_repeat():
    report = simulate(CUT, 1, bots="search:0.001s,search:2")
    assert report.verdict[-1].startswith("search:0.001s thinks by the clock")


def test_a_time_limit_reports_what_was_played():
    report = simulate(CUT, 10**9, seconds=0.01, full=True)
    assert 0 < report.games < 10**9
    assert report.verdict[0].endswith("Its time ran out.")


def test_the_csv_holds_the_frames_rows(tmp_path):
    import pandas

    path = tmp_path / "rows.csv"
    report = simulate("one-left", 40, full=True, csv=path, rows=True, jobs=2)
    pandas.testing.assert_frame_equal(pandas.read_csv(path), report.frame())
    assert report.frame().moves.sum() == report.moves


@pytest.mark.parametrize("title", ["=1+1", "+x", "-x", "@x", " =x"])
def test_a_title_is_no_formula_in_a_spreadsheet(tmp_path, title):
    lab.compare(replace(CUT, title=title), CUT, games=1, jobs=1, csv=tmp_path / "rows.csv")
    with open(tmp_path / "rows.csv", newline="") as file:
        assert next(csv.DictReader(file))["variant"] == "'" + title.strip()


def test_products_too_large_for_64_bits_stay_exact():
    rows = np.array([[4_000_000_001] * 3, [1] * 3])
    assert _products(rows, rows)[0, 0] == 3 * 4_000_000_001**2


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"games": 0}, "number of games is a whole number from 1"),
        ({"games": 2.5}, "number of games is a whole number from 1"),
        ({"jobs": 0}, "number of jobs is a whole number from 1"),
        ({"seed": "x"}, "A seed is a whole number"),
        ({"seconds": 0}, "A time limit"),
        ({"cluster": " "}, "tcp://host:8786"),
        ({"bots": "smrt"}, "Did you mean 'smart'"),
        ({"bots": [7]}, "an object with choose"),
        ({"bots": [Whim]}, r"Give a bot: Whim\(\)"),
        ({"bots": []}, "No bots are named"),
        ({"bots": "random,random,random"}, r"room for only 2\."),
        ({"ful": True}, "Did you mean 'full'"),
    ],
)
def test_bad_settings_are_refused_and_spoil_no_file(tmp_path, settings, message):
    path = tmp_path / "rows.csv"
    path.write_text("precious")
    with pytest.raises(dozen.BadSetup, match=message):
        lab.simulate(CUT, csv=path, **settings)
    assert path.read_text() == "precious"


def test_asking_a_report_for_what_it_lacks():
    report = simulate(CUT, 3)
    with pytest.raises(dozen.DozenError, match="rows=True"):
        report.frame()
    with pytest.raises(dozen.BadSetup, match="numbered 0 to 2"):
        report.record(3)
    with pytest.raises(dozen.BadSetup, match="No game here is 'cut-off'"):
        report.record("cut-off")


@pytest.mark.parametrize("emily", range(4))
def test_the_first_player_is_the_one_who_follows_an_opening_race(emily):
    report = lab.simulate("stalin", 2, options={"emily": emily}, seed=1, jobs=1)
    assert report.first_player == emily
