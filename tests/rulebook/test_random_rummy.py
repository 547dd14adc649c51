from rulebook.stacking import deal, hand, last_round, moves, play, refusal, sizes, zone

EXAMPLE = "R5 B5 G5 Y5 B8 R9 G11 WILD Y12 R1 B2 G2"
LAY_EXAMPLE = "contract 4, R5, B5, G5, Y5, B8, R9, WILD=10, G11"
NOTHING = "R2 Y2 R3 B3 R4 B4 R6 B6 R7 B7 R8 G8"


def after_the_example(rival=NOTHING, then=""):
    game = deal("random-rummy", EXAMPLE, rival, then=f"Y3 {then}")
    return play(game, "pickup", LAY_EXAMPLE, "add Y12 1", "discard Y3")


def test_the_pages_example():
    game = after_the_example()
    assert hand(game, 0) == {"R1", "B2", "G2"}
    assert zone(game, "meld1")["numbers"] == [8, 9, 10, 11, 12]


def test_a_turned_down_card_is_offered_from_the_left_and_its_buyer_draws_one_more():
    game = play(deal("random-rummy", "", "", "", then="R1 B1 G1"), "draw")
    assert (game.to_move, moves(game)) == (1, {"buy", "pass"})
    play(game, "pass", "buy")
    assert hand(game, 2) >= {"R1", "B1"}
    assert "G1" in hand(game, 0)


def test_nobody_buys_their_own_discard():
    game = play(deal("random-rummy", "", "", then="R1"), "pickup, discard R1", "draw")
    assert (game.to_move, sizes(game)) == (1, [12, 13])


def test_a_joker_turned_up_must_be_taken():
    assert moves(deal("random-rummy", "", "", then="JOKER")) == {"pickup"}


def test_a_contract_needs_one_card_that_is_not_wild():
    game = play(deal("random-rummy", "WILD " * 8 + "R1 R2 R3 R4", "", then="R5"), "pickup")
    play(game, "contract 1", *["WILD=1"] * 7)
    assert moves(game) == {"R1"}


def test_a_draw2_hits_each_rival_once_a_turn_and_cannot_be_discarded():
    game = play(deal("random-rummy", "DRAW2 DRAW2", "", then="R1"), "pickup", "draw2 1")
    assert sizes(game) == [12, 14]
    assert "once a turn" in refusal(game, "draw2 1")
    assert "can't be discarded" in refusal(game, "discard DRAW2")
    assert "draw2 0" in moves(game)


def test_a_wild_swapped_before_laying_down_must_go_into_the_contract():
    game = after_the_example("R10 R6 B6 G6 Y6 R7 B7 G7 Y7 R2 R4 Y4")
    play(game, "pickup", "swap R10 1")
    assert all(move.startswith("contract") for move in moves(game))
    play(game, "contract 1, R6, B6, G6, Y6, R7, B7, G7")
    assert moves(game) == {"WILD=7"}


def test_a_wild_swapped_after_laying_down_must_be_added_next():
    game = after_the_example("R10 R6 B6 G6 Y6 R7 B7 G7 Y7 R2 R4 Y4")
    play(game, "pickup", "contract 1, R6, B6, G6, Y6, R7, B7, G7, Y7", "swap R10 1")
    assert moves(game) == {"add WILD=5 0", "add WILD=7 1", "add WILD=6 2", "add WILD=7 3"}


def test_a_last_card_that_fits_a_meld_is_added_and_an_empty_hand_does_not_go_out():
    game = deal("random-rummy", "R1 R1 B1 B1 G1 R2 R2 B2 B2 G2 G2 Y2", NOTHING[6:], then="Y2")
    play(game, "pickup, contract 3, R1, R1, B1, B1, G1, R2, R2, B2, B2, G2, add G2 1, add Y2 1")
    assert moves(game) == {"add Y2 1"}
    assert moves(play(game, "add Y2 1")) == {"end"}
    assert moves(play(game, "end")) == {"draw"}


def test_cards_in_hand_count_against_a_player_and_a_joker_set_aside_counts_minus_50():
    winner = "R1 R1 B1 B1 G1 R2 R2 B2 B2 G2 G2 JOKER"
    loser = "R3 R4 R5 R6 R7 R8 R9 R10 R11 R12 DRAW2 WILD"
    game = deal("random-rummy", winner, loser, then="Y9")
    play(game, "pickup, contract 3, R1, R1, B1, B1, G1, R2, R2, B2, B2, G2, add G2 1, discard Y9")
    assert last_round(game)["gains"] == [-50, 7 * 5 + 3 * 10 + 20 + 25]


def test_the_ready_arrangement_spares_a_wild_that_it_does_not_need():
    cards = "B1 B2 G2 G3 G3 G4 R8 G8 R11 Y11 Y12 WILD"
    game = play(deal("random-rummy", cards, "", then="B5"), "pickup", "contract 5")
    arrangement = game.view(0).to_dict()["suggestion"]
    assert sorted(arrangement) == ["B2", "G2", "G3", "G3", "G8", "R11", "R8", "Y11"]
