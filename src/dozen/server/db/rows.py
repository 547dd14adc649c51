"""Tables as rows. Each function runs inside one transaction, on any database."""

import time
from collections.abc import Collection
from typing import Any

from sqlalchemy import ColumnElement, Connection, bindparam, exists, select, tuple_

from dozen.host import limits
from dozen.host.store import ChatLine, Glimpse, Stored, Write
from dozen.server.db.schema import changes, chat, tables

# The ids alone find the rows, since SQLite uses no index for a list of pairs.
_ADVANCE = (
    tables.update()
    .where(tables.c.id.in_(bindparam("ids")))
    .where(tuple_(tables.c.id, tables.c.revision).in_(bindparam("read")))
    .values(revision=tables.c.revision + 1, updated=bindparam("now"))
)
_NEW_PLAN = tables.update().where(tables.c.id == bindparam("table_id"))


class Outdated(Exception):
    """A table has been written, taken over or deleted since the writer read it."""


def write(connection: Connection, writes: list[Write], owner: str | None) -> None:
    now = time.time()
    old = [write for write in writes if not write.is_new]
    if old:
        _advance(connection, [(write.table_id, write.revision) for write in old], now)
    made: list[dict[str, Any]] = []
    for write in writes:
        table_id = write.table_id
        if write.is_new:
            first = {"created": now, "updated": now, "revision": 1, "owner": owner}
            connection.execute(tables.insert(), {"id": table_id, "plan": write.roster, **first})
        elif write.roster is not None:
            connection.execute(_NEW_PLAN, {"table_id": table_id, "plan": write.roster})
        if write.change is not None:
            version, change = write.change
            made.append({"table_id": table_id, "version": version, "at": now, "change": change})
        if write.line is not None:
            connection.execute(chat.insert(), {"table_id": table_id, **write.line._asdict()})
    if made:
        connection.execute(changes.insert(), made)


def load(connection: Connection, table_id: str) -> Stored | None:
    table = connection.execute(select(tables).where(tables.c.id == table_id)).first()
    if table is None:
        return None
    made = select(changes.c.change).where(changes.c.table_id == table_id)
    said = select(chat.c.n, chat.c.seat, chat.c.text).where(chat.c.table_id == table_id)
    latest = connection.execute(said.order_by(chat.c.n.desc()).limit(limits.CHAT_LINES_SHOWN))
    lines = sorted(ChatLine(*row) for row in latest)
    all_made = list(connection.scalars(made.order_by(changes.c.version)))
    return Stored(table.plan, all_made, lines, table.revision)


def glimpse(connection: Connection, table_id: str) -> Glimpse | None:
    table = connection.execute(select(tables).where(tables.c.id == table_id)).first()
    if table is None:
        return None
    made = select(changes).where(changes.c.table_id == table_id)
    latest = connection.execute(made.order_by(changes.c.version.desc()).limit(1)).first()
    change, at = (None, table.created) if latest is None else (latest.change, latest.at)
    return Glimpse(table.plan, change, at)


def waiting(connection: Connection, id_start: str) -> str | None:
    """A table that some server has, and that has not been dealt."""
    named = tables.c.id.between(id_start, id_start + "z" * 14)
    is_dealt = exists().where(changes.c.table_id == tables.c.id)
    found = select(tables.c.id).where(named, tables.c.owner.is_not(None), ~is_dealt)
    table_id: str | None = connection.scalar(found.limit(1))
    return table_id


def delete(connection: Connection, table_id: str, revision: int) -> None:
    _advance(connection, [(table_id, revision)], time.time())
    _delete(connection, [table_id])


def older(connection: Connection, before: float) -> list[str]:
    return list(connection.scalars(select(tables.c.id).where(_is_old(before))))


def delete_old(connection: Connection, ids: Collection[str], before: float) -> int:
    """Delete those that are still old."""
    old = select(tables.c.id).where(tables.c.id.in_(ids), _is_old(before))
    found = list(connection.scalars(old.with_for_update(skip_locked=True)))
    _delete(connection, found)
    return len(found)


def ping(connection: Connection) -> None:
    connection.execute(select(tables.c.id).limit(1)).all()


def _is_old(before: float) -> ColumnElement[bool]:
    return (tables.c.updated < before) & tables.c.owner.is_(None)


def _advance(connection: Connection, read: list[tuple[str, int]], now: float) -> None:
    """Lock these tables and raise their revisions, which must be the ones that were read."""
    ids = [table_id for table_id, _ in read]
    if connection.execute(_ADVANCE, {"ids": ids, "read": read, "now": now}).rowcount != len(read):
        raise Outdated


def _delete(connection: Connection, ids: list[str]) -> None:
    connection.execute(changes.delete().where(changes.c.table_id.in_(ids)))
    connection.execute(chat.delete().where(chat.c.table_id.in_(ids)))
    connection.execute(tables.delete().where(tables.c.id.in_(ids)))
