"""The SQL store and the browser's, under random writes, against a plain model."""

import asyncio
import random
from copy import deepcopy

import pytest
from standalone.sites import Database

from dozen.host.errors import Unavailable
from dozen.host.store import ChatLine, Stored, Write
from dozen.server.db.connection import database_url
from dozen.server.db.store import SqlStore
from dozen.site.store import BrowserStore


def next_write(rng, party_id, model, step):
    """A write that a host might make, which is applied to the model."""
    write, tables = Write(party_id, model["revision"]), model["tables"]
    kept = [key for key, table in tables.items() if table]
    kind = rng.choice(["move", "move", "say", "plan", "next", "delete"]) if kept else "next"
    if kind == "delete":
        gone = rng.choice(kept)
        write.tables[gone] = tables[gone] = None
        model["lines"] = [line for line in model["lines"] if line.table != gone]
    if kind == "next" or not list(tables.values())[-1]:
        table_id, plan = f"{party_id}{len(tables) or ''}", {"number": len(tables)}
        write.tables[table_id], tables[table_id] = plan, (plan, [])
        write.party = model["party"] = {"table": table_id, "2": step, "1": None}
    table_id, (plan, changes) = list(tables.items())[-1]
    if kind == "plan":
        write.tables[table_id] = plan = plan | {"step": step}
        tables[table_id] = plan, changes
    if kind == "move" or rng.random() < 0.2:
        changes.append({"step": step})
        write.change = table_id, len(changes), changes[-1]
    if kind == "say":
        write.line = ChatLine(step, 0, "Zoë 🂡", table_id, rng.choice([None, "f" * 32]))
        model["lines"].append(write.line)
    model["revision"] += 1
    return write


async def compare(store, party_id, model):
    tables = model["tables"]
    kept = {key: table is not None for key, table in tables.items()}
    stored = await store.load(party_id)
    assert stored == Stored(model["party"], kept, model["lines"], model["revision"])
    assert (list(stored.tables), list(stored.party)) == (list(kept), list(model["party"]))
    for number, (table_id, table) in enumerate(tables.items()):
        assert await store.party_of(table_id) == party_id
        assert await store.load_table(table_id) == table
        following = next((key for key in list(tables)[number + 1 :] if tables[key]), None)
        glimpse = await store.glimpse(table_id)
        if table is None:
            assert glimpse == await store.glimpse(model["party"]["table"])
            continue
        assert glimpse[:5] == (party_id, model["party"], table[0], [None, *table[1]][-1], following)


async def walk(store):
    rng, models = random.Random(1), {}
    for step in range(120):
        party_id = rng.choice("ab")
        model = models.setdefault(party_id, {"revision": 0, "tables": {}, "lines": []})
        if model["revision"] and rng.random() < 0.15:
            stale = next_write(rng, party_id, deepcopy(model), step)
            stale.revision -= 1
            with pytest.raises(Unavailable):
                await store.write(stale)
        elif model["revision"] and rng.random() < 0.05:
            await store.delete(party_id, models.pop(party_id)["revision"])
            assert await store.load(party_id) is None
            assert not any([await store.party_of(key) for key in model["tables"]])
        else:
            await store.write(deepcopy(next_write(rng, party_id, model, step)))
        if party_id in models:
            await compare(store, party_id, model)


def test_the_sql_store(database):
    async def work():
        store = SqlStore(database_url(database))
        try:
            await walk(store)
        finally:
            await store.close()

    asyncio.run(work())


def test_the_browsers_store():
    asyncio.run(walk(BrowserStore(Database())))
