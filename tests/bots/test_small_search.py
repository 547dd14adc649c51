"""`smart` really plays a game that brings no rules of thumb."""

from dataclasses import replace

import pytest
from bots.brief import Brief
from gamefile.guide import TRUMPS
from gamefile.making import ROOT

import dozen
from dozen.bots.coach import hint
from dozen.bots.driver import Driver
from dozen.bots.playouts import bare_game, can_play_bare, deal_rng
from dozen.bots.policy import Policy
from dozen.bots.smart.catalogue import how_smart_plays
from dozen.engine.chance import Seeded
from dozen.engine.state import start

MARKET = dozen.game(str(ROOT / "examples" / "market.py"))


class Partners(TRUMPS.rules):
    def __init__(self, setup):
        super().__init__(setup)
        self.use_sides(2)

    def end_trick(self, t):
        winner = max(range(t.players), key=lambda seat: self.strength(t, seat))
        t.scores[(winner + 2) % 4] += 1
        super().end_trick(t)


class Lowest(Policy):
    def choose(self, t, seat, choices, rng):
        return choices.nth(0)


class Contrary(Policy):
    """It chooses no move, but holds that a low score is good."""

    def chance(self, t, seat):
        return -float(t.scores[seat])


GAMES = {"market": MARKET, "trumps": TRUMPS, "partners": replace(TRUMPS, rules=Partners)}


def share_of_smart(game, deals):
    """As a multiple of a fair share, with one side smart and the rest random."""
    rules, won = dozen.new(game, options=game.quick).rules, 0.0
    for deal in range(deals):
        seat = deal % rules.players
        names = ["smart" if rules.allies[seat] >> each & 1 else "random" for each in range(4)]
        bots = [dozen.bot(name, deal) for name in names[: rules.players]]
        won += bare_game(rules, deal_rng(1, deal), bots).share(seat)
    return won / deals * len(rules.sides)


@pytest.mark.parametrize(
    ("name", "deals"),
    [("market", 48), ("trumps", 48), pytest.param("partners", 200, marks=pytest.mark.slow)],
)
def test_it_beats_random(name, deals):
    assert share_of_smart(GAMES[name], deals) > 1.2


@pytest.mark.parametrize("name", GAMES)
def test_it_makes_the_same_moves_on_a_bare_table_so_it_reads_nothing_hidden(name):
    setup = replace(GAMES[name], policy=Brief).setup(None, {"rounds": 2})
    state = start(setup, Seeded(deal_rng(7, 0)))
    one, other = ([dozen.bot("smart", seat) for seat in range(setup.players)] for _ in range(2))
    assert can_play_bare(state.rules, one)
    bare, driven = bare_game(state.rules, deal_rng(7, 0), one), Driver(other, 0).run(state).table
    assert [zone.cards() for zone in bare.zones()] == [zone.cards() for zone in driven.zones()]
    assert bare.scores == driven.scores


def test_a_policy_that_only_judges_positions_guides_it():
    assert share_of_smart(replace(MARKET, policy=Contrary), 12) < 0.5


def test_the_coach_advises_one_of_several_who_move_at_once():
    view = dozen.new(MARKET, options=MARKET.quick, seed=1).view(2)
    assert hint(view, iterations=20).moves[0] in view.legal_moves


@pytest.mark.parametrize(
    ("game", "phrase"),
    [
        ("zodiac", "the game's own rules of thumb"),
        (replace(TRUMPS, policy=Lowest), "the game's own rules of thumb"),
        (str(ROOT / "examples" / "whist.toml"), "rules of thumb for trick games"),
        (str(ROOT / "examples" / "mau-mau.toml"), "rules of thumb for the eights family"),
        (MARKET, "practice against itself, and a small search"),
        (replace(MARKET, policy=Contrary), "practice against itself, and a small search"),
    ],
    ids=range(6),
)
def test_a_report_can_say_how_smart_plays(game, phrase):
    assert how_smart_plays(dozen.new(game).rules) == phrase
