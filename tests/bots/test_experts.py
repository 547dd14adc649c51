from dataclasses import replace
from importlib import resources

import pytest

import dozen
from dozen import lab
from dozen.bots.driver import Driver
from dozen.bots.learned.experts import has_expert

DAMNS = resources.files("dozen.catalogue.damn") / "rules.expert.bot"


def moves(bot):
    state = dozen.new("damn", options={"max_moves": 40}, seed=3)
    return Driver([bot, dozen.bot("random", seed=1)], 1).run(state).record().moves


@pytest.mark.parametrize("name", ["damn", "a-copy"])
def test_the_trained_bot_beside_a_games_rules_fits_it(name):
    assert has_expert(dozen.new(replace(dozen.game("damn"), id=name)).rules)


@pytest.mark.parametrize(
    "table", [{"players": 3}, {"options": {"short": True}}, {"options": {"turns": 150}}], ids=str
)
def test_it_plays_only_the_table_that_it_was_trained_for(table):
    assert not has_expert(dozen.new("damn", **table).rules)


def test_hard_plays_as_the_trained_bot_unless_its_playouts_are_counted():
    trained = moves(dozen.bot(str(DAMNS), seed=1))
    assert moves(dozen.bot("hard", seed=1)) == moves(dozen.bot("search:1s", seed=1)) == trained
    assert moves(dozen.bot("search:20", seed=1)) != trained


def test_a_report_says_which_of_the_two_played():
    report = lab.simulate("damn", 2, options={"max_moves": 4}, bots="search,search:5", jobs=1)
    plays = {bot["name"]: bot["plays"] for bot in report.to_dict()["bots"]}
    assert plays == {"search": "what it learned", "search:5": "a search"}
