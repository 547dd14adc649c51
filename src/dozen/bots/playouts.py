"""Bots at a bare table, with no views: the driver's very moves, many times faster."""

from collections.abc import Sequence

from mypy_extensions import i64

from dozen.bots.bare import Playout
from dozen.bots.bot import Bot, SmartBot
from dozen.bots.levels import FallibleBot
from dozen.bots.smart.catalogue import is_known_not_to_peek, policy_for
from dozen.engine import bits
from dozen.engine.chance import Rng, Seeded
from dozen.engine.hidden.concealment import conceal
from dozen.engine.layout import NONE
from dozen.engine.parts.choices import Choices
from dozen.engine.rules import Rules
from dozen.engine.table import Table


class BotPlayout(Playout):
    """Each seat plays as its bot would. `can_play_bare` says which bots it takes."""

    def __init__(self, rules: Rules, bots: list[Bot]) -> None:
        super().__init__(rules, bots[0].rng)
        self.bots = bots
        self.policy = policy_for(rules)
        self.conceals = not is_known_not_to_peek(self.policy)

    def pick(self, t: Table, choices: Choices) -> i64:
        return self.move_of(self.bots[t.turn], t, t.turn, choices)

    def move_of(self, bot: Bot, t: Table, seat: i64, choices: Choices) -> i64:
        shown = conceal(t, seat)[0] if self.conceals and type(bot) is not Bot else t
        return bot.pick(self.policy, shown, seat, choices)

    def settle_call(self, t: Table) -> bool:
        for steps in range(t.players):
            seat = (t.debtor + steps) % t.players
            move = self.bots[seat].call_or_catch(self.rules, t, seat)
            if move != NONE:
                self.rules.step(t, seat, move)
                return True
        return False

    def deal(self, rng: Rng, logged: bool = False) -> Table:
        remembering: i64 = 0
        if self.policy.remembers or self.conceals:
            for seat, bot in enumerate(self.bots):
                remembering |= 0 if type(bot) is Bot else bits.bit(seat)
        t = self.rules.new_table(Seeded(rng), logged or remembering != 0)
        t.log, t.watchers = t.log if logged else None, remembering
        return t


def can_play_bare(rules: Rules, players: Sequence[object]) -> bool:
    """Moves off turn need the driver, as do the search and every bot that is not Dozen's."""
    kinds = {type(player) for player in players}
    if kinds == {Bot}:
        return True
    return kinds <= {Bot, FallibleBot, SmartBot} and not policy_for(rules).needs_driver


def bare_game(rules: Rules, rng: Rng, bots: list[Bot]) -> Table:
    playout = BotPlayout(rules, bots)
    return playout.run(playout.deal(rng))


def deal_rng(seed: i64, deal: i64) -> Rng:
    """The generator behind the shuffles of a batch's deal number `deal`."""
    return Rng(seed, 2 * deal)


def bots_rng(seed: i64, deal: i64) -> Rng:
    return Rng(seed, 2 * deal + 1)


def random_games(rules: Rules, seed: i64, first: i64, count: i64) -> list[int]:
    """Play deals `first` onwards. For each: moves, turns, rounds, winners as bits, each score.

    A game with no winners was cut off.
    """
    rows: list[int] = []
    playout = Playout(rules, Rng(0))
    for deal in range(first, first + count):
        playout.rng = bots_rng(seed, deal)
        t = playout.run(rules.new_table(Seeded(deal_rng(seed, deal)), False))
        rows.append(t.moves)
        rows.append(t.turns)
        rows.append(t.round)
        rows.append(t.winners)
        rows.extend(t.scores)
    return rows
