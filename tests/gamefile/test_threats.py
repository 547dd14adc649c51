"""What a card does to the others, and how they may answer, on a stacked deck."""

import pytest
from gamefile.making import dealt, legal, play, prompt, sizes

import dozen

TWO = ["7H 8S KC", "7S 9H QD"]
THREE = ["7H 7C KC", "7S 9H QD", "7D 4H JD"]


@pytest.mark.parametrize(("blocked", "moves"), [("sevens", "QD, take"), ("kings", "take")])
def test_a_block_can_answer_only_some_pick_ups(blocked, moves):
    cards = {"7, K": "pick up 2", "Q": f"block {blocked}"}
    assert legal(play(dealt(THREE, "2H", cards=cards), "7H")) == moves


def test_a_skip_can_be_passed_on():
    state = play(dealt(THREE, "2H", cards={"7": "skip"}, turn={"skips": "can be passed on"}), "7H")
    assert (legal(state), prompt(state)) == (
        "7S, pass",
        "Play a card that skips, or miss your turn.",
    )
    assert play(state, "7S, pass").to_move == 0
    assert legal(state) == "7C, draw"


def test_a_skip_of_two_meets_each_player_in_turn():
    state = dealt(THREE, "2H", cards={"7": "skip 2"}, turn={"skips": "can be passed on"})
    assert legal(play(state, "7H, pass")) == "7D, pass"


def test_skips_add_up_on_whoever_gives_in():
    state = dealt(THREE, "2H", "2C 3C 4C 5C", cards={"7": "skip"}, turn={"skips": "add up"})
    assert prompt(play(state, "7H, 7S")) == "Play a card that skips, or miss 2 turns."
    assert play(state, "pass, draw, pass, draw, pass").to_move == 0
    assert play(state, "draw, pass, draw, pass").to_move == 2


@pytest.mark.parametrize(("hands", "seat"), [(TWO, 0), (THREE, 2)])
def test_a_reverse_gives_another_turn_only_to_one_of_two(hands, seat):
    state = dealt(hands, "2H", cards={"7": "reverse"}, turn={"reverse_for_two": True})
    assert play(state, "7H").to_move == seat


def test_everyone_else_draws_and_nobody_loses_a_turn():
    state = play(dealt(THREE, "2H", cards={"7": "others draw 2"}), "7H")
    assert (sizes(state), state.to_move) == ([2, 5, 5], 1)


def test_hands_pass_to_the_left():
    state = play(dealt(THREE, "2H", cards={"7": "pass left"}), "7H")
    assert [sorted(state.view(seat).hand)[0] for seat in range(3)] == ["4H", "7C", "7S"]


def test_play_can_go_to_the_right():
    state = dealt(THREE, "2H", turn={"direction": "right"})
    assert (state.to_move, play(state, "9H").to_move) == (1, 0)


def test_a_rank_that_is_asked_for_stands_until_it_is_played():
    state = play(dealt(THREE, "2D", "3S", cards={"K, J": "ask rank", "9": "wild"}), "KC")
    assert (prompt(state), len(state.legal_moves())) == ("Name a rank.", 13)
    assert legal(play(state, "rank 4")) == "draw"
    assert legal(play(state, "draw, pass")) == "4H, JD, draw"
    assert prompt(state) == "Play a 4 or a card that asks for a rank, or draw."
    assert legal(play(state, "4H")) == "7H, draw"


def test_a_wild_card_that_must_match_still_names_a_suit():
    cards = {"8": ["wild", "must match"]}
    assert legal(dealt(TWO, "2D", cards=cards)) == "draw"
    assert prompt(play(dealt(TWO, "2S", cards=cards), "8S")) == "Name a suit."


@pytest.mark.parametrize(("up", "moves"), [("2D", "KC, draw"), ("3C", "draw")])
def test_a_card_that_goes_only_on_certain_others(up, moves):
    assert legal(dealt(TWO, up, cards={"K": "goes on twos"})) == moves


def test_a_card_that_is_held_back_is_not_promised_and_says_why():
    state = dealt(TWO, "3C", cards={"K": "goes on twos"})
    assert prompt(state) == "K♣ goes only on twos. Draw."
    state = dealt(TWO, "2H", cards={"8": ["wild", "last resort"]})
    assert prompt(state) == "Play 7♥, or draw."
    with pytest.raises(dozen.IllegalMove, match="can't be played while you hold hearts"):
        state.play("8S")
    assert legal(dealt(TWO, "7D", cards={"8": ["wild", "last resort"]})) == "7H, 8S, draw"


def test_a_card_that_is_played_alone_neither_opens_nor_joins_a_set():
    sections = {"turn": {"several": "same rank"}, "cards": {"7C": "alone"}}
    assert legal(play(dealt(THREE, "2H", **sections), "7H")) == "done"
    assert legal(play(dealt(THREE, "2C", **sections), "7C")) == "done"


def challenged(up):
    cards = {"8": ["wild", "pick up 4", "last resort"]}
    hands = ["7H 8S KC", *THREE[1:]]
    return play(dealt(hands, up, cards=cards, pick_up={"challenge": 2}), "8S, suit S")


@pytest.mark.parametrize(("up", "hands", "seat"), [("2H", [6, 3, 3], 1), ("2D", [2, 9, 3], 2)])
def test_a_challenge_costs_whoever_was_wrong(up, hands, seat):
    state = challenged(up)
    assert (legal(state), prompt(state)) == ("challenge, take", "Take 4 cards or challenge.")
    assert (sizes(play(state, "challenge")), state.to_move) == (hands, seat)


def test_only_the_challenger_sees_the_hand():
    state = play(challenged("2D"), "challenge")
    zones = [{z["id"]: z for z in state.view(seat).to_dict()["zones"]} for seat in (1, 2)]
    assert [sorted(each["hand0"].get("known", [])) for each in zones] == [["7H", "KC"], []]


def test_a_bluff_looks_like_the_truth():
    cards, pick_up = {"8": ["wild", "pick up 4", "last resort"]}, {"challenge": 2}
    states = [
        dealt([f"8S KC {c}", TWO[1]], "2H", cards=cards, pick_up=pick_up) for c in ("7H", "7D")
    ]
    bluff, truth = (play(state, "8S, suit S") for state in states)
    assert bluff.view(1) == truth.view(1)


def test_an_up_card_can_meet_the_first_player():
    sections = {"deal": {"up_card": "acts on the first player"}}
    sections["cards"] = {"8": "wild", "3": "reverse"}
    state = dealt(THREE, "8D", **sections)
    assert (state.to_move, play(state, "suit H").to_move, legal(state)) == (0, 0, "7H, draw")
    state = dealt(THREE, "3D", **sections)
    assert (state.to_move, play(state, "7D").to_move) == (2, 1)


def test_a_card_that_is_never_turned_up_goes_back():
    state = dealt(TWO, "2D", deal={"never_up": "2 to K"})
    [pile] = [zone for zone in state.view(0).to_dict()["zones"] if zone["id"] == "pile"]
    assert (pile["size"], pile["cards"][0][0]) == (1, "A")


def test_a_wild_card_cannot_name_a_suit_that_it_forbids_but_in_an_old_record():
    state = play(dealt(TWO, "2D", cards={"8": ["wild", "only red"]}), "8S")
    assert legal(state) == "suit D, suit H"
    with pytest.raises(dozen.IllegalMove, match="forbids that"):
        state.play("suit C")
    record = state.record().to_dict()
    record["moves"].append([0, "suit C"])
    assert dozen.replay(record | {"rules": 1}).to_move == 1
    with pytest.raises(dozen.BadRecord):
        dozen.replay(record)
