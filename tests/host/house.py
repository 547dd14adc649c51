"""A host with no server, database or threads, whose time passes only when a test says so."""

import asyncio
import json

from dozen.api import OPERATIONS
from dozen.api.operation import Caller
from dozen.host.lobby import Lobby
from dozen.host.store import Glimpse, Stored
from dozen.host.surroundings import Clock, Surroundings

BY_NAME = {operation.name: operation for operation in OPERATIONS}


class FakeClock(Clock):
    def __init__(self):
        self.time, self.alarms = 0.0, {}

    def now(self):
        return self.time

    async def wait(self, event, until):
        if until is not None:
            self.alarms[event] = until
        try:
            await event.wait()
        finally:
            self.alarms.pop(event, None)


class MemoryStore:
    def __init__(self):
        self.tables = {}

    async def write(self, write):
        table = self.tables.setdefault(write.table_id, Stored({}, [], []))
        table.roster.update(json.loads(json.dumps(write.roster or {})))
        table.changes.extend(json.loads(json.dumps(write.change or []))[1:])
        table.lines.extend(filter(None, [write.line]))

    async def load(self, table_id):
        return self.tables.get(table_id)

    async def glimpse(self, table_id):
        table = self.tables.get(table_id)
        return table and Glimpse(table.roster, (table.changes or [None])[-1], 0)

    async def delete(self, table_id, revision):
        del self.tables[table_id]

    def let_go(self, table_id, revision):
        pass

    async def waiting_elsewhere(self, id_start):
        return None


async def at_once(job, *arguments):
    return job(*arguments)


class House:
    """Every call returns once the host has done all that it would do without more time."""

    def __init__(self):
        self.loop, self.clock = asyncio.new_event_loop(), FakeClock()
        self.lobby = Lobby(Surroundings(MemoryStore(), self.clock, at_once, at_once, at_once))

    def run(self, work):
        try:
            return self.loop.run_until_complete(work)
        finally:
            while self.loop._ready:  # asyncio has no public way to ask whether a loop is idle
                self.loop.run_until_complete(asyncio.sleep(0))

    def wait(self, seconds):
        """Let time pass, ringing each alarm at its moment."""
        clock, end = self.clock, self.clock.time + seconds
        while (
            clock.alarms and clock.alarms[event := min(clock.alarms, key=clock.alarms.get)] <= end
        ):
            clock.time = max(clock.time, clock.alarms.pop(event))
            event.set()
            self.run(asyncio.sleep(0))
        clock.time = end
        self.run(self.lobby.sweep())

    def restart(self):
        """Forget all that was not stored."""
        self.lobby.close()
        self.run(asyncio.sleep(0))
        self.lobby = Lobby(self.lobby.around)

    def close(self):
        self.restart()
        self.run(self.loop.shutdown_asyncgens())
        self.loop.close()

    def ask(self, operation, token=None, /, **fields):
        async def work():
            asker, found = Caller(self.lobby), BY_NAME[operation]
            if found.is_at_table:
                asker = await asker.visit(fields.pop("id"), token)
            answer = await found.work(asker, **fields)
            return json.loads(answer if isinstance(answer, str) else json.dumps(answer))

        return self.run(work())

    def table(self, game, seats, names=(), join=True, **more):
        """Make a table, and return a Sitter for each person at it."""
        names = iter(names)
        made = self.ask("tables", game=game, seats=seats, name=next(names, None), **more)
        people = [Sitter(self, **made)]
        while join and len(people) < seats.count("human"):
            people.append(people[0].invite(next(names, None)))
        return people


class Sitter:
    def __init__(self, house, id, seat=None, token=None):
        self.house, self.id, self.seat, self.token = house, id, seat, token

    def do(self, action, /, **fields):
        name = f"tables/{{id}}/{action}".rstrip("/")
        return self.house.ask(name, self.token, id=self.id, **fields)

    def see(self, **fields):
        return self.do("", **fields)

    def view(self):
        return self.see()["view"]

    def play(self, *moves, **more):
        return self.do("moves", moves=list(moves), **more)

    def invite(self, name=None):
        return Sitter(self.house, **self.do("join", name=name))

    def listen(self, **hello):
        return Connection(self, **hello)


class Connection:
    def __init__(self, sitter, **hello):
        self.house = sitter.house
        visit = self.house.run(Caller(self.house.lobby).visit(sitter.id, sitter.token))
        self.attendance = visit.room.broadcast.attend(visit.place, **hello)

    def __enter__(self):
        self.outbox = self.house.run(self.attendance.__aenter__()).outbox
        return self

    def __exit__(self, *_):
        self.house.run(self.attendance.__aexit__(None, None, None))

    def messages(self):
        """Those that have come since the last call."""
        return [json.loads(self.outbox.get_nowait()) for _ in range(self.outbox.qsize())]

    def latest(self):
        return [message for message in self.messages() if message["type"] == "table"][-1]
