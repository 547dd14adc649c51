import json
import random
from pathlib import Path

import pytest
from rulebook.stacking import deal, play

import dozen

every_game = pytest.mark.parametrize("game", dozen.games(), ids=lambda game: game.id)
FORGETFUL = "--bots cli.own_bots:Forgetful"


def own(moves):
    return [move for seat, move in moves if seat == 0]


@every_game
def test_picking_the_first_move_each_time_plays_a_game_to_its_end(run, game):
    result = run(f"play {game.id} --quick --seed 1 --save game.json", *["1"] * 3000)
    state = dozen.replay("game.json")
    assert (result.status, result.err) == (0, "")
    assert state.winners
    assert state.options.items() >= game.quick.items()
    assert "Game over." in result.out
    assert not {"\x1b", "{"} & set(result.out)


@every_game
def test_anything_typed_at_any_table_gets_an_answer(run, game):
    rng = random.Random(game.id)
    words = ["", "back", "table", "log", "step", "call", "draw", "pass", "7h", "é", "[/]", "{9}"]
    for players in {game.players[0], game.players[-1]}:
        flags = [f"-o {option.name}=on" for option in game.options if option.kind == "flag"]
        lines = [
            str(rng.randrange(6)) if rng.random() < 0.6 else " ".join(rng.sample(words, n % 2 + 1))
            for n in range(50)
        ]
        arguments = f"play {game.id} --players {players} --bots easy --seed 2 {' '.join(flags)}"
        result = run(f"{arguments} --save {players}.json", *lines, "n")
        assert (result.status, result.err) == (0, "")
        assert own(dozen.replay(f"{players}.json").record().moves)


@every_game
def test_a_watched_game_and_its_replay_agree(run, game):
    watched = run(f"play {game.id} --watch --quick --seed 3 --save game.json")
    state = dozen.replay("game.json")
    summary = json.loads(run("replay game.json --json").out)
    assert state.is_over
    assert (summary["scores"], summary["winners"]) == (state.scores, state.winners)
    verdict = run("replay game.json").words.rpartition("Game over.")[2]
    assert f"Game over.{verdict}" in watched.words


def test_a_seed_repeats_a_game_and_deals_as_the_api_does(run):
    first, second = (run("play zodiac --quick --seed 7 --save a.json", "1", "1") for _ in range(2))
    assert first == second
    dealt = dozen.new("zodiac", seed=7).record().shuffles[0]
    assert dozen.replay("a.json").record().shuffles[0] == dealt


def test_the_table_shows_a_sorted_hand_the_levels_and_no_hidden_card(resume):
    state = deal("crazy-pairs", "9S 2H 7D 9D KC 3C 5H 6S", "", "", "", then="3S")
    result, _ = resume(state, "table", "log", arguments="--bots random,smart,search:5")
    assert "Your hand 3♣ K♣ 7♦ 9♦ 6♠ 9♠ 2♥ 5♥" in result.out
    assert "Wren Random 8 Finch Level 4 8 Heron Level 5, dealer 8" in result.words
    deck = state.rules.deck
    for card in [card for seat in (1, 2, 3) for card in state.view(seat).hand]:
        assert deck.labels[deck.numbers[card]] not in result.out


def test_a_turn_on_one_line_is_told_in_one_sentence(resume):
    result, moves = resume(deal("crazy-pairs", "9S 9D 7D 7C 2C", "", then="3S"), "9s 9d 7d")
    assert own(moves) == ["9S", "9D", "7D", "done"]
    assert "You played 9♠ 9♦ 7♦." in result.out


def test_a_refused_line_gives_the_rule_and_changes_nothing(resume):
    result, moves = resume(deal("crazy-pairs", "9S 9D 7D", "", then="3S"), "9s 9d 2c", "77")
    assert moves == []
    assert "You don't hold 2♣." in result.out
    assert "There is no number 77 on the menu." in result.out


def test_a_turn_picked_by_number_can_be_taken_back_until_it_ends(resume):
    state = deal("zodiac", "2S 3S 5C 6C 7C 9C 10C", "", then="2H")
    result, moves = resume(state, "1", "1", "back", "1", "2", "back")
    assert own(moves)[:3] == ["2S", "3S", "done"]
    assert "nothing to take back" in result.out
    assert resume(state, "1", "back")[1] == []


def test_where_moves_are_numbers_a_number_is_never_another_move(resume):
    state = deal("twelve-days", "3 3 5 7 7 7 8 9 10 10 10 10", "")
    assert own(resume(state, "7")[1]) == ["7"]
    assert own(resume(state, "13")[1]) == ["3x2"]
    assert resume(state, "4")[1] == []


