"""What `smart` teaches itself: small games whose right moves are plain, and that it repeats."""

import random
from dataclasses import replace

import pytest
from bots.brief import Brief
from gamefile.making import ROOT

import dozen
from dozen.bots.coach import hint
from dozen.bots.driver import Driver
from dozen.bots.selftaught.outline import Outline
from dozen.bots.selftaught.practice import Practice
from dozen.bots.selftaught.regression import Regression
from dozen.bots.smart.catalogue import policy_for
from dozen.engine import NONE, Game, Rules, cards, standard_deck

CHEAT = dozen.game(str(ROOT / "examples" / "cheat.py"))
SQUARE = dozen.game(str(ROOT / "examples" / "square.py"))
LOW = sum(cards.of_rank(rank) for rank in range(1, 5))


class Snap(Rules):
    """Turn cards onto the pile. Anyone else may snap: a point for a pair, or else one off."""

    def __init__(self, setup):
        super().__init__(setup, standard_deck(without=cards.ALL_CARDS & ~LOW))
        self.has_off_turn_moves = True
        self.flip = self.move("flip", "Flip")
        self.snap = self.move("snap", "Snap", kind=1)
        self.snapped = self.register("snapped")

    def start(self, t):
        t.new_round()
        t.shuffle(t.stock)

    def on_turn(self, t, seat, choices):
        choices.add(self.flip)

    def off_turn(self, t, seat, choices):
        if t.pile.size > 1 and not t[self.snapped]:
            choices.add(self.snap)

    def is_pair(self, t):
        return cards.rank_of(t.pile.top()) == cards.rank_of(t.pile.top(1))

    def play(self, t, seat, number):
        t[self.snapped] = int(number == self.snap)
        if number == self.snap:
            t.scores[seat] += 1 if self.is_pair(t) else -1
        elif t.stock.size:
            t.draw(t.stock, t.pile)
            t.next_turn(t.left(seat))
        else:
            t.end_round("The stock ran out.")
            t.finish(t.leaders())


class Greedy(Snap):
    """A snap always scores, and may be made again and again."""

    def off_turn(self, t, seat, choices):
        choices.add(self.snap)

    def is_pair(self, t):
        return True


SNAP = Game(
    id="snap",
    title="Snap",
    pitch="Be quick.",
    inventor="",
    players=range(2, 4),
    default_players=3,
    rules=Snap,
    policy=Brief,
)


def test_it_snaps_at_every_pair_and_at_nothing_else():
    seen = []
    for seed in range(4):
        state, bot = dozen.new(SNAP, seed=seed), dozen.bot("smart", seed)
        while not state.is_over:
            if state.table.pile.size > 1:
                move = bot.react(state.view(state.table.left(state.to_move)))
                seen.append((state.rules.is_pair(state.table), move))
            state.play("flip")
    assert set(seen) == {(True, "snap"), (False, None)}


def test_bots_who_could_interrupt_for_ever_let_the_game_go_on():
    state = dozen.new(replace(SNAP, rules=Greedy), options={"max_moves": 200}, seed=1)
    Driver([dozen.bot("smart", seat) for seat in range(3)], 1).run(state)
    assert state.winners and min(state.table.scores) > 5


def answers(lie, deals=30):
    """What the next seat says to the opening claim: its aces, or else four other cards."""
    for seed in range(deals):
        state = dozen.new(CHEAT, options=CHEAT.quick, seed=seed)
        hand = state.view(state.to_move).hand
        laid = [card for card in hand if card.startswith("A") != lie][:4]
        if laid:
            state.play_batch([*(f"lay {card}" for card in laid), "done"])
            view = state.view(state.to_move)
            yield dozen.bot("smart", seed).choose(view), view


def test_it_believes_likely_claims_though_nearly_every_sample_says_they_are_lies():
    honest, wild = list(answers(lie=False)), list(answers(lie=True))
    hinted = [hint(view, iterations=40).moves[0] for _, view in honest[:8]]
    assert hinted.count("doubt") <= 2
    assert [move for move, _ in honest].count("doubt") < len(honest) / 4
    assert [move for move, _ in wild].count("doubt") > len(wild) / 4


