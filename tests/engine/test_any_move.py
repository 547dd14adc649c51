"""In any game, the page and the terminal offer every legal move, and show every card."""

import io
import json
import pickle
import random
import shutil
import subprocess
from dataclasses import replace
from pathlib import Path

import pytest
from rich.console import Console

import dozen
from dozen.cli.terminal.display.board import Board
from dozen.cli.terminal.display.looks import Looks
from dozen.cli.terminal.display.menu import build_menu
from dozen.engine import EVERYONE, NOBODY, NONE, OWNER, Deck, Game, Rules
from dozen.gamefile.examples import example_files
from dozen.testing import check_game

ROOT = Path(__file__).parents[2]
SQUARE, CHEAT, MARKET = (str(ROOT / "examples" / f"{n}.py") for n in ("square", "cheat", "market"))
NAMES = ["ant", "bee", "cat", "dog", "eel", "fox", "gnu", "hen"]


class Jumble(Rules):
    """Its id seeds it: zones of any sort, and moves that name any cards and aim anywhere."""

    def __init__(self, setup):
        super().__init__(setup, Deck("beasts", NAMES, [name.title() for name in NAMES], [5] * 8))
        rng, seats = random.Random(setup.game.id), [NONE, *range(self.players)]
        for at in range(rng.randrange(2, 9)):
            name, owner, always = f"zone{at}", rng.choice(seats), rng.random() < 0.5
            seen_by = rng.choice([EVERYONE, EVERYONE, NOBODY])
            if rng.random() < 0.3:
                self.hand(name, name, OWNER if at % 2 and owner != NONE else seen_by, owner, always)
            else:
                self.stack(name, name, seen_by, owner, rng.choice(["stack", "spread"]), always)
        self.grid("cell", "Cell", 2, rng.randrange(1, 4), rng.choice(seats))
        wanted = [[rng.randrange(8) for _ in range(rng.randrange(3))] for _ in range(6)]
        for at in range(60):
            zone = rng.choice([None, *self.zones])
            self.move(f"do{at}", f"Do {at}", cards=rng.choice(wanted), zone=zone)

    def start(self, t):
        t.new_round()
        t.shuffle(t.stock)
        for zone in t.zones()[1:]:
            for _ in range(zone.spec.number % 3):
                t.draw(t.stock, zone)
        t.deal(2)

    def on_turn(self, t, seat, choices):
        for number in sorted(random.Random(t.moves).sample(range(60), 2 + 7 * t.moves)):
            choices.add(number)

    def play(self, t, seat, number):
        t.next_turn(t.left(seat))
        if t.moves == 6:
            t.finish(1)


def jumble(seed):
    name = f"jumble-{seed}"
    return Game(
        id=name,
        title=name,
        pitch="",
        inventor="",
        players=range(4, 5),
        default_players=4,
        rules=Jumble,
    )


def views_of(game, moves, every):
    state, rng = dozen.new(game, seed=1), random.Random(1)
    while not state.is_over and state.moves_made < moves:
        if state.moves_made % every == 0:
            yield state.view(state.to_move)
        state.play(rng.choice(state.legal_moves()))


@pytest.fixture(scope="module")
def views():
    written = [SQUARE, CHEAT, MARKET, *map(str, example_files()), *dozen.games()]
    found = [view for game in written for view in views_of(game, 60, 5)]
    return found + [view for seed in range(25) for view in views_of(jumble(seed), 6, 1)]


@pytest.mark.skipif(not shutil.which("node"), reason="It needs Node.")
def test_the_page_offers_every_move(views):
    lines = "\n".join(json.dumps(view.to_dict()) for view in views)
    command = ["node", str(ROOT / "tests" / "page" / "reach.js")]
    done = subprocess.run(command, input=lines, capture_output=True, encoding="utf-8", check=False)
    assert (done.returncode, done.stdout) == (0, ""), done.stderr


def on_the_menu(view, shown, steps=()):
    for item in build_menu(view, shown, steps).values():
        yield from on_the_menu(view, shown, item.steps) if item.steps else item.moves


def test_the_terminal_offers_every_move(views):
    for view in views:
        if len(view.legal_moves) < 500:
            assert set(on_the_menu(view, view.to_dict())) >= set(view.legal_moves), view


class Paper:
    """A screen that only keeps what is drawn."""

    width = 200

    def __init__(self):
        self.console = Console(file=io.StringIO(), width=self.width)

    def show(self, *parts, indent=0):
        self.console.print(*parts, sep="\n")


def drawn(view):
    paper, names = Paper(), ["Ada", "Bo", "Cy", "Di", "Ed", "Flo"][: view.rules.players]
    looks = Looks(view.rules.deck, names, False)
    Board(paper, looks, [""] * len(names), {}).draw(view.to_dict())
    return paper.console.file.getvalue()


def test_the_terminal_shows_every_card_in_sight():
    for seed in range(25):
        view = dozen.new(jumble(seed), seed=seed).view(0)
        text, showing = drawn(view), [n for zone in view.to_dict()["zones"] for n in zone["cards"]]
        assert {n: text.count(f"[{n}]") for n in NAMES} == {n: showing.count(n) for n in NAMES}


