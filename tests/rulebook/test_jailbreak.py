import random

from rulebook.stacking import deal, play, sizes, zone

import dozen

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
    assert (sizes(game, "prison"), zone(game, "stock")["size"]) == ([1, 0], stock - 1 + 13)
    assert zone(game, "stuck0")["cards"] == ["JH"]


def test_an_inspector_who_fills_a_prison_leaves_a_stuck_jack_where_he_is():
    game = play(deal("jailbreak", "", "", "", then="JH"), "hunt")
    inspector = game.rules.deck.numbers["AD"]
    game.table.stock.remove(inspector)
    game.table.stock.put(inspector)
    play(game, "pass, hunt")
    assert (sizes(game, "prison"), zone(game, "stuck0")["cards"]) == ([0, 3, 0], ["JH"])


def test_a_stuck_jack_counts_for_the_inspector_and_only_a_liberator_frees_him():
    rng, inspected, freed = random.Random(1), 0, 0
    for seed in range(40):
        game = dozen.new("jailbreak", 2, seed=seed)
        rules, t = game.rules, game.table
        while not game.is_over:
            before, since = (
                [rules.stuck(t, seat).cards() for seat in (0, 1)],
                game.view(0).log_length,
            )
            game.play("hunt" if rng.random() < 0.9 else "pass")
            notes = [(e["name"], e["seat"]) for e in game.view(0).log(since) if "name" in e]
            for seat in (0, 1):
                stayed = set(before[seat]) <= set(rules.stuck(t, seat).cards())
                assert stayed or ("liberator", seat) in notes
                freed += not stayed
                if before[seat] and notes[-2:-1] == [("inspector fills", seat)]:
                    assert rules.convicts(t, seat) == 12 or not rules.prison(t, 1 - seat).size
                    inspected += 1
    assert inspected and freed


def test_the_game_ends_after_n_hunts_that_everyone_passed_and_a_2_counts_4():
    game = play(deal("jailbreak", "2C", "JH", "AD"), *["pass, pass, pass"] * 3)
    assert (game.scores, game.winners) == ([4, 3, 2], [0])
