"""A habit of a few lines against a field of `smart`, once in each seat of the same deals.

    python -m benchmarks.habits examples/square.py habits.py:Greedy habits.py:Pairs --deals 100

A habit is a class with `choose(view)`, and perhaps `react(view)`. Partners both play by it.
"""

import argparse
import random
import runpy
import statistics
from collections.abc import Callable, Sequence
from time import process_time

import dozen
from benchmarks.ladder import heading, interval, row
from dozen.bots.driver import Driver, Player

TOO_GOOD = 4 / 3  # of a fair share


def shares(
    game: dozen.Game,
    habit: Callable[[], Player],
    deals: range,
    field: str = "smart",
    players: int | None = None,
    full: bool = False,
) -> tuple[list[float], float]:
    """The habit's share of each deal's wins, and what would be fair."""
    options = None if full else game.quick
    sides = dozen.new(game, players=players, options=options).rules.sides
    found = []
    for deal in deals:
        won = []
        for side in sides:
            random.seed(deal)
            state = dozen.new(game, players=players, options=options, seed=deal)
            seats = range(state.rules.players)
            bots = [habit() if side >> at & 1 else dozen.bot(field, 16 * deal + at) for at in seats]
            won.append(Driver(bots, deal).run(state).table.share(side.bit_length() - 1))
        found.append(statistics.fmean(won))
    return found, 1 / len(sides)


def load(name: str) -> Callable[[], Player]:
    """`file.py:Class`, or the name of one of Dozen's bots."""
    path, _, wanted = name.rpartition(":")
    if path.endswith(".py"):
        habit: Callable[[], Player] = runpy.run_path(path)[wanted]
        return habit
    return lambda: dozen.bot(name, random.getrandbits(32))


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks.habits",
        description=__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("game", help="a game's name or path")
    parser.add_argument("habits", nargs="+", metavar="HABIT", help="file.py:Class, or a bot's name")
    parser.add_argument("--deals", type=int, default=25)
    parser.add_argument("--first", type=int, default=0, help="the seed of the first deal")
    parser.add_argument("--players", type=int)
    parser.add_argument("--field", default="smart", help="the bot in the other seats")
    parser.add_argument("--full", action="store_true", help="the whole game, not the quick one")
    args = parser.parse_args(arguments)
    game, deals = dozen.game(args.game), range(args.first, args.first + max(args.deals, 2))
    print(heading("game", "habit", "fair share", "wins", "a third over fair?", "seconds"))
    for name in args.habits:
        began = process_time()
        found, fair = shares(game, load(name), deals, args.field, args.players, args.full)
        mean, low, high = interval(found)
        verdict = "yes" if low > TOO_GOOD * fair else "no" if high < TOO_GOOD * fair else "unsure"
        wins = f"{mean:.1%} ({low:.1%} to {high:.1%})"
        seconds = f"{process_time() - began:.0f}"
        print(row(game.title, name.rpartition(".py:")[2], f"{fair:.1%}", wins, verdict, seconds))


if __name__ == "__main__":
    main()
