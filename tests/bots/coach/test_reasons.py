"""Every sentence of a reason is checked by playing the whole turn on the true game."""

import random
import re
from dataclasses import replace

import pytest
from bots.coach.claims import check, check_label
from bots.coach.facts import Case
from bots.test_search import Nim, Plain
from gamefile.guide import REASONS, TRUMPS
from rulebook.stacking import deal, play

import dozen
from dozen.bots.batches import whole_batch
from dozen.bots.coach import deed, fewer, hint, label, more, review, threat
from dozen.bots.coach.explain import Account
from dozen.bots.coach.judge import Margin
from dozen.bots.coach.turns import Turn
from dozen.gamefile.examples import example_files
from dozen.testing import setups

FILES = ["mau-mau", "hearts", "oh-hell", "spades"]
GAMES = [
    *dozen.games(),
    *[dozen.game(file) for file in example_files() if file.stem in FILES],
]
each_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)


def check_positions(game, players, options, seed, moves, hinted):
    """Hints, and what a review would say of the smart and the random bot's turns side by side."""
    state, rng, made = dozen.new(game, players, options, seed), random.Random(seed), []
    bots = [dozen.bot("smart", seed), dozen.bot("random", seed)]
    while not state.is_over and state.moves_made < moves:
        eager = [each for each in range(state.players) if bots[0].react(state.view(each))]
        seat = rng.choice(eager or [state.to_move])
        view, turns = state.view(seat), []
        if eager or rng.random() < hinted:
            advice = hint(view, seed, iterations=4)
            assert len(advice.why) <= 200
            assert not advice.next_best or sorted(advice.next_best) != sorted(advice.moves)
            case = Case(state, seat, advice.moves, advice.next_best)
            made += check(case, advice.why)
            check_label(case, advice.label)
            turns.append(advice.moves)
        if not eager:
            turns += [whole_batch(view, bot.choose(view), bot.choose) for bot in bots]
            made += check_pair(state, seat, *turns[-2:])
        turn = turns[0] if rng.random() < 0.85 else turns[-1]
        state.play_batch(turn if rng.random() < 0.8 else turn[:1], seat)  # hints come mid-turn too
    return made


def check_pair(state, seat, one, other):
    state = state.clone()
    while one[1:] and other[1:] and one[0] == other[0]:  # a review begins where two turns part
        state.play(one[0], seat)
        one, other = one[1:], other[1:]
    first, second = (Account(Turn(state.view(seat), moves)) for moves in (one, other))
    if first.turn.is_like(second.turn):
        return []
    case, margin = Case(state, seat, one, other), Margin(0, 1, 1)
    made = check(case, first.reason(second, margin))
    check_label(case, first.label)
    case.rival.rival = case
    return made + check(case.rival, second.reason(first, margin))


@each_game
def test_reasons_are_true_and_tell_a_turn_from_the_next_best(game):
    made = check_positions(game, None, game.quick, 1, 70, hinted=0.15)
    assert len(set(made)) >= 4


@pytest.mark.slow
@each_game
def test_reasons_are_true_at_every_table(game):
    for seed, (players, options) in enumerate(setups(game)):
        shares = 0.05, 1  # a game of a few moves may meet no hint by chance
        assert any(check_positions(game, players, options, seed, 100, it) for it in shares)


def zodiac():
    return deal("zodiac", "9S 9D 10D 8C 2H 4H KC", "2C", then="3S")


@pytest.mark.parametrize(
    ("why", "fault"),
    [
        ("Sheds 2 cards, where the next best sheds 1.", "Untrue"),
        ("Sheds 3 cards, where the next best sheds 2.", "Untrue"),
        ("Makes {1} miss a turn.", "Untrue"),
        ("Goes up.", "Nothing checks"),
        ("Keeps a wild card (8♣) for later.", "as true of the next best"),
    ],
)
def test_a_bad_reason_is_noticed(why, fault):
    case = Case(zodiac(), 0, ["9S", "9D", "10D", "done"], ["9S", "done"])
    assert check(case, "Sheds 3 cards, where the next best sheds 1.")
    with pytest.raises(AssertionError, match=fault):
        check(case, why)


def test_a_reason_says_only_what_the_next_best_lacks():
    view = zodiac().view(0)
    best = Account(Turn(view, ["9S", "9D", "10D", "done"]))
    shorter, wild = Turn(view, ["9S", "9D", "done"]), Turn(view, ["8C", "suit H"])
    assert best.reason(Account(shorter), None) == "Sheds 3 cards, where the next best sheds 2."
    assert "Keeps a wild card (8♣) for later." in best.reason(Account(wild), None)
    assert hint(view, iterations=60).cards == ["9S", "9D", "10D"]


def test_moves_that_are_as_good_as_each_other_are_said_to_be():
    state = deal("twelve", "4C 4D 9H 9S 3C", "2C", then="8H")
    advice = hint(state.view(0), iterations=120)
    assert {advice.moves[0], advice.next_best[0]} == {"4C", "4D"}
    assert advice.why.endswith("” looks about as good.")
    assert "is about as good as" in advice.text


