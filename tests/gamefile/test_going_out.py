"""The last cards of a hand, the calls, and the rounds of a game, on a stacked deck."""

import pytest
from gamefile.making import dealt, game, legal, play, prompt, sizes

import dozen
from dozen.bots.driver import Driver
from dozen.engine.chance import shuffler_for
from dozen.engine.state import start

ONE_EACH = ["7H", "9H", "QH"]


@pytest.mark.parametrize(
    ("key", "players", "moves"),
    [("not_on", 3, "draw"), ("not_on_for_two", 2, "draw"), ("not_on_for_two", 3, "7H, draw")],
)
def test_some_cards_cannot_be_the_last(key, players, moves):
    state = dealt(ONE_EACH[:players], "2H", going_out={key: "7"})
    assert legal(state) == moves
    assert (prompt(state) == "You can't go out on 7♥. Draw.") == (moves == "draw")


def test_such_a_card_cannot_end_a_set_either():
    state = dealt(
        ["7H 7C", "9H 2C"], "2H", going_out={"not_on": "7C"}, turn={"several": "same rank"}
    )
    assert legal(play(state, "7H")) == "done"


def test_going_out_on_one_can_cost_cards_instead():
    state = dealt(ONE_EACH, "2H", cards={"7": "skip"}, going_out={"not_on": "7", "penalty": 5})
    assert prompt(state).endswith("Going out on it costs 5 cards.")
    assert (sizes(play(state, "7H")), state.to_move) == ([5, 1, 1], 2)


@pytest.mark.parametrize(("up", "moves"), [("2H", "7H, draw"), ("2D", "draw"), ("7D", "draw")])
def test_a_last_wild_card_must_follow_suit(up, moves):
    assert legal(dealt(ONE_EACH, up, cards={"7": "wild"}, going_out={"must_match": True})) == moves


@pytest.mark.parametrize(("acts", "score"), [(False, 19), (True, 26)])
def test_a_last_pick_up_is_drawn_and_scored(acts, score):
    state = dealt(ONE_EACH, "2H", "3C 4C", cards={"7": "pick up 2"}, going_out={"acts": acts})
    assert play(state, "7H").scores == [score, 0, 0]


def test_the_rest_play_on_for_places():
    hands = ["7H", "9H", "QH", "2C"]
    state = play(dealt(hands, "2H", "3S", cards={"7": "skip"}, going_out={"play_on": True}), "7H")
    assert state.to_move == 2
    assert play(state, "QH, draw, pass").to_move == 1
    assert (play(state, "9H").scores, state.winners) == ([3, 1, 2, 0], [0])
    assert [each["place"] for each in state.view(0).to_dict()["standings"]] == [1, 3, 2, 4]


def test_a_countdown_refills_the_hand_and_moves_the_wild_rank():
    countdown = {"countdown": "levels and wild ranks"}
    state = dealt(["2S 7H", "9H AC"], "3D", "4S AD 5C", going_out=countdown)
    assert legal(state) == "2S, draw"
    assert legal(play(state, "2S, suit H")) == "9H, draw"
    assert state.view(0).to_dict()["notes"] == {"2S": "Wild at your level"}
    assert sizes(play(state, "draw, pass, 7H")) == [1, 3]
    assert legal(play(state, "9H")) == "AD, draw"
    assert play(state, "AD").winners == [0]


def test_the_call_can_go_with_the_last_card():
    def claimed():
        return play(dealt(ONE_EACH, "2H", call={"words": "Tschau", "going_out": "Sepp"}), "7H")

    state = claimed()
    assert (legal(state), state.view(0).to_dict()["call"]) == ("call", "Sepp")
    assert play(state, "call").winners == [0]
    state = claimed()
    state.play("catch", 2)
    assert (sizes(state), state.to_move) == ([2, 1, 1], 1)


def before_a_run():
    hands = ["KH 7H 7C", "9H 9S 2C"]
    return play(dealt(hands, "2H", turn={"several": "same rank"}, call={"ahead": "Cards"}), "KH")


def test_going_out_with_several_cards_needs_a_call_a_turn_ahead():
    assert legal(before_a_run()) == "announce, done"
    assert play(before_a_run(), "announce, done, 9H, done, 7H, 7C").winners == [0]
    with pytest.raises(dozen.IllegalMove, match="must have called “Cards” a turn ahead"):
        play(before_a_run(), "done, 9H, done, 7H, 7C")


def test_a_call_ahead_that_fails_costs_the_penalty():
    state = play(before_a_run(), "announce, done, 9H, 9S, done")
    assert prompt(state).endswith("Go out in this turn, or draw 2 cards.")
    assert sizes(play(state, "draw, pass")) == [5, 1]


def test_a_false_call_costs_cards_and_not_the_turn():
    state = dealt(["KH 7H 7C", "9H 9S 2C"], "2H", call={"words": "One!", "if_false": 3})
    assert (sizes(play(state, "false call")), state.to_move) == ([6, 3], 0)


@pytest.mark.parametrize(("score", "hands"), [({}, [3, 2, 1, 2]), ({"rounds": 5}, [3, 2, 1, 2, 3])])
def test_hands_change_by_round_and_the_last_round_ends_the_game(score, hands):
    state, seen = dozen.new(game(deal={"by_round": "3 to 1 to 2"}, score=score), 2, seed=1), {}
    while not state.is_over:
        seen.setdefault(state.view(0).to_dict()["round"], sizes(state)[0])
        state.play(state.legal_moves()[0])
    assert list(seen.values()) == hands
    assert state.scores[state.winners[0]] == max(state.scores)


def test_the_smart_bot_sheds_a_card_that_cannot_be_last_while_it_can():
    for hand in ("7H 9H", "9H 7H"):
        state = dealt([hand, "2C 3C"], "2H", going_out={"not_on": hand[:2]})
        assert dozen.bot("smart", 0).choose(state.view(0)) == hand[:2]


def test_the_smart_bot_calls_ahead_and_goes_out():
    state = before_a_run()
    assert dozen.bot("smart", 0).choose(state.view(0)) == "announce"
    play(state, "announce, done, 9H, done")
    assert Driver([dozen.bot("smart", 0)] * 2, 0).run(state).scores == [11, 0]


def test_a_round_of_forced_play_that_goes_round_for_ever_comes_to_an_end():
    made = game(
        deck=[{"suit": "red", "number": "1 to 2", "copies": 4}],
        players={"max": 2},
        deal={"cards": 3},
        draw={"must_play": True},
        cards={"red": "others draw 1"},
    )
    state = Driver([dozen.bot("random", 0)] * 2, 0).run(dozen.new(made, seed=0))
    assert (state.moves_made, state.cut_off) == (5000, False)


@pytest.mark.parametrize(("rules", "moves", "cut_off"), [(3, 5000, False), (1, 6000, True)])
def test_so_does_one_of_the_first_version_but_in_an_old_record(rules, moves, cut_off):
    made = game(
        players={"max": 2},
        draw={"must_play": True},
        pick_up={"then_play": True},
        cards={"red, black": ["wild", "pick up 2"]},
    )
    assert made.definition["version"] == 1
    state = start(made.setup(options={"max_moves": 6000}, version=rules), shuffler_for(0))
    Driver([dozen.bot("random", 0)] * 2, 0).run(state)
    assert (state.moves_made // 10 * 10, state.cut_off) == (moves, cut_off)
