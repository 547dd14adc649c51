import pytest
from rulebook.stacking import deal, hand, last_round, moves, play, sizes


def seat_0_goes_out_against(*rivals, **options):
    """Each card is played on its twin, or skips with an 8, so the rivals get few turns."""
    game = deal("advanced-switch", "8C 8D 8H 8S 3S", *rivals, then="3C", **options)
    return play(game, "8C", "8D", "8H", "8S", "3S")


@pytest.mark.parametrize(
    ("cards", "points"),
    [
        ("AS AS 2H 9C 2C", 53 * 2),
        ("AS JS 8S 5S QS", 22 + 20 + 16 + 10 + 10),
        ("3D 3D 7C 7C 9H", 29 // 4),
        ("2C 2C 4D 6D 7D", 17 * 2 * 2 // 2),
    ],
)
def test_a_hand_is_doubled_for_each_2_and_halved_for_each_pair_of_twins(cards, points):
    assert last_round(seat_0_goes_out_against(cards))["gains"] == [0, points]


def test_as_as_2h_9c_counts_53():
    game = deal("advanced-switch", "8C 8D 8H 8S 3S", "4C AS AS 2H 9C", then="8C")
    # The up-card skips seat 0, which lets seat 1 get down to the example's four cards.
    play(game, "4C", "8C", "8D", "8H", "8S", "3S")
    assert last_round(game)["gains"] == [0, 53]


def test_the_pages_example():
    game = play(deal("advanced-switch", "9H 2H", "2C", "", then="9H"), "9H")
    assert (sizes(game), game.to_move) == ([4, 6, 6], 0)
    assert (sizes(play(game, "2H", "2C", "take")), game.to_move) == ([3, 5, 10], 0)


def test_a_jack_demands_a_picture_until_someone_has_drawn_for_it():
    game = play(deal("advanced-switch", "JC", "3C 4C AC 6C 7C", "9C", then="10C"), "JC")
    assert moves(game) == {"draw"}
    assert "9C" in moves(play(game, "draw"))


def test_a_named_suit_binds_the_next_turn_only():
    game = deal("advanced-switch", "AC", "3C 4C 6C 7C 9C", "3C 3H 4D 6D 7D", then="10D")
    assert moves(play(game, "AC, suit H", "draw")) == {"3C"}


def test_a_5_passes_every_hand_to_the_right():
    game = deal("advanced-switch", "5C 3D 4D 6D 7D", "3H 4H 6H 7H 9H", "", then="10C")
    play(game, "5C")
    assert hand(game, 0) == {"3H", "4H", "6H", "7H", "9H"}
    assert hand(game, 2) == {"3D", "4D", "6D", "7D"}


def test_a_twin_2_hits_its_own_player():
    game = play(deal("advanced-switch", "2C", "2C", "", then="10C"), "2C", "2C")
    assert (game.to_move, moves(game)) == (1, {"take"})


def test_the_lowest_score_wins_once_at_most_one_player_is_below_the_limit():
    assert seat_0_goes_out_against("AS JS 8S 5S QS", limit=78).winners == [0]
    assert not seat_0_goes_out_against("AS JS 8S 5S QS", limit=79).is_over
