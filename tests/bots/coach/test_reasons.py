"""Every claim in a reason is checked against the position."""

import random

import pytest
from bots.coach.claims import check
from bots.coach.facts import Case
from bots.test_search import Nim, Plain
from rulebook.stacking import deal

import dozen
from dozen.bots.batches import whole_batch
from dozen.bots.coach import hint
from dozen.bots.coach.reasons.sentences import points_of
from dozen.bots.coach.turns import Turn
from dozen.gamefile.examples import example_files
from dozen.testing import setups

GAMES = [*dozen.games(), dozen.game(example_files()[0].with_name("mau-mau.toml"))]
each_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)


def check_positions(game, players, options, seed, moves, hinted):
    """Hints, and all that could be said for the smart and the random bot's turns."""
    state, rng, made = dozen.new(game, players, options, seed), random.Random(seed), []
    bots = [dozen.bot("smart", seed), dozen.bot("random", seed)]
    while not state.is_over and state.moves_made < moves:
        eager = [each for each in range(state.players) if bots[0].react(state.view(each))]
        seat = rng.choice(eager or [state.to_move])
        view, turns = state.view(seat), []
        if eager or rng.random() < hinted:
            advice = hint(view, seed, iterations=4)
            why = advice.why.removeprefix("If it is your turn, ")
            assert len(advice.why) <= 110
            assert not advice.next_best or sorted(advice.next_best) != sorted(advice.moves)
            made += check(Case(state, seat, advice.moves), why)
            turns.append(advice.moves)
        for bot in [] if eager else bots:
            turns.append(whole_batch(view, bot.choose(view), bot.choose))
            case = Case(state, seat, turns[-1])
            for point in points_of(Turn(view, turns[-1])):
                made += check(case, f"{point.words}.")
        turn = turns[0] if rng.random() < 0.85 else turns[-1]
        state.play_batch(turn if rng.random() < 0.8 else turn[:1], seat)  # hints come mid-turn too
    return made


@each_game
def test_reasons_are_true(game):
    made = check_positions(game, None, game.quick, 1, 90, hinted=0.2)
    assert len(set(made)) >= 5


@pytest.mark.slow
@each_game
def test_reasons_are_true_at_every_table(game):
    for seed, (players, options) in enumerate(setups(game)):
        assert check_positions(game, players, options, seed, 120, hinted=0.1)


def test_an_untrue_claim_is_noticed():
    state = deal("zodiac", "9S 9D 10D 8C 2H 4H KC", "2C", then="3S")
    case = Case(state, 0, ["9S", "9D", "10D", "done"])
    assert check(case, "Sheds three cards, and keeps your wild 8 for the end.")
    for untrue in ("Sheds two cards.", "Sheds three cards, and goes up.", "Makes {1} miss a turn."):
        with pytest.raises(AssertionError):
            check(case, untrue)


def test_a_reason_says_what_a_turn_sheds_and_keeps():
    state = deal("zodiac", "9S 9D 10D 8C 2H 4H KC", "2C", then="3S")
    advice = hint(state.view(0), iterations=60)
    assert advice.why.startswith("Sheds three cards, and keeps your wild 8 for the end")
    assert advice.cards == ["9S", "9D", "10D"]


class Greed(Nim):
    """Take one point or two, until somebody has nine."""

    def play(self, t, seat, move):
        t.scores[seat] += move + 1
        if t.scores[seat] >= 9:
            t.finish(1 << seat)
        else:
            t.next_turn(t.left(seat))


@pytest.mark.parametrize(
    ("rules", "claim"), [(Nim, "trial games"), (Greed, "your score"), (Plain, "wins the game")]
)
def test_an_unknown_game_gets_the_general_form(rules, claim):
    game = dozen.Game("own", "Own", "", "", range(2, 3), 2, rules)
    assert any(claim in made for made in check_positions(game, 2, {}, 0, 200, 1))


def test_a_hinted_secret_rule_cannot_be_guessed():
    state = dozen.new("rose-mau", seed=1)
    view = state.view(state.to_move)
    assert len({hint(view, iterations=1).moves[-1] for _ in range(8)}) > 1
