import pytest
from rulebook.stacking import deal, last_round, moves, play, refusal, sizes, zone

# With two players the dealer's right, who begins, is seat 0.


def test_on_a_4_a_4_or_an_8_captures():
    assert moves(deal("twelve", "4D 8S 7H 9C 3C", "", then="4C")) == {"4D", "8S"}


def test_on_a_jack_a_jack_or_an_ace_captures_but_not_a_queen_or_king():
    assert moves(deal("twelve", "JD AS QH KC 3C", "", then="JC")) == {"JD", "AS"}


@pytest.mark.parametrize("card", ["5D", "7D"])
def test_on_the_pile_2_q_j_4_7_a_5_or_a_7_captures_six_cards(card):
    game = deal("twelve", f"QD 4H {card} 9S 3C", "JS 7C 2D 3D 9D", then="2C 2H 2S 3H 3S")
    play(game, "QD", "JS", "4H", "7C", card)
    assert sizes(game, "captured") == [6, 0]


def test_the_pages_example():
    game = deal("twelve", "QD 4H 5D 9S KH", "JS 7C 2D 3D 9D", then="2C 3C 2S 10D 3S AS")
    play(game, "QD", "JS", "4H", "7C")
    assert moves(game) == {"5D"}
    play(game, "5D", "KH")
    assert (sizes(game, "captured")[0], sizes(game)[0]) == (8, 3)


def test_a_player_who_can_capture_must_unless_the_option_is_off():
    assert "capture" in refusal(deal("twelve", "8S 3C", "", then="4C"), "3C")
    assert "3C" in moves(deal("twelve", "8S 3C", "", then="4C", must_capture=False))


def test_play_goes_right_from_the_dealers_right():
    game = deal("twelve", "", "", "3C", "", then="4C")
    assert game.to_move == 2
    assert play(game, "3C").to_move == 1


def test_a_6_on_a_6_makes_everyone_else_draw():
    game = play(deal("twelve", "", "6D", "", then="6C"), "6D")
    assert (sizes(game), game.to_move) == ([6, 4, 6], 1)


def test_going_out_on_6_and_6_cancels_the_draws_and_scores_captures_less_the_hand():
    game = deal("twelve", "2D 3D 4D 5D 6D", "", then="2C 3C 4C 5C 6C", rounds=1)
    play(game, "2D", "3D", "4D", "5D", "6D")
    assert (game.scores, game.winners) == ([10, -5], [0])


def test_with_wins_the_best_round_score_gains_one():
    game = deal("twelve", "2D 3D 4D 5D 6D", "", then="2C 3C 4C 5C 6C", scoring="wins")
    play(game, "2D", "3D", "4D", "5D", "6D")
    assert last_round(game)["gains"] == [1, 0]


def test_the_last_lap_ends_with_the_player_who_drew_the_last_card():
    game = deal("twelve", "2C 3C 4C", "2D 3D 4D", "2H 3H 4H", rounds=1, must_capture=False)

    def miss():
        for card in game.legal_moves():
            if sizes(play(game.clone(), card), "captured") == [0, 0, 0]:
                return play(game, card)
        raise AssertionError("every card captures")

    while zone(game, "stock")["size"]:
        drew_last = game.to_move
        miss()
    miss(), miss()
    assert game.to_move == drew_last
    assert miss().is_over
