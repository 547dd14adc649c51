"""Level 5, which races its moves unless a trained bot is known to do better."""

from typing import Any

from mypy_extensions import i64

from dozen.bots.bot import SmartBot
from dozen.bots.learned.experts import expert_for
from dozen.bots.search.race import Budget, Race, entrants
from dozen.engine.chance import Rng
from dozen.engine.parts.choices import Choices
from dozen.engine.state import View


class SearchBot(SmartBot):
    def __init__(self, rng: Rng, iterations: i64 = 0, seconds: float = 0.0) -> None:
        super().__init__(rng)
        self.budget = Budget(iterations, seconds)

    def decide(self, view: View, choices: Choices) -> i64:
        # A count of playouts promises the same move on every build.
        expert = None if self.budget.iterations else expert_for(view.rules, self.rng)
        if expert is not None:
            return expert.decide(view, choices)
        moves = entrants(view, choices, self.rng)
        if len(moves) == 1:
            return moves[0]
        return Race(view, moves, self.rng).run(self.budget).ranking()[0].move

    def __reduce__(self) -> tuple[Any, ...]:
        return SearchBot, (self.rng, self.budget.iterations, self.budget.seconds)
