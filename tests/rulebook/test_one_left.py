from rulebook.stacking import deal, hand, moves, play, sizes, zone


def test_a_2_or_3_must_follow_suit_but_an_ace_goes_on_anything():
    assert moves(deal("one-left", "2D 3D 3C AS 9H 9D 9S", "", then="2C")) == {"3C", "AS"}


def test_only_a_player_with_no_playable_card_draws_and_the_card_waits():
    game = deal("one-left", "5D 6D 7D 8D 5H 6H 7H", "", then="9C 4C")
    assert moves(game) == {"draw"}
    assert play(game, "draw").to_move == 1


def test_a_3_makes_the_opponent_draw_3_and_skips_nobody():
    game = play(deal("one-left", "3C", "", then="9C"), "3C")
    assert (sizes(game), game.to_move) == ([6, 10], 1)


def test_a_2_hands_over_the_cards_under_it_and_a_stock_card_goes_beneath():
    game = play(deal("one-left", "2C", "", then="9C"), "2C")
    assert "9C" in hand(game, 1)
    assert (sizes(game), zone(game, "pile")["size"]) == ([6, 8], 2)


def down_to_three_cards(three):
    game = deal("one-left", f"4H 6H 10H QH {three}", "5H 8H JH 9H 7H 4D 4S", then="4C 6D 7D")
    return play(game, "4H", "5H", "6H", "8H", "10H", "JH", "QH", "9H")


def test_the_pages_example():
    game = play(down_to_three_cards("KH 3C 5S"), "KH, give 3C")
    play(game, "call", seat=0)
    assert moves(play(game, "7H")) == {"draw"}


def test_a_missed_call_that_is_caught_costs_two_cards():
    game = play(down_to_three_cards("KH 3C 5S"), "KH, give 3C", "catch")
    assert (hand(game, 0), game.to_move) == ({"5S", "6D", "7D"}, 1)


def test_any_other_move_clears_the_debt():
    assert "call" not in moves(play(down_to_three_cards("KH 3C 5S"), "KH, give 3C", "7H"), 0)


def test_giving_away_the_last_card_wins():
    game = play(down_to_three_cards("AC KH 5S"), "AC, suit H", "7H", "KH, give 5S")
    assert (game.winners, game.scores) == ([0], [1, 0])
