"""Who is ahead during a game: by the score, or where that comes only at the end, by the cards."""

from collections import Counter, deque
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from dozen.bots.bare import Playout
from dozen.engine import bits
from dozen.engine.chance import Rng, Seeded
from dozen.engine.layout import NONE
from dozen.engine.rules import Rules
from dozen.engine.table import Table, seat_set

_FIRST_GAMES = 20  # which show whether worths are needed
_GAMES = 600
_MOST_MOVES = 150_000
_MOST_KEPT = 200  # of a game's last positions
_ENOUGH = 0.85  # of those games
_LEAST_GAP = 10  # in units of worth, from the first side to the last in a usual game


class Lead:
    """Who led after each turn of one game.

    That goes by `worths`, or else by the number of cards, unless the score moves before the end.
    """

    def __init__(self, rules: Rules, t: Table, worths: list[float] | None = None) -> None:
        self.sign = rules.score_sign
        self.scores = t.scores.copy()
        self.by_score = False
        self.sides, self.allies = rules.sides, rules.allies
        self.spells = [(0, (1 << t.players) - 1)]  # from this turn on, this set of seats led
        self.worths = worths
        # A card in hand is a burden. One in a player's own stack counts the way that points do.
        zones = [(hand, -1) for hand in t.hands] + [(stack, self.sign) for stack in t.stacks]
        self.owned = [(z, z.spec.owner, worth) for z, worth in zones if z.spec.owner != NONE]

    @property
    def leaders(self) -> int:
        return self.spells[-1][1]

    def look(self, t: Table) -> None:
        if self.worths is not None:
            self.scores = self.scores if t.turn == NONE else t.scores.copy()
            if (owned := _holdings(t, self.scores)).any():
                # In whole units, so that sides which are level are seen to be.
                self._note_best((owned @ self.worths).round().tolist(), self.sides, t.turns)
        elif t.scores != self.scores and (self.by_score or t.turn != NONE):
            if not self.by_score:
                del self.spells[1:]
            self.by_score, self.scores = True, t.scores.copy()
            self.note(t.turns, t.leaders(self.sign))
        elif not self.by_score:
            held = [0] * t.players
            for zone, seat, worth in self.owned:
                held[seat] += worth * zone.size
            self._note_best(held, self.allies, t.turns)

    def _note_best(self, amounts: list[int], sides: list[int], turn: int) -> None:
        best = max(amounts)
        self.note(turn, sum({side for side, n in zip(sides, amounts, strict=True) if n == best}))

    def note(self, turn: int, leaders: int) -> None:
        if leaders != self.leaders:
            self.spells.append((turn, leaders))

    def changes(self) -> int:
        """How often the outright lead passed to another player. Drawing level is no change."""
        outright = [seats for _, seats in self.spells if seats in self.sides]
        return sum(before != after for before, after in pairwise(outright))

    def foretold(self, t: Table) -> bool:
        """Whether a last leader won. Where all are level, that foretells only a win for all."""
        everyone = (1 << t.players) - 1
        if self.leaders == everyone:
            return t.winners == everyone
        # A lead that first shows as the game ends has foretold nothing.
        was_led = any(seats in self.sides for _, seats in self.spells[:-1])
        return bool(self.leaders & t.winners) and (was_led or self.spells[-1][0] < t.turns)

    def came_back(self, t: Table) -> bool:
        """Whether the game was won by somebody who was behind at half time."""
        halfway = [seats for turn, seats in self.spells if 2 * turn <= t.turns][-1]
        return bool(t.winners) and not halfway & t.winners


