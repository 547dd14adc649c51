import pytest
from rulebook.stacking import deal, last_round, moves, play, refusal, sizes


def on_3s(*hands, **options):
    return deal("crazy-pairs", *hands, *[""] * (4 - len(hands)), then="3S", **options)


@pytest.mark.parametrize("turn", ["9S, 9D, 7D", "3H, 3D, 7D, 7S, 6S", "9S, 9D, 9C, 6C"])
def test_legal_on_3s(turn):
    game = play(on_3s(turn.replace(",", "")), turn, "done")
    assert (sizes(game)[0], game.to_move) == (8 - len(turn.split()), 1)


def test_9s_9d_is_not_legal_without_a_cover():
    assert "cover" in refusal(play(on_3s("9S 9D 2C 3C 5C 6C 7C KC"), "9S"), "9D")
    assert "cover" in refusal(play(on_3s("9S 9D 7D"), "9S, 9D"), "done")


def test_3h_5h_is_not_legal_without_a_pair():
    assert "pair" in refusal(play(on_3s("3H 5H"), "3H"), "5H").lower()


def test_two_4s_covered_by_a_jack_skip_one_player_and_the_next_must_take_8():
    game = play(on_3s("4S 4C JC", "", "4D"), "4S, 4C, JC, done")
    assert (game.to_move, moves(game)) == (2, {"take"})
    assert sizes(play(game, "take"))[2] == 16


def test_three_jacks_two_4s_and_an_ace_reverse_skip_three_and_the_next_must_take_8():
    game = deal("crazy-pairs", "JS JH JD 4D 4C AC", *[""] * 5, then="3S")
    play(game, "JS, JH, JD, 4D, 4C, AC, done")
    assert (game.to_move, moves(game)) == (2, {"take"})  # going right: 5, 4 and 3 are skipped
    assert sizes(play(game, "take"))[2] == 16


def test_the_pages_example():
    game = play(on_3s("3H 3D 7D 7S 6S", "4S 4C JC", "", "4D"), "3H, 3D, 7D, 7S, 6S, done")
    play(game, "4S, 4C, JC, done")
    assert (game.to_move, moves(game)) == (3, {"take"})


def test_a_single_4_can_be_answered_by_a_4_and_the_turn_goes_on_after_take():
    game = play(on_3s("4S", "4D"), "4S, done", "4D, done", "take")
    assert (sizes(game)[2], game.to_move) == (16, 2)
    assert moves(game) >= {"draw", "pass"}


def test_an_8_is_played_alone_and_is_never_a_cover():
    assert moves(play(on_3s("8D 8H"), "8D")) == {"suit C", "suit D", "suit H", "suit S"}
    assert moves(play(on_3s("9S 9D 8D 2C 3C 5C 6C 7C"), "9S")) == {"done"}


def test_the_winner_scores_the_other_hands_and_a_target_of_0_is_one_round():
    game = deal(
        "crazy-pairs", "9S 9D 7D 7C 6C 6H 6D 2D", "AC 4C JC 8C KC QC 10C 2C", then="3S", target=0
    )
    play(game, "9S, 9D, 7D, 7C, 6C, 6H, 6D, 2D")
    assert (last_round(game)["gains"], game.winners) == ([4 * 20 + 3 * 10 + 5, 0], [0])
