import json

import pytest
from bots.test_search import Nim
from rulebook.stacking import deal

import dozen
from dozen.bots.coach import hint, judge, review, reviews
from dozen.bots.coach.reviews import reviews_so_far
from dozen.bots.driver import Driver

GAMES = [game.id for game in dozen.games()]


@pytest.mark.parametrize("game", dozen.games(), ids=GAMES)
def test_hints_can_be_played_as_they_stand(game):
    state = dozen.new(game, options={**game.quick, "max_moves": 30}, seed=4)
    while not state.is_over:
        advice = hint(state.view(state.to_move), seed=1, iterations=6)
        assert json.loads(json.dumps(advice.to_dict()))["text"].endswith(".")
        assert advice.gain is None or 0 <= advice.gain <= 1
        assert sorted(advice.next_best) != sorted(advice.moves)
        if advice.next_best:
            state.clone().play_batch(advice.next_best)
        state.play_batch(advice.moves)


def test_a_hint_is_a_whole_turn_with_its_gain():
    state = deal("zodiac", "9S 9D 10D JD JH QH KH", "2C 4D 2H 8S KC AD 8H", then="3S", target=0)
    advice = hint(state.view(0), seed=1, iterations=200)
    assert advice.moves == ["9S", "9D", "10D", "JD", "JH", "QH", "KH"]
    assert advice.next_best[0] == "9S"
    assert advice.gain > 0.05
    assert f"{100 * advice.gain:.1f}%" in advice.text


def test_there_is_no_hint_without_a_move():
    state = dozen.new("twelve", seed=1)
    with pytest.raises(dozen.IllegalMove, match="not this seat's turn"):
        hint(state.view(0))


def test_a_review_finds_a_win_thrown_away():
    state = deal("zodiac", "9S 9D 10D JD JH QH KH", "2C 4D 2H 8S KC AD 8H", then="3S", target=0)
    state.play_batch(["9S", "done"])
    Driver([dozen.bot("smart", 1)] * 2, 0).run(state)
    found = review(state.record().to_dict(), 0, iterations=200)
    worst = found.costliest[0]
    assert (worst.move, worst.played, worst.better[0], worst.better[-1]) == (
        1,
        ["done"],
        "9D",
        "KH",
    )
    assert worst.why == "Goes out."
    assert worst.text.startswith("{0} chose “Done”. Better was “Play 9♦, 10♦")
    assert found.chances[0].chance == 1
    assert worst.cost == pytest.approx(1 - found.chances[1].chance, abs=0.1)
    assert found.chances[-1].chance == (state.winners == [0])


@pytest.mark.parametrize("game", dozen.games(), ids=GAMES)
def test_a_review_of_any_game(game):
    state = dozen.new(game, options={**game.quick, "max_moves": 24}, seed=2)
    Driver([dozen.bot("random", seat) for seat in range(state.players)], 0).run(state)
    record = state.record()
    found = review(record, 1, iterations=8).to_dict()
    numbers = [point["move"] for point in found["chances"]]
    assert numbers == sorted(set(numbers)) != []
    assert (found["examined"], found["next"]) == (found["decisions"], None)
    assert all(0 <= point["chance"] <= 1 for point in found["chances"])
    costs = [mistake["cost"] for mistake in found["costliest"]]
    assert costs == sorted(costs, reverse=True)[:3]
    for mistake in found["costliest"]:
        assert record.moves[mistake["move"]] == (1, mistake["played"][0])
        assert mistake["better"][0] != mistake["played"][0]


def test_a_review_does_not_know_the_hidden_cards():
    reviews = []
    for rival in ("2C 4D 2H 8S KC AD 8H", "AC AH AS QS 8C 8D 5C"):
        state = deal("zodiac", "9S 9D 10D JD 4H QH KH", rival, then="3S")
        state.play_batch(["9S", "done"])
        reviews.append(review(state.record(), 0, iterations=50))
    assert reviews[0] == reviews[1]
    assert len(reviews[0].chances) == 2


