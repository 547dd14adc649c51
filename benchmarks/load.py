"""Many tables of four connected seats, each making a move a second, on loopback.

A move's delay runs from the moment it was due to be sent, so a backlog counts in full, until the
last of the four WebSockets has delivered it.
"""

import argparse
import asyncio
import gc
import json
import random
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from uvicorn import Config
from websockets.asyncio.client import ClientConnection, connect

import dozen
from benchmarks.floor import FloorProcess
from benchmarks.lean import Reader
from benchmarks.postgres import Postgres
from benchmarks.servers import Client, Refused, ServerProcess, plain_moves
from dozen.server.server import allow_many_connections

SEATS = 4
WARM_UP_SECONDS = 3
TARGET_SECONDS = 0.1


class Way(NamedTuple):
    """How the people play: as the page does, unless they are `programs`."""

    programs: bool = False  # which post their moves, and are sent whole tables
    lang: str | None = None


AS_THE_PAGE = Way()


class Table:
    """Four people who play at random, and sit down at a new table when the game ends."""

    def __init__(
        self,
        port: int,
        game: str,
        rng: random.Random,
        ports: Sequence[int] = (),
        way: Way = AS_THE_PAGE,
    ) -> None:
        """The seats are dealt round `ports`, if there are any."""
        self.moves = self.bytes_moved = 0
        self.delays: list[float] = []
        self._ports, self._game, self._rng, self._way = ports or [port], game, rng, way
        self._clients = {each: Client(each) for each in self._ports}
        self._home = self._clients[port]
        self._sockets: list[ClientConnection] = []
        self._readers: list[Reader] = []

    async def sit_down(self) -> None:
        await self.leave()
        self._path, self._tokens = await self._home.seat_people(self._game, SEATS)
        if not self._way.programs:
            self._home.close()  # or it would lie idle until the server closed it
        self._readers = [Reader() for _ in self._tokens]
        for seat, token in enumerate(self._tokens):
            url = f"ws://127.0.0.1:{self._port_of(seat)}{self._path}/live"
            socket = await connect(url, proxy=None, ping_interval=None, open_timeout=60)
            hello = {"token": token, "lang": self._way.lang, "lean": not self._way.programs}
            await socket.send(json.dumps(hello))
            self._sockets.append(socket)
        await self._receive(1)

    async def play(self, start: float, seconds: int) -> None:
        for second in range(-WARM_UP_SECONDS, seconds):
            due = start + second
            await asyncio.sleep(due - time.perf_counter())
            arrived = await self.move()
            if second >= 0:
                self.delays.append(arrived - due)

    async def move(self) -> float:
        """Returns the moment at which the last seat had it."""
        seat = self._readers[0].table["view"]["to_move"]
        seen = self._readers[seat].table
        # A catch is held back on purpose, so that the other player has time to call.
        moves = [move for move in plain_moves(seen["view"]) if move != "catch"]
        move, version = self._rng.choice(moves), seen["version"]
        body = {"moves": [move], "version": version, "request_id": str(version)}
        if self._way.programs:
            path = f"{self._path}/moves" + (f"?lang={self._way.lang}" if self._way.lang else "")
            await self._clients[self._port_of(seat)].ask(path, body, self._tokens[seat])
        else:
            await self._sockets[seat].send(json.dumps({"type": "moves", **body}))
            while (message := await self._hear(seat, version + 1))["type"] != "answer":
                pass
            if message["status"] != 200:
                raise Refused(self._path, message["status"], str(message["body"]).encode())
        await self._receive(version + 1)
        self.moves += 1
        arrived = time.perf_counter()
        if self._readers[0].table["status"] == "over":
            await self.sit_down()
        return arrived

    async def leave(self) -> None:
        while self._sockets:
            await self._sockets.pop().close()

    def _port_of(self, seat: int) -> int:
        return self._ports[seat % len(self._ports)]

    async def _receive(self, version: int) -> None:
        for seat, reader in enumerate(self._readers):
            while reader.table is None or reader.table["version"] < version:
                await self._hear(seat, version)

    async def _hear(self, seat: int, version: int) -> Any:
        """The messages that bring a move's `version` are counted."""
        message = self._readers[seat].read(data := await self._sockets[seat].recv(decode=False))
        if message.get("version") == version > 1:
            self.bytes_moved += len(data)
        return message


class Run(NamedTuple):
    delays: list[float]  # the shortest first
    cpu: list[float]  # of each meter, in seconds a move
    megabytes: float
    message_bytes: int


