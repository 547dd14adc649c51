"""What a table says is true of this position: prompts, standings and a round's sums."""

import random
import re
from pathlib import Path

import pytest
from rulebook.stacking import deal, last_round, play

import dozen
from dozen.bots.driver import Driver
from dozen.testing import setups

EXAMPLES = sorted(Path(__file__).parents[2].glob("examples/*.toml"))
SETUPS = [(game.id, game.default_players, dict(game.quick)) for game in dozen.games()]
SETUPS += [(str(path), 3, {}) for path in EXAMPLES if "eights" in path.stem or "mau" in path.stem]
VARIANTS = Path(__file__).parents[1] / "gamefile" / "variants"
SETUPS += [(str(VARIANTS / f"{name}.toml"), 3, {}) for name in ("makao", "pesten", "black-jack")]
EVERY_SETUP = [(game.id, *setup) for game in dozen.games() for setup in setups(game)]
SWEEP = [*SETUPS, *(pytest.param(*setup, marks=pytest.mark.slow) for setup in EVERY_SETUP)]
MOVES = 1500 if dozen.COMPILED else 200

SUITS = {"club": "C", "diamond": "D", "heart": "H", "spade": "S"}
RANKS = {"ace": "A", "jack": "J", "queen": "Q", "king": "K", "joker": "JOKER"}
NAMED = re.compile(rf"\b(?:an?|another) (?:wild )?({'|'.join([*SUITS, *RANKS])}|\d+)\b")
ASKS_FOR_A_CARD = re.compile(r"^(Play|Capture|Go on|Add|Make a pair|Cover|Hit back)\b")


def positions(game, players, options):
    """Games one after another, half of them well played so that they get somewhere."""
    rng, made = random.Random(1), 0
    for seed in range(MOVES):
        state, bot = dozen.new(game, players, options, seed=seed), dozen.bot("smart", seed)
        while not state.is_over:
            yield state
            move = rng.choice(state.legal_moves()) if seed % 2 else None
            state.play(move or bot.choose(state.view(state.to_move)))
            made += 1
            if made == MOVES:
                return
        yield state


def cards_named(prompt, hand):
    found = set()
    for word in NAMED.findall(prompt):
        rank = RANKS.get(word, word)
        found |= {card for card in hand if rank in (card, card[:-1]) or card[-1] == SUITS.get(word)}
    return {card for card in found if not ("other than the 8" in prompt and card[0] == "8")}


@pytest.mark.parametrize(("game", "players", "options"), SWEEP, ids=str)
def test_no_prompt_names_a_card_that_is_then_refused(game, players, options):
    for state in positions(game, players, options):
        if state.is_over:
            continue
        view = state.view(state.to_move).to_dict()
        prompt = view["prompt"]
        usable = {card for choice in view["choices"] for card in choice["cards"]}
        named = cards_named(prompt, view["hand"]) if view["deck"] == "standard" else set()
        if ASKS_FOR_A_CARD.match(prompt) and view["hand"]:
            assert usable, prompt
            assert named <= usable or "as the last card allows" in prompt, (prompt, view["hand"])
        if prompt.startswith("You would need"):
            assert not usable, prompt
            assert not named or "as the last card allows" in prompt, (prompt, view["hand"])


def check_results(game, states):
    """Each game is checked as far as it was played."""
    rounds = []
    for state in {id(state): state for state in states}.values():
        view = state.view(None)
        rounds += [entry for entry in view.log() if entry["kind"] == "round"]
        if state.is_over and not state.cut_off:
            places = [standing["place"] for standing in view.to_dict()["standings"]]
            assert [seat for seat, place in enumerate(places) if place == 1] == state.winners
    assert rounds
    if game != "bitch":  # whose levels fall as it goes
        for entry in rounds:
            for seat, gain in enumerate(entry["gains"]):
                assert sum(c["points"] for c in entry["counts"] if c["seat"] == seat) == gain
            assert all(sum(c["worths"]) == c["points"] for c in entry["counts"] if c["cards"])