@pytest.mark.parametrize("seat", [None, 4, "0"])
def test_a_review_needs_a_seat(seat):
    with pytest.raises(dozen.BadSetup):
        review(dozen.new("twelve", seed=1).record(), seat)


def played_out(game, seed, advise, **options):
    """Seat 0 follows `advise`, and the others are smart."""
    state = dozen.new(game, options=options, seed=seed)
    driver = Driver([None] + [dozen.bot("smart", seed)] * (state.players - 1), seed)
    while not driver.run(state).is_over:
        state.play_batch(advise(state.view(0)), 0)
    return state.record()


def at_random(view):
    return [dozen.bot("random", view.table.moves).choose(view)]


def test_a_review_in_pieces_finds_what_a_whole_one_does():
    record = played_out("zodiac", 3, at_random, target=0, max_moves=60)
    whole = list(reviews_so_far(record, 0, iterations=10))[-1]
    assert review(record, 0, iterations=10) == whole
    pieces = [next(reviews_so_far(record, 0, 0, 10, start)) for start in range(whole.decisions)]
    assert [piece.next for piece in pieces] == [*range(1, whole.decisions), None]
    assert (
        sorted((c for piece in pieces for c in piece.chances), key=lambda c: c.move)
        == whole.chances
    )
    costly = [move for piece in pieces for move in piece.costliest]
    assert sorted(costly, key=lambda move: (-move.cost, move.move))[:3] == whole.costliest


def test_the_review_of_a_very_long_game_ends(monkeypatch):
    record = played_out("zodiac", 3, at_random, max_moves=150)
    monkeypatch.setattr(reviews, "_TURNS_TIMES_MOVES", 4 * 150)
    monkeypatch.setattr(reviews, "FEWEST_TURNS", 2)
    found = review(record, 0, iterations=2)
    assert (found.examined, found.planned, found.next) == (4, 4, None)
    assert found.decisions > 12
    assert found.chances[-1].move - found.chances[0].move > 75
    assert review(record, 0, iterations=2, start=3).next is None


def test_a_seat_that_never_stops_moving_is_reviewed_in_parts():
    class Patience(Nim):
        def play(self, t, seat, move):
            t.next_turn(seat)

    game = dozen.Game("patience", "Patience", "", "", range(2, 3), 2, Patience)
    state = dozen.new(game, options={"max_moves": 300}, seed=1)
    Driver([dozen.bot("random", 1)] * 2, 0).run(state)
    assert next(reviews_so_far(state.record(), 0, iterations=2)).decisions == 30


def test_a_review_with_no_time_examines_a_turn_and_says_so():
    found = review(played_out("twelve", 1, at_random, rounds=1), 0, seconds=1e-9)
    assert (found.examined, found.next, bool(found.chances)) == (1, 1, True)
    assert found.decisions > 1


@pytest.mark.parametrize("game", ["one-left", "zodiac", "twelve-days"])
def test_following_hints_is_praised_and_never_blamed(game):
    record = played_out(game, 2, lambda view: hint(view, iterations=8).moves, max_moves=40)
    found = review(record, 0, iterations=8)
    assert not found.costliest
    assert record.moves[found.best.move] == (0, found.best.played[0])
    assert "you" not in found.best.why.lower()


def test_a_hint_asked_twice_is_the_same():
    state = dozen.new("twelve-days", seed=1)
    assert hint(state.view(state.to_move)) == hint(state.view(state.to_move))


@pytest.mark.parametrize("start", [-1, 1, "0", None])
def test_a_review_starts_within_the_game(start):
    with pytest.raises(dozen.BadSetup, match="start is"):
        review(dozen.new("twelve", seed=1).record(), 0, start=start)


def test_only_the_start_of_a_long_turn_is_searched(monkeypatch):
    state = deal("zodiac", "9S 9D 10D JD JH QH KH", "2C", then="3S", target=0)
    searched, race = set(), judge.Race

    def watched(view, *rest):
        searched.add(view.table.moves)
        return race(view, *rest)

    monkeypatch.setattr(judge, "Race", watched)
    assert len(hint(state.view(0), iterations=8).moves) == 7
    assert max(searched) == judge.SEARCHED_MOVES - 1
