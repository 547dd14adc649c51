"""Trick games from files: their keys, their pages and their mistakes."""

from pathlib import Path

import pytest
from gamefile.making import HEARTS, ROOT, game, legal, play, stacked

import dozen
from dozen.gamefile.form import mistake_answer
from dozen.gamefile.language.mistakes import Mistake
from dozen.rulebook.pages import rules_page


def trick(hands, then="", **sections):
    sections["deal"] = {"cards": len(hands[0].split())}
    made = game(family="tricks", players={"min": len(hands), "max": len(hands)}, **sections)
    return stacked(made, hands, then)


@pytest.mark.parametrize(
    ("order", "scores"), [("", [1, 0, 0]), ("A to K", [0, 0, 1]), ("2-9, J to A, 10", [0, 1, 0])]
)
def test_the_order_of_ranks(order, scores):
    assert play(trick(["AH", "10H", "KH"], tricks={"order": order}), "AH, 10H, KH").scores == scores


def test_the_highest_bidder_names_trumps_and_a_miss_costs_each_trick():
    bids = {"take": "exactly", "made": 5, "lost_per_trick_off": 3}
    state = trick(["AH", "2C"], tricks={"trumps": "named"}, bids=bids, score={"per_trick": 0})
    assert play(state, "bid 0, bid 1, suit H, AH, 2C").scores == [-3, -3]


@pytest.mark.parametrize(("follow", "moves"), [("suit", "2S, 3D"), ("suit, else trump", "2S")])
def test_following(follow, moves):
    state = trick(["AH 2H", "2S 3D"], "KS", tricks={"follow": follow, "trumps": "turned up"})
    assert legal(play(state, "AH")) == moves


def test_partners_need_an_even_table():
    made = game(family="tricks", players={"min": 3, "max": 8, "partners": True})
    with pytest.raises(dozen.BadSetup, match="for 4, 6 or 8 players, not 5"):
        dozen.new(made, 5)


def test_a_game_has_a_round_for_each_size_of_hand():
    assert dozen.new(ROOT / "examples" / "oh-hell.toml").view(0).to_dict()["rounds"] == 13


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("hearts", "Don't play hearts or the queen of spades on the first trick."),
        ("hearts", "Whoever holds the two of clubs leads it"),
        ("spades", "10 points for each trick bid plus 1 point for each extra trick"),
        ("oh-hell", "Have the most points after 13 rounds."),
        ("whist", "**Each trick** beyond the first 6 scores 1 point."),
    ],
)
def test_the_page_is_written_from_the_file(name, words):
    assert words in rules_page(dozen.game(ROOT / "examples" / f"{name}.toml"))


def test_the_page_follows_the_table():
    hearts = dozen.game(HEARTS)
    page = rules_page(hearts, hearts.setup(4, {"rounds": 2}))
    assert "after 2 rounds, or when someone reaches 100. *(house rule)*" in page


@pytest.mark.parametrize(
    ("sections", "said"),
    [
        ({"tricks": {"trumps": "fixed"}}, 'Set tricks.trump_suit to "spades" or set tricks.trumps'),
        ({"tricks": {"trump_suit": "clubs"}}, 'means nothing while tricks.trumps is "none"'),
        ({"tricks": {"follow": "suit, else trump"}}, "It asks for a trump"),
        ({"tricks": {"order": "7 to A"}}, "no place for the twos, threes"),
        ({"tricks": {"order": "2 to A, 5"}}, "has the fives twice"),
        ({"tricks": {"order": "KH"}}, "'KH' is no rank"),
        ({"players": {"max": 3, "partners": True}}, "Set players.max to 4 or"),
        ({"pass": {"cards": 2, "to": "across"}}, "With 3 players nobody sits across"),
        ({"pass": {"cards": 2, "to": "lfet"}}, "Did you mean 'left'?"),
        ({"pass": {"cards": 5}, "deal": {"cards": 4}}, "A hand has only 4 cards"),
        ({"deal": {"by_round": "13 to 1"}}, "takes 65, but the deck has 52"),
        ({"deal": {"by_round": "seven"}}, "as in 5, 6, 8 or 1 to 7"),
        ({"bids": {"made": 10}}, 'Set bids.take to "at least" or set bids.made to 0.'),
        ({"bids": {"take": "exactly"}}, "A bid would be worth nothing"),
        ({"score": {"per_trick": 0}}, "Nothing scores"),
        ({"score": {"moon": True}}, "No card is worth points"),
        ({"lead": {"first": "jokers"}}, "The deck has no jokers"),
        ({"cards": {"8": "wild"}}, 'Only a game with family = "eights" has this key'),
        ({"family": "eights", "bids": {}}, 'Only a game with family = "tricks" has this key'),
        ({"family": "trick"}, "Did you mean 'tricks'?"),
    ],
)
def test_a_contradiction_is_refused_in_plain_words(sections, said):
    with pytest.raises(Mistake) as caught:
        game(**{"family": "tricks"} | sections)
    assert said in str(caught.value)


def told(definition):
    with pytest.raises(Mistake) as caught:
        game(**definition)
    answer = mistake_answer(caught.value, definition)
    return answer["said"], [cure["label"] for cure in answer["cures"]]


def test_a_mistake_can_be_told_in_the_forms_labels():
    assert told({"family": "tricks", "bids": {"hook": True, "take": "no"}}) == (
        "It means nothing while “Bid to take” is “no”.",
        ["Switch off “Someone must fail”"],  # bids alone would be worth nothing, so are not offered
    )
    assert told({"cards": {"2": "pick up 2, again"}})[1] == [
        "Take 'again' out of the line “2”",
        "Take 'pick up 2' out of the line “2”",
    ]


def test_a_cure_that_would_be_refused_is_not_offered():
    deal = {"cards": 30, "decks": 4}
    assert told({"deal": deal, "players": {"min": 8, "max": 10}})[1] == ["Set “Cards each” to 20"]


def test_the_losing_side_of_two_comes_second():
    state = dozen.new(Path(__file__).parents[2] / "examples" / "whist.toml", seed=1)
    while not state.is_over:
        state.play(state.legal_moves()[0])
    assert sorted(each["place"] for each in state.view(0).to_dict()["standings"]) == [1, 1, 2, 2]