@pytest.mark.parametrize(("game", "players", "options"), SETUPS, ids=str)
def test_a_rounds_sums_come_to_its_gains_and_the_winners_come_first(game, players, options):
    whole = dozen.new(game, players, options, seed=0)  # `positions` may stop before any game ends
    driver = Driver([dozen.bot("smart", seat) for seat in range(players)], 0)
    while not whole.is_over:
        driver.step(whole)
    assert whole.winners
    check_results(game, [whole, *positions(game, players, options)])


@pytest.mark.slow
@pytest.mark.parametrize("game", dozen.games(), ids=lambda game: game.id)
def test_the_sums_and_the_winners_hold_in_other_setups(game):
    check_results(game.id, (state for each in setups(game) for state in positions(game.id, *each)))


@pytest.mark.parametrize(("game", "players", "options"), SWEEP, ids=str)
def test_a_call_is_offered_before_every_turn_that_owes_one(game, players, options):
    was_offered = True
    for state in positions(game, players, options):
        if state.owes_call is not None and state.moves_made:
            assert was_offered
        elif not state.is_over and state.rules.call >= 0:
            was_offered = state.view(state.to_move).to_dict()["may_owe_call"]


def test_a_call_is_not_offered_with_a_full_hand():
    assert not dozen.new("one-left", seed=1).view(0).to_dict()["may_owe_call"]


def test_one_left_does_not_ask_for_a_3_on_a_3():
    game = deal("one-left", "3C 9H", "", then="3H")
    assert game.view(0).to_dict()["prompt"] == "Play a heart or an ace."


def test_twelve_days_reports_only_a_gift_that_was_given():
    for options, words in (({}, "no gift to give"), ({"short": True}, "gave one up")):
        game = deal("twelve-days", " ".join(map(str, range(1, 13))), "", **options)
        assert words in last_round(play(game, "1-12", "pass"))["text"]


def test_rummy_ranks_by_contracts_before_points():
    game = dozen.new("random-rummy", 3, {"short": True}, seed=1)
    game.table.scores[:] = [200, 10, 35]
    for seat, completed in enumerate([0b111, 0b1, 0b111]):
        game.table[game.rules.completed + seat] = completed
    assert game.view(None).to_dict()["standings"] == [
        {
            "place": 2,
            "progress": "3 of 6 contracts",
            "repeats_score": False,
            "behind": "by 165 points",
        },
        {
            "place": 3,
            "progress": "1 of 6 contracts",
            "repeats_score": False,
            "behind": "by 2 contracts",
        },
        {"place": 1, "progress": "3 of 6 contracts", "repeats_score": False, "behind": ""},
    ]


def test_rose_mau_tells_each_trial_and_its_rules_only_at_the_end():
    game = dozen.new("rose-mau", 3, {"rounds": 2}, seed=5)
    assert game.view(0).to_dict()["prompt"] == "{2} is writing a secret rule."
    rng, trials, written = random.Random(2), 0, []
    while not game.is_over:
        seat, since = game.to_move, game.view(None).log_length
        move = rng.choice(game.legal_moves())
        written += [move] * move.startswith("rule ")
        card, _, pile = move.partition(" on ")
        tops = {zone["id"]: zone["cards"] for zone in game.view(None).to_dict()["zones"]}
        held = game.view(seat).hand
        game.play(move)
        entry = game.view(None).log(since)[0]
        if card in held:
            refused = "bad card" in [each.get("name") for each in game.view(None).log(since)]
            assert entry["trial"]["on"] == tops[f"pile{pile}"][-1]
            assert (entry["trial"]["card"], entry["trial"]["accepted"]) == (card, not refused)
            assert ("refused" in entry["text"]) == refused
            trials += 1
    rounds = [entry for entry in game.view(None).log() if entry["kind"] == "round"]
    assert trials > 20
    assert not any(each["revealed"] for each in rounds[:-1])
    revealed = [line["text"].partition(": ")[2] for line in rounds[-1]["revealed"]]
    assert {game.rules.moves[game.rules.numbers[move]].label for move in written} == set(revealed)
