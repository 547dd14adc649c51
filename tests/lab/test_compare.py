import json
from dataclasses import replace

import pytest
from lab.toys import CUT, findings

import dozen
from dozen import lab

RUN = {"seed": 1, "jobs": 1}


def test_a_game_does_not_differ_from_itself():
    found = lab.compare("one-left", games=30, bots="smart,random", full=True, **RUN)
    assert {(each.value, each.clear) for each in found.differences["B"].values()} == {(0, False)}
    assert found.verdict == ["There is no clear difference between A and B in 30 games of each."]


def test_each_side_is_the_simulation_of_its_options():
    asked = {"games": 30, "bots": "smart,random", "full": True, **RUN}
    found = lab.compare(CUT, a={"Rounds": "2"}, b={"edge": 13}, options={"rounds": 3}, **asked)
    assert list(found.reports) == ["edge=39 rounds=2", "edge=13 rounds=3"]
    alone = lab.simulate(CUT, options={"edge": 13, "rounds": 3}, **asked)
    assert findings(found.reports["edge=13 rounds=3"]) == findings(alone)


def test_the_verdict_says_what_changed():
    found = lab.compare(CUT, b={"rounds": 3}, options={"edge": 52}, games=40, **RUN)
    assert "With rounds=3, the number of turns rises from 2.00 to 6.00." in found.verdict
    assert found.differences["rounds=3"]["turns"] == (4, None, None, True)
    assert "no clear difference" in str(found)


def test_a_sweep_of_players_plays_as_many_games_of_each():
    asked = {"games": 7, "bots": "smart,random", "options": {"rounds": 1}, "rows": True, **RUN}
    found = lab.sweep("twelve", "players", ["2", 3, " 5"], **asked)
    assert found.frame().variant.value_counts().to_dict() == dict.fromkeys(found.reports, 7)
    assert list(found.differences) == ["players=3", "players=5"]
    assert "turns" in found.differences["players=5"]
    assert "seat:0" not in found.differences["players=5"]
    assert "not comparable" in str(found)


@pytest.mark.parametrize("games", [1, 2, 12])
def test_a_side_that_never_finishes(games):
    found = lab.compare("one-left", b={"max_moves": 1}, games=games, full=True, **RUN)
    differences = found.differences["max_moves=1"]
    assert differences["spread"] == (None, None, None, False)
    assert differences["cut_off"].clear == (games == 12)
    json.dumps(found.to_dict(), allow_nan=False)


def test_two_games_are_labelled_by_title():
    found = lab.compare(CUT, replace(CUT, title="Other"), games=2, **RUN)
    assert list(found.reports) == ["Cut", "Other"]


@pytest.mark.parametrize(
    ("key", "values", "message"),
    [
        ("edge", [1], "2 to 20 values"),
        ("edge", range(10**12), "2 to 20 values"),
        ("edge", [1, "1"], "edge=1 twice"),
        ("egde", [1, 2], "Did you mean 'edge'"),
        ("players", [2, "x"], "is for 2 players"),
    ],
)
def test_a_bad_sweep_is_refused(key, values, message):
    with pytest.raises(dozen.BadSetup, match=message):
        lab.sweep(CUT, key, values)


def test_too_few_deals_are_not_called_no_difference():
    found = lab.compare("twelve", a={"rounds": 1}, b={"rounds": 12}, games=8, **RUN)
    assert found.verdict == ["It takes more than 8 deals to tell rules apart. Play more games."]


def test_a_rule_that_the_bots_never_meet_is_pointed_out():
    found = lab.compare("one-left", b={"max_moves": 99_999}, games=20, **RUN)
    assert "never came into play" in found.verdict[1]


@pytest.mark.parametrize("full", [False, True])
@pytest.mark.parametrize("sides", [("on", "off"), ("off", "on")])
@pytest.mark.parametrize(("bots", "who"), [("smart", "these"), ("random", "smart")])
def test_a_freedom_that_smart_bots_never_use_is_pointed_out(bots, who, sides, full):
    a, b = ({"must_capture": value} for value in sides)
    asked = {"options": {"rounds": 1}, "games": 30, "bots": bots, "full": full, **RUN}
    found = lab.compare("twelve", a=a, b=b, **asked)
    assert [(each["bots"], each["games"]) for each in found.to_dict()["unused"]] == [(who, 30)]
    words = "never came into play" if who == "these" else "shows only how random bots play"
    assert any(words in sentence for sentence in found.verdict)


def test_a_rule_that_the_bots_use_is_not_called_unused():
    found = lab.compare("twelve", b={"alternate": True}, options={"rounds": 2}, games=30, **RUN)
    assert found.to_dict()["unused"] == []


def test_a_grid_plays_every_pair_of_values():
    found = lab.grid(CUT, {"Edge": ["0", 26, 52], "rounds": [1, 3]}, games=60, **RUN)
    assert found.heat_map("turns") == [[2, 6]] * 3
    assert [row[0] for row in found.heat_map("seat:0")[::2]] == [0, 1]
    grid = json.loads(json.dumps(found.to_dict()))["grid"]
    assert grid["rows"] == {"key": "edge", "values": [0, 26, 52]}
    assert grid["variants"][1] == ["edge=26 rounds=1", "edge=26 rounds=3"]
    assert grid["maps"]["edge"][0] == [0.5, 0.5]
    alone = lab.simulate(CUT, 60, options={"edge": 26, "rounds": 3}, **RUN)
    assert findings(found.reports["edge=26 rounds=3"]) == findings(alone)
    assert "The seats are clearly unequal in 4 of the 6 cells." in " ".join(found.verdict)


@pytest.mark.parametrize(
    ("sweeps", "message"),
    [
        ({"edge": [1, 2]}, "two different keys"),
        ({"edge": [1, 2], "EDGE": [3, 4]}, "two different keys"),
        ({"edge": [1, 2], "rounds": 3}, "2 to 20 values"),
        ({"edge": range(11), "rounds": range(1, 11)}, "at most 100 cells"),
    ],
)
def test_a_bad_grid_is_refused(sweeps, message):
    with pytest.raises(dozen.BadSetup, match=message):
        lab.grid(CUT, sweeps)
