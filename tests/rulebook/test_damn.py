from rulebook.stacking import deal, moves, play, sizes, zone

# Twelve cards are dealt: four of support, four random, and then the hand. The last is on top.
UNDER = "2C 2D 2H 3C 3D 3H 3S 4C"


def test_on_a_6_a_5_or_a_7_fits_but_not_a_6():
    assert moves(deal("damn", f"{UNDER} 5D 6H 7S QC", "", then="6C")) == {"5D", "7S", "flip"}


def test_on_an_ace_a_2_or_a_king_fits():
    assert moves(deal("damn", f"{UNDER} 2S KH AD QC", "", then="AC")) == {"2S", "KH", "flip"}


def test_the_pages_example():
    game = play(deal("damn", f"{UNDER} 5D 6H 7S QC", "9C 9D 9H KD", then="6C"), "7S", "flip")
    assert (sizes(game), sizes(game, "support")) == ([4, 4], [4, 6])
    assert moves(game) == {*game.view(0).hand, "flip"}


def test_a_flip_that_fits_stays_on_the_pile():
    game = play(deal("damn", "2C 2D 2H 7S", "", then="6C"), "flip")
    assert (sizes(game, "support"), zone(game, "pile")["cards"]) == ([3, 4], ["7S"])


def test_pickup_is_legal_only_when_nothing_else_is():
    game = deal("damn", "8C 6C 4C 2C 2D 2H 2S 3D KC KD KH KS", "9C 7C 5C 3C", then="AC")
    assert "pickup" not in moves(game)
    assert moves(play(game, *["flip"] * 8)) == {"pickup"}
    assert sizes(play(game, "pickup"), "support") == [9, 0]


def test_at_the_limit_of_turns_the_most_cards_lose():
    game = play(deal("damn", "2C 2D 2H 7S", "", "", then="6C", turns=1), "flip")
    assert (game.scores, game.winners) == ([11, 12, 12], [0])


def test_if_all_scores_are_equal_everyone_wins():
    assert play(deal("damn", f"{UNDER} 7S", "", then="6C", turns=1), "7S").winners == [0, 1]