@pytest.mark.parametrize(
    ("margin", "verdict"),
    [
        (Margin(0.2, 0.05, 80), "Did better than “Play 4♦” in trial games."),
        (Margin(0.2, 0.15, 80), "Did better than “Play 4♦” in trial games, but perhaps by luck."),
        (Margin(0.01, 0.05, 80), "It is a close choice, and “Play 4♦” looks about as good."),
    ],
)
def test_with_nothing_to_tell_two_turns_apart_the_trial_games_decide(margin, verdict):
    view = deal("twelve", "4C 4D 9H 9S 3C", "2C", then="KH").view(0)
    one, other = (Account(Turn(view, [move])) for move in ("4C", "4D"))
    assert one.reason(other, margin) == verdict


def test_a_threat_is_named():
    state = deal("zodiac", "9S 9D 10D JD JH QH KH", "AH 2C 4D 6D 8S KC 5C", then="3S")
    play(state, "9S, 9D, 10D, JD, JH, QH, done")
    assert hint(state.view(1), iterations=8).why.startswith("Watch {0}, with 1 card left. ")


def test_taking_a_discard_is_explained_by_the_whole_turn():
    hand = "R1 B1 G1 R7 B7 G7 Y7 R7 B7 G7 Y7 B12"
    state = deal("random-rummy", hand, "R2", then="Y1", short=True)
    moves = ["pickup", "contract 1", "R1", "B1", "G1", "Y1", "R7", "B7", "G7", "Y7"]
    moves += [f"add {card} 1" for card in ("R7", "B7", "G7", "Y7")] + ["discard B12"]
    best, rival = (Account(Turn(state.view(0), each)) for each in (moves, ["draw"]))
    assert best.label == (
        "Take yellow 1, lay down two sets of 4 (1s, 7s), "
        "add red 7, blue 7, green 7 and yellow 7 to the 7s, discard blue 12"
    )
    why = best.reason(rival, None)
    assert why == "Lays down two sets of 4, and goes out."
    case = Case(state, 0, moves, ["draw"])
    assert check(case, why)
    with pytest.raises(AssertionError, match="Untrue"):
        check(case, "Yellow 1 brings the hand within 7 cards of two sets of 4.")


@pytest.mark.parametrize("game", ["twelve-days", "oh-hell"])
def test_a_reviews_reasons_are_true_too(game):
    state = dozen.new(next(each for each in GAMES if each.id.endswith(game)), seed=2)
    states, bot = [], dozen.bot("random", 1)
    while state.moves_made < 30:
        states.append(state.clone())
        state.play(bot.choose(state.view(state.to_move)))
    found = [m for s in range(2) for m in review(state.record(), s, iterations=24).costliest]
    assert found
    for mistake in found:
        before = states[mistake.move]
        case = Case(before, before.to_move, mistake.better, mistake.played)
        check(case, mistake.why)
        check_label(case, mistake.text.partition("Better was “")[2])


class Greed(Nim):
    """Take one point or two, until somebody has nine."""

    def play(self, t, seat, move):
        t.scores[seat] += move + 1
        if t.scores[seat] >= 9:
            t.finish(1 << seat)
        else:
            t.next_turn(t.left(seat))


def own_game(rules, **fields):
    return dozen.Game("own", "Own", "", "", range(2, 3), 2, rules, **fields)


@pytest.mark.parametrize(
    ("rules", "claim"), [(Nim, "OTHER"), (Greed, "the score"), (Plain, "Wins the game")]
)
def test_a_game_that_brings_no_reasons_gets_general_ones(rules, claim):
    assert any(claim in made for made in check_positions(own_game(rules), 2, {}, 0, 200, 1))


def test_a_game_brings_its_own_reasons():
    def reasons(turn):
        taken = turn.numbers[0] + 1
        yield label(f"Grab {taken}")
        yield threat("Nine is near.")
        yield "Takes something."
        yield fewer("modesty", taken, "Is modest.")
        yield more("taken", taken, "Takes {n}, not {other}.")
        yield deed("Ends the turn.")

    view = dozen.new(own_game(Greed, reasons=reasons), seed=1).view(0)
    advice = hint(view, iterations=40)
    assert (advice.label, advice.why) == ("Grab 2", "Nine is near. Takes 2, not 1. Ends the turn.")
    bold, modest = (Account(Turn(view, [move])) for move in advice.moves + advice.next_best)
    assert modest.reason(bold, None) == "Nine is near. Is modest. Ends the turn."


def test_the_guides_reasons_work():
    state, said = dozen.new(replace(TRUMPS, reasons=REASONS), seed=1), ""
    while state.moves_made < 20:
        advice = hint(state.view(state.to_move), iterations=4)
        state.play_batch(advice.moves)
        said += advice.why
    assert "Takes the trick." in said
    assert re.search(r"Keeps \d of the trumps, not \d", said)


def test_reasons_of_the_wrong_kind_are_refused():
    game = replace(own_game(Greed), reasons=lambda turn: [3])
    with pytest.raises(dozen.BadSetup, match="yield sentences"):
        hint(dozen.new(game, seed=1).view(0), iterations=2)


def test_a_hinted_secret_rule_cannot_be_guessed():
    state = dozen.new("rose-mau", seed=1)
    view = state.view(state.to_move)
    assert len({hint(view, iterations=1).moves[-1] for _ in range(8)}) > 1
