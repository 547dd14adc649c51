"""Each key of a game file, played out on a stacked deck."""

import pytest
from gamefile.making import MAU_MAU, dealt, game, legal, play, sizes

import dozen
from dozen.bots.driver import Driver
from dozen.catalogue.rose_mau import language as mau
from dozen.engine import bits
from dozen.engine.cards import JOKER, matching
from dozen.gamefile.definition import read_design
from dozen.gamefile.eights.effects import allowed_by

TWO = ["7H 8S KC", "7S 9H QD"]
THREE = ["7H 7C KC", "7S 9H QD", "7D 4H JD"]
SEVENS = {"7": "pick up 2"}


def test_a_card_matches_by_suit_or_rank():
    assert legal(dealt(TWO, "KH")) == "7H, KC, draw"


def test_a_wild_card_goes_on_anything_and_names_a_suit():
    state = play(dealt(TWO, "2D", cards={"8": "wild"}), "8S")
    assert legal(state) == "suit C, suit D, suit H, suit S"
    assert legal(play(state, "suit D")) == "QD, draw"


def test_a_joker_matches_anything_both_ways():
    state = dealt(["JOKER 8S KC", TWO[1]], "2D", deal={"jokers": 1})
    assert legal(play(state, "JOKER")) == "7S, 9H, QD, draw"


def test_compulsory_play_forbids_a_draw():
    state = dealt(TWO, "2H", draw={"must_play": True})
    with pytest.raises(dozen.IllegalMove, match="you must play"):
        state.play("draw")


def test_after_drawing_one_only_that_card_can_be_played():
    assert legal(play(dealt(TWO, "2H", "3H"), "draw")) == "3H, pass"
    assert legal(play(dealt(TWO, "2H", "3S"), "draw")) == "pass"


def test_a_drawn_twin_of_a_held_card_can_be_played():
    assert legal(play(dealt(TWO, "2H", "7H", deal={"decks": 2}), "draw")) == "7H, pass"


def test_rivals_cannot_tell_whether_a_drawn_card_fits():
    fits, misses = (play(dealt(TWO, "2H", card), "draw") for card in ("3H", "3S"))
    assert fits.view(1) == misses.view(1)


def test_a_draw_can_end_the_turn():
    assert play(dealt(TWO, "2H", "3H", draw={"play_drawn": False}), "draw").to_move == 1


def test_drawing_until_playable_stops_at_a_play_or_at_the_limit():
    draw = {"cards": "until playable", "must_play": True}
    assert legal(play(dealt(TWO, "2D", "3S 4S 5D", draw=draw), "draw, draw")) == "draw"
    assert legal(play(dealt(TWO, "2D", "3S 4S 5D", draw=draw), "draw, draw, draw")) == "5D"
    assert legal(play(dealt(TWO, "2D", "3S 4S", draw=draw | {"limit": 2}), "draw, draw")) == "pass"


@pytest.mark.parametrize(("reshuffle", "moves"), [(True, "draw"), (False, "pass")])
def test_an_empty_stock_is_refilled_only_by_a_reshuffle(reshuffle, moves):
    sections = {"deal": {"without": "2 to Q"}, "draw": {"reshuffle": reshuffle}}
    state = dealt(["KC KD KS", "AC AD AS"], "KH", "AH", **sections)
    assert legal(play(state, "KC, draw, pass")) == f"KD, KS, {moves}"


def test_a_round_in_which_nobody_plays_or_draws_goes_to_the_fewest_cards():
    state = dealt(["KC KD KS", "AC AD AS"], "KH", "AH", deal={"without": "2 to Q"})
    assert play(state, "draw, pass, pass, pass").winners == [1]


@pytest.mark.parametrize(
    ("several", "moves"),
    [("same rank", "7C, done"), ("run", "6H, 8H, done"), ("same rank or run", "6H, 7C, 8H, done")],
)
def test_several_cards_in_a_turn(several, moves):
    state = dealt(["7H 7C 6H 8H 9H", "2C 3C 4C 5C 6C"], "2H", turn={"several": several})
    assert legal(play(state, "7H")) == moves


def test_every_card_of_a_turn_acts():
    state = dealt(THREE, "2H", turn={"several": "same rank"}, cards={"7": "skip"})
    assert play(state, "7H, 7C, done").to_move == 0
    state = dealt(THREE, "2H", turn={"several": "same rank"}, cards=SEVENS)
    assert sizes(play(state, "7H, 7C, done, take")) == [1, 7, 3]


@pytest.mark.parametrize(
    ("effect", "seat"), [("skip", 2), ("skip 2", 0), ("reverse", 2), ("again", 0), ("pick up 1", 1)]
)
def test_who_is_next(effect, seat):
    assert play(dealt(THREE, "2H", cards={"7": effect}), "7H").to_move == seat


def test_hands_pass_to_the_right():
    state = play(dealt(THREE, "2H", cards={"7": "pass hands"}), "7H")
    hands = [sorted(state.view(seat).hand) for seat in range(3)]
    assert hands == [["7S", "9H", "QD"], ["4H", "7D", "JD"], ["7C", "KC"]]


