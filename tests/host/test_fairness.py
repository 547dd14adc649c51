"""Thought goes first to those who are waiting for it."""

import asyncio

import pytest

from dozen.api.callers import Caller
from dozen.bots import batches
from dozen.host import limits
from dozen.host.errors import TooMany
from dozen.host.lobby import Lobby


@pytest.fixture
def thoughts(house):
    """The searches and analyses that are under way. Each lasts until its event is set."""
    begun = []

    async def held(job, *arguments):
        begun.append(done := asyncio.Event())
        await done.wait()
        begun.remove(done)
        if job is batches.next_batch:
            state, bots, _ = arguments
            return job(state, [name and "random" for name in bots], 0)
        return job(*arguments)

    house.lobby = Lobby(house.lobby.around._replace(search=held, analysis=held))
    return begun


def finish(house, *thoughts):
    for thought in thoughts:
        thought.set()
    house.wait(0)


def test_empty_tables_think_one_at_a_time_and_never_while_a_player_waits(house, thoughts):
    for _ in range(5):
        (leaver,) = house.table("crazy-pairs", ["search"] * 5 + ["human"], pace="slow")
        leaver.do("stand-in", seat=5)
    house.wait(10)
    finish(house, *thoughts)
    (last,) = thoughts
    house.table("twelve", ["search", "human"], pace="slow")
    (_, players) = thoughts
    finish(house, last)
    assert thoughts == [players]
    finish(house, players)
    assert len(thoughts) == 1


def test_an_empty_table_stops_at_its_budget_until_someone_looks(house, monkeypatch):
    monkeypatch.setattr(limits, "BATCHES_UNATTENDED", 5)
    (ada,) = house.table("twelve", ["human", "smart"], pace="slow")
    ada.do("stand-in", seat=0)
    journal = house.lobby.open[ada.id].table.journal
    house.wait(100)
    stopped_at = journal.version
    assert 5 < stopped_at < 10
    house.wait(100)
    assert journal.version == stopped_at
    with ada.listen():
        house.wait(60)
        assert journal.version > stopped_at + 10


def test_one_address_has_one_analysis_at_a_time(house, thoughts):
    def ask(address):
        task = house.loop.create_task(Caller(house.lobby, address).analyse(str, address))
        house.wait(0)
        return task

    greedy = [ask("greedy") for _ in range(limits.ANALYSES_WAITING + 1)]
    assert isinstance(greedy.pop().exception(), TooMany)
    other = ask("other")
    assert len(thoughts) == 2
    finish(house, thoughts[1])
    assert other.result() == "other"
    while thoughts:
        finish(house, *thoughts)
    assert {task.result() for task in greedy} == {"greedy"}
