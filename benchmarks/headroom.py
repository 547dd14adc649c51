"""How much a search gains on `smart`, at its usual budget and at a far larger one.

Counting wins would take thousands of games. Here the searcher plays a field of `smart`, and each
move of its that differs from `smart`'s is judged by playing both out to the end of the game, on
deals that the search has not seen. Those gains add up to its gain in the share of wins.
"""

import argparse
import statistics
from collections.abc import Sequence

import dozen
from benchmarks.ladder import FIRST_DEAL, heading, margin, row
from dozen.bots.bot import own_choices
from dozen.bots.search.imagination import Imagination
from dozen.bots.search.race import Budget, Race, entrants
from dozen.bots.smart.catalogue import policy_for
from dozen.engine.chance import Rng
from dozen.engine.state import View

GAMES = ["twelve", "jailbreak", "zodiac"]
JUDGING_DEALS = 2000


def gain(view: View, move: int, usual: int, rng: Rng) -> float:
    judge, total = Imagination(view, policy_for(view.rules), rng), 0.0
    for _ in range(JUDGING_DEALS):
        judge.deal()
        for each, sign in ((move, 1), (usual, -1)):
            t = judge.begin()
            view.rules.step(t, view.viewer, each)
            total += sign * judge.run(t).share(view.viewer)
    return total / JUDGING_DEALS


def gain_in_game(game: dozen.Game, times: int, deal: int) -> float:
    """In points of the share of wins, for a search with `times` its usual budget."""
    state, rng = dozen.new(game, options=game.quick, seed=deal), Rng(deal, 1)
    smart, total = dozen.bot("smart", deal), 0.0
    while (seat := state.to_move) is not None:
        view = state.view(seat)
        is_searched = seat == deal % state.players and state.owes_call is None
        moves = entrants(view, own_choices(view), rng) if is_searched else []
        if len(moves) < 2:
            state.play(smart.choose(view))
            continue
        race = Race(view, moves, rng)
        race.default_work *= times
        move = race.run(Budget()).ranking()[0].move
        total += 0.0 if move == moves[0] else gain(view, move, moves[0], rng)
        state.play_number(move, seat)
    return 100 * total


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=GAMES)
    parser.add_argument("--deals", type=int, default=24)
    parser.add_argument("--times", type=int, nargs="+", default=[1, 10])
    given = parser.parse_args(arguments)
    print(heading("game", "fair share", *(f"gain at {times}x the budget" for times in given.times)))
    for game in map(dozen.game, given.games):
        deals = range(FIRST_DEAL, FIRST_DEAL + given.deals)
        gains = [[gain_in_game(game, times, deal) for deal in deals] for times in given.times]
        cells = [f"{statistics.fmean(each):+.1f} ± {margin(each):.1f}" for each in gains]
        print(row(game.title, f"{1 / game.default_players:.1%}", *cells), flush=True)


if __name__ == "__main__":
    main()
