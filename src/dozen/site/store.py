"""Parties in the browser's own database, which all its tabs share.

The database holds records by key. JSON is in them as text, since JavaScript would reorder keys
that look like numbers.
    party:ID     revision, party, tables (each id in order, with whether it is kept)
    chat:ID      items
    table:ID     party_id, plan, latest, updated. A deleted table has only the first.
    changes:ID   items
A key with no colon is a table from before there were parties, which is upgraded at first use.
"""

import asyncio
import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from time import time
from typing import Any, NamedTuple, Protocol

from dozen.engine.words import say
from dozen.host import limits
from dozen.host.errors import Unavailable
from dozen.host.store import Change, ChatLine, Document, Glimpse, Stored, StoredTable, Write
from dozen.upgrade import OldTable, parties_from

Record = dict[str, Any]


class Database(Protocol):
    """page/site/database.js: `keys`, `read` and `write`, with JSON both ways."""

    async def ask(self, method: str, arguments: str) -> str: ...


class WholeTable(NamedTuple):
    plan: Document
    changes: list[Change]
    updated: float


class WholeParty(NamedTuple):
    party: Document
    tables: dict[str, WholeTable | None]  # in order; None is one that was deleted
    lines: list[ChatLine]
    revision: int = 0


@dataclass
class _Edit:
    """One transaction. It holds only if each record in `expected` has that revision."""

    expected: dict[str, int] = field(default_factory=dict)
    fields: dict[str, Record | None] = field(default_factory=dict)  # to set; None deletes a record
    items: dict[str, str] = field(default_factory=dict)  # to append

    def set(self, key: str, **fields: object) -> None:
        self.fields[key] = (self.fields.get(key) or {}) | fields

    def put_table(self, party_id: str, table_id: str, table: WholeTable | None) -> None:
        self.set(f"table:{table_id}", party_id=party_id, plan=None, latest=None)
        if table is None:
            self.fields[f"changes:{table_id}"] = None
        else:
            plan, changes = json.dumps(table.plan), list(map(json.dumps, table.changes))
            latest = changes[-1] if changes else None
            self.set(f"table:{table_id}", plan=plan, latest=latest, updated=table.updated)
            self.set(f"changes:{table_id}", items=changes)

    def put_party(self, party_id: str, whole: WholeParty) -> None:
        order = [(table_id, table is not None) for table_id, table in whole.tables.items()]
        self.expected[f"party:{party_id}"] = whole.revision
        self.set(f"party:{party_id}", party=json.dumps(whole.party), tables=order)
        self.set(f"chat:{party_id}", items=list(map(json.dumps, whole.lines)))
        for table_id, table in whole.tables.items():
            self.put_table(party_id, table_id, table)


