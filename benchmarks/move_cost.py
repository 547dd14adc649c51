"""The server's CPU time for a move in each way of playing, beside the floor for that way.

Every server seats the same tables of four connected people. They take turns to be played at, flat
out, so that whatever else the machine does falls on all of them.
"""

import argparse
import asyncio
import random
import tempfile
from contextlib import ExitStack
from pathlib import Path

import dozen
from benchmarks.floor import FloorProcess
from benchmarks.load import SEATS, Table, Way
from benchmarks.servers import ServerProcess
from dozen.server.server import allow_many_connections

TABLES = 44
MOVES_A_LAP = 5
WARM_UP_LAPS = 4


class Hall:
    def __init__(self, name: str, server: ServerProcess, way: Way) -> None:
        games = [game.id for game in dozen.games() if SEATS in game.players]
        self.name, self.server, self.way = name, server, way
        self.tables = [
            Table(server.port, games[n % len(games)], random.Random(n), way=way)
            for n in range(TABLES)
        ]

    @property
    def message_bytes(self) -> int:
        moved = sum(table.bytes_moved for table in self.tables)
        return moved // sum(table.moves for table in self.tables) // SEATS

    async def warm_up(self) -> None:
        await asyncio.gather(*(table.sit_down() for table in self.tables))
        for _ in range(WARM_UP_LAPS):
            await self.lap()

    async def lap(self) -> None:
        for _ in range(MOVES_A_LAP):
            await asyncio.gather(*(table.move() for table in self.tables))


async def measure(folder: Path, against: str | None, lang: str | None, laps: int) -> None:
    ways = [("as the page plays", None, Way()), ("as a program plays", None, Way(programs=True))]
    if lang:
        ways.insert(1, (f"as the page plays, in {lang}", None, Way(lang=lang)))
    if against:
        ways.append(("the other Dozen, as a program plays", against, Way(programs=True)))
    with ExitStack() as running:
        halls = []
        for number, (name, python, way) in enumerate(ways):
            server = running.enter_context(ServerProcess(folder / f"{number}.db", python=python))
            await (hall := Hall(name, server, way)).warm_up()
            floor = Hall(name, running.enter_context(FloorProcess(hall.message_bytes)), way)
            await floor.warm_up()
            halls += hall, floor
        before = [hall.server.cpu_seconds() for hall in halls]
        for lap in range(laps):
            for hall in halls[:: (-1) ** lap]:  # each goes first as often
                await hall.lap()
        costs = [
            (hall.server.cpu_seconds() - then) * 1000 / (laps * MOVES_A_LAP * TABLES)
            for hall, then in zip(halls, before, strict=True)
        ]
        await asyncio.gather(*(table.leave() for hall in halls for table in hall.tables))
    print("| way | a message | CPU a move | its floor | ratio |\n" + "| --- " * 5 + "|")
    for hall, cost, least in zip(halls[::2], costs[::2], costs[1::2], strict=True):
        figures = f"{cost:.3f} ms | {least:.3f} ms | {cost / least:.2f}"
        print(f"| {hall.name} | {hall.message_bytes:,} bytes | {figures} |")


def main(against: str | None, lang: str | None, laps: int) -> None:
    allow_many_connections()
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(measure(Path(folder), against, lang, laps))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("against", nargs="?", help="a Python in which another Dozen is installed")
    parser.add_argument("--lang", help="also play with every seat in this language")
    parser.add_argument("--laps", type=int, default=30)
    main(**vars(parser.parse_args()))