def test_hands_pass_once_however_many_such_cards_are_played():
    state = dealt(THREE, "2H", cards={"7": "pass hands"}, turn={"several": "same rank"})
    assert play(state, "7H, 7C, done").view(2).hand == ["KC"]


@pytest.mark.parametrize(
    ("stack", "moves"),
    [
        (False, "take"),
        ("same rank", "7S, take"),
        ("as many or more", "7S, QD, take"),
        ("any", "7S, 9H, QD, take"),
    ],
)
def test_which_cards_stack(stack, moves):
    cards = SEVENS | {"9": "pick up 1", "Q": "pick up 5"}
    assert legal(play(dealt(TWO, "2H", cards=cards, pick_up={"stack": stack}), "7H")) == moves


def test_a_stacked_penalty_adds_up_and_ends_the_turn():
    state = play(dealt(THREE, "2H", cards=SEVENS, pick_up={"stack": "any"}), "7H, 7S, take")
    assert (sizes(state), state.to_move) == ([2, 2, 7], 0)


def test_playing_on_after_a_penalty():
    state = play(dealt(TWO, "2H", cards=SEVENS, pick_up={"then_play": True}), "7H, take")
    assert (sizes(state), state.to_move) == ([2, 5], 1)


def test_a_block_cancels_a_penalty_whatever_its_suit():
    state = play(dealt(THREE, "2H", cards=SEVENS | {"Q": "block"}), "7H, QD")
    assert legal(state) == "7D, JD, draw"


@pytest.mark.parametrize(
    ("effect", "moves", "afterwards"),
    [
        ("only red", "9H, draw", "4H, 7D, draw"),
        ("never red", "7S, draw", "draw"),
        ("demand face cards", "QD, draw", "4H, 7D, draw"),
    ],
)
def test_restricting_what_follows(effect, moves, afterwards):
    state = play(dealt(THREE, "2H", cards={"7H": effect}), "7H")
    assert legal(state) == moves
    assert legal(play(state, "draw, pass")) == afterwards


def test_the_line_with_the_fewest_cards_holds():
    state = dealt(TWO, "2H", cards={"7H": "pick up 5", "red": "pick up 1", **SEVENS})
    assert sizes(play(state, "7H, take")) == [2, 8]


@pytest.mark.parametrize(
    ("up_card", "moves"),
    [("has no effect", "7H, draw"), ("acts", "take"), ("is never special", "KC, draw")],
)
def test_a_special_up_card(up_card, moves):
    assert legal(dealt(TWO, "7D", "2C", cards=SEVENS, deal={"up_card": up_card})) == moves


def test_the_dealer_names_the_suit_for_a_wild_up_card():
    state = dealt(TWO, "8D", cards={"8": "wild"}, deal={"up_card": "acts"})
    assert state.to_move == 1
    assert legal(play(state, "suit C")) == "8S, KC, draw"


def test_a_missed_call_costs_the_penalty():
    state = play(dealt(["7H 8S", "7S 9H"], "2H", call={"words": "Uh-oh!", "penalty": 3}), "7H")
    assert (state.owes_call, state.view(0).to_dict()["call"]) == (0, "Uh-oh!")
    assert sizes(play(state, "catch")) == [4, 2]


@pytest.mark.parametrize(
    ("counts", "scores"), [("for the winner", [71, 0, 0]), ("against the holder", [0, 61, 10])]
)
def test_cards_left_count_by_their_values(counts, scores):
    sections = {"score": {"counts": counts, "target": 60}, "values": {"red": 61, "QD": 10}}
    state = play(dealt(["7H", "9H", "QD"], "2H", **sections), "7H")
    assert (state.scores, state.winners) == (scores, [0])


def test_play_goes_on_until_the_target():
    state = play(dealt(["7H", "9H"], "2H", score={"target": 10}), "7H")
    assert (state.scores, state.is_over, state.to_move) == ([9, 0], False, 1)


def test_two_players_can_get_a_larger_hand():
    made = game(deal={"cards": 5, "cards_for_two": 7})
    assert [sizes(dozen.new(made, players))[0] for players in (2, 3)] == [7, 5]


def test_bots_finish_a_game_of_mau_mau():
    bots = [dozen.bot("smart", 1), dozen.bot("search", 2, iterations=5), dozen.bot("random", 3)]
    state = Driver(bots, 4).run(dozen.new(MAU_MAU, 3, {"target": 0}, seed=5))
    assert state.winners


def test_rose_maus_rules_mean_the_same_in_a_file():
    """All but the two effects that need her secret table: `anytime` and `split`."""
    for rule in range(1, mau.INVERT):
        if mau.effect_of(rule) in (mau.ANYTIME, mau.SPLIT):
            continue
        cards, effect = mau.rule_text(rule).split(" ", 1)
        design, code = read_design({"cards": {cards: effect}}), mau.code_of([rule])
        wild = design.having("wild")
        for card in range(JOKER):
            does, hers = design.effects[card], code.effects(card)
            fitting = (matching(card) | wild) & allowed_by(does)
            assert fitting == code.good_cards(card) & ~bits.bit(JOKER)
            assert design.amount(card, "pick up") == mau.draws(hers)
            assert ("reverse" in does) == mau.reverses(hers)
            assert (0 if "again" in does else 1 + design.amount(card, "skip")) == mau.steps(hers)