@lru_cache(maxsize=128)
def worths_of(rules: Rules) -> list[float] | None:
    """What each of `_holdings` adds to a final result, by least squares over some random games.

    None if the score or the number of cards shows the lead. The games are always the same ones.
    """
    playout, rows, results, moves = Playout(rules, Rng(0)), [], [], 0
    if _is_plain(playout):
        return None
    for _ in range(_GAMES):
        t = rules.new_table(Seeded(playout.rng), False)
        tables = deque([t], _MOST_KEPT)
        while t.turn != NONE:
            tables.append(t.copy(t.shuffler))
            playout.run(t, t.moves + 1)
        if t.winners:
            last, holders = tables[-1], _holders(t)
            if holders == t.winners != (1 << t.players) - 1:
                # The end of a knock-out shows only who is left.
                owned = _holdings(tables[len(tables) // 2], last.scores)
            else:
                owned = _holdings(t if holders else last, last.scores)
            rows.append(owned - owned.mean(axis=0))
            results.append(_results(rules, t))
        if (moves := moves + t.moves) > _MOST_MOVES:
            break
    if len(rows) < _FIRST_GAMES:
        return None
    gap = float(np.ptp(results, axis=1).mean()) or _LEAST_GAP
    x, y = np.concatenate(rows), np.concatenate(results) * max(_LEAST_GAP / gap, 1)
    worths: list[float] = np.linalg.solve(x.T @ x + np.eye(x.shape[1]), x.T @ y).round(3).tolist()
    return worths


def _is_plain(playout: Playout) -> bool:
    """Whether the score moves in good time, or else the leader on the number of cards wins."""
    by_score = by_cards = moves = 0
    for _ in range(_FIRST_GAMES):
        t = playout.rules.new_table(Seeded(playout.rng), False)
        lead = Lead(playout.rules, t)
        while t.turn != NONE and not lead.by_score:
            lead.look(playout.run(t, t.moves + 1))
            if (moves := moves + 1) > _MOST_MOVES // 5:
                return True  # random games are too long to learn from
        by_cards += lead.foretold(t)
        if lead.by_score:
            # A score that first moves late in the only round says little of who is ahead.
            by_score += playout.run(t, 2 * t.moves, 1).turn != NONE
    return max(by_score, by_cards) >= _ENOUGH * _FIRST_GAMES


def _results(rules: Rules, t: Table) -> list[float]:
    seats = [bits.lowest(side) for side in rules.sides]
    if any(score != rules.first_score for score in t.scores):
        return [float(rules.score_sign * t.scores[seat]) for seat in seats]
    return [t.share(seat) for seat in seats]


def _holders(t: Table) -> int:
    return seat_set({zone.spec.owner for zone in t.zones() if zone.size} - {NONE})


def _holdings(t: Table, scores: list[int]) -> NDArray[np.int64]:
    """A row for each side: all that its seats have, as numbers."""
    rows = np.array([_owned(t, seat) for seat in range(t.players)], dtype=np.int64)
    sides = [bits.listed(side) for side in t.layout.sides]
    return np.array([[*rows[seats].sum(axis=0), scores[seats[0]]] for seats in sides])


def _owned(t: Table, seat: int) -> list[int]:
    """Its copies of each card in hand and in stacks, its pairs, and its registers."""
    deck, registers = t.layout.deck, t.layout.registers
    held, stacked = (
        Counter(card for zone in zones if zone.spec.owner == seat for card in zone.cards())
        for zones in (t.hands, t.stacks)
    )
    found = [counts[card] for counts in (held, stacked) for card in range(len(deck.names))]
    grid = [each for each in t.stacks if each.spec.owner == seat and each.spec.cell and each.size]
    for kinds in (deck.ranks, deck.suits):
        found.append(_pairs(kinds[card] for card in (held + stacked).elements()))
        found += [_pairs((it.spec.cell[line], kinds[it.top()]) for it in grid) for line in (0, 1)]
    own = {spec.name: 0 for spec in registers if spec.owner != NONE}
    own |= {spec.name: t[at] for at, spec in enumerate(registers) if spec.owner == seat}
    return [*found, *own.values()]


def _pairs(things: Iterable[object]) -> int:
    return sum(count // 2 for count in Counter(things).values())
