"""A choice at a real table: the few moves that instinct likes best, tried on a few samples."""

from math import sqrt
from typing import Final

from mypy_extensions import i64

from dozen.bots.selftaught.asks import Asks
from dozen.bots.selftaught.instinct import Instinct, earnest_choice, is_answer
from dozen.bots.selftaught.selfplay import SelfPlay
from dozen.engine import bits
from dozen.engine.chance import Rng, Seeded
from dozen.engine.layout import NONE
from dozen.engine.parts.log import MOVED
from dozen.engine.state import View

WORK: Final = 150  # simulated moves for each choice, the same on every build
_MOST_MOVES: Final = 5
_BLIND: Final = 0.45  # from which each trial goes on to the round's end
# These are in units of surprise.
_WORTH_A_LOOK: Final = 1.0  # behind the favourite
_INSTINCT_ERROR: Final = 0.5
_WHIM: Final = 0.03
_STUBBORNNESS: Final = 0.8  # instinct knows of things beyond a trial's end
_NEVER: Final = 1000.0
_MOST_BROKEN: Final = 8  # deals, before it makes do with what it has
_MOST_DEALS: Final = 24
_WHOLE_ROUND: Final = 1000  # turns


class Lookahead:
    def __init__(self, instinct: Instinct, view: View, moves: list[int]) -> None:
        self.instinct = instinct
        self.view = view
        self.moves = moves
        self.asks = Asks()
        for kind, seat, _, move in view.memory.this_round() if instinct.outline.asks else []:
            if kind == MOVED:
                self.asks.note(instinct.outline, seat, move)
        self.likings = earnest_choice(instinct, view.table, view.viewer, moves, self.asks).likings
        if view.rules.let_go in moves and self._is_last_chance():
            self.likings[moves.index(view.rules.let_go)] -= _NEVER

    def _is_last_chance(self) -> bool:
        """Whether a challenge is open, and the seat loses the game if nobody makes it."""
        rules, seat = self.view.rules, self.view.viewer
        if rules.challenged(self.view.table) == NONE:
            return False
        t = self.view.table.copy(Seeded(Rng(0)))
        try:
            for each in bits.listed(t.awaited):
                rules.step(t, each, rules.let_go)
        except Exception:  # the stand-ins may lie as no real game has them
            return False
        return t.winners != 0 and not bits.has(t.winners, seat)

    def is_misled(self) -> bool:
        """Whether samples would judge this choice worse than instinct does."""
        if is_answer(self.view.rules, self.moves) or self.instinct.claims & set(self.moves):
            return True  # samples take every claim for a lie, and a few seldom show a lie caught
        favourite = self.moves[self.likings.index(max(self.likings))]
        return self.instinct.outline.bands[favourite] in self.instinct.misled

    def best(self, rng: Rng) -> i64:
        t = self.view.table
        if t.moves > 3 * self.instinct.longest * max(t.round, 1) and rng.below(4) == 0:
            return self.moves[rng.below(len(self.moves))]  # the table may be going in circles
        # A little whim settles ties.
        likings = [liking + _WHIM * float(rng.below(1000)) / 1000 for liking in self.likings]
        keys = sorted([(-liking, at) for at, liking in enumerate(likings)])[:_MOST_MOVES]
        liked = [at for key, at in keys if key - keys[0][0] < _WORTH_A_LOOK]
        known = [at for at, move in enumerate(self.moves) if self._names_known_card(move)]
        liked += [at for at in known[:_MOST_MOVES] if at not in liked]
        if len(liked) == 1 or self.is_misled():
            return self.moves[liked[0]]
        rows = self._try([self.moves[at] for at in liked], rng)
        merits = _blend([likings[at] for at in liked], rows)
        return self.moves[liked[merits.index(max(merits))]]

    def _names_known_card(self, move: i64) -> bool:
        """Instinct knows nothing of the cards that a seat remembers, but samples do."""
        aim, t = self.instinct.outline.aims[move], self.view.table
        memo = None if aim == NONE else t.hands[aim].memo(self.view.viewer)
        return memo is not None and self.view.rules.moves[move].value in memo.cards()

    def _try(self, moves: list[int], rng: Rng) -> list[list[float]]:
        """For each of some deals, how each move turned out, in units of surprise."""
        instinct, view = self.instinct, self.view
        dealer, play = Seeded(rng), SelfPlay(instinct, Rng(0))
        turns: i64 = view.table.players - 1
        budget = WORK
        if instinct.blindness > _BLIND:
            turns, budget = _WHOLE_ROUND, 2 * budget
        rows: list[list[float]] = []
        work = broken = 0
        while (
            (work < budget or len(rows) < 2) and len(rows) < _MOST_DEALS and broken < _MOST_BROKEN
        ):
            try:
                # With nothing inferred from the log, a bare table gives the very same move.
                deal, luck = view.imagine(dealer, 0, []), rng.seed()
                ends = [play.try_out(deal, view.viewer, it, turns, luck, self.asks) for it in moves]
                worths = [instinct.judge(t, deal.round, view.viewer) for t in ends]
            except Exception:  # a sample may be a position that no real game reaches
                broken += 1
                continue
            rows.append([worth / instinct.surprise for worth in worths])
            for t in ends:
                work += int((t.moves - deal.moves) * instinct.guide.move_cost) + 2
        return rows


def _blend(likings: list[float], rows: list[list[float]]) -> list[float]:
    """Between instinct and the trials, and nearer the trials the better that those agree."""
    moves, deals = len(likings), len(rows)
    if deals < 2:
        return likings
    means, squares = [0.0] * moves, 0.0
    for row in rows:
        luck = 0.0
        for worth in row:
            luck += worth / moves
        for at, worth in enumerate(row):
            means[at] += (worth - luck) / deals
            squares += (worth - luck) * (worth - luck)
    for mean in means:
        squares -= mean * mean * deals
    error = sqrt(max(squares, 0.0) / ((moves - 1) * (deals - 1) * deals)) / _INSTINCT_ERROR
    trust = 1 / (1 + error * error)
    return [trust * means[at] + (1 - trust + _STUBBORNNESS) * it for at, it in enumerate(likings)]
