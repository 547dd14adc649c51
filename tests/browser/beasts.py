"""A stranger's game, for partners, whose deck is only a list of names."""

from dozen.engine import Deck, Game, Rules

NAMES = ["ant", "bee", "cat", "dog"]


class Beasts(Rules):
    def __init__(self, setup):
        super().__init__(setup, Deck("beasts", NAMES, [name.title() for name in NAMES], [2] * 4))
        self.use_sides(2)
        self.lay = self.card_moves()

    def start(self, t):
        t.new_round()
        t.shuffle(t.stock)
        t.deal(2)

    def on_turn(self, t, seat, choices):
        choices.add_each(self.lay, t.hands[seat].held)

    def play(self, t, seat, number):
        t.move(self.moves[number].card, t.hands[seat], t.pile)
        if seat < 3:
            t.next_turn(seat + 1)
            return
        t.award(2, 5, "Most legs")
        t.award(0, 1, "First")
        t.award(1, 3, "Loudest")
        t.end_round("Everyone has played.")
        t.finish(t.leaders())


GAME = Game(
    id="beasts",
    title="Beasts",
    pitch="Lay a beast.",
    inventor="",
    players=range(4, 5),
    default_players=4,
    rules=Beasts,
)
