"""Random playouts beside OpenSpiel's and RLCard's, on one core, in CPU time."""

import argparse
import gc
import random
import statistics
import subprocess
import sys
import time
import tracemalloc
from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path

import dozen
from dozen.bots.playouts import random_games
from dozen.engine.rules import rules_for

CRAZY_EIGHTS = "crazy_eights(players=4,use_special_cards=true,reshuffle=true)"
RUMMY = "random-rummy"
REPEATS = 3

Work = Callable[[], int]  # does some work, and returns how many moves or steps that was


def rate(work: Work, seconds: float) -> float:
    """The median, over a few spells, of moves for each second of CPU time."""
    rates = []
    for _ in range(REPEATS):
        start, moves = time.process_time(), 0
        while (elapsed := time.process_time() - start) < seconds / REPEATS:
            moves += work()
        rates.append(moves / elapsed)
    return statistics.median(rates)


def engine_loop(game: dozen.Game) -> Work:
    rules, deals = rules_for(game.setup()), count(step=10)
    return lambda: sum(random_games(rules, 1, next(deals), 10)[:: 4 + rules.players])


def python_loop(game: dozen.Game) -> Work:
    seeds, pick = count(), random.Random(1).choice

    def work() -> int:
        state = dozen.new(game.id, seed=next(seeds))
        while not state.is_over:
            state.play(pick(state.legal_moves()))
        return state.moves_made

    return work


def forced_share(game: dozen.Game, moves: int = 20_000) -> float:
    seeds, pick = count(), random.Random(1).choice
    forced = made = 0
    while made < moves:
        state = dozen.new(game.id, seed=next(seeds))
        while not state.is_over:
            legal = state.legal_moves()
            forced, made = forced + (len(legal) == 1), made + 1
            state.play(pick(legal))
    return forced / made


def sample_time(game: dozen.Game, seconds: float) -> float:
    """Microseconds for `view.sample`, over positions in the middle of twenty games."""
    views, pick = [], random.Random(1).choice
    for seed in range(20):
        state = dozen.new(game.id, seed=seed)
        while not state.is_over:
            state.play(pick(state.legal_moves()))
        moves, state = state.record().moves, dozen.new(game.id, seed=seed)
        for seat, move in moves[: len(moves) // 2]:
            state.play(move, seat)
        views.append(state.view(state.to_move))
    return 1e6 / rate(partial(sample_each, views), seconds)


def sample_each(views: list[dozen.View]) -> int:
    for view in views:
        for seed in range(10):
            view.sample(seed)
    return 10 * len(views)


def openspiel_loops(name: str) -> tuple[Work, Work]:
    import pyspiel

    game, rng = pyspiel.load_game(name), random.Random(1)
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(game.num_players())]
    seeds = count()

    def in_cpp() -> int:
        state = game.new_initial_state()
        pyspiel.evaluate_bots(state, bots, next(seeds))
        started = time.process_time()
        moves = sum(step.player >= 0 for step in state.full_history())
        in_cpp.counting += time.process_time() - started
        return moves

    def in_python() -> int:
        state, moves = game.new_initial_state(), 0
        while not state.is_terminal():
            moves += not state.is_chance_node()
            state.apply_action(rng.choice(state.legal_actions()))
        return moves

    in_cpp.counting = 0.0
    return in_cpp, in_python


def openspiel_rates(name: str, seconds: float) -> tuple[float, float]:
    in_cpp, in_python = openspiel_loops(name)
    started = time.process_time()
    gross = rate(in_cpp, seconds)
    # Counting its moves afterwards is our cost, not OpenSpiel's.
    net = gross / (1 - in_cpp.counting / (time.process_time() - started))
    return net, rate(in_python, seconds)


def rlcard_rate(name: str, seconds: float) -> float:
    import rlcard

    env, pick = rlcard.make(name, {"seed": 1}), random.Random(1).choice

    def work() -> int:
        (observation, _), moves = env.reset(), 0
        while not env.is_over():
            observation, _ = env.step(pick(list(observation["legal_actions"])))
            moves += 1
        return moves

    return rate(work, seconds)


def speeds(seconds: float) -> None:
    eights, gin = (openspiel_rates(name, 3 * seconds) for name in (CRAZY_EIGHTS, "gin_rummy"))
    print("Thousands of moves a second\n")
    print("| peer | its own loop | Python loop |\n|---|--:|--:|")
    for name, (own, python) in (("crazy_eights", eights), ("gin_rummy", gin)):
        print(f"| OpenSpiel {name} | {own / 1e3:,.0f} | {python / 1e3:,.0f} |")
    for name in ("uno", "gin-rummy"):
        print(f"| RLCard {name} | | {rlcard_rate(name, seconds) / 1e3:,.0f} |")
    print("\n| game | engine loop | ratio | Python loop | ratio | forced | sample, µs |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    ratios = []
    for game in dozen.games():
        peer = gin if game.id == RUMMY else eights
        own, python = rate(engine_loop(game), seconds), rate(python_loop(game), seconds)
        if game.id != RUMMY:
            ratios.append((own / peer[0], python / peer[1]))
        print(
            f"| {game.id} | {own / 1e3:,.0f} | {own / peer[0]:.1f} | {python / 1e3:,.0f} "
            f"| {python / peer[1]:.1f} | {forced_share(game):.0%} "
            f"| {sample_time(game, seconds / 4):.1f} |",
            flush=True,
        )
    own, python = (statistics.geometric_mean(column) for column in zip(*ratios, strict=True))
    print(f"| geometric mean without Rummy | | {own:.1f} | | {python:.1f} | | |")


def long_game(rounds: int) -> dozen.State:
    state, pick = dozen.new("twelve", options={"rounds": rounds}, seed=1), random.Random(1).choice
    while not state.is_over:
        state.play(pick(state.legal_moves()))
    return state


def growth(seconds: float) -> None:
    print("\n| Twelve | moves | µs a move | bytes kept a move | µs a sample near the end |")
    print("|---|--:|--:|--:|--:|")
    for rounds in (10, 100):
        each = 1e6 / rate(lambda rounds=rounds: long_game(rounds).moves_made, seconds)
        gc.collect()
        tracemalloc.start()
        state = long_game(rounds)
        kept = tracemalloc.get_traced_memory()[0] / state.moves_made
        tracemalloc.stop()
        late = dozen.new("twelve", options={"rounds": rounds}, seed=1)
        for seat, move in state.record().moves[:-20]:
            late.play(move, seat)
        sample = 1e6 / rate(partial(sample_each, [late.view(late.to_move)]), seconds / 4)
        print(f"| {rounds} rounds | {state.moves_made} | {each:.2f} | {kept:.0f} | {sample:.1f} |")


def start_up() -> None:
    print()
    commands = {
        "import dozen": [sys.executable, "-c", "import dozen"],
        "dozen.new('twelve')": [sys.executable, "-c", "import dozen; dozen.new('twelve')"],
        "dozen --help": [str(Path(sys.executable).with_name("dozen")), "--help"],
    }
    for name, command in commands.items():
        times = []
        for _ in range(7):
            started = time.perf_counter()
            subprocess.run(command, check=True, capture_output=True)
            times.append(time.perf_counter() - started)
        print(f"`{name}`: {statistics.median(times):.2f} s of wall time")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=1.0, help="for each figure")
    seconds = parser.parse_args().seconds
    print(f"Dozen, {'compiled' if dozen.COMPILED else 'NOT compiled'}\n")
    speeds(seconds)
    growth(seconds)
    start_up()


if __name__ == "__main__":
    main()
