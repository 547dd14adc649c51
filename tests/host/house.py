"""A host with no server, database or threads, whose time passes only when a test says so."""

import asyncio
import json

from dozen.api.callers import Caller
from dozen.api.dispatch import Api, Who
from dozen.host import limits
from dozen.host.errors import Unavailable
from dozen.host.lobby import Lobby
from dozen.host.store import Glimpse, Stored, StoredTable
from dozen.host.surroundings import Clock, Surroundings

HUNG_UP = '{"type": "hung up"}'


class FakeClock(Clock):
    def __init__(self):
        self.time, self.alarms = 0.0, {}

    def now(self):
        return self.time

    def date(self):
        return 1_800_000_000 + self.time

    async def wait(self, event, until):
        if until is not None:
            self.alarms[event] = until
        try:
            await event.wait()
        finally:
            self.alarms.pop(event, None)


def copied(data):
    return json.loads(json.dumps(data))


class MemoryStore:
    def __init__(self):
        self.parties, self.tables, self.party_ids = {}, {}, {}

    async def write(self, write):
        party, kept, lines, revision = self.parties.get(write.party_id) or (None, {}, [], 0)
        if write.revision != revision:
            raise Unavailable("The party has been written since it was read.")
        for table_id, plan in write.tables.items():
            self.party_ids[table_id], kept[table_id] = write.party_id, plan is not None
            _, changes = self.tables.pop(table_id, (None, []))
            if plan is None:
                lines = [line for line in lines if line.table != table_id]
            else:
                self.tables[table_id] = StoredTable(copied(plan), changes)
        if write.change:
            table_id, version, change = write.change
            self.tables[table_id].changes.append(copied(change))
            assert version == len(self.tables[table_id].changes)
        lines += filter(None, [write.line])
        party = party if write.party is None else copied(write.party)
        self.parties[write.party_id] = Stored(party, kept, lines, revision + 1)

    async def party_of(self, table_id):
        return self.party_ids.get(table_id)

    async def load(self, party_id):
        if party_id not in self.parties:
            return None
        party, kept, lines, revision = self.parties[party_id]
        return Stored(copied(party), dict(kept), lines[-limits.CHAT_LINES_SHOWN :], revision)

    async def load_table(self, table_id):
        return StoredTable(*copied(self.tables[table_id])) if table_id in self.tables else None

    async def glimpse(self, table_id):
        if (party_id := self.party_ids.get(table_id)) is None:
            return None
        party, kept, *_ = self.parties[party_id]
        table_id = table_id if kept[table_id] else party["table"]
        (plan, changes), ids = self.tables[table_id], [each for each in kept if kept[each]]
        following = [*ids, None][ids.index(table_id) + 1]
        return Glimpse(party_id, party, plan, [None, *changes][-1], following, 0, table_id)

    async def delete(self, party_id, revision):
        for table_id in self.parties.pop(party_id).tables:
            self.tables.pop(table_id, None)
            del self.party_ids[table_id]

    def let_go(self, party_id, revision):
        pass

    async def in_use_elsewhere(self, id_start):
        return None


async def at_once(job, *arguments):
    return job(*arguments)


class Postbag:
    """Keeps pushes, each with its subscription. An endpoint called "gone" has gone."""

    key = "public"

    def __init__(self):
        self.sent, self.down = [], set()  # the endpoints whose service fails

    def check(self, subscription):
        pass

    async def send(self, subscription, push):
        self.sent.append((subscription, push))
        if subscription.endpoint in self.down:
            return "failed"
        return "gone" if subscription.endpoint == "gone" else "sent"


class House:
    """Every call returns once the host has done all that it would do without more time."""

    def __init__(self, store=None):
        self.loop, self.clock, self.store = (
            asyncio.new_event_loop(),
            FakeClock(),
            store or MemoryStore(),
        )
        self.postbag, thinkers = Postbag(), [at_once] * 3
        self.lobby = Lobby(Surroundings(self.store, self.clock, *thinkers, pusher=self.postbag))

    @property
    def lobby(self):
        return self.api.lobby

    @lobby.setter
    def lobby(self, lobby):
        self.api = Api(lobby)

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

    async def answer(self, operation, token=None, /, **fields):
        answer = await self.api.dispatch(operation, Who(token=token), fields)
        return json.loads(answer) if isinstance(answer, str) else copied(answer)

    def ask(self, operation, token=None, /, **fields):
        return self.run(self.answer(operation, token, **fields))

    def send(self, operation, token=None, /, **fields):
        task = self.loop.create_task(self.answer(operation, token, **fields))
        self.run(asyncio.sleep(0))
        return task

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

    def send(self, action, /, **fields):
        """A request whose answer is not waited for."""
        fields["id"] = self.id
        return self.house.send(f"tables/{{id}}/{action}".rstrip("/"), self.token, **fields)

    def through(self, guest):
        return Sitter(self.house, self.id, token=f"{self.token}.{guest}")

    def listen(self, **hello):
        return Connection(self, **hello)


class Connection:
    def __init__(self, sitter, **hello):
        self.house = sitter.house
        visit = self.house.run(Caller(self.house.lobby).visit(sitter.id, sitter.token))
        self.attendance = visit.attend(**hello)

    def __enter__(self):
        self.outbox = self.house.run(self.attendance.__aenter__()).outbox
        return self

    def __exit__(self, *_):
        self.house.run(self.attendance.__aexit__(None, None, None))

    def messages(self):
        """Those that have come since the last call."""
        return [json.loads(self.outbox.get_nowait() or HUNG_UP) for _ in range(self.outbox.qsize())]

    def latest(self):
        return [message for message in self.messages() if message["type"] == "table"][-1]
