"""A way to play one setup, read straight off a table, so that it also serves in playouts."""

from math import exp, sqrt
from typing import Final

from mypy_extensions import i64, mypyc_attr

from dozen.engine import bits
from dozen.engine.chance import Rng, Seeded
from dozen.engine.errors import DozenError
from dozen.engine.hidden.concealment import conceal, try_move
from dozen.engine.layout import NONE
from dozen.engine.parts.choices import Choices
from dozen.engine.rules import Rules
from dozen.engine.state import View
from dozen.engine.table import Table

_ROUNDS_IF_UNKNOWN: Final = 3.0


@mypyc_attr(allow_interpreted_subclasses=True)
class Policy:
    """This one knows no rules, and plays at random. Like `Rules`, a policy holds no state.

    `choose`, `slip` and `react` are given a table whose hidden places hold stand-ins. For speed,
    playouts give Dozen's own policies the true one, of which they read only what the seat may know.
    """

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.remembers = False  # whether it reads the seat's memory of cards now face down
        self.needs_driver = False  # whether it moves off turn, or reads the log
        self.interrupts = False  # whether the search's playouts ask it to `react`
        self.searches = False  # whether `choose` is too slow for playouts, and is not imitated
        self.horizon: i64 = 400  # the most moves of a playout, which also stops with the round
        self.move_cost: i64 = 1  # how slow a move is to simulate, beside a simple game's
        self.swing = 0.0  # how far a round moves a standing, if that is known
        self.lapses: list[int] = [75, 45, 20]  # the percentage of choices at which levels 1-3 slip

    def choose(self, t: Table, seat: i64, choices: Choices, rng: Rng) -> i64:
        """One of `choices`, the turn's own moves."""
        return pick_at_random(choices, rng)

    def slip(self, t: Table, seat: i64, choices: Choices, best: i64, rng: Rng) -> i64:
        """What a person who is not thinking might play in place of `best`, or `best` itself.

        Here it is a move of the same sort, unless that plainly loses the game or passes up a win.
        """
        move = similar_move(self.rules, choices, best, rng)
        return best if move == best or self.is_blunder(t, seat, move, best) else move

    def is_blunder(self, t: Table, seat: i64, move: i64, best: i64) -> bool:
        """Whether `move`, unlike `best`, plainly loses the game or passes up a win."""
        seen = conceal(t, seat)[0]
        return self._verdict(seen, seat, move) < self._verdict(seen, seat, best)

    def _verdict(self, seen: Table, seat: i64, move: i64) -> i64:
        """1 if the move wins the game on the spot, -1 if it loses it, and else 0."""
        t = seen.copy(Seeded(Rng(0)), 1 << seat)
        try_move(self.rules, t, seat, move)
        return 1 if bits.has(t.winners, seat) else -1 if t.winners else 0

    def react(self, t: Table, seat: i64) -> i64:
        """A move off turn, or NONE. Calls and catches are the bot's affair."""
        return NONE

    # At a real table there is a history to go on as well.

    def decide(self, view: View, choices: Choices, rng: Rng) -> i64:
        return self.choose(view.table, view.viewer, choices, rng)

    def interject(self, view: View) -> i64:
        return self.react(view.table, view.viewer)

    # For the search.

    def imitate(self, t: Table, seat: i64, choices: Choices, rng: Rng) -> i64:
        """A seat's move in a playout."""
        return self.choose(t, seat, choices, rng)

    def candidates(self, view: View, choices: Choices) -> list[int]:
        """The moves worth simulating, beside the policy's own."""
        return choices.listed()

    def lacking(self, t: Table, seat: i64, move: i64, top: i64, since: list[int]) -> i64:
        """The cards that a seat is unlikely to have held, if it made `move` with `top` on the pile.

        `since` lists the moves that had been made on that card already. This is asked only of a
        move from which the rules themselves show nothing.
        """
        return 0

    def standing(self, t: Table, seat: i64) -> float:
        """How well a seat is placed. Only the differences between seats count."""
        return float(self.rules.score_sign * t.scores[seat])

    def swing_of(self, t: Table) -> float:
        if self.swing:
            return self.swing
        gained = 0.0
        for score in t.scores:
            gained += abs(float(score - t.layout.first_score))
        return max(1.0, gained / float(t.players * max(t.round - 1, 1)))

    def rounds_left(self, t: Table) -> float:
        rounds = self.rules.rounds  # which a play-off goes past
        return float(max(rounds - t.round + 1, 1)) if rounds else _ROUNDS_IF_UNKNOWN

    def chance(self, t: Table, seat: i64) -> float:
        """The seat's likely share of the win: a lead counts for more the less is left to play."""
        if t.winners:
            return t.share(seat)
        spread = self.swing_of(t) * sqrt(self.rounds_left(t))
        own = self.standing(t, seat)
        total = 0.0
        for side in self.rules.sides:
            total += exp(min((self.standing(t, bits.lowest(side)) - own) / spread, 30.0))
        return 1.0 / total


def defines(policy: Policy, *methods: str) -> bool:
    """Whether a policy has its own version of any of these methods."""
    return any(getattr(type(policy), name) is not getattr(Policy, name) for name in methods)


def pick_at_random(choices: Choices, rng: Rng) -> i64:
    count = choices.count()
    if count > 1:
        return choices.nth(rng.below(count))
    if count == 0:
        raise DozenError("The seat to move has no move.")
    return choices.nth(0)


def any_card(cards: i64, rng: Rng) -> i64:
    return bits.nth(cards, rng.below(bits.count(cards)))


def alike_moves(rules: Rules, choices: Choices, best: i64) -> list[int]:
    """The choices of the same sort as `best`."""
    model, similar = rules.moves[best], list[int]()
    for number in choices.listed():
        move = rules.moves[number]
        is_alike = move.kind == model.kind and (move.card == NONE) == (model.card == NONE)
        if is_alike and move.role == model.role:
            similar.append(number)
    return similar


def similar_move(rules: Rules, choices: Choices, best: i64, rng: Rng) -> i64:
    """`best`, or a choice of its sort: any other card, or the move next to it, as among bids."""
    similar = alike_moves(rules, choices, best)
    if rules.moves[best].card == NONE:
        at = similar.index(best)
        similar = similar[max(at - 1, 0) : at + 2]
    return similar[rng.below(len(similar))]


def offered(choices: Choices, first: i64, cards: i64) -> i64:
    """Those of `cards` whose move, in the family that starts at `first`, is among the choices."""
    found: i64 = 0
    while cards:
        card = bits.lowest(cards)
        cards &= cards - 1
        if choices.has(first + card):
            found |= 1 << card
    return found
