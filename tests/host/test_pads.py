"""The score pad, held to the engine's own games."""

import pytest

import dozen
from dozen.engine.errors import BadSetup

WITH_PADS = [game for game in dozen.games() if game.pad]


def pad(house, game, players, rounds, /, **options):
    return house.ask("games/{game}/pad", game=game, players=players, rounds=rounds, options=options)


def as_entered(result, view, made):
    """What people would enter: from a round's summary, and the table just before its last move."""
    seats = [{} for _ in result["gains"]]
    game = view["game"]
    for seat, own in enumerate(seats):
        counts = [count for count in result["counts"] if count["holder"] == seat]
        shown = [(count["text"], name) for count in counts for name in count["cards"]]
        own["hand"] = [name for text, name in shown if "hand" in text]
        if game in ("twelve", "twelve-days"):
            own["hand"] = result["cards_left"][seat]
        if game == "twelve":
            own["captured"] = result["gains"][seat] + own["hand"]
        if game == "random-rummy":
            own["joker"] = any("aside" in text for text, _ in shown)
            done = {n for n, row in enumerate(view["sheet"]["rows"]) if seat in row["seats"]}
            own["contracts"], made[seat] = sorted(done - made.get(seat, set())), done
    return {"winner": result["winner"], "seats": seats}


@pytest.mark.parametrize("game", WITH_PADS, ids=lambda game: game.id)
def test_the_pad_agrees_with_the_engine_on_a_whole_game(house, game):
    options = {} if game.id == "advanced-switch" else game.quick  # for several rounds
    state = dozen.new(game.id, players=3, options=options, seed=5)
    bot, rounds, made, results = dozen.bot("smart", seed=5), [], {}, []
    while not state.is_over:
        state.play(bot.choose(state.view(state.to_move)))
        if len(state.table.log.rounds) > len(rounds):
            view = state.view(None)
            results = [entry for entry in view.log() if entry["kind"] == "round"]
            rounds.append(as_entered(results[-1], view.to_dict(), made))
    sums, end = pad(house, game.id, 3, rounds, **options), state.view(None).to_dict()
    assert len(rounds) > 1
    assert [each["gains"] for each in sums["rounds"]] == [each["gains"] for each in results]
    for key in ("scores", "winners", "is_over", "standings", "sheet"):
        assert sums[key] == end[key], key
    before = pad(house, game.id, 3, rounds[:-1], **options)
    assert not before["is_over"]
    assert before["last_round"] == end["rounds"]
    assert pad(house, game.id, 3, rounds + rounds[:1], **options) == sums


@pytest.mark.parametrize(
    ("game", "entered", "reason"),
    [
        ("zodiac", {"seats": [{}, {}]}, "Round 1: Who won"),
        ("zodiac", {"winner": 0, "seats": [{}]}, "each of the 2 players"),
        ("zodiac", {"winner": 0, "seats": [{}, {"hand": ["7H"] * 9}]}, "7♥ is entered too often"),
        ("zodiac", {"winner": 0, "seats": [{}, {"hand": [[]]}]}, "a list of its cards"),
        ("twelve", {"seats": [{"captured": 40}, {"captured": 13}]}, "than the 52"),
        ("twelve", {"seats": [{"hand": -1}, {}]}, "a whole number"),
        ("twelve-days", {"winner": 0, "seats": [{}, {}]}, "everyone else has some"),
        ("random-rummy", {"seats": [{"contracts": [2, 12]}, {}]}, "from 0 to 11"),
        ("random-rummy", {"seats": [{"joker": True}, {"hand": ["JOKER"]}]}, "only 1"),
        ("zodiac", {"winner": 0, "seats": [{}, {}]}, "one player goes out"),
        ("zodiac", {"winner": 0, "seats": [{"hand": ["7H"]}, {}]}, "winner can't have more"),
        ("crazy-pairs", {"winner": 0, "seats": [{"hand": ["7H"]}, {"hand": ["8H"]}]}, "to go out"),
        ("advanced-switch", {"seats": [{}, {}]}, "one player goes out"),
        ("twelve", {"seats": [{}, {}]}, "enter the cards"),
        ("twelve", {"seats": [{"captured": 1}, {"hand": 2}]}, "just one card"),
        ("twelve", {"seats": [{"captured": 9, "hand": 0}, {}]}, "one player goes out"),
        ("random-rummy", {"seats": [{}, {"hand": ["R5"]}]}, "without making a contract"),
        ("jailbreak", {}, "no score pad"),
    ],
)
def test_what_could_not_have_happened_is_refused(house, game, entered, reason):
    with pytest.raises(BadSetup, match=reason):
        pad(house, game, 2, [entered])


def test_a_contract_is_made_once(house):
    with pytest.raises(BadSetup, match="Round 2: player 1 has made"):
        pad(house, "random-rummy", 2, [{"seats": [{"contracts": [3]}, {"hand": ["R5"]}]}] * 2)


def test_a_round_that_an_earlier_release_took_is_still_scored(house):
    rounds = [{"winner": 0, "seats": [{"hand": ["2H"]}, {"hand": ["7H"]}]}]
    sums = house.ask("games/{game}/pad", game="zodiac", players=2, rounds=rounds, trusted=[0])
    assert sums["scores"] == [7, 0]
