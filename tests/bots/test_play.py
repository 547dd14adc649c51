"""What every bot does in every game."""

import pickle
from pathlib import Path
from types import SimpleNamespace

import pytest

import dozen
from dozen.bots.driver import Driver, ask
from dozen.bots.playouts import bare_game, can_play_bare, deal_rng
from dozen.engine.chance import Seeded
from dozen.engine.rules import rules_for
from dozen.engine.state import State, start
from dozen.testing import setups

GAMES = [game.id for game in dozen.games()]
LOWER = [["level:1"], ["level:2", "level:3"]]
MANNERS = ("talk", "penalize")


def seated(names, players, seed=0):
    return [dozen.bot(names[seat % len(names)], seed + seat) for seat in range(players)]


@pytest.mark.parametrize("game", GAMES)
def test_bots_make_legal_moves_with_every_player_count_and_option(game):
    for seed, (players, options) in enumerate(setups(game)):
        state = dozen.new(game, players, options | {"max_moves": 60}, seed)
        Driver(seated(["smart", "search:4", "random"], players, seed), seed).run(state)
        assert state.is_over
        assert not [move for _, move in state.record().moves if move.startswith(MANNERS)]


@pytest.mark.parametrize("game", dozen.games(), ids=GAMES)
def test_smart_bots_finish_games(game):
    """Fixed habits can circle, but rarely, so this takes many deals."""
    for players in (game.players[0], game.default_players, game.players[-1]):
        bots, setup = seated(["smart"], players), game.setup(players, {"max_moves": 30_000})
        rules = rules_for(setup)
        if can_play_bare(rules, bots):
            for deal in range(100 if dozen.COMPILED else 2):
                assert bare_game(rules, deal_rng(3, deal), bots).winners, (players, deal)
        else:
            assert Driver(bots, 0).run(start(setup, Seeded(deal_rng(3, 0)))).winners


@pytest.mark.parametrize("game", dozen.games(), ids=GAMES)
def test_smart_beats_random(game):
    players, games = game.default_players, 8 if game.id in ("random-rummy", "rose-mau") else 200
    won = 0.0
    for deal in range(games):
        bots = seated(["random"], players, deal)
        bots[deal % players] = dozen.bot("smart", deal)
        state = dozen.new(game, options=game.quick, seed=deal)
        if can_play_bare(state.rules, bots):
            state = State(state.rules, bare_game(state.rules, deal_rng(0, deal), bots))
        else:
            Driver(bots, deal).run(state)
        won += (deal % players in state.winners) / max(len(state.winners), 1)
    assert won / games > 1.15 / players


@pytest.mark.parametrize("game", dozen.games(), ids=GAMES)
def test_a_bare_game_is_the_drivers_game(game):
    """The bare table hides nothing, so this also shows that no level reads anything hidden."""
    for deal, names in enumerate([["random"], ["smart"], ["smart", "random"], *LOWER] * 2):
        setup = game.setup(None, {**game.quick, "max_moves": 300})
        state = start(setup, Seeded(deal_rng(7, deal)))
        if not can_play_bare(state.rules, seated(names, setup.players)):
            assert state.rules.has_off_turn_moves and names != ["random"]
            continue
        bare = bare_game(state.rules, deal_rng(7, deal), seated(names, setup.players))
        driven = Driver(seated(names, setup.players), 0).run(state).table
        assert [zone.cards() for zone in bare.zones()] == [zone.cards() for zone in driven.zones()]
        assert (bare.moves, bare.scores) == (driven.moves, driven.scores)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("name", ["random", "level:1", "smart", "search:30"])
def test_a_move_depends_on_nothing_hidden(game, name):
    state = dozen.new(game, seed=3)
    driver = Driver(seated(["smart"], state.players), 0)
    compared = 0
    while compared < 4 and driver.step(state) and not state.is_over:
        seat = state.to_move
        twin = state.view(seat).sample(compared)
        twin.table.log = state.table.log
        if len(state.legal_moves()) > 1 and twin.table.stock.cards() != state.table.stock.cards():
            moves = [dozen.bot(name, 5).choose(each.view(seat)) for each in (state, twin)]
            assert moves[0] == moves[1]
            compared += 1
    assert compared == 4


@pytest.mark.parametrize("name", ["random", "level:2", "smart", "search", "search:20"])
def test_a_pickled_bot_carries_on_alike(name):
    bot, view = dozen.bot(name, 1), dozen.new("twelve", seed=2).view(2)
    bot.choose(view)
    twin = pickle.loads(pickle.dumps(bot))
    assert [twin.choose(view) for _ in range(2)] == [bot.choose(view) for _ in range(2)]
    assert pickle.dumps(twin) == pickle.dumps(bot)


@pytest.mark.parametrize("name", ["random", "smart", "search:5"])
def test_bots_call_and_catch(name):
    state = dozen.new("one-left", seed=1)
    driver, bot = Driver(seated(["smart"], 2), 0), dozen.bot(name, 0)
    while state.owes_call is None:
        assert bot.react(state.view(1 - state.to_move)) is None
        driver.step(state)
    assert bot.react(state.view(state.owes_call)) == "call"
    assert ask(bot, state, state.to_move) == "catch"


@pytest.mark.parametrize("name", ["random", "smart"])
def test_a_loop_that_asks_only_the_seat_to_move_ends_a_game_with_a_call(name):
    file = Path(__file__).parents[2] / "examples" / "mau-mau.toml"
    state, bot = dozen.new(file, options={"max_moves": 3000}, seed=0), dozen.bot(name, 0)
    while not state.is_over:
        state.play(bot.choose(state.view(state.to_move)))
    assert state.winners


@pytest.mark.parametrize("name", ["random", "smart", "search:5"])
def test_a_bot_asked_out_of_turn_says_so(name):
    state = dozen.new("twelve", options={"max_moves": 1}, seed=1)
    bot = dozen.bot(name, 0)
    for seat in (None, (state.to_move + 1) % 4):
        assert bot.react(state.view(seat)) is None
        with pytest.raises(dozen.IllegalMove, match="not this seat's turn"):
            bot.choose(state.view(seat))
    state.play(state.legal_moves()[0])
    with pytest.raises(dozen.IllegalMove, match="over"):
        bot.choose(state.view(0))


@pytest.mark.parametrize("answer", [None, 3, ["draw"]])
def test_a_bot_that_returns_no_move_is_named(answer):
    bot = SimpleNamespace(choose=lambda view: answer)
    with pytest.raises(dozen.IllegalMove, match=r"seat \d returned .* from choose"):
        Driver([bot, bot]).run(dozen.new("one-left", seed=1))
