"""The share of each quick game for which a person waits for bots, by the host's own timers.

The person is a bot who takes as long as the lab assumes of people. The clock is simulated,
so the figures do not depend on the machine. Animations, and reading summaries, are left out.
"""

import argparse
from typing import cast

import dozen
from dozen.bots.batches import next_batch
from dozen.engine.game import Game
from dozen.host.surroundings import Clock
from dozen.host.table.timers import Timers

TURN_SECONDS = 2.0
MOVE_SECONDS = 2.0
BOT = "level:2"
WAYS = ("as among people", "alone", "hurried")


class _Stopwatch:
    time = 0.0

    def now(self) -> float:
        return self.time


def waited(game: Game, seed: int, way: str) -> tuple[float, float]:
    """The seconds that seat 0 waits in one game, and the game's length."""
    state, clock, waiting = dozen.new(game, options=game.quick, seed=seed), _Stopwatch(), 0.0
    timers = Timers(state, cast(Clock, clock), is_alone=way != WAYS[0])
    while batch := next_batch(state, [BOT] * state.players, 0, seed * 100_000 + state.moves_made):
        if batch.seat == 0:
            moves = sum(move != "call" for move in batch.moves)
            clock.time += TURN_SECONDS + MOVE_SECONDS * moves
        else:
            if way == "hurried":
                timers.hurry(0)
            debtor = 0 if state.owes_call == 0 else None
            pause = max(timers.bots_may_move_at("normal", [0], debtor) - clock.time, 0.0)
            clock.time, waiting = clock.time + pause, waiting + pause
        before = state.moves_made
        state.play_batch(batch.moves, batch.seat)
        timers.note(state, state.moves_made - before, pause=True)
    return waiting, clock.time


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.waiting", description=__doc__)
    parser.add_argument("--games", type=int, default=30, help="of each")
    seeds = range(parser.parse_args().games)
    print(f"| game | {' | '.join(WAYS)} |\n|---|--:|--:|--:|")
    for game in dozen.games():
        shares = []
        for way in WAYS:
            waits, lengths = zip(*(waited(game, seed, way) for seed in seeds), strict=True)
            shares.append(f"{sum(waits) / sum(lengths):.0%}")
        print(f"| {game.title} | {' | '.join(shares)} |", flush=True)


if __name__ == "__main__":
    main()
