import pytest
from rulebook.stacking import deal, last_round, moves, play, refusal, sizes


def on_2h(*hands, **options):
    return deal("zodiac", *hands, *[""] * (3 - len(hands)), then="2H", **options)


@pytest.mark.parametrize(
    "turn", ["2S, 3S, 3D, 4D", "7H, 8H", "7H, 8H, 8C, 9C", "AH, AC, 2C, 2D, 3D"]
)
def test_legal_on_2h_with_no_suit_named_and_no_penalty(turn):
    game = play(on_2h(turn.replace(",", "")), turn)
    assert "suit C" not in moves(game)
    assert play(game, "done").to_move == 1
    assert "take" not in moves(game)


def test_an_ace_is_not_next_to_a_king():
    assert refusal(play(on_2h("KH AH"), "KH"), "AH")


def test_after_four_players_each_end_with_an_ace_the_next_faces_8_cards():
    game = play(on_2h("AH", "AC", "AD", "AS", ""), "AH, done", "AC, done", "AD, done", "AS, done")
    assert (sizes(play(game, "take"))[4], game.to_move) == (15, 0)


def test_the_pages_example():
    game = play(on_2h("2S 3S 3D 4D", "AD", "AC"), "2S, 3S, 3D, 4D, done", "AD, done", "AC, done")
    assert moves(game) == {"take"}
    assert sizes(play(game, "take"))[0] == 3 + 4


def test_only_a_first_8_that_matched_may_be_gone_on_from():
    assert "8C" in moves(play(on_2h("8H 8C"), "8H"))
    assert moves(play(on_2h("8H 8C"), "8C")) == {"suit C", "suit D", "suit H", "suit S"}


def test_nobody_has_to_spend_an_8_that_does_not_match():
    assert moves(on_2h("8C 3C 4C 5C 6C 7C 9C")) == {"8C", "draw"}


def test_the_zodiac_card_acts_even_when_covered_and_adds_the_penalty():
    game = play(on_2h("3H 3C 2C AC", zodiac_card="3C"), "3H, 3C, 2C, AC, done")
    assert (sizes(game), game.to_move) == ([3, 7 + 7 + 2, 7], 2)


def test_the_winner_scores_the_other_hands():
    game = deal("zodiac", "3H 4H 5H 6H 7H 7C 6C", "8C QS KC AC 2C 9D 10D", then="2H")
    play(game, "3H, 4H, 5H, 6H, 7H, 7C, 6C")
    assert last_round(game)["gains"] == [50 + 50 + 10 + 1 + 2 + 9 + 10, 0]
