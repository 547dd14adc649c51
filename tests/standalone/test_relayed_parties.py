"""The party simulator's crowd as guests: through the relay's framing, and the site's service."""

import asyncio
import json
import shutil
import subprocess
from collections import Counter
from itertools import count
from pathlib import Path
from urllib.parse import urlencode

import pytest
from host import simulator
from host.simulator.ledger import Broken

from dozen.api.messages.scene import Scene
from dozen.engine.errors import DozenError
from dozen.host.errors import Unavailable
from dozen.site.service import Service

pytestmark = pytest.mark.skipif(not shutil.which("node"), reason="This needs Node.js.")

CARRIER = Path(__file__).parents[1] / "page" / "carrier.js"


class Relayed(Service):
    """Stands where the world's `Api` did."""

    def __init__(self, world, api):
        self.world, self.api, self.lobby, self._sockets = world, api, api.lobby, {}

    async def dispatch(self, name, who, fields):
        world, operation = self.world, self.api._operation(name)
        if world.id is None:  # the host makes the party in their own tab
            return await self.api.dispatch(name, who, fields)
        key, token = next(world.keys), who.token or ""
        path, body = operation.path.format(**fields), json.dumps(fields)
        if not operation.is_command:
            given = {name: it for name, it in fields.items() if it is not None}
            path, body = f"{path}?{urlencode(given, doseq=True)}", ""
        line, *request, body = world.carry(
            "ask", key, token[:8], operation.method, path, token, body
        )
        outcome = await self.answer(*request, body.encode(), line, world.id)
        status, text = world.carry("end", key, *outcome)
        answer = json.loads(text)
        if status >= 400:
            kind = Unavailable if status == 503 else DozenError
            raise kind(answer["detail"], code=answer["code"])
        return answer

    async def attend(self, table_id, who, receive, send):
        world, hello, key = self.world, await receive(), next(self.world.keys)
        name, path = (json.loads(hello)["token"] or "")[:8], f"/api/tables/{table_id}/live"
        line, path, hello = world.carry("listen", key, name, path, hello)
        leaving = asyncio.ensure_future(receive())

        def push(text):
            if not leaving.done():
                world.loop.create_task(send(world.carry("news", key, text)))

        listening = asyncio.ensure_future(self.listen(key, path, hello, push, line, world.id))
        await asyncio.wait([leaving, listening], return_when=asyncio.FIRST_COMPLETED)
        if leaving.done():
            assert world.carry("leave", key) == "left"
            self.hang_up(key)
        else:
            leaving.cancel()
            assert tuple(world.carry("end", key, *listening.result())) == listening.result()


class RelayedWorld(simulator.World):
    def __init__(self, seed, *more):
        self.keys, pipe = count(), subprocess.PIPE
        command = ["node", CARRIER, str(seed)]
        self.carrier = subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8")
        super().__init__(seed, *more)

    def __setattr__(self, name, value):
        super().__setattr__(name, Relayed(self, value) if name == "api" else value)

    def carry(self, *sent):
        print(json.dumps(sent), file=self.carrier.stdin, flush=True)
        (arrived,) = json.loads(self.carrier.stdout.readline())
        self.tally["carried"] += 1
        return arrived

    def close(self):
        with self.carrier:
            super().close()


@pytest.fixture(autouse=True)
def relayed(monkeypatch):
    monkeypatch.setattr(simulator, "World", RelayedWorld)


@pytest.mark.parametrize("podiums", [1, pytest.param(5, marks=pytest.mark.slow)])
def test_parties_of_guests_keep_every_invariant(podiums):
    tally, seeds = Counter(), iter(range(100 * podiums, 100 * podiums + 20))
    while tally["podiums"] < podiums or not tally["answered tables/{id}/moves"]:
        simulator.simulate(next(seeds), 80, tally)
    assert tally["messages pushed"]
    assert tally["carried"] > tally["requests"]


@pytest.mark.slow
def test_a_leak_is_caught_through_the_relay_too(monkeypatch):
    monkeypatch.setattr(Scene, "seat_of", lambda scene, viewer: 0)
    with pytest.raises(Broken) as caught:
        for seed in range(10):
            simulator.simulate(seed, 80, finishes=False)
    assert caught.value.invariant == "hand"
