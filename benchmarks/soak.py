"""Three servers on PostgreSQL behind nginx, with a table of every game, through many faults.

nginx deals requests round, so most cross from one server to another. Faults overlap, but one
server always stays up. `soak_table` says what must hold at each table.
"""

import argparse
import asyncio
import io
import multiprocessing
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import takewhile
from pathlib import Path
from typing import Any, NamedTuple

import psutil

import dozen
from benchmarks.postgres import Postgres, free_port
from benchmarks.servers import Client, Refused
from benchmarks.soak_table import Table
from dozen.cli.main import main as dozen_command

NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
SHARES = {"kill -9": 14, "freeze": 8, "rolling restart": 3, "db restart": 10, "db crash": 5}
SERVERS = 3
FREEZE_SECONDS = (4.0, 7.5)  # on both sides of the moment when a server counts as dead
MOVES_BETWEEN_FAULTS = 4

# Each `dozen serve` is forked with its imports done, which would be most of the soak's work.
_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(
    [
        "benchmarks.soak_table",
        "dozen.cli.main",
        "dozen.server.server",
        "dozen.server.cluster.switchboard",
    ]
)

_CONFIG = """daemon off; master_process off; pid pid; events {} http {
    access_log off; %s
    upstream dozen { %s }
    server { listen 127.0.0.1:%d; location / {
        proxy_pass http://dozen; proxy_http_version 1.1; proxy_set_header Host localhost;
        proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection $http_connection;
    } }
}"""


class Tally(NamedTuple):
    faults: Counter[str]
    games: int
    acknowledged: int
    sent_again: int
    longest_wait: float
    problems: list[str]


class Fleet:
    """The servers and their database, and what can befall them."""

    def __init__(self, postgres: Postgres, rng: random.Random) -> None:
        self.ports = [free_port() for _ in range(SERVERS)]
        self._postgres, self._url, self._rng = postgres, postgres.new_database(), rng
        self._servers: dict[int, Any] = {}
        self._well: set[int] = set()
        self._database = asyncio.Lock()

    async def start(self) -> None:
        await asyncio.gather(*map(self._start, self.ports))
        self._well = set(self.ports)

    def close(self) -> None:
        for server in self._servers.values():
            server.kill()
            server.join()

    def can_bear(self, fault: str) -> bool:
        return not self._database.locked() if fault.startswith("db") else len(self._well) > 1

    async def suffer(self, fault: str) -> None:
        if fault.startswith("db"):
            async with self._database:
                mode = "immediate" if fault == "db crash" else "fast"
                await asyncio.to_thread(self._postgres.stop, mode)
                await asyncio.to_thread(self._postgres.start)
            return
        is_rolling = fault == "rolling restart"
        for port in self.ports if is_rolling else [self._rng.choice(sorted(self._well))]:
            while port not in self._well or len(self._well) < 2:
                await asyncio.sleep(0.01)
            self._well.remove(port)
            server = self._servers[port]
            process = psutil.Process(server.pid)
            if fault == "freeze":
                process.suspend()
                await asyncio.sleep(self._rng.uniform(*FREEZE_SECONDS))
                process.resume()
            else:
                (process.terminate if is_rolling else process.kill)()
                while server.is_alive():
                    await asyncio.sleep(0.02)
                await self._start(port)
            self._well.add(port)

    async def _start(self, port: int) -> None:
        """Again and again, as a supervisor would: a server won't start without its database."""

        client, server = Client(port), None
        while True:
            if server is None or not server.is_alive():
                server = self._servers[port] = _FORKS.Process(target=_serve, args=(self._url, port))
                server.start()
            await asyncio.sleep(0.1)
            with suppress(OSError, asyncio.IncompleteReadError, Refused), closing(client):
                await client.ask("/api/health")
                return


def _serve(url: str, port: int) -> None:
    sys.argv[1:], sys.stdout = ["serve", "--db", url, "--port", str(port)], io.StringIO()
    dozen_command()


@contextmanager
def nginx(ports: list[int]) -> Iterator[int]:
    port, kinds = free_port(), ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = " ".join(f"{kind}_temp_path {kind};" for kind in kinds)
    upstream = " ".join(f"server 127.0.0.1:{each} max_fails=0;" for each in ports)
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "nginx.conf").write_text(_CONFIG % (scratch, upstream, port))
        with subprocess.Popen([str(NGINX), "-p", folder, "-c", "nginx.conf", "-e", "log"]) as proxy:
            try:
                yield port
            finally:
                proxy.kill()


async def soak(postgres: Postgres, count: int, seconds: int = 600) -> Tally:
    """No fault begins after `seconds`."""
    rng = random.Random(1)
    deck = [*SHARES, *(fault for fault, share in SHARES.items() for _ in range(share - 1))]
    faults = (deck * count)[:count]
    rng.shuffle(faults)
    fleet = Fleet(postgres, rng)
    with ExitStack() as stack:
        stack.callback(fleet.close)
        port = stack.enter_context(nginx(fleet.ports))
        tables = [Table(port, game, rng) for game in dozen.games()]
        await fleet.start()
        suffered, end = Counter[str](), time.monotonic() + seconds
        async with asyncio.timeout(seconds + 180), asyncio.TaskGroup() as tasks:
            for table in tables:
                tasks.create_task(table.play())
            async with asyncio.TaskGroup() as troubles:
                for fault in takewhile(lambda _: time.monotonic() < end, faults):
                    suffered[fault] += 1
                    due = sum(table.acknowledged for table in tables) + MOVES_BETWEEN_FAULTS
                    while sum(t.acknowledged for t in tables) < due or not fleet.can_bear(fault):
                        await asyncio.sleep(0.02)
                    troubles.create_task(fleet.suffer(fault))
            for table in tables:
                table.is_last_game = True
    return Tally(
        suffered,
        sum(table.games for table in tables),
        sum(table.acknowledged for table in tables),
        sum(table.sent_again for table in tables),
        max(table.longest_wait for table in tables),
        [problem for table in tables for problem in table.problems],
    )


def main(faults: int, seconds: int) -> None:
    if NGINX is None:
        sys.exit("This needs nginx.")
    began = time.monotonic()
    with Postgres() as postgres:
        tally = asyncio.run(soak(postgres, faults, seconds))
    figures = {
        **{fault: tally.faults[fault] for fault in SHARES},
        "seconds": round(time.monotonic() - began),
        "games": tally.games,
        "batches acknowledged": tally.acknowledged,
        "sent again": tally.sent_again,
        "longest wait": f"{tally.longest_wait:.1f} s",
        "problems": len(tally.problems),
    }
    for row in (figures.keys(), ["---"] * len(figures), figures.values()):
        print("|", " | ".join(map(str, row)), "|")
    sys.exit("\n".join(tally.problems) or None)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--faults", type=int, default=200)
    parser.add_argument("--seconds", type=int, default=600, help="after which no fault begins")
    main(**vars(parser.parse_args()))
