"""An uncompiled game passes the generic suite, and the suite catches its faulty variants."""

import random
from dataclasses import replace

import pytest

import dozen
from dozen.catalogue.rose_mau.rules import RoseMau
from dozen.engine import NOBODY, Game, Option, Rules, standard_deck
from dozen.engine.cards import STANDARD_NAMES, rank_of
from dozen.testing import check_game, check_setup
from dozen.testing.walk import walk
from dozen.testing.wording import check_wording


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


class PeeksIntoTheScore(Climb):
    def start(self, t):
        super().start(t)
        t.scores[0] = hash((*t.stock.cards(), *t.hands[0].cards(), *t.hands[1].cards())) % 10**6


class PassesForEver(Climb):
    def __init__(self, setup):
        super().__init__(setup)
        self.pass_ = self.move("pass", "Pass")

    def on_turn(self, t, seat, choices):
        super().on_turn(t, seat, choices)
        choices.add(self.pass_)

    def play(self, t, seat, move):
        if move == self.pass_:
            t.next_turn(t.left(seat))
        else:
            super().play(t, seat, move)


class BidsInTheOpen(Climb):
    def __init__(self, setup):
        super().__init__(setup)
        self.bids = [self.move(f"bid {n}", "Bid", secret="bid", value=n) for n in range(1, 5)]
        self.bid = self.seat_registers("bid")

    def on_turn(self, t, seat, choices):
        if t[self.bid + seat]:
            super().on_turn(t, seat, choices)
        else:
            choices.add_each(self.bids[0], 0b1111)

    def play(self, t, seat, move):
        if move in self.bids:
            t[self.bid + seat] = self.moves[move].value
        else:
            super().play(t, seat, move)


class Passing(Rules):
    """Each card goes face down, to the next player, or face down but shown. Nothing says secret."""

    def __init__(self, setup):
        super().__init__(setup, standard_deck())
        self.crib = self.stack("crib", "Crib", seen_by=NOBODY)
        self.families = [
            self.card_moves("{}", kind=0),
            self.card_moves("pass {}", "Pass {}", "passed {}", kind=1),
            self.card_moves("give {}", "Give {}", "gave {}", kind=2),
            self.card_moves("show {}", "Show {}", "showed {}", kind=3),
        ]
        self.pair = self.move("pair", "Bury both red aces", "buried both red aces", [1, 2])

    start = Climb.start
    hand_size = 5

    def on_turn(self, t, seat, choices):
        for first in self.families:
            choices.add_each(first, t.hands[seat].held)
        if t.hands[seat].held & 6 == 6:
            choices.add(self.pair)

    def play(self, t, seat, number):
        move, hand = self.moves[number], t.hands[seat]
        for card in move.cards:
            if move.kind == 3:
                t.show(card, hand)
            t.move(card, hand, t.hands[t.left(seat)] if move.kind == 2 else t.stacks[self.crib])
        t.next_turn(t.left(seat))
        if not hand.size:
            t.finish(1 << seat)


class HasItsOwnStep(Climb):
    def step(self, t, how):
        pass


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
        (PeeksIntoTheScore, "scores or the turn show"),
        (BidsInTheOpen, "shows what was chosen when a seat bid"),
        (PassesForEver, "always pass never finish"),
        (HasItsOwnStep, "HasItsOwnStep.step hides a method"),
    ],
)
def test_the_suite_catches_a_fault(rules, words):
    with pytest.raises(AssertionError, match=words):
        check_game(climb(rules))


@pytest.mark.parametrize(
    ("move", "told", "knowers"),
    [
        ("2C", ("{0} played a card.", "hidden"), [0]),
        ("pass 2C", ("{0} passed a card.", "pass"), [0]),
        ("give 2C", ("{0} gave a card.", "give"), [0, 1]),
        ("pair", ("{0} made a hidden move.", "pair"), [0]),
        ("show 2C", None, [0, 1, 2, None]),
    ],
)
def test_a_move_is_known_only_to_those_who_see_its_cards(move, told, knowers):
    order = [*STANDARD_NAMES]
    order[0], order[3], order[6] = "2C", "AD", "AH"
    order[1], order[2], order[4] = "AC", "AS", "2H"
    state = dozen.new(climb(Passing), shuffles=[order])
    state.play(move)
    for seat in (0, 1, 2, None):
        entry = next(entry for entry in state.view(seat).log() if entry["kind"] == "move")
        if seat in knowers:
            assert entry["move"] == move
        else:
            assert (entry["text"], entry["move"]) == told


def test_a_game_with_such_moves_passes_the_suite():
    check_game(climb(Passing))


def with_rules_in_the_log(setup):
    rules = RoseMau(setup)
    for move in rules.moves:
        move.always_secret = False
    return rules


def test_the_suite_catches_secret_rules_made_public():
    with pytest.raises(AssertionError, match="log tells a secret"):
        check_setup(replace(dozen.game("rose-mau"), rules=with_rules_in_the_log), 3, moves=20)


@pytest.mark.parametrize("game", ["one-left", "advanced-switch", "damn"])
def test_a_comparison_is_put_off_and_not_skipped(game):
    walks = [
        walk(dozen.new(game, options={"max_moves": 60}, seed=seed), random.Random(seed), 40)
        for seed in range(3)
    ]
    assert sum(each.compared for each in walks) == sum(each.due for each in walks) > 0


class Presently(Climb):
    def __init__(self, setup):
        super().__init__(setup)
        self.draw = self.move("take", "Take", "takes one")
        self.note("out", "Now {seat} is out.")
        self.note("gift", "{seat} gave {1} cards.")


def test_words_that_do_not_agree_with_you_are_named():
    with pytest.warns(UserWarning) as warned:
        check_wording(climb(Presently), 50, random.Random(1))
    assert [str(each.message).split("“")[1].split("”")[0] for each in warned] == [
        "you is",
        "you takes",
    ]


def test_a_bot_with_no_move_blames_the_rules():
    state = dozen.new(climb(Jams), seed=1)
    state.table[state.rules.height] = 13
    with pytest.raises(dozen.IllegalMove, match="on_turn gives seat 0 no move"):
        dozen.bot("random").choose(state.view(0))