def test_in_whole_games_it_lays_the_cards_it_claims_and_doubts_what_its_hand_disproves():
    claims, replies = [], []
    for seed in range(8):
        state, bot = dozen.new(CHEAT, options=CHEAT.quick, seed=seed), dozen.bot("smart", seed)
        rules, t = state.rules, state.table
        while not state.is_over:
            seat, named = state.to_move, cards.of_rank(t[rules.rank] + 1)
            move, held = bot.choose(state.view(seat)), (t.hands[seat].held & named).bit_count()
            if move == "done":
                claims.append(held == 0)
            elif "doubt" in state.legal_moves():
                laid = t.hands[rules.laid + t[rules.claimant]]
                replies += [move] if laid.size + held > 4 else []
                move = "let go"
            elif seat == 0:  # who lays three, whatever they are
                state.play_batch([*(f"lay {card}" for card in state.view(0).hand[:3]), "done"])
                continue
            state.play(move)
    assert claims.count(True) > 0.8 * len(claims) > 50
    assert replies.count("doubt") > 0.9 * len(replies) > 10


class Boast(Rules):
    """Boast of a card, which is always true. A doubter pays, but only by a move of its own."""

    def __init__(self, setup):
        super().__init__(setup, standard_deck())
        self.boast, self.doubt, self.pay = (
            self.move(text, text, kind=kind) for kind, text in enumerate(["boast", "doubt", "pay"])
        )
        self.allow_challenges()
        self.owed, self.boasts = self.register("owed"), self.register("boasts")

    def start(self, t):
        t.new_round()

    def on_turn(self, t, seat, choices):
        is_asked = self.challenged(t) != NONE
        own = self.pay if t[self.owed] else self.boast
        for move in [self.doubt, self.let_go] if is_asked else [own]:
            choices.add(move)

    def play(self, t, seat, number):
        t[self.owed] = int(number == self.doubt)
        if number == self.boast:
            self.open_challenge(t, seat)
        elif number == self.doubt:
            t.scores[seat] += 1
            t.next_turn(seat)
        else:
            t.scores[seat] -= 3
            self.unchallenged(t, seat)

    def unchallenged(self, t, seat):
        t[self.boasts] += 1
        if t[self.boasts] < 9:
            t.next_turn(t[self.boasts] % t.players)
        else:
            t.end_round("That was all.")
            t.finish(t.leaders())


def test_it_sees_the_price_of_a_doubt_that_is_paid_a_move_later():
    state = dozen.new(replace(SNAP, rules=Boast), seed=1)
    Driver([dozen.bot("smart", seat) for seat in range(3)], 1).run(state)
    assert state.table.scores == [0, 0, 0]


def test_it_always_doubts_a_last_card():
    for seed in range(5):
        state = dozen.new(CHEAT, options=CHEAT.quick, seed=seed)
        t, hand = state.table, state.table.hands[state.to_move]
        for card in hand.cards()[1:]:
            t.move(card, hand, t.stock)
        state.play_batch([state.legal_moves()[0], "done"])
        assert dozen.bot("smart", seed).choose(state.view(state.to_move)) == "doubt"


def test_practice_depends_on_the_setup_alone_and_play_does_not_change_it():
    rules = dozen.new(SNAP).rules
    Driver([dozen.bot("search:20", seat) for seat in range(3)], 1).run(dozen.new(SNAP, seed=2))
    used = policy_for(rules).instinct()
    fresh = Practice(Brief(rules)).learn()
    assert any(fresh.near) and (used.near, used.far) == (fresh.near, fresh.far)
    assert (used.hopes, used.misled) == (fresh.hopes, fresh.misled)


def test_it_finds_the_place_that_each_move_concerns():
    rules = dozen.new(SQUARE).rules
    outline = Outline(rules)
    for moves in (rules.turn, rules.place):
        assert [outline.own[1][outline.places[move]] for move in moves] == rules.squares[1]


def test_the_regression_finds_known_weights_whatever_all_sides_share():
    rng, true = random.Random(1), [3.0, -2.0, 0.0, 0.5, 1.0]
    fit = Regression([0.0] * len(true))
    for _ in range(60):
        sides = [rng.choices(range(5), k=rng.randrange(6)) for _ in range(3)]
        totals = [sum(true[feature] for feature in side) for side in sides]
        fit.add(sides, [each - sum(totals) / 3 for each in totals], 1.0)
        fit.refit(1e-6)
    assert fit.values == pytest.approx(true, abs=0.01)
