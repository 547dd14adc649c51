"""The commands that only show things: games, rules, replay and the review."""

import json
from dataclasses import replace
from functools import partial

import pytest

import dozen
from dozen.cli.terminal import review as terminal
from dozen.cli.terminal.display.story import sentences
from dozen.cli.terminal.review import chart
from dozen.rulebook.pages import rules_page

LOUD = "[red]A\x1b[2J:smile:{0}"


@pytest.fixture
def quick_coach(monkeypatch):
    monkeypatch.setattr(terminal, "reviews_so_far", partial(terminal.reviews_so_far, iterations=8))


def test_games_lists_every_game(run):
    listing = run("games")
    assert json.loads(run("games --json").out) == [game.to_dict() for game in dozen.games()]
    for game in dozen.games():
        assert f"{game.id} {game.player_range} {game.title}. {game.pitch}" in listing.words


@pytest.mark.parametrize("game", dozen.games(), ids=lambda game: game.id)
def test_rules_fit_a_narrow_terminal_with_no_word_cut_off(run, monkeypatch, game):
    monkeypatch.setenv("COLUMNS", "40")
    result = run(f"rules {game.id}")
    assert game.inventor in result.words
    assert max(map(len, result.out.splitlines())) <= 40
    assert result.out.count("…") == rules_page(game).count("…")


def test_names_from_a_file_stay_text(run):
    dozen.new("one-left").record().save("game.json", names=[LOUD, 7])
    result = run("replay game.json")
    assert "[red]A [2J:smile:{0}" in result.out
    assert "Seat 1" in result.out
    assert "\x1b" not in result.out


@pytest.mark.parametrize("command", ["games", "rules loud", "play loud"])
def test_a_title_stays_text(run, monkeypatch, command):
    loud = replace(dozen.game("one-left"), id="loud", title=LOUD)
    monkeypatch.setattr("dozen.lookup.BUILT_IN", (loud,))
    result = run(command)
    assert "[red]A [2J:smile:{0}" in result.out
    assert "\x1b" not in result.out


def test_the_replay_of_an_unfinished_game_shows_no_hand(run):
    state = dozen.new("one-left", seed=1)
    state.record().save("game.json")
    result, deck = run("replay game.json"), state.rules.deck
    assert "not over" in result.out
    for card in state.view(0).hand + state.view(1).hand:
        assert deck.labels[deck.numbers[card]] not in result.out


def test_a_review_charts_the_chances_and_lists_the_costliest_moves(run, quick_coach):
    run("play twelve-days --quick --players 2 --watch --bots random --seed 2 --save game.json")
    review = json.loads(run("replay game.json --review 1 --json").out)["review"]
    result = run("replay game.json --review 1")
    assert "100% ┤" in result.out
    assert review["costliest"]
    for rank, mistake in enumerate(review["costliest"], 1):
        assert f"{rank}) Move {mistake['move'] + 1}, which cost about" in result.words
        assert f"{mistake['text']} {mistake['why']}".format("Owl", "Wren") in result.words
    assert "A good move" in result.out


def test_a_review_of_an_endless_game_says_how_much_it_saw(run, quick_coach, monkeypatch):
    monkeypatch.setattr("dozen.bots.coach.reviews.MOST_TURNS", 2)
    run("play one-left --watch --seed 1 --save game.json")
    assert "looked at only 2 of this seat's" in run("replay game.json --review 1").words


def test_a_review_is_offered_when_a_game_ends(run, quick_coach):
    run("play one-left --watch --seed 1 --save game.json")
    assert "100% ┤" in run("play --resume game.json", "").out
    assert "100% ┤" not in run("play --resume game.json", "n").out


def test_the_chart_draws_each_chance_at_its_height():
    chances = [{"move": 0, "chance": 0.25}, {"move": 5, "chance": 0.5}, {"move": 9, "chance": 1}]
    assert [line.plain.rstrip() for line in chart(chances, [5, 5], 10)[:-1]] == [
        "100% ┤         █",
        "     │         █",
        "     │         █",
        "     │         █",
        " 50% ┤     █████",
        "     │     █████",
        "     │██████████",
        "     │██████████",
        "  0% └────21────",
    ]


def test_what_one_player_did_in_a_row_is_one_sentence():
    entries = [
        ("move", "{1} played 9♠."),
        ("move", "{1} played 8♠."),
        ("move", "{1} named hearts."),
        ("note", "{2} had to pick up 3 cards."),
        ("cards", "{2} drew 3 cards."),
        ("cards", "Turned up: 2♣."),
    ]
    assert list(sentences([{"kind": kind, "text": text} for kind, text in entries])) == [
        "{1} played 9♠ 8♠ and named hearts.",
        "{2} had to pick up 3 cards.",
        "Turned up: 2♣.",
    ]
