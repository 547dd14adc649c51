"""How `dozen simulate` scales with cores and with games, as whole commands by the clock."""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import dozen
from dozen.bots.playouts import random_games
from dozen.engine.rules import rules_for

GAME = "twelve"
REPEATS = 3


class Cost(NamedTuple):
    seconds: float
    mebibytes: float
    moves: float


def run_once(games: int, *flags: str) -> Cost:
    command = [sys.executable, "-c", "from dozen.cli.main import main; main()", "simulate", GAME]
    command += ["-n", str(games), "--seed", "1", "--json", *flags]
    started = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout is not None
        moves = json.load(process.stdout)["moves"]
        usage = os.wait4(process.pid, 0)[2]
    peak = usage.ru_maxrss / 1024 ** (2 if sys.platform == "darwin" else 1)
    return Cost(time.perf_counter() - started, peak, moves)


def row(games: int, *flags: str) -> Cost:
    runs = [run_once(games, *flags) for _ in range(REPEATS)]
    cost = Cost(*map(statistics.median, zip(*runs, strict=True)))
    shown = " ".join(Path(flag).name for flag in flags)
    print(
        f"| `-n {games} {shown}` | {cost.seconds:.2f} | {cost.mebibytes:.0f} "
        f"| {cost.moves / cost.seconds / 1e3:,.0f} |",
        flush=True,
    )
    return cost


def bare_loop(games: int = 2000) -> tuple[float, float]:
    """The games and moves a second of the engine's loop, with no lab around it."""
    rules = rules_for(dozen.game(GAME).setup())
    started = time.perf_counter()
    moves = sum(random_games(rules, 1, 0, games)[:: 4 + rules.players])
    seconds = time.perf_counter() - started
    return games / seconds, moves / seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=15, help="for the large run on one core")
    games_a_second, bare = bare_loop()
    small = max(int(float(f"{games_a_second * parser.parse_args().seconds / 10:.2g}")), 1)
    print(f"| `dozen simulate {GAME}` | seconds | peak MiB | thousand moves a second |")
    print("|---|--:|--:|--:|")
    row(1, "--jobs", "1")
    few = row(small, "--jobs", "1")
    one, two = (row(10 * small, "--jobs", jobs) for jobs in "12")
    with tempfile.TemporaryDirectory() as folder:
        flags = "--jobs", "2", "--csv", str(Path(folder, "rows.csv"))
        few_rows, many_rows = row(small, *flags), row(10 * small, *flags)
    row(max(small // 20, 1), "--jobs", "1", "--full")
    print("\n| ratio | measured |\n|---|--:|")
    for name, ratio in (
        ("speed of two jobs to one", one.seconds / two.seconds),
        ("time for ten times the games", one.seconds / few.seconds),
        ("memory for ten times the games", one.mebibytes / few.mebibytes),
        ("the same, writing CSV", many_rows.mebibytes / few_rows.mebibytes),
        ("speed of one job to the engine's bare loop", one.moves / one.seconds / bare),
    ):
        print(f"| {name} | {ratio:.2f} |")


if __name__ == "__main__":
    main()