def test_laying_down_offers_a_ready_arrangement(resume):
    state = deal("random-rummy", "R5 B5 G5 Y5 B8 R9 G11 WILD Y3 R1 B2 G2", "", then="Y1")
    result, moves = resume(state, "pickup contract 4", "")
    assert "Ready arrangement: Y5 G5 B5 R5 B8 R9 WILD=10 G11" in result.words
    assert "You laid Y5 G5 B5 R5 B8 R9 WILD=10 G11" in result.words
    assert own(moves)[2:] == ["Y5", "G5", "B5", "R5", "B8", "R9", "WILD=10", "G11"]


def two_cards_each():
    state = deal("one-left", "4H 6H 10H QH 9C 5C 5S", "5H 8H JH 9H 7C 6C 6S", then="4C")
    return play(state, "4H, 5H, 6H, 8H, 10H, JH, QH, 9H, 9C, 7C")


@pytest.mark.parametrize("lines", [["5c", "call"], ["5c", "1"], ["5c call"], ["5c one left!"]])
def test_a_person_always_gets_to_call_before_a_bot_can_catch(resume, lines):
    assert resume(two_cards_each(), *lines)[1][:2] == [(0, "5C"), (0, "call")]


def test_a_person_who_lets_the_call_go_is_caught(resume):
    assert resume(two_cards_each(), "5c", "")[1][:2] == [(0, "5C"), (1, "catch")]


def test_a_person_gets_to_catch_on_turn(resume):
    result, moves = resume(two_cards_each(), "5c call", "catch", arguments=FORGETFUL)
    assert "Wren owes a call" in result.out
    assert moves[-1] == (0, "catch")


def test_a_person_gets_to_catch_off_turn_ahead_of_the_bots(resume):
    state = deal("stalin", "", "AC", "", "", then="2C", communism=True)
    play(state, "pass, pass, pass, pass", "draw", "AC, draw")
    assert resume(state, "catch", arguments=f"{FORGETFUL},smart")[1][0] == (0, "catch")


def test_a_person_is_first_in_a_scramble(resume):
    state = deal("stalin", "7H", "8H", "9H", "10H", then="2C")
    assert resume(state, "7h")[1][0] == (0, "rogue 7H")


def mau(rule, **options):
    state = deal("rose-mau", "7H 2C", "", "", then="3S 4S 9H", **options)
    return play(state, "strike none", f"rule {rule}")


def test_step_stops_for_moves_out_of_turn(resume):
    assert resume(mau("2 anytime"), "step", "7h", "2c")[1] == [(0, "7H"), (0, "2C")]


def test_a_blind_table_asks_alike_on_turn_and_off(resume):
    result, moves = resume(mau("K wild", blind=True), "", "7h")
    assert moves == [(0, "7H")]
    assert result.out.count("Is it your turn?") == 3
    assert "> You" not in result.out


def as_mau_dealer():
    state = deal("rose-mau", "2H 3H 4H 5H 6H 7H 8H", "", then="3S 4S 9H", etiquette=True)
    return play(state, "strike none", "rule H again", "2H, 3H, 4H, 5H, 6H, 7H, 8H")


def test_a_secret_rule_is_picked_in_parts(resume):
    moves = resume(as_mau_dealer(), "1", "7", "back", "5", "10", "21")[1]
    assert own(moves) == ["strike none", "rule 5 only even"]


def test_a_rule_in_the_dealers_own_words_is_kept(resume, run):
    resume(as_mau_dealer(), "strike 1", "rule free", "No [red]sevens")
    assert "No [red]sevens" in run("play --resume game.json").out


def test_enter_plays_the_hint(resume):
    result, moves = resume(two_cards_each(), "hint", "hint", "help", "")
    assert "Play 5♣: Watch Wren, with 2 cards left." in result.words
    assert "“Play 5♣” is the only choice." in result.words
    assert "Enter plays it: 5C" in result.out
    assert own(moves) == ["5C"]


def test_rules_and_help_are_at_hand(resume):
    result, moves = resume(two_cards_each(), "RULES", "?", "quit", "5c")
    assert "Justin Huneke" in result.words
    assert "save [FILE]" in result.out
    assert moves == []


@pytest.mark.parametrize("answer", ["6", "One Left", " one-left "])
def test_without_a_game_there_is_a_picker(run, answer):
    result = run("play", "99", "one-lift", answer)
    assert "Did you mean 'one-left'?" in result.out
    assert dozen.replay("dozen-one-left.json").game.id == "one-left"


def test_a_game_file_works_wherever_an_id_does(run):
    example = min(Path(__file__).parents[2].glob("examples/*.toml"))
    Path("mine.toml").write_bytes(example.read_bytes())
    title = dozen.game("mine.toml").title
    assert title in run("rules mine.toml").out
    assert run("play mine.toml --seed 1 --save game.json", "1").status == 0
    assert run("play mine.toml --resume game.json", "1").status == 0
    Path("mine.toml").unlink()
    assert "Game over" in run("play --resume game.json --watch --seed 1").out
    assert [path.name for path in Path().iterdir()] == ["game.json"]
