"""Processes for long thought. Compiled code holds the GIL, so a thread would stall the server."""

import asyncio
import math
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from multiprocessing.connection import Connection, wait

from dozen.engine import Game
from dozen.engine.words import say
from dozen.host.errors import Unavailable
from dozen.host.surroundings import Arguments, T
from dozen.rulebook.python_files import loaded_games

_NICENESS = 5


class Workers:
    """They start when first needed, and end with the server, however that ends."""

    def __init__(self, count: int, most_jobs: float = math.inf) -> None:
        self._count, self._most_jobs, self._jobs = count, most_jobs, 0
        self._lifeline, self._held_end = multiprocessing.Pipe(duplex=False)
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, job: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        if self._jobs >= self._most_jobs:
            raise Unavailable(say("The server is busy. Try again in a moment."))
        self._jobs += 1
        try:
            return await self.run_once(job, *arguments)
        except BrokenProcessPool:
            return await self.run_once(job, *arguments)
        finally:
            self._jobs -= 1

    def close(self) -> None:
        self._held_end.close()
        if self._pool is not None:
            self._pool.shutdown(cancel_futures=True)
        self._lifeline.close()

    async def run_once(self, job: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """Unlike `run`, this does not try again if the job's process dies."""
        if self._pool is None:
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(
                self._count, context, _start, (self._lifeline, loaded_games())
            )
        pool = self._pool
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, job, *arguments)
        except BrokenProcessPool:
            if self._pool is pool:
                self._pool = None
            raise


def _start(lifeline: Connection, _: list[Game]) -> None:
    """Unpickling the games from Python files runs those files here, so their records replay."""

    def end_with_server() -> None:
        wait([lifeline])  # nothing is ever sent: it wakes when the other end closes
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    threading.Thread(target=end_with_server, daemon=True).start()