async def measure(
    servers: Sequence[ServerProcess],
    count: int,
    seconds: int,
    *meters: Callable[[], float],
    way: Way,
    is_spread: bool = False,
) -> Run:
    """Each table stays with one server, unless it `is_spread` over them all."""
    rng = random.Random(1)
    games = [game.id for game in dozen.games() if SEATS in game.players]
    ports = [server.port for server in servers]
    tables = []
    for number in range(count):
        own = ports[number % len(ports)]
        game = games[number % len(games)]
        tables.append(Table(own, game, rng, ports if is_spread else [own], way))
    for some in range(0, count, 20):
        await asyncio.gather(*(table.sit_down() for table in tables[some : some + 20]))
    gc.disable()  # the client's own pauses are not the server's delay
    start = time.perf_counter() + WARM_UP_SECONDS + 1
    playing = asyncio.gather(*(table.play(start + rng.random(), seconds) for table in tables))
    await asyncio.sleep(start - time.perf_counter())
    meters = (lambda: sum(server.cpu_seconds() for server in servers), *meters)
    before, megabytes = [meter() for meter in meters], 0.0
    made_before = sum(table.moves for table in tables)
    async with asyncio.timeout(3 * seconds + 30):
        while not playing.done():
            await asyncio.wait([playing], timeout=5)
            megabytes = max(megabytes, *(server.megabytes() for server in servers))
        await playing
    made = sum(table.moves for table in tables)
    cpu = [(now() - then) / (made - made_before) for now, then in zip(meters, before, strict=True)]
    gc.enable()
    await asyncio.gather(*(table.leave() for table in tables))
    delays = sorted(delay for table in tables for delay in table.delays)
    return Run(delays, cpu, megabytes, sum(table.bytes_moved for table in tables) // made // SEATS)


def figures(name: str, count: int, run: Run) -> dict[str, str]:
    delays = run.delays
    return {
        "server": name,
        "tables": f"{count:,}",
        "moves": f"{len(delays):,}",
        "median": f"{delays[len(delays) // 2] * 1000:.1f} ms",
        "99th percentile": f"{delays[len(delays) * 99 // 100] * 1000:.1f} ms",
        "within 100 ms": f"{sum(delay <= TARGET_SECONDS for delay in delays) / len(delays):.2%}",
        "CPU a move": " + ".join(f"{seconds * 1000:.2f}" for seconds in run.cpu) + " ms",
        "memory": f"{run.megabytes:.0f} MB",
    }


async def beside_the_floor(count: int, seconds: int, way: Way) -> list[dict[str, str]]:
    with tempfile.TemporaryDirectory() as folder, ServerProcess(Path(folder, "load.db")) as server:
        ours = await measure([server], count, seconds, way=way)
    with FloorProcess(ours.message_bytes) as floor:
        least = await measure([floor], count, max(seconds // 3, 1), way=way)
    floor_name = f"the floor, with messages of {ours.message_bytes:,} bytes"
    return [figures("Dozen on SQLite", count, ours), figures(floor_name, count, least)]


async def on_postgresql(count: int, seconds: int, way: Way) -> list[dict[str, str]]:
    """The second figure of CPU is the database's."""
    rows = []
    with Postgres() as postgres:
        url = postgres.new_database()
        with ServerProcess(url) as first, ServerProcess(url) as second:
            for name, spread in [("two, each table at one", False), ("two, seats at both", True)]:
                meter = postgres.cpu_seconds
                run = await measure(
                    [first, second], count, seconds, meter, way=way, is_spread=spread
                )
                rows.append(figures(name, count, run))
    return rows


def main(tables: int, seconds: int, postgresql: bool, programs: bool, lang: str | None) -> None:
    allow_many_connections()
    with asyncio.Runner(loop_factory=Config("").get_loop_factory()) as runner:
        run = on_postgresql if postgresql else beside_the_floor
        rows = runner.run(run(tables, seconds, Way(programs, lang)))
    for row in (rows[0].keys(), ["---"] * len(rows[0]), *(each.values() for each in rows)):
        print("|", " | ".join(row), "|")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--seconds", type=int, default=45)
    parser.add_argument("--postgresql", action="store_true", help="measure two servers on it")
    parser.add_argument("--programs", action="store_true", help="post moves, and get whole tables")
    parser.add_argument("--lang", help="the language of every seat")
    main(**vars(parser.parse_args()))
