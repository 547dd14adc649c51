"""The lower levels err as people do, and the upper two are `smart` and `search`."""

from collections import Counter
from dataclasses import replace
from statistics import fmean

import pytest
from bots.test_search import Nim
from gamefile.guide import TRUMPS

import dozen
from benchmarks import ladder
from dozen import lab
from dozen.bots.batches import next_batch
from dozen.bots.driver import Driver
from dozen.bots.policy import Policy
from dozen.engine import Game
from dozen.gamefile.examples import example_files
from dozen.testing import setups

GAMES = [game.id for game in dozen.games()]
EXAMPLES = sorted(map(str, example_files()))


def played(game, name, seed, players=None, **options):
    state = dozen.new(game, players, options, seed)
    return Driver([dozen.bot(name, seed)] * state.players, seed).run(state)


def turns_of_level_1(game, deals):
    """Each view of its own turn, with the move that it made and the one that `smart` would have."""
    for seed in range(deals):
        state = dozen.new(game, options=dozen.game(game).quick | {"max_moves": 400}, seed=seed)
        driver = Driver([dozen.bot("level:1", seed)] * state.players, seed)
        while found := driver.next_move(state):
            seat, move = found
            if seat == state.to_move and state.owes_call is None:
                view = state.view(seat)
                yield view, move, dozen.bot("smart", 0).choose(view)
            state.play(move, seat)


@pytest.mark.parametrize(("level", "name"), [("level:4", "smart"), ("level:5", "search")])
def test_the_upper_levels_are_smart_and_search(level, name):
    one, other = (played("zodiac", each, 1, max_moves=8).record() for each in (level, name))
    assert one.moves == other.moves


@pytest.mark.parametrize("game", GAMES + EXAMPLES, ids=lambda name: name.split("/")[-1])
def test_a_slip_is_legal_with_every_player_count_and_option(game):
    for seed, (players, options) in enumerate(setups(game)):
        assert played(game, "level:1", seed, players, **options | {"max_moves": 80}).is_over


@pytest.mark.parametrize("game", GAMES)
def test_level_1_slips_but_never_keeps_its_last_card_or_throws_a_wild_away(game):
    slips = 0
    for view, move, best in turns_of_level_1(game, 2):
        if move != best:
            slips += 1
            uses_a_card = view.rules.moves[view.rules.numbers[best]].cards
            assert not (len(view.hand) == 1 and uses_a_card and move in ("draw", "pass")), best
            assert move != "discard WILD"
    assert slips


@pytest.mark.parametrize("game", ["crazy-pairs", "zodiac", "twelve-days"])
def test_level_1_does_not_draw_or_pass_in_place_of_a_card(game):
    for _, move, best in turns_of_level_1(game, 2):
        assert move == best or move not in ("draw", "pass")


@pytest.mark.parametrize("game", ["twelve-days", "crazy-pairs", "bitch"])
def test_each_level_beats_the_one_below_and_none_drags_the_game_out(game):
    game = dozen.game(game)
    for level in (2, 3, 4):
        won = ladder.shares(game, f"level:{level}", f"level:{level - 1}", 60)
        assert fmean(won) > 1.1 / game.default_players, level
    assert ladder.mean_turns(game, "level:1", 60) < 2 * ladder.mean_turns(game, "level:4", 60)


def test_a_slip_in_any_game_neither_loses_on_the_spot_nor_passes_up_a_win():
    nim, bot, seen = Game("nim", "Nim", "", "", range(2, 3), 2, Nim), dozen.bot("level:1", 0), []
    for opening in (["two", "two"], ["two", "two", "one"]):
        state = dozen.new(nim, seed=0)
        for move in opening:
            state.play(move)
        seen.append({bot.choose(state.view(state.to_move)) for _ in range(20)})
    assert seen == [{"one", "two"}, {"two"}]


def by_driver(state, name, seed):
    Driver([dozen.bot(name, seed)] * 2, seed).step(state)


def by_batch(state, name, seed):
    seat, moves = next_batch(state, [name] * 2, 1, seed)
    state.play_batch(moves, seat)


@pytest.mark.parametrize("make_move", [by_driver, by_batch])
def test_only_the_lower_levels_forget_a_call(make_move):
    def moves(name):
        found = Counter()
        for seed in range(20):
            state = dozen.new("one-left", seed=seed)
            while not state.is_over:
                make_move(state, name, seed)
            found.update(move for _, move in state.record().moves)
        return found

    weak, strong = moves("level:1"), moves("level:4")
    assert weak["call"] > weak["catch"] > 0 == strong["catch"]


def test_asking_again_does_not_remind_it():
    answers = set()
    for seed in range(12):
        state = dozen.new("one-left", seed=seed)
        driver = Driver([dozen.bot("smart", seed)] * 2, 0)
        while state.owes_call in (None, state.to_move) and driver.step(state):
            pass
        if not state.is_over:
            view = state.view(state.owes_call)
            answers.add(frozenset(dozen.bot("level:1", n).react(view) for n in range(8)))
    assert answers == {frozenset(["call"]), frozenset([None])}


class Peeker(Policy):
    """Plays by the next seat's cards, which it has no right to see."""

    def choose(self, t, seat, choices, rng):
        return choices.nth(t.hands[t.left(seat)].held % 7 % choices.count())


class PeeksInASlip(Policy):
    def slip(self, t, seat, choices, best, rng):
        return Peeker.choose(self, t, seat, choices, rng)


class GoesByTheView(Policy):
    def decide(self, view, choices, rng):
        return choices.nth(0)


@pytest.mark.parametrize("policy", [Peeker, PeeksInASlip, GoesByTheView])
def test_a_policy_of_ones_own_knows_no_more_in_the_lab_than_at_a_table(policy, monkeypatch):
    def scores():
        game = replace(TRUMPS, policy=policy)
        asked = {"bots": "smart,level:1", "options": {"rounds": 1}, "rows": True}
        return lab.simulate(game, 4, seed=1, jobs=1, **asked).frame().to_dict()

    fast = scores()
    monkeypatch.setattr("dozen.lab.job.can_play_bare", lambda *_: False)
    assert fast == scores()


def test_the_lab_takes_levels_by_name_and_as_objects():
    bots = ["Level 1", dozen.bot("level:3"), "level:4"]
    found = lab.tournament("crazy-pairs", bots, 6, options={"target": 0}, seed=1, jobs=1).found
    assert found.variant.bots == ["level:1", "level:3", "level:4"]
    assert found.variant.is_bare and found.variant.strongest == "level:4"
