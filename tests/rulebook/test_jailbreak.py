from rulebook.stacking import deal, play, sizes, zone

# The dealer, who hunts first, is the last seat.
FIVE_MORE = "3C 4C 5C 6C 7C"


def test_one_seat_hunts_a_6_and_the_next_an_8_and_the_8_imprisons_both():
    game = play(deal("jailbreak", "", "", "", "", then="6C 8D"), "pass", "hunt", "hunt", "pass")
    assert sizes(game, "prison") == [1, 3, 1, 1]


def test_a_tie_is_broken_by_another_card_each():
    game = play(deal("jailbreak", "", "", then="9C 9D 3C 4C"), "hunt", "hunt")
    assert sizes(game, "prison") == [5, 1]


def test_a_black_king_stops_the_hunt_beats_a_red_king_and_brings_five_more():
    game = play(deal("jailbreak", "", "", "", then="KH KS"), "hunt", "hunt")
    assert sizes(game, "prison") == [8, 1, 1]


def thirteen_convicts_for_seat_1(then):
    game = deal("jailbreak", "", "", then=f"KS {FIVE_MORE} KC 3D 4D 5D 6D 7D {then}")
    play(game, "hunt", "pass, hunt")
    assert sizes(game, "prison") == [1, 13]
    return game


def test_an_inspector_who_finds_13_convicts_releases_7():
    game = play(thirteen_convicts_for_seat_1("9C AH"), "pass, pass", "hunt, hunt")
    assert sizes(game, "prison") == [3, 6]


def test_an_inspector_who_finds_exactly_12_does_nothing():
    game = deal("jailbreak", "", "", then=f"KS {FIVE_MORE} 3D 4D 5D 6D 8D 9C AH")
    play(game, "hunt", "hunt, hunt", "pass, pass", "hunt, hunt", "hunt, pass")
    assert sizes(game, "prison") == [1, 12]
    assert sizes(play(game, "hunt, hunt"), "prison") == [3, 12]


def test_an_inspector_fills_a_small_prison_to_12_from_the_others():
    game = play(thirteen_convicts_for_seat_1("AH"), "pass, hunt")
    assert sizes(game, "prison") == [12, 3]


def test_a_liberator_empties_the_prison_and_goes_to_the_one_that_was_smallest():
    game = thirteen_convicts_for_seat_1("JH")
    stock = zone(game, "stock")["size"]
    play(game, "hunt")
    assert (sizes(game, "prison"), zone(game, "stock")["size"]) == ([2, 0], stock - 1 + 13)


def test_the_game_ends_after_n_hunts_that_everyone_passed_and_a_2_counts_4():
    game = play(deal("jailbreak", "2C", "JH", "AD"), *["pass, pass, pass"] * 3)
    assert (game.scores, game.winners) == ([4, 3, 2], [0])
