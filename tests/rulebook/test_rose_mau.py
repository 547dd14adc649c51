import pytest
from rulebook.stacking import deal, hand, moves, play, sizes, zone


def ruled(rule, *hands, up, **options):
    """The dealer, in the last seat, gets two more cards before the up-card."""
    game = deal("rose-mau", *hands, *[""] * (4 - len(hands)), then=f"3S 4S {up}", **options)
    return play(game, "strike none", f"rule {rule}")


def stays(game, card, seat=None):
    seat = game.to_move if seat is None else seat
    return card not in hand(play(game.clone(), card, seat=seat), seat)


def test_the_language_has_683_rules():
    assert len(moves(play(deal("rose-mau", "", ""), "strike none"))) == 683


@pytest.mark.parametrize(
    ("rule", "card", "following"),
    [("A reverse", "AH", 3), ("6 skip 2", "6H", 3), ("7 again", "7H", 0), ("7 again", "6H", 1)],
)
def test_a_rule_decides_who_is_next(rule, card, following):
    assert play(ruled(rule, card, up="9H"), card).to_move == following


def test_5_only_even_is_the_pages_example():
    game = play(ruled("5 only even", "5H", "KH", "8H 8C", up="9H"), "5H", "KH")
    assert ("KH" in hand(game, 1), sizes(game)[1], game.to_move) == (True, 8, 2)
    assert stays(game, "8H")
    assert not stays(game, "8C")


def test_2_anytime_lets_only_a_2_be_played_out_of_turn():
    game = ruled("2 anytime", "", "", "2C 7H", up="9H")
    assert stays(game, "2C", seat=2)
    assert not stays(game, "7H", seat=2)
    assert play(game, "2C", seat=2).to_move == 0


def test_k_split_deals_the_pile_into_two():
    game = play(ruled("K split", "KH", "7H", up="9H"), "KH")
    assert {*zone(game, "pile")["cards"], *zone(game, "pile1")["cards"]} == {"KH", "9H"}
    assert "7H on 1" in moves(game)


def test_a_draw_rule_hits_the_next_player_who_still_takes_the_turn():
    game = play(ruled("red draw 1", "7H", up="9H"), "7H")
    assert (sizes(game), game.to_move) == ([6, 8, 7, 9], 1)


def test_a_wild_card_goes_on_anything():
    assert stays(ruled("J wild", "JC", up="9H"), "JC")


def test_invert_swaps_good_and_bad():
    game = ruled("invert", "7H 7C", up="9H")
    assert (stays(game, "7H"), stays(game, "7C")) == (False, True)


def test_the_winner_scores_deals_and_may_strike_out_the_old_rule():
    game = play(ruled("H again", "2H 3H 4H 5H 6H 7H 8H", up="9H"), "2H, 3H, 4H, 5H, 6H, 7H, 8H")
    assert (game.scores, game.to_move) == ([1, 0, 0, 0], 0)
    assert moves(game) == {"strike none", "strike 1"}


def test_with_etiquette_talking_costs_a_card_and_the_dealer_may_penalize():
    game = play(ruled("free", up="9H", etiquette=True), "talk", seat=1)
    assert (sizes(play(game, "penalize 2", seat=3)), game.to_move) == ([7, 8, 8, 9], 0)


def effects(game, card):
    since = game.view(None).log_length
    return play(game, card).view(None).log(since)[0]["trial"]["effects"]


@pytest.mark.parametrize(
    ("rule", "seen"),
    [
        ("7 reverse", ["reverse"]),
        ("7 skip 1", ["skip 1"]),
        ("7 skip 2", ["skip 2"]),
        ("7 again", ["again"]),
        ("7 draw 2", ["next draws 2"]),
        ("7 split", ["split"]),
        ("7 wild", []),
        ("8 again", []),
        ("invert", []),
    ],
)
def test_a_tried_card_is_marked_with_what_it_was_seen_to_do(rule, seen):
    assert effects(ruled(rule, "7H", up="9H"), "7H") == seen


@pytest.mark.parametrize("rule", ["7 reverse", "7 skip 1", "7 again"])
def test_with_hidden_turns_no_mark_tells_who_is_next(rule):
    assert effects(ruled(rule, "7H", up="9H", blind=True), "7H") == []


@pytest.mark.parametrize(("rule", "seen"), [("7 skip 1", ["again"]), ("7 skip 2", [])])
def test_between_two_a_mark_tells_no_more_than_who_is_next(rule, seen):
    game = play(deal("rose-mau", "7H", "", then="3S 4S 9H"), "strike none", f"rule {rule}")
    assert effects(game, "7H") == seen
