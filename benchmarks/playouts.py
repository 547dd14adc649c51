"""Random playouts beside OpenSpiel's and RLCard's, on one core, in CPU time."""

import argparse
import gc
import random
import statistics
import subprocess
import sys
import time
import tracemalloc
from collections.abc import Callable, Hashable
from functools import partial
from itertools import count
from pathlib import Path

import dozen
from dozen.bots.playouts import random_games
from dozen.engine.rules import rules_for

CRAZY_EIGHTS = "crazy_eights(players=4,use_special_cards=true,reshuffle=true)"
RUMMY = "random-rummy"
LAPS = 15
PEER_GAMES = 40

Work = Callable[[], int]  # does some work, and returns how many moves or steps that was


def rates(works: dict[Hashable, Work], seconds: float) -> dict[Hashable, float]:
    """Each work's moves a CPU second, in its best spell: a shared machine only ever slows one."""
    found: dict[Hashable, list[float]] = {name: [] for name in works}
    for _ in range(LAPS):
        for name, work in works.items():
            start, moves = time.process_time(), 0
            while (elapsed := time.process_time() - start) < seconds / LAPS:
                moves += work()
            found[name].append(moves / elapsed)
    return {name: max(spells) for name, spells in found.items()}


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


def sample_loop(game: dozen.Game) -> Work:
    """`view.sample`, over positions in the middle of twenty games."""
    views, pick = [], random.Random(1).choice
    for seed in range(20):
        state = dozen.new(game.id, seed=seed)
        while not state.is_over:
            state.play(pick(state.legal_moves()))
        moves, state = state.record().moves, dozen.new(game.id, seed=seed)
        for seat, move in moves[: len(moves) // 2]:
            state.play(move, seat)
        views.append(state.view(state.to_move))
    return partial(sample_each, views)


def sample_each(views: list[dozen.View]) -> int:
    for view in views:
        for seed in range(10):
            view.sample(seed)
    return 10 * len(views)


def openspiel_loops(name: str) -> tuple[Work, Work]:
    import pyspiel

    game, rng = pyspiel.load_game(name), random.Random(1)

    def play_in_cpp() -> list[pyspiel.State]:
        bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(game.num_players())]
        states = [game.new_initial_state() for _ in range(PEER_GAMES)]
        for seed, state in enumerate(states):
            pyspiel.evaluate_bots(state, bots, seed)
        return states

    # The same games every time, so that counting their moves costs OpenSpiel nothing.
    counted = sum(step.player >= 0 for state in play_in_cpp() for step in state.full_history())

    def in_cpp() -> int:
        play_in_cpp()
        return counted

    def in_python() -> int:
        state, moves = game.new_initial_state(), 0
        while not state.is_terminal():
            moves += not state.is_chance_node()
            state.apply_action(rng.choice(state.legal_actions()))
        return moves

    return in_cpp, in_python


def rlcard_loop(name: str) -> Work:
    import rlcard

    env, pick = rlcard.make(name, {"seed": 1}), random.Random(1).choice

    def work() -> int:
        (observation, _), moves = env.reset(), 0
        while not env.is_over():
            observation, _ = env.step(pick(list(observation["legal_actions"])))
            moves += 1
        return moves

    return work


def speeds(seconds: float) -> None:
    works: dict[Hashable, Work] = {name: rlcard_loop(name) for name in ("uno", "gin-rummy")}
    for name in (CRAZY_EIGHTS, "gin_rummy"):
        works[name, "own"], works[name, "python"] = openspiel_loops(name)
    for game in dozen.games():
        works[game.id, "own"], works[game.id, "python"] = engine_loop(game), python_loop(game)
        works[game.id, "sample"] = sample_loop(game)
    found = rates(works, seconds)

    def both(name: str) -> tuple[float, float]:
        return found[name, "own"], found[name, "python"]

    eights, gin = both(CRAZY_EIGHTS), both("gin_rummy")
    print("Thousands of moves a second\n")
    print("| peer | its own loop | Python loop |\n|---|--:|--:|")
    for name, (own, python) in (("crazy_eights", eights), ("gin_rummy", gin)):
        print(f"| OpenSpiel {name} | {own / 1e3:,.0f} | {python / 1e3:,.0f} |")
    for name in ("uno", "gin-rummy"):
        print(f"| RLCard {name} | | {found[name] / 1e3:,.0f} |")
    print("\n| game | engine loop | ratio | Python loop | ratio | forced | sample, µs |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    ratios = []
    for game in dozen.games():
        peer = gin if game.id == RUMMY else eights
        own, python = both(game.id)
        if game.id != RUMMY:
            ratios.append((own / peer[0], python / peer[1]))
        print(
            f"| {game.id} | {own / 1e3:,.0f} | {own / peer[0]:.1f} | {python / 1e3:,.0f} "
            f"| {python / peer[1]:.1f} | {forced_share(game):.0%} "
            f"| {1e6 / found[game.id, 'sample']:.1f} |",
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
    works: dict[Hashable, Work] = {}
    for rounds in (10, 100):
        late = dozen.new("twelve", options={"rounds": rounds}, seed=1)
        for seat, move in long_game(rounds).record().moves[:-20]:
            late.play(move, seat)
        works[rounds, "move"] = lambda rounds=rounds: long_game(rounds).moves_made
        works[rounds, "sample"] = partial(sample_each, [late.view(late.to_move)])
    found = rates(works, seconds)
    for rounds in (10, 100):
        gc.collect()
        tracemalloc.start()
        state = long_game(rounds)
        kept = tracemalloc.get_traced_memory()[0] / state.moves_made
        tracemalloc.stop()
        each, sample = (1e6 / found[rounds, kind] for kind in ("move", "sample"))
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
    parser.add_argument("--seconds", type=float, default=1.5, help="for each figure")
    seconds = parser.parse_args().seconds
    print(f"Dozen, {'compiled' if dozen.COMPILED else 'NOT compiled'}\n")
    speeds(seconds)
    growth(3 * seconds)  # it looks for a small difference
    start_up()


if __name__ == "__main__":
    main()
