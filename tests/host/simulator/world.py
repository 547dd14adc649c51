"""One party's surroundings: a host, a store that fails, and the requests and sockets to it."""

import asyncio
import json
import logging

from host.house import House, MemoryStore
from host.simulator.ledger import Broken, Ledger

from dozen.api.dispatch import Who
from dozen.engine.errors import DozenError
from dozen.host.errors import Unavailable
from dozen.host.lobby import Lobby

TRIES = 8


class FailingStore(MemoryStore):
    """Every call lets other work in. A write can fail before it is made, or after."""

    def __init__(self, world):
        super().__init__()
        self.world, self.failing = world, 0.0

    async def mishap(self):
        await asyncio.sleep(0)
        if self.world.rng.random() < self.failing:
            self.world.tally["store failures"] += 1
            self.world.is_in_doubt = True
            raise Unavailable("The store failed.")

    async def write(self, write):
        await self.mishap()
        self.world.ledger.check_door(write)
        await super().write(write)
        if write.change and "winners" in write.change[2]:
            self.world.tally["games finished"] += 1
            self.world.ledger.count(write.change[0], self.world.lobby.around)
        await self.mishap()

    async def load(self, party_id):
        await self.mishap()
        return await super().load(party_id)

    async def load_table(self, table_id):
        await self.mishap()
        return await super().load_table(table_id)


async def no_analysis(job, *arguments):
    """Hints and reviews take seconds, and what they say is no business of the party's."""
    await asyncio.sleep(0)
    return {}


class World(House):
    def __init__(self, seed, rng, tally):
        self.seed, self.rng, self.tally, self.trace = seed, rng, tally, []
        super().__init__(FailingStore(self))
        self.lobby = Lobby(self.lobby.around._replace(analysis=no_analysis))
        self.ledger, self.id = Ledger(self.store), None
        self.postbag.down = {"b"} if seed % 2 else set()
        self.tokens, self.sockets, self.asleep = [], [], set()
        self.failures, self.busy, self.on_quiet = [], 0, []
        self.is_in_doubt = False  # whether a request of this step may have acted unanswered
        self.loop.set_task_factory(self._watched)
        self._log = logging.Handler(logging.ERROR)
        self._log.emit = lambda record: self.failures.append(Broken("error", record.getMessage()))
        logging.getLogger("dozen").addHandler(self._log)

    @property
    def is_gone(self):
        return self.id not in self.store.parties

    @property
    def party(self):
        """As stored. The crowd looks here only to choose requests that are likely to work."""
        return self.store.parties[self.id].party

    def step(self, *actions, seconds=0):
        """Start these together, let the host do all that it can, and check every invariant."""
        self.is_in_doubt = self.busy + len(actions) > 1
        for action in actions:
            self.busy += 1
            self.loop.create_task(action).add_done_callback(self._done)
        self.run(asyncio.sleep(0))
        if seconds:
            self.wait(seconds)
        try:
            if self.failures:
                raise self.failures[0]
            while self.postbag.sent:
                self.tally["pushes"] += 1
                self.ledger.check_pushed(*self.postbag.sent.pop())
            while self.on_quiet:
                self.on_quiet.pop()()
            if not self.is_gone:
                self.ledger.check_stored(self.id, self.lobby.open.get(self.id))
        except Broken as broken:
            broken.add_note("\n".join([f"Seed {self.seed}, after:", *map(str, self.trace[-25:])]))
            raise

    async def request(self, action, token, table_id, **fields):
        """The answer, or None for a refusal. Like the page, it asks again while the host can't."""
        name = action if table_id is None else f"tables/{{id}}/{action}".rstrip("/")
        fields |= {} if table_id is None else {"id": table_id}
        self.tally[f"asked {name}"] += 1
        for _ in range(TRIES):
            self.tally["requests"] += 1
            try:
                answer = await self.api.dispatch(name, Who(token=token), fields)
            except DozenError as refusal:
                self.trace.append((name, token and token[:4] + token[43:], fields, refusal.code))
                if isinstance(refusal, Unavailable):
                    continue
                return None
            self.trace.append((name, token and token[:4] + token[43:], fields))
            self.tally[f"answered {name}"] += 1
            if isinstance(answer, dict):
                self.ledger.check_shown(token, table_id, answer.get("view"))
                self.ledger.check_heard(token, answer.get("chat", ()))
            return answer
        return None

    def connect(self, token, table_id):
        inbox = asyncio.Queue()
        inbox.put_nowait(json.dumps({"token": token}))

        async def hear(text):
            self.tally["messages pushed"] += 1
            message = json.loads(text)
            self.ledger.check_shown(token, table_id, message.get("view"))
            self.ledger.check_heard(token, message.get("lines", ()))

        self.sockets.append((token, inbox))
        self.loop.create_task(self.api.attend(table_id, Who(), inbox.get, hear))

    def disconnect(self, is_going=lambda token: True):
        for token, inbox in self.sockets:
            if is_going(token):
                inbox.put_nowait(None)
        self.sockets = [(token, inbox) for token, inbox in self.sockets if not is_going(token)]

    def close(self):
        logging.getLogger("dozen").removeHandler(self._log)
        self.disconnect()
        self.store.failing = 0
        super().close()

    def _watched(self, loop, work, **more):
        task = asyncio.Task(work, loop=loop, **more)
        task.add_done_callback(self._note_failure)
        return task

    def _note_failure(self, task):
        error = None if task.cancelled() else task.exception()
        if isinstance(error, Broken):
            self.failures.append(error)
        elif error is not None and not isinstance(error, DozenError):
            self.failures.append(Broken("error", repr(error)))
            self.failures[-1].__cause__ = error

    def _done(self, _):
        self.busy -= 1
