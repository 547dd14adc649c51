from rulebook.stacking import deal, moves, play, refusal, sizes

ALL_TWELVE = "1 2 3 4 5 6 7 8 9 10 11 12"


def test_11x4_is_led_8x2_follows_12x3_may_not_and_the_8s_win():
    game = play(deal("twelve-days", "11 11 11 11", "8 8", "12 12 12", ""), "11x4", "8x2")
    assert "11" in refusal(game, "12x3")
    assert play(game, "pass", "pass").to_move == 1


def test_a_straight_from_6_is_answered_by_one_from_5_of_any_length_but_not_by_5_alone():
    game = play(deal("twelve-days", "6 7 8", "5 6 7 8"), "6-8")
    assert moves(game) >= {"5-6", "5-7", "5-8"}
    assert "straight" in refusal(game, "5")


def test_only_the_leader_has_to_be_matched_and_the_last_of_equal_cards_wins():
    game = play(deal("twelve-days", "9", "3", "7", "3"), "9", "3", "7", "3")
    assert game.to_move == 3


def test_a_player_who_empties_the_hand_and_loses_the_trick_takes_the_play_back():
    game = play(deal("twelve-days", ALL_TWELVE[2:] + " 12", "2 3"), "12", "pass", "2-12", "2-3")
    assert (sizes(game), game.to_move) == ([11, 10], 1)


def test_the_winner_gains_a_gift_takes_one_from_each_fullest_hand_and_leads_again():
    game = play(deal("twelve-days", ALL_TWELVE, "", "", short=True), "1-12", "pass", "pass")
    assert (game.scores, game.to_move) == ([4, 0, 0], 0)


def test_a_player_with_no_gift_gives_none():
    assert play(deal("twelve-days", ALL_TWELVE, ""), "1-12", "pass").scores == [1, 0]
