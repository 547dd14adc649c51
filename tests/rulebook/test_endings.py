"""How games end: the quick ones properly, and every one with its reason."""

import random
from statistics import median

import pytest
from rulebook.stacking import deal, last_round, play, sizes

import dozen
from dozen.bots.driver import Driver


def played(game, players, options, seed, bot="smart"):
    state = dozen.new(game, players, options, seed=seed)
    return Driver([dozen.bot(bot, seed + seat) for seat in range(state.players)], seed).run(state)


def quick(game, players, seed, bot="smart"):
    return played(game, players, dozen.game(game).quick, seed, bot)


def rounds(state):
    return [entry for entry in state.view(None).log() if entry["kind"] == "round"]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_quick_damn_is_won_by_the_one_who_went_out(players):
    games = [quick("damn", players, seed) for seed in range(7)]
    for game in games:
        assert game.winners == [seat for seat, left in enumerate(game.scores) if not left]
        assert last_round(game)["text"].startswith(f"{{{game.winners[0]}}} went out first.")
    assert 60 < median(game.table.turns for game in games) < 300


def test_a_miss_in_short_damn_costs_three_cards_and_nobody_draws_from_the_stock():
    hands = "KC KD KH KS QC QD QH QS 5C 7C 2C 2D", "JC JD JH JS 10C 10D 10H 10S 6D 8D 2H 2S"
    game = play(deal("damn", *hands, then="4C", short=True), "5C", "6D", "7C", "8D")
    assert (sizes(game, "support"), game.table.stock.size) == ([2, 2], 27)
    play(game, "flip")
    assert (sizes(game, "support"), game.table.stock.size, game.table.pile.size) == ([4, 2], 30, 0)


def test_damn_at_its_turn_limit_says_so_and_counts_the_cards():
    game = played("damn", 2, {"turns": 31}, 1)
    ending, (first, second) = last_round(game), game.scores
    assert ending["text"] == (
        f"Play stopped at the limit of 31 turns. {{{1 - game.winners[0]}}} had the most cards, "
        f"and lost. {{0}} had {first} cards left and {{1}} had {second}."
    )
    assert sum(count["points"] for count in ending["counts"] if count["seat"] == 0) == first


@pytest.mark.parametrize("players", [4, 10])
def test_quick_stalin_goes_to_the_first_to_win_three_deals_and_the_deal_moves_left(players):
    for seed in range(3):
        game = quick("stalin", players, seed)
        won = [entry["winner"] for entry in rounds(game)]
        assert game.scores == [won.count(seat) for seat in range(players)]
        assert (game.winners, sorted(game.scores)[-2] < 3, max(game.scores)) == (won[-1:], True, 3)
        assert game.table.dealer == (len(won) - 2) % players
        assert last_round(game)["text"].endswith("That made 3 deals won, enough for the match.")


@pytest.mark.parametrize("players", [2, 3, 5])
def test_in_quick_rose_mau_everyone_writes_a_rule_and_one_wins(players):
    game = quick("rose-mau", players, 1, "random")
    writers = [seat for seat, move in game.record().moves if move.startswith("rule ")]
    planned = writers[: game.rules.rounds]
    assert {planned.count(seat) for seat in range(players)} == {len(planned) // players}
    assert len(game.winners) == 1


def test_rose_mau_plays_off_a_shared_lead_and_keeps_its_rules_secret_until_then():
    games = (played("rose-mau", 3, {"rounds": 2}, seed, "random") for seed in range(30))
    game = next(game for game in games if game.table.round > 2)
    *tied, last = rounds(game)[1:]
    assert all(each["text"].endswith("so another round is played.") for each in tied)
    assert not any(each["revealed"] for each in tied)
    assert last["revealed"] and last["text"].endswith("That settled the play-off.")
    assert (len(game.winners), game.view(0).to_dict()["rounds"]) == (1, game.table.round)


@pytest.mark.parametrize("game", ["crazy-pairs", "zodiac"])
def test_a_limit_on_rounds_gives_the_game_to_the_leader(game):
    state = played(game, 2, {"target": 5000, "rounds": 3}, 1)
    assert (state.table.round, state.winners) == (3, [state.scores.index(max(state.scores))])
    assert last_round(state)["text"].endswith("That was the last of 3 rounds.")


def test_each_round_of_twelve_names_its_true_cause():
    rng, seen = random.Random(1), set()
    game = dozen.new("twelve", 4, {"rounds": 100, "must_capture": False}, seed=1)
    while not game.is_over:
        seat, since, number = game.to_move, game.view(0).log_length, game.table.round
        game.play(rng.choice(game.legal_moves()))
        if game.is_over or game.table.round > number:
            log = game.view(0).log(since)
            ending = next(entry for entry in log if entry["kind"] == "round")
            if not ending["cards_left"][seat]:
                cause = "{} went out."
            elif any(entry.get("name") == "capture" for entry in log):
                cause = "{} captured the pile, and the stock had no card"
            else:
                cause = "The stock ran out"
            assert ending["text"].startswith(cause.format(f"{{{seat}}}"))
            seen.add(cause)
    assert len(seen) == 3


@pytest.mark.parametrize(
    ("game", "options", "words"),
    [
        ("twelve", {"rounds": 2}, "That was the last of 2 rounds."),
        ("twelve-days", {"short": True}, "That was the last of 3 rounds."),
        ("crazy-pairs", {"target": 40}, "{winner} reached the target of 40, with {score}."),
        ("zodiac", {"target": 40}, "{winner} reached the target of 40, with {score}."),
        ("advanced-switch", {"limit": 30}, "Only {winner} stayed below the limit of 30."),
        ("random-rummy", {"short": True}, "{winner} finished all 6 contracts."),
    ],
)
def test_only_the_last_round_says_why_the_game_ended(game, options, words):
    state = played(game, 2, options, 1)
    [winner] = state.winners
    said = words.format(winner=f"{{{winner}}}", score=state.scores[winner])
    assert [entry["text"].endswith(said) for entry in rounds(state)][::-1] == [True] + [False] * (
        state.table.round - 1
    )
