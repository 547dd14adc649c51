"""The Python contract, as a program meets it."""

import subprocess
import sys

import numpy as np
import pytest

import dozen


def test_the_twelve_games_describe_themselves():
    games = dozen.games()
    assert len({game.id for game in games}) == len(games) == 12
    for game in games:
        assert game.title and game.pitch and game.inventor
        assert game.default_players in game.players
        assert all(option.help for option in game.options)
        for players in game.players:
            assert game.setup(players, game.quick).options.items() >= game.quick.items()


def test_importing_loads_nothing_heavy():
    code = "import dozen, sys; dozen.games(); print(*{name.split('.')[0] for name in sys.modules})"
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    loaded = set(run.stdout.split())
    assert "dozen" in loaded
    assert not loaded & {"numpy", "scipy", "fastapi", "sqlalchemy", "rich", "typer", "pandas"}


@pytest.mark.parametrize("name", ["one-left", "One Left", " ONE_LEFT ", "one  left"])
def test_a_game_is_found_by_what_people_call_it(name):
    assert dozen.game(name).id == "one-left"


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("twelv",), "Did you mean 'twelve'"),
        ((None,), "no game None"),
        (("twelve", 8), "for 2 to 7 players, not 8"),
        (("twelve", True), "not True"),
        (("twelve", 3.5), "not 3.5"),
        (("twelve", 4, {"round": 1}), "Did you mean 'rounds'"),
        (("twelve", 4, {"rounds": 0}), "from 1 to 100, not 0"),
        (("twelve", 4, {"rounds": True}), "not True"),
        (("twelve", 4, {"rounds": 10**5000}), "a huge number"),
        (("twelve", 4, {"rounds": 1, "Rounds": 2}), "given twice"),
        (("twelve", 4, {"scoring": "win"}), "Did you mean 'wins'"),
        (("twelve", 4, {"alternate": "maybe"}), "true or false"),
        (("twelve", 4, ["rounds"]), "Options map names to values"),
        (("stalin", 8, {"decks": 1}), "with 8 players"),
        (("stalin", 4, {"emily": 4}), "a seat from 0 to 3"),
        (("rose-mau", 4, {"blind": True, "out_of_turn": False}), "needs out_of_turn"),
        (("twelve", 4, None, "seven"), "A seed is a whole number"),
        (("twelve", 4, None, 1, [["7H"]]), "not an order of the 52 cards"),
        (("twelve", 4, None, 1, [["7X"]]), "no card of this game"),
        (("twelve", 4, None, 1, "7H"), "a list of lists"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_setup_is_refused_in_one_line(arguments, words):
    with pytest.raises(dozen.BadSetup, match=words) as caught:
        dozen.new(*arguments)
    assert "\n" not in str(caught.value)


def test_options_are_read_as_people_type_them():
    typed = {" Rounds ": " 3", "must-capture": "No", "scoring": "WINS"}
    options = dozen.new("twelve", options=typed).options
    assert (options["rounds"], options["must_capture"], options["scoring"]) == (3, False, "wins")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("7h", "7H"),
        ("7♥", "7H"),
        ("7♥\ufe0f", "7H"),
        (" 7 h\r\n", "7H"),
        ("\ufeffTH", "10H"),
        ("10 of hearts", "10H"),
        ("queen of spades", "QS"),
        ("７Ｈ", "7H"),
        ("Give k♠", "give KS"),
        ("suit Diamonds", "suit D"),
        ("DRAW", "draw"),
    ],
)
def test_moves_are_read_as_people_type_them(typed, meant):
    assert dozen.new("one-left", seed=1).view(0).read(typed) == meant


@pytest.mark.parametrize("game", dozen.games(), ids=lambda game: game.id)
def test_no_two_moves_read_alike(game):
    view = dozen.new(game, game.players[-1], seed=1).view(0)
    for move in view.rules.moves:
        assert view.read(f" {move.text.lower()} ") == move.text


@pytest.mark.parametrize("move", ["", "7X", "x" * 10**6, "draw" + " " * 500 + "x", None, 7, ["7H"]])
def test_an_unreadable_move_is_its_own_error(move):
    with pytest.raises(dozen.UnreadableMove) as caught:
        dozen.new("one-left", seed=1).play(move)
    assert len(str(caught.value)) < 100


@pytest.mark.parametrize("seat", [-1, 4, 2**70, "0", 1.0, True])
def test_a_seat_that_is_not_there_is_refused(seat):
    state = dozen.new("twelve", 4, seed=1)
    for action in (state.view, state.legal_moves, lambda seat: state.play("7H", seat)):
        with pytest.raises(dozen.DozenError, match="The seats are 0 to 3"):
            action(seat)


def test_numpy_values_serve_as_plain_ones():
    state = dozen.new("twelve", np.int64(3), {"rounds": np.int64(2)}, seed=np.uint64(7))
    assert state == dozen.new("twelve", 3, {"rounds": 2}, seed=7)
    state.play(np.str_(state.legal_moves()[0]), np.int32(state.to_move))
    assert state.view(np.int64(1)).sample(np.int64(3)).moves_made == 1
    assert state.view(0).log(np.int64(1)) == state.view(0).log(1)


def test_every_seed_gives_its_own_deal():
    seeds = [0, 1, -1, 2**32, 2**32 + 1, 2**62, 2**63, 2**64, 2**64 + 1, 10**40, None, None]
    deals = {tuple(dozen.new("twelve", seed=seed).record().shuffles[0]) for seed in seeds}
    assert len(deals) == len(seeds)


def test_what_a_state_hands_out_is_a_copy():
    state = dozen.new("twelve", seed=1)
    before = state.clone()
    for handed in (state.scores, state.legal_moves(), state.options, state.record().shuffles[0]):
        handed.clear()
    assert state == before
    assert state.legal_moves() == before.legal_moves()


def test_a_view_stays_as_it_was():
    state = dozen.new("twelve", options={"rounds": 2}, seed=1)
    view = state.view(0)
    before = view.to_dict(), view.log()
    while not state.is_over:
        state.play(state.legal_moves()[0])
    assert (view.to_dict(), view.log()) == before
    with pytest.raises(dozen.IllegalMove, match="The game is over"):
        state.play("7H")


def test_a_stacked_shuffle_that_does_not_fit_changes_nothing():
    first = dozen.new("twelve", seed=1).record().shuffles[0]
    state = dozen.new("twelve", shuffles=[first, ["7H", "8H"]])
    with pytest.raises(dozen.BadSetup, match=r"shuffles\[1\]"):
        while True:
            before = state.clone()
            state.play(state.legal_moves()[0])
    assert state == before
