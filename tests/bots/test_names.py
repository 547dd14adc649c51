import pytest

import dozen
from dozen.bots.catalogue import load_bot, make_bot, seat_names
from dozen.bots.names import label_of, listed_levels, plain_name


@pytest.mark.parametrize(
    ("name", "budget", "expected"),
    [
        ("search", {}, (0, 0)),
        ("search", {"iterations": 200}, (200, 0)),
        ("search:200", {}, (200, 0)),
        ("level:5", {"iterations": 200}, (200, 0)),
        (" Search : 0.5s ", {}, (0, 0.5)),
        ("hard:.5s", {}, (0, 0.5)),
        ("search:200", {"seconds": 1}, (200, 1)),
        ("search:9s", {"seconds": 1}, (0, 1)),
    ],
)
def test_budgets(name, budget, expected):
    found = make_bot(name, 1, **budget).budget
    assert (found.iterations, found.seconds) == expected


@pytest.mark.parametrize(
    ("name", "budget", "words"),
    [
        ("smrat", {}, "Did you mean 'smart'"),
        (None, {}, "is text"),
        ("smart:5", {}, "Only the search bot"),
        ("level:0", {}, "level:1 to level:5"),
        ("level:6", {}, "level:1 to level:5"),
        ("level:two", {}, "level:1 to level:5"),
        ("level", {}, "level:1 to level:5"),
        ("level:2", {"seconds": 1}, "Only the search bot"),
        ("random", {"seconds": 1}, "Only the search bot"),
        ("search:", {}, "search:200"),
        ("search:0.5", {}, "search:0.5s"),
        ("search:-1", {}, "search:200"),
        ("search:0", {}, "from 1 to"),
        ("search:0s", {}, "above 0"),
        ("search:" + "9" * 5000, {}, "search:200"),
        ("search:999s", {}, "at most 60"),
        ("search", {"seconds": float("nan")}, "above 0"),
        ("search", {"iterations": 1.5}, "whole number"),
        ("search", {"iteration": 5}, "Did you mean 'iterations'"),
        ("collections:OrderedDict", {}, "There is no bot"),
    ],
)
def test_a_bad_name_or_budget_is_explained(name, budget, words):
    with pytest.raises(dozen.BadSetup, match=words):
        make_bot(name, 1, **budget)


@pytest.mark.parametrize("typed", ["level:3", " Level 3 ", "LEVEL : 3", "level3", "level-3"])
def test_a_level_is_read_as_people_type_it(typed):
    assert (load_bot(typed).level, plain_name(typed), label_of(typed)) == (3, "level:3", "Level 3")


def test_the_lobbys_levels_go_by_all_their_names():
    found = listed_levels()
    assert [each["name"] for each in found] == [f"level:{n}" for n in range(1, 6)]
    assert [each["also"] for each in found] == [[], [], [], ["smart"], ["search"]]
    assert [label_of(name) for name in ("medium", "search:9", "mine:Bot")] == [
        "Level 4",
        "Level 5",
        "",
    ]


def test_a_bot_of_ones_own_is_loaded(tmp_path, monkeypatch):
    source = "class First:\n    def choose(self, view):\n        return view.legal_moves[0]\n"
    (tmp_path / "own_bots.py").write_text(source + "class Mute: ...\n")
    monkeypatch.syspath_prepend(tmp_path)
    view = dozen.new("jailbreak", seed=1).view(3)
    assert load_bot("own_bots:First").choose(view) == "hunt"
    assert load_bot("search:3", 1).budget.iterations == 3
    for name, words in [
        ("own_bots:Mute", "no choose"),
        ("own_bots:Last", "no attribute 'Last'"),
        ("no_such_bots:First", "No module named"),
        ("serach:200", "Did you mean 'search'"),
    ]:
        with pytest.raises(dozen.BadSetup, match=words):
            load_bot(name)


def test_the_last_name_fills_the_seats():
    assert seat_names("search:9, smart", 3) == ["search:9", "smart", "smart"]
    with pytest.raises(dozen.BadSetup, match=r"room for only 1\."):
        seat_names("smart,smart", 1)
