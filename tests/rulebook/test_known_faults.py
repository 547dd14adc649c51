"""Mistakes in the rules that other card programs have shipped."""

import pytest
from rulebook.stacking import deal, last_round, moves, play, sizes, zone

import dozen

SUITS = {"suit C", "suit D", "suit H", "suit S"}


def draw_the_stock_out(game):
    while zone(game, "stock")["size"]:
        play(game, "draw, pass")
    return game


def cards_offered(game):
    return moves(game) & set(game.view(game.to_move).hand)


def test_a_draw_with_nothing_left_to_draw_is_legal_and_then_blocks_the_round():
    game = draw_the_stock_out(deal("crazy-pairs", "", "", then="3S", target=0))
    before = sizes(game)
    assert sizes(play(game, "draw, pass")) == before
    play(game, "draw, pass")
    assert last_round(game)["blocked"]
    assert game.winners == [before.index(min(before))]


def test_a_named_suit_survives_a_reshuffle():
    game = draw_the_stock_out(play(deal("crazy-pairs", "8C", "", then="3S"), "8C, suit H"))
    play(game, "draw")
    assert zone(game, "pile")["size"] == 1
    assert {card[-1] for card in cards_offered(game) if card[0] != "8"} == {"H"}


def test_a_named_suit_is_not_carried_into_the_next_round():
    first = deal("crazy-pairs", "9S 9D 7D 7C 6C 8C 8D 8H", "", then="3S").record().shuffles[0]
    # The deal has moved, so the first of these hands goes to seat 1.
    second = deal("crazy-pairs", "2H 3H 5H 6H 7H 9H 10H 2C", "", then="KC").record().shuffles[0]
    game = dozen.new("crazy-pairs", 2, shuffles=[first, second])
    play(game, "9S, 9D, 7D, 7C, 6C, done", "draw, pass")
    play(game, "8C, suit H", "draw, pass", "8D, suit H", "draw, pass", "8H")
    assert moves(game) == {"2C", "draw"}


@pytest.mark.parametrize(("name", "wild"), [("crazy-pairs", "8C"), ("advanced-switch", "AC")])
def test_for_a_wild_up_card_the_dealer_names_a_suit(name, wild):
    game = deal(name, "3H", "", "", then=wild)
    assert (game.to_move, moves(game)) == (2, SUITS)
    assert "3H" in moves(play(game, "suit H"))


@pytest.mark.parametrize(("name", "wild"), [("zodiac", "8C"), ("one-left", "AC"), ("bitch", "8C")])
def test_a_wild_up_card_with_no_effect_is_matched_as_printed(name, wild):
    game = deal(name, "5C 5H", "", then=wild)
    assert moves(game) & {"5C", "5H"} == {"5C"}


def test_any_card_follows_a_joker_turned_up():
    game = deal("bitch", "", "", then="JOKER")
    assert cards_offered(game) == set(game.view(0).hand)


def test_a_run_that_has_grown_is_judged_by_its_new_ends():
    game = deal("random-rummy", "R1 B1 G1 Y1 R5 R6 R7 R8 R4 B4 R3 R9", "", then="B9")
    play(game, "pickup, contract 4, R1, B1, G1, Y1, R5, R6, R7, R8, add R4 1, add R9 1")
    assert {move for move in moves(game) if move.startswith("add")} == {"add R3 1"}


def test_tied_players_share_the_win():
    game = play(deal("jailbreak", "2C", "5C", "2D"), *["pass, pass, pass"] * 3)
    assert (game.scores, game.winners) == ([4, 1, 4], [0, 2])


def test_with_wins_every_player_tied_for_the_best_round_gains_one():
    ties = 0
    for seed in range(30):
        game = dozen.new("twelve", 4, {"rounds": 1, "scoring": "wins"}, seed)
        while not game.is_over:
            game.play(game.legal_moves()[0])
        results = [a - b for a, b in zip(sizes(game, "captured"), sizes(game), strict=True)]
        assert game.scores == [int(result == max(results)) for result in results]
        ties += len(game.winners) > 1
    assert ties


@pytest.mark.parametrize("game", dozen.games(), ids=lambda game: game.id)
def test_players_who_pass_or_draw_whenever_they_can_still_finish(game):
    state = dozen.new(game, options={**game.quick, "max_moves": 20_000}, seed=1)
    while offered := state.legal_moves():
        state.play(next((x for x in ("pass", "draw", "take") if x in offered), offered[0]))
    assert state.is_over and not state.cut_off
