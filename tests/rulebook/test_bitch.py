from rulebook.stacking import deal, moves, play, sizes

# The dealer's right begins: seat 1 of three, and seat 0 of two.


def test_2d_answered_with_kh_leaves_the_next_player_facing_9():
    game = play(deal("bitch", "KH", "2D", "", then="9D"), "2D, done", "KH, done", "take")
    assert sizes(game) == [7, 7, 17]


def test_a_joker_cancels_a_penalty_and_leaves_the_card_to_match():
    game = deal("bitch", "KH", "2D 3H KC 4C 5C 6C 7C 9C", "JOKER", then="9D")
    play(game, "2D, done", "KH, done", "JOKER, done")
    assert moves(game) == {"3H", "KC", "draw"}


def test_going_out_drops_a_level_draws_that_many_and_changes_the_wild_card():
    game = deal("bitch", "3C 3D 3H 3S 4S 4D 8C 8S", "", then="9C 5C 6C 7C 2C 4C 4H 5H 6H 9H")
    play(game, "3C, 3D, 3H, 3S, done", "draw", "4S, 4D, done", "draw", "8C, 8S, suit D")
    assert (game.scores, sizes(game)[0]) == ([7, 8], 7)
    assert moves(play(game, "draw")) == {"7C", "draw"}


def test_after_take_only_a_pick_up_card_just_taken_may_start_a_turn():
    game = play(deal("bitch", "2D", "KH", then="9D JS 3D"), "2D, done", "take")
    assert moves(game) == {"JS", "pass"}
    assert sizes(play(game, "JS, done", "take"))[0] == 7 + 5


def test_a_2_is_wild_and_no_pick_up_card_on_level_2():
    game = play(deal("bitch", "2C 5C", "3H 4H", then="9D", start=2), "2C, suit H")
    assert moves(game) == {"3H", "4H", "draw"}


def test_each_ace_skips_one_player():
    assert play(deal("bitch", "", "", "AD AC", "", then="9D"), "AD, AC, done").to_move == 3


def test_emptying_the_hand_on_level_1_wins_at_once():
    game = play(deal("bitch", "3D", "", then="9D", start=1), "3D")
    assert (game.scores, game.winners) == ([0, 1], [0])
