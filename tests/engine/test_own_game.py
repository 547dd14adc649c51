"""An uncompiled game passes the generic suite, and the suite catches its faulty variants."""

import pytest

import dozen
from dozen.engine import Game, Option, Rules, standard_deck
from dozen.engine.cards import rank_of
from dozen.testing import check_game


class Climb(Rules):
    """Play a higher card than the last for a point, or else draw. An empty hand ends the game."""

    def __init__(self, setup):
        super().__init__(setup, standard_deck())
        self.card_moves(zone=self.stacks[1])
        self.draw = self.move("draw", "Draw")
        self.height = self.register("height", "Height")
        self.hand_size = setup.number("hand")

    def start(self, t):
        t.new_round()
        t.shuffle(t.stock)
        t.deal(self.hand_size)

    def on_turn(self, t, seat, choices):
        for card in t.hands[seat].cards():
            if rank_of(card) > t[self.height]:
                choices.add(card)
        choices.add(self.draw)

    def play(self, t, seat, move):
        if move == self.draw:
            t.draw(t.stock, t.hands[seat])
            t[self.height] = 0
        else:
            t.move(move, t.hands[seat], t.pile)
            t[self.height] = rank_of(move)
            t.scores[seat] += 1
        if t.hands[seat].size and t.stock.size:
            t.next_turn(t.left(seat))
        else:
            t.end_round("The cards ran out.")
            t.finish(t.leaders())


class LosesACard(Climb):
    def start(self, t):
        super().start(t)
        t.stock.pop()


class Jams(Climb):
    def on_turn(self, t, seat, choices):
        if t[self.height] < 10:
            super().on_turn(t, seat, choices)


class PeeksIntoARegister(Climb):
    def __init__(self, setup):
        super().__init__(setup)
        self.omen = self.register("omen", "Omen")

    def start(self, t):
        super().start(t)
        t[self.omen] = sum(place * card for place, card in enumerate(t.stock.cards()))


class PeeksForItsMoves(Climb):
    def on_turn(self, t, seat, choices):
        choices.add(self.draw)
        if t.stock.top() % 2:
            choices.add(t.hands[seat].cards()[0])


class KeepsStateOnItself(Climb):
    played = 0

    def play(self, t, seat, move):
        self.played += 1
        t.scores[seat] += self.played
        super().play(t, seat, move)


def climb(rules):
    return Game(
        id="climb",
        title="Climb",
        pitch="Play higher.",
        inventor="the tests",
        players=range(2, 5),
        default_players=3,
        rules=rules,
        options=(Option.number("hand", 5, 2, 9, "Cards dealt to each player."),),
    )


def test_an_uncompiled_game_passes_the_suite():
    check_game(climb(Climb))


def test_it_prints_and_the_bots_play_it():
    state = dozen.new(climb(Climb), seed=1)
    bots = [dozen.bot("random", 1), dozen.bot("smart", 1), dozen.bot("search", 1, iterations=8)]
    while not state.is_over:
        state.play(bots[state.to_move].choose(state.view(state.to_move)))
    assert state.winners
    assert "Climb" in str(state)


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        (LosesACard, "Cards were lost"),
        (Jams, "has no move"),
        (PeeksIntoARegister, "shows something hidden"),
        (PeeksForItsMoves, "depend on something hidden"),
        (KeepsStateOnItself, "A replay differs"),
    ],
)
def test_the_suite_catches_a_fault(rules, words):
    with pytest.raises(AssertionError, match=words):
        check_game(climb(rules))