@pytest.mark.parametrize("game", [SQUARE, CHEAT], ids=["square", "cheat"])
def test_an_example_passes_the_suite(game):
    check_game(game, moves=30)


def test_a_card_in_a_grid_is_hidden_until_it_is_turned_up():
    state = dozen.new(SQUARE, seed=1)
    shown = state.view(0).to_dict()
    own = [zone for zone in shown["zones"] if zone["owner"] == 0]
    assert [(zone["cell"], zone["size"], zone["cards"]) for zone in own] == [
        (cell, 1, []) for cell in ([0, 0], [0, 1], [1, 0], [1, 1])
    ]
    choices = {choice["move"]: choice for choice in shown["choices"]}
    assert choices["turn 2"]["zone"] == "square0-1"
    assert {tuple(each["sources"]) for each in choices.values() if each["cards"]} == {("middle",)}
    state.play("turn 2")
    label = state.rules.deck.labels[state.table.stacks[state.rules.squares[0][1]].top()]
    assert state.view(1).log()[-1]["text"] == f"{{0}} turned up {label}."
    assert f"## {label}" in drawn(state.view(1))


def test_an_uneven_deal_is_one_silent_deal():
    state = dozen.new(CHEAT, 5, seed=1)
    assert [hand.size for hand in state.table.hands[:5]] == [11, 11, 10, 10, 10]
    assert [entry["kind"] for entry in state.view(0).log() if entry["text"]] == ["start"]


def test_cards_that_were_passed_are_named_to_whoever_got_them():
    state = dozen.new(str(ROOT / "examples" / "hearts.toml"), seed=1)
    before = set(state.view(1).hand)
    while not any(" got " in entry["text"] for entry in state.view(1).log()):
        state.play(state.legal_moves()[0])
    deck, got = state.rules.deck, set(state.view(1).hand) - before
    labels = ", ".join(deck.labels[card] for card in sorted(map(deck.numbers.get, got)))
    assert f"{{1}} got {labels} from {{0}}." in [entry["text"] for entry in state.view(1).log()]
    assert "{1} got 3 cards from {0}." in [entry["text"] for entry in state.view(3).log()]


def test_a_whole_hand_that_was_passed_is_named_only_to_whoever_got_it():
    state = dozen.new(MARKET, 3, seed=1)
    for _ in range(3):
        state.play(state.legal_moves()[0])
    deck = state.rules.deck
    for seat in range(3):
        view = pickle.loads(pickle.dumps(state.view(seat)))
        labels = ", ".join(deck.labels[card] for card in state.table.hands[seat].cards())
        told = [entry["text"] for entry in view.log() if " got " in entry["text"]]
        assert told == [f"{{{seat}}} got {labels} from {{{(seat - 1) % 3}}}."]
    assert not any(" got " in entry["text"] for entry in state.view(None).log())


class Bully(Rules):
    """Its one move bares a card of seat 1's and all of seat 2's, and wins."""

    def __init__(self, setup):
        super().__init__(setup, Deck("beasts", NAMES, NAMES, [1] * 8))
        self.move("push", "Push")
        self.register("bully", "Bully", seats=True)

    def start(self, t):
        t.new_round()
        t.deal(2)

    def on_turn(self, t, seat, choices):
        choices.add(0)

    def play(self, t, seat, number):
        t.move(t.hands[1].cards()[0], t.hands[1], t.pile)
        t.move_all(t.hands[2], t.pile)
        t.finish([seat])


def test_seats_are_named_and_cards_that_a_rule_bares_are_told():
    state = dozen.new(replace(jumble(0), rules=Bully))
    assert [value["text"] for value in state.view(3).to_dict()["values"]] == ["{0}"]
    state.play("push")
    told = [entry["text"] for entry in state.view(3).log()][-2:]
    assert told == ["{1} turned up cat.", "{2} turned up bee, fox."]
    assert state.winners == [0]


def test_a_card_that_a_move_hands_over_beside_its_own_is_named():
    class Giver(Bully):
        def __init__(self, setup):
            super().__init__(setup)
            self.hen = self.move("hen", "Play hen", "played hen", cards=[7])

        def on_turn(self, t, seat, choices):
            choices.add(self.hen)

        def play(self, t, seat, number):
            t.move(7, t.hands[0], t.pile)
            t.move(3, t.hands[0], t.hands[1])

    state = dozen.new(replace(jumble(0), rules=Giver))
    state.play("hen")
    assert state.view(1).log()[-1]["text"] == "{1} got dog from {0}."
    assert state.view(2).log()[-1]["text"] == "{1} got 1 card from {0}."


def test_a_deck_with_no_pictures_is_drawn_from_its_words():
    shown = dozen.new(jumble(0)).view(0).to_dict()
    assert (shown["deck"], [face["name"] for face in shown["faces"]]) == ("own", NAMES)
