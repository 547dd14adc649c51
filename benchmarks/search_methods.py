"""Search methods with equal playouts, by how much each gains on `smart`'s move in a position.

The judge is many more playouts, on deals that no method has seen.
"""

import argparse
import math
import statistics
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import count, islice

import dozen
from benchmarks.ladder import heading, margin, row
from dozen.bots.bot import own_choices
from dozen.bots.driver import Driver
from dozen.bots.search.imagination import Imagination
from dozen.bots.search.race import Budget, Race, entrants
from dozen.bots.smart.catalogue import policy_for
from dozen.engine.chance import Rng
from dozen.engine.parts.choices import Choices
from dozen.engine.state import View

GAMES = ["twelve", "twelve-days", "one-left", "crazy-pairs", "advanced-switch", "zodiac"]
SHORTER = {"zodiac": {"target": 100}}
JUDGING_DEALS = 500
EXPLORATION = 0.3

Method = Callable[[View, list[int], int], int]  # from the moves, smart's first, and the playouts


def imagination(view: View, seed: int = 1) -> Imagination:
    return Imagination(view, policy_for(view.rules), Rng(seed))


def add_deals(mind: Imagination, totals: dict[int, float], deals: int) -> None:
    for _ in range(deals):
        mind.deal()
        for move in totals:
            totals[move] += mind.outcome(move, [])


def flat(view: View, moves: list[int], playouts: int) -> int:
    totals = dict.fromkeys(moves, 0.0)
    add_deals(imagination(view), totals, playouts // len(moves))
    return max(totals, key=totals.__getitem__)


def halving(view: View, moves: list[int], playouts: int) -> int:
    mind, totals = imagination(view), dict.fromkeys(moves, 0.0)
    stages = math.ceil(math.log2(len(moves)))
    for _ in range(stages):
        add_deals(mind, totals, playouts // stages // len(totals))
        ranked = sorted(totals.items(), key=lambda item: -item[1])
        totals = dict(ranked[: math.ceil(len(ranked) / 2)])
    return next(iter(totals))


def race(view: View, moves: list[int], playouts: int) -> int:
    return Race(view, moves, Rng(1)).run(Budget(playouts)).ranking()[0].move


class Node:
    def __init__(self) -> None:
        self.children: dict[tuple[int, int], Node] = defaultdict(Node)  # by seat and move
        self.visits = self.offers = 0
        self.total = 0.0

    def promise(self) -> float:
        if not self.visits:
            return math.inf
        doubt = math.sqrt(math.log(self.offers) / self.visits)
        return self.total / self.visits + EXPLORATION * doubt


def ismcts(view: View, moves: list[int], playouts: int) -> int:
    """Single-observer information-set MCTS, with each seat playing for itself."""
    mind, root, choices = imagination(view), Node(), Choices()
    for _ in range(playouts):
        mind.deal()
        t, node, path = mind.begin(), root, []
        while t.turn >= 0 and t.round == view.table.round and (node is root or node.visits):
            seat = t.debtor if t.debtor >= 0 else t.turn
            choices.clear()
            view.rules.on_turn(t, t.turn, choices)
            offered = [view.rules.call] if t.debtor >= 0 else choices.listed() if path else moves
            children = {move: node.children[seat, move] for move in offered}
            for child in children.values():
                child.offers += 1
            move, node = max(children.items(), key=lambda item: item[1].promise())
            view.rules.step(t, seat, move)
            path.append((seat, node))
        mind.finish(t)
        for seat, node in path:
            node.visits += 1
            node.total += mind.policy.chance(t, seat)
    return max(moves, key=lambda move: root.children[view.viewer, move].visits)


METHODS: dict[str, Method] = {
    "ISMCTS": ismcts,
    "flat Monte Carlo on common deals": flat,
    "sequential halving on common deals": halving,
    "the race that `search` runs": race,
}


def positions(game: dozen.Game) -> Iterator[tuple[View, list[int]]]:
    """Every fifth real decision of games between smart bots."""
    decisions = count()
    for deal in count():
        state = dozen.new(game, options=game.quick | SHORTER.get(game.id, {}), seed=deal)
        driver = Driver([dozen.bot("smart", deal)] * state.players, deal)
        while driver.step(state) and not state.is_over:
            view = state.view(state.to_move)
            moves = entrants(view, own_choices(view), Rng(0)) if state.owes_call is None else []
            if len(moves) > 1 and next(decisions) % 5 == 0:
                yield view, moves


def gains(view: View, moves: list[int], playouts: int) -> list[float]:
    chosen = [method(view, moves, playouts) for method in METHODS.values()]
    totals = dict.fromkeys([moves[0], *chosen], 0.0)
    add_deals(imagination(view, seed=2), totals, JUDGING_DEALS if len(totals) > 1 else 0)
    return [100 * (totals[move] - totals[moves[0]]) / JUDGING_DEALS for move in chosen]


def estimate(values: Sequence[float]) -> str:
    return f"{statistics.fmean(values):+.2f} ± {margin(values):.2f}"


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=100, help="for each game")
    parser.add_argument("--playouts", type=int, default=400)
    given = parser.parse_args(arguments)
    table = [
        gains(view, moves, given.playouts)
        for game in GAMES
        for view, moves in islice(positions(dozen.game(game)), given.positions)
    ]
    print(heading("method", "gain on `smart`'s move, % of a win", "less the race's gain"))
    for index, name in enumerate(METHODS):
        behind = [each[index] - each[-1] for each in table]
        against = estimate(behind) if any(behind) else ""
        print(row(name, estimate([each[index] for each in table]), against))


if __name__ == "__main__":
    main()
