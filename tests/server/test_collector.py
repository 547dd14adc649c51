"""The collector's clock frees all garbage, with no help from Python's own schedule."""

import asyncio
import gc
import weakref
from types import SimpleNamespace

import pytest
from server.hosting import own_moves, until

from dozen.host import limits, lobby
from dozen.server import collector


class Knot:
    def __init__(self):
        self.itself = self


@pytest.fixture
def by_the_clock_alone(monkeypatch):
    monkeypatch.setattr(lobby, "_SWEEP_SECONDS", 0.05)
    gc.disable()
    yield
    gc.enable()


@pytest.mark.usefixtures("by_the_clock_alone")
def test_young_garbage_goes_at_the_next_tick_and_old_garbage_in_time(monkeypatch):
    old, alive = Knot(), []
    seen = {"old": weakref.ref(old)}
    gc.collect()  # which makes it old
    del old

    async def tick(_):
        alive.append({name for name, knot in seen.items() if knot()})
        seen["young"] = weakref.ref(Knot())
        if len(alive) == 4:
            raise asyncio.CancelledError

    monkeypatch.setattr(collector, "_WHOLE_SECONDS", 3 * collector._YOUNG_SECONDS)
    monkeypatch.setattr(collector, "asyncio", SimpleNamespace(sleep=tick))
    with pytest.raises(asyncio.CancelledError):
        collector.collect_little_and_often().send(None)
    assert alive == [{"old"}, {"old"}, {"old"}, set()]


@pytest.mark.usefixtures("by_the_clock_alone")
@pytest.mark.parametrize("rival", ["human", "smart"])
def test_a_party_that_is_let_go_is_freed_without_the_collector(new_host, monkeypatch, rival):
    host = new_host()
    ada = host.table("one-left", ["human", rival])[0]
    with ada.listen() as line:
        line.next()
        gc.collect()  # which makes it old
        ada.play(own_moves(ada.view())[0])
    (room,) = map(weakref.ref, host.lobby.open.values())
    monkeypatch.setattr(limits, "IDLE_SECONDS", 0)
    until(lambda: room() is None)
