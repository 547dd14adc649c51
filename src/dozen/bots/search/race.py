"""The search: a race between moves, each tried on the same sampled deals.

A move drops out when it is clearly behind, and the field is halved as the budget runs down.
The policy's own move has a head start, which evidence soon outweighs but noise does not.
"""

from math import ceil, log2, sqrt
from time import perf_counter
from types import FunctionType
from typing import Final

from mypy_extensions import i64

from dozen.bots.search.imagination import Imagination
from dozen.bots.smart.catalogue import policy_for
from dozen.engine.chance import Rng
from dozen.engine.parts.choices import Choices
from dozen.engine.state import View

# The default budget, in simulated moves. Interpreted rules are given less, to answer in time.
COMPILED_WORK: Final = 120_000
INTERPRETED_WORK: Final = 4_000

MOST_ENTRANTS: Final = 24
HEAD_START: Final = 10.0  # in deals, each won by one standard deviation
CLEARLY: Final = 2.5  # standard errors
FIRST_CUT: Final = 24  # deals
_BROKEN_WORK: Final = 50  # charged for a dropped deal, so that the budget runs out if all are


class Budget:
    """Playouts or seconds, whichever run out first. With both 0, the default amount of work."""

    def __init__(self, iterations: i64 = 0, seconds: float = 0.0) -> None:
        self.iterations = iterations
        self.seconds = seconds


class Entrant:
    """A move, and how it turned out on each deal so far."""

    def __init__(self, move: i64, favoured: bool) -> None:
        self.move = move
        self.then: list[int] = []  # the rest of its batch, if that is not left to the policy
        self.favoured = favoured
        self.outcomes: list[float] = []
        self.total = 0.0

    def add(self, outcome: float) -> None:
        self.outcomes.append(outcome)
        self.total += outcome

    def mean(self) -> float:
        return self.total / max(len(self.outcomes), 1)

    def lead_over(self, other: "Entrant") -> tuple[float, float]:
        """The mean gain over `other` with the head start counted in, and its standard error."""
        deals = min(len(self.outcomes), len(other.outcomes))
        if deals == 0:
            return 0.0, 0.0
        total = squares = 0.0
        for deal in range(deals):
            gap = self.outcomes[deal] - other.outcomes[deal]
            total += gap
            squares += gap * gap
        deviation = sqrt(squares / deals)
        head_start = HEAD_START * deviation * (int(self.favoured) - int(other.favoured))
        return (total + head_start) / deals, deviation / sqrt(deals)


class Race:
    """`moves[0]` is the favourite. After `run`, `ranking()` lists the entrants, best first."""

    def __init__(self, view: View, moves: list[int], rng: Rng) -> None:
        self.started = perf_counter()
        self.imagination = Imagination(view, policy_for(view.rules), rng)
        self.live = [Entrant(move, move == moves[0]) for move in moves]
        self.out: list[Entrant] = []
        interpreted = isinstance(type(view.rules).play, FunctionType)
        self.default_work: i64 = INTERPRETED_WORK if interpreted else COMPILED_WORK

    def run(self, budget: Budget) -> "Race":
        starters = len(self.live)
        halvings = ceil(log2(starters))
        deals: i64 = 0
        next_cut: i64 = 4
        while len(self.live) > 1 and self.run_deal(budget):
            deals += 1
            if deals == next_cut:
                next_cut += max(4, deals // 4)
                places = ceil(starters / 2 ** int(halvings * self.spent(budget)))
                self.cut(max(places, 2), deals >= FIRST_CUT)
        return self

    def measure(self, budget: Budget) -> "Race":
        """Spend the budget on all the moves alike."""
        while self.run_deal(budget):
            pass
        return self

    def run_deal(self, budget: Budget) -> bool:
        """Try every live move on one more deal, unless the budget runs out first.

        A sample may be a position that no real game reaches. One that breaks the rules is dropped.
        """
        outcomes: list[float] = []
        try:
            self.imagination.deal()
            for entrant in self.live:
                if self.spent(budget) >= 1:
                    return False
                outcomes.append(self.imagination.outcome(entrant.move, entrant.then))
        except Exception:
            self.imagination.playouts += 1
            self.imagination.work += _BROKEN_WORK
            return self.spent(budget) < 1
        for index, entrant in enumerate(self.live):
            entrant.add(outcomes[index])
        return True

    def spent(self, budget: Budget) -> float:
        timed = (perf_counter() - self.started) / budget.seconds if budget.seconds else 0.0
        if budget.iterations:
            return max(timed, float(self.imagination.playouts) / float(budget.iterations))
        return timed if budget.seconds else float(self.imagination.work) / float(self.default_work)

    def cut(self, places: int, by_evidence: bool) -> None:
        ranked = self.ranking()[: len(self.live)]
        self.live = ranked[:1]
        dropped: list[Entrant] = []
        for entrant in ranked[1:]:
            lead, error = ranked[0].lead_over(entrant)
            # Moves that have never once differed are given longer to do so.
            alike = error == 0 and len(entrant.outcomes) > 4 * FIRST_CUT
            behind = alike or lead > CLEARLY * error
            crowded_out = len(self.live) >= places and not entrant.favoured
            (dropped if crowded_out or (by_evidence and behind) else self.live).append(entrant)
        self.out = dropped + self.out

    def ranking(self) -> list[Entrant]:
        yardstick = self.live[0]
        for entrant in self.live:
            yardstick = entrant if entrant.favoured else yardstick
        keys = [
            (-entrant.lead_over(yardstick)[0], not entrant.favoured, index)
            for index, entrant in enumerate(self.live)
        ]
        return [self.live[key[2]] for key in sorted(keys)] + self.out


def entrants(view: View, choices: Choices, rng: Rng) -> list[int]:
    """The policy's move, and then its rivals: a random few if there are very many."""
    policy = policy_for(view.rules)
    favourite: int = policy.decide(view, choices, rng)
    rivals = [move for move in policy.candidates(view, choices) if move != favourite]
    if len(rivals) >= MOST_ENTRANTS:
        rng.shuffle(rivals, len(rivals))
    return [favourite, *rivals[: MOST_ENTRANTS - 1]]