class BrowserStore:
    """A write holds only if no other tab has written to that party since this one read it."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._is_upgraded, self._upgrading = False, asyncio.Lock()

    async def write(self, write: Write) -> None:
        key, chat = f"party:{write.party_id}", f"chat:{write.party_id}"
        edit = _Edit({key: write.revision})
        if write.party is not None:
            edit.set(key, party=json.dumps(write.party))
        if write.tables:
            await self._plan_tables(write, edit)
        if write.change is not None:
            table_id, _, change = write.change
            latest = edit.items[f"changes:{table_id}"] = json.dumps(change)
            edit.set(f"table:{table_id}", latest=latest, updated=time())
        if write.line is not None:
            edit.items[chat] = json.dumps(write.line)
        await self._apply(edit)

    async def party_of(self, table_id: str) -> str | None:
        (table,) = await self._read(f"table:{table_id}")
        return table.get("party_id")

    async def load(self, party_id: str) -> Stored | None:
        party, chat = await self._read(f"party:{party_id}", f"chat:{party_id}")
        if not party:
            return None
        lines = _lines(chat)[-limits.CHAT_LINES_SHOWN :]
        return Stored(json.loads(party["party"]), dict(party["tables"]), lines, party["revision"])

    async def load_table(self, table_id: str) -> StoredTable | None:
        table = _table(*await self._read(f"table:{table_id}", f"changes:{table_id}"))
        return None if table is None else StoredTable(table.plan, table.changes)

    async def glimpse(self, table_id: str) -> Glimpse | None:
        (table,) = await self._read(f"table:{table_id}")
        (party,) = await self._read(f"party:{table.get('party_id')}")
        if not (kept := dict(party.get("tables", ()))) or table_id not in kept:
            return None
        document = json.loads(party["party"])
        if not kept[table_id]:
            return await self.glimpse(document["table"])
        later = list(kept)[list(kept).index(table_id) + 1 :]
        following = next((each for each in later if kept[each]), None)
        plan, latest = json.loads(table["plan"]), json.loads(table["latest"] or "null")
        return Glimpse(
            table["party_id"], document, plan, latest, following, table["updated"], table_id
        )

    async def delete(self, party_id: str, revision: int) -> None:
        keys = [f"party:{party_id}", f"chat:{party_id}"]
        (party,) = await self._read(keys[0])
        await self._apply(_Edit({keys[0]: revision}, dict.fromkeys([*keys, *_table_keys(party)])))

    def let_go(self, party_id: str, revision: int) -> None:
        """No tab waits for another to finish with a party."""

    async def in_use_elsewhere(self, id_start: str) -> str | None:
        return None

    async def everything(self) -> dict[str, WholeParty]:
        await self._upgrade()
        keys = (key.partition(":") for key in await self._ask("keys"))
        found = {each: await self._whole(each) for kind, _, each in keys if kind == "party"}
        return {party_id: whole for party_id, whole in found.items() if whole is not None}

    async def replace(self, parties: Mapping[str, WholeParty]) -> None:
        """Write all of them, or none."""
        edit = _Edit()
        for party_id, whole in parties.items():
            edit.put_party(party_id, whole)
        await self._apply(edit)

    async def _whole(self, party_id: str) -> WholeParty | None:
        """All of a party, as it was at one moment."""
        keys: list[str] = []
        while True:
            party, chat, *rest = await self._read(f"party:{party_id}", f"chat:{party_id}", *keys)
            if not party:
                return None
            if keys == (keys := _table_keys(party)):
                break
        tables = dict(zip(dict(party["tables"]), map(_table, rest[::2], rest[1::2]), strict=True))
        return WholeParty(json.loads(party["party"]), tables, _lines(chat), party["revision"])

    async def _plan_tables(self, write: Write, edit: _Edit) -> None:
        key, chat = f"party:{write.party_id}", f"chat:{write.party_id}"
        party, said = await self._read(key, chat)
        order = dict(party.get("tables", ()))
        for table_id, plan in write.tables.items():
            if plan is not None and table_id in order:
                edit.set(f"table:{table_id}", plan=json.dumps(plan))
            else:
                table = None if plan is None else WholeTable(plan, [], time())
                edit.put_table(write.party_id, table_id, table)
            order[table_id] = plan is not None
        edit.set(key, tables=list(order.items()))
        if None in write.tables.values():
            edit.set(chat, items=[json.dumps(line) for line in _lines(said) if order[line.table]])

    async def _upgrade(self) -> None:
        async with self._upgrading:
            while not self._is_upgraded:  # again, if another tab was doing the same
                keys = await self._ask("keys")
                records = await self._ask("read", [key for key in keys if ":" not in key])
                edit = _upgrade(filter(None, records), {key.partition(":")[2] for key in keys})
                self._is_upgraded = not edit.expected or await self._ask("write", vars(edit))

    async def _read(self, *keys: str) -> list[Record]:
        await self._upgrade()
        return [record or {} for record in await self._ask("read", keys)]

    async def _apply(self, edit: _Edit) -> None:
        if not await self._ask("write", vars(edit)):
            raise Unavailable(
                say("This game has moved on in another tab. Look again."), code="outdated"
            )

    async def _ask(self, method: str, *arguments: object) -> Any:
        try:
            return json.loads(await self._database.ask(method, json.dumps(arguments)))
        except Exception as error:  # whatever JavaScript threw
            raise Unavailable(
                say(
                    "This browser won't keep the game. "
                    "It may be out of space, or blocking site data."
                ),
                code="no_storage",
            ) from error


def upgraded(old: Mapping[str, Record], taken: Iterable[str] = ()) -> dict[str, WholeParty]:
    """From tables as the first export has them: `roster`, `changes`, `lines` and `updated`."""
    by_age = sorted(old.items(), key=lambda entry: entry[1]["updated"])
    tables = {key: OldTable(it["roster"], it["lines"], it["updated"]) for key, it in by_age}
    parties = {}
    for party_id, party, plans, lines, _ in parties_from(tables, set(taken)):
        whole = {
            key: None
            if plan is None
            else WholeTable(plan, old[key]["changes"], old[key]["updated"])
            for key, plan in plans.items()
        }
        parties[party_id] = WholeParty(party, whole, [ChatLine(*line) for line in lines])
    return parties


def _upgrade(records: Iterable[Record], taken: set[str]) -> _Edit:
    edit, old = _Edit(), {}
    for record in (each for each in records if each["id"] not in taken):
        try:
            parts = {key: list(map(json.loads, record[key])) for key in ("changes", "lines")}
            table = {"roster": json.loads(record["roster"]), "updated": float(record["updated"])}
            edit.expected[record["id"]] = record["revision"]
        except (LookupError, TypeError, ValueError):
            continue  # it stays as it is, and spoils no other
        old[record["id"]], edit.fields[record["id"]] = table | parts, None
    for party_id, whole in upgraded(old, taken).items():
        edit.put_party(party_id, whole)
    return edit


def _table_keys(party: Record) -> list[str]:
    return [
        f"{kind}:{each}" for each, _ in party.get("tables", ()) for kind in ("table", "changes")
    ]


def _table(table: Record, changes: Record) -> WholeTable | None:
    if not table.get("plan"):
        return None
    made = list(map(json.loads, changes.get("items", ())))
    return WholeTable(json.loads(table["plan"]), made, table["updated"])


def _lines(chat: Record) -> list[ChatLine]:
    return [ChatLine(*json.loads(line)) for line in chat.get("items", ())]
