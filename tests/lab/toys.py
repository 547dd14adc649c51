"""Games whose every figure can be worked out by hand, and bots that misbehave."""

import os
import random

from dozen.engine.cards import standard_deck
from dozen.engine.game import Game
from dozen.engine.options import Option
from dozen.engine.rules import Rules


class Cut(Rules):
    """Each round the deck is cut: seat 0 scores if the card is among the lowest `edge` of 52.

    Otherwise seat 1 does. Seat 0 has two moves to choose from and seat 1 has one, to no effect.
    """

    def __init__(self, setup):
        super().__init__(setup, standard_deck())
        self.knock, self.wave = self.move("knock", "Knock"), self.move("wave", "Wave")
        self.low, self.never = self.note("low card"), self.note("never")
        self.rounds = setup.number("rounds")
        self.edge = setup.number("edge")
        self.twice = setup.flag("shuffle_twice")

    def start(self, t):
        t.new_round()
        t.shuffle(t.stock)
        if self.twice:
            t.shuffle(t.stock)

    def on_turn(self, t, seat, choices):
        choices.add(self.knock)
        if seat == 0:
            choices.add(self.wave)

    def play(self, t, seat, move):
        if seat == 0:
            t.next_turn(1)
            return
        low = t.draw(t.stock, t.pile) < self.edge
        if low:
            t.note(self.low, 0)
        t.scores[0 if low else 1] += 1
        t.end_round("Cut.", blocked=not low)
        if t.round == self.rounds:
            t.finish(t.leaders())
        else:
            self.start(t)


CUT = Game(
    id="cut",
    title="Cut",
    pitch="",
    inventor="",
    players=range(2, 3),
    default_players=2,
    rules=Cut,
    options=(
        Option.number("edge", 39, 0, 52, ""),
        Option.number("rounds", 1, 1, 99, ""),
        Option.flag("shuffle_twice", False, "Other deals, with the same chances."),
    ),
)


class Whim:
    def choose(self, view):
        return random.choice([move for move in view.legal_moves if move != "catch"])


class Cheat:
    def choose(self, view):
        return "win"


class Crash:
    def choose(self, view):
        os._exit(1)


def findings(report):
    """All that the seed fixes."""
    found = report.to_dict()
    del found["timing"]
    return found
