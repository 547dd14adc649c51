"""Parties as rows. Each function runs inside one transaction, on any database."""

import secrets
import time
from collections.abc import Collection
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, bindparam, exists, select, tuple_
from sqlalchemy.exc import IntegrityError

from dozen.host import limits
from dozen.host.store import ChatLine, Document, Glimpse, Stored, StoredTable, Write
from dozen.server.db.schema import changes, chat, parties, private_keys, probes, tables

_PROBE_BYTES = 16 * 1024  # about as many pages as a move writes

# The ids alone find the rows, since SQLite uses no index for a list of pairs.
_ADVANCE = (
    parties.update()
    .where(parties.c.id.in_(bindparam("ids")))
    .where(tuple_(parties.c.id, parties.c.revision).in_(bindparam("read")))
    .values(revision=parties.c.revision + 1, updated=bindparam("now"))
)
_NEW_PARTY = parties.update().where(parties.c.id == bindparam("party_id"))
_NEW_PLAN = tables.update().where(
    tables.c.id == bindparam("table_id"), tables.c.party_id == bindparam("of")
)
_LINE = chat.c.n, chat.c.member, chat.c.text, chat.c.table_id, chat.c.request
_IS_KEPT = tables.c.plan.is_not(None)


class Outdated(Exception):
    """A party has been written, taken over or deleted since the writer read it."""


class MadeAlready(Exception):
    """A new party's id is taken, by the same request at another server."""


def write(connection: Connection, writes: list[Write], owner: str | None) -> None:
    now = time.time()
    if read := [(write.party_id, write.revision) for write in writes if write.revision]:
        _advance(connection, read, now)
    made: list[dict[str, Any]] = []
    for write in writes:
        party_id = write.party_id
        if not write.revision:
            first = {"id": party_id, "party": write.party, "revision": 1, "updated": now}
            try:
                connection.execute(parties.insert(), first | {"owner": owner})
            except IntegrityError:
                raise MadeAlready from None
        elif write.party is not None:
            connection.execute(_NEW_PARTY, {"party_id": party_id, "party": write.party})
        for table_id, plan in write.tables.items():
            _write_table(connection, write, table_id, plan, now)
        if write.change is not None:
            table_id, version, change = write.change
            made.append({"table_id": table_id, "version": version, "at": now, "change": change})
        if write.line is not None:
            line = write.line._asdict()
            line |= {"party_id": party_id, "table_id": line.pop("table")}
            connection.execute(chat.insert(), line)
    if made:
        connection.execute(changes.insert(), made)


def party_of(connection: Connection, table_id: str) -> str | None:
    party_id: str | None = connection.scalar(select(tables.c.party_id).filter_by(id=table_id))
    return party_id


def load(connection: Connection, party_id: str) -> Stored | None:
    row = connection.execute(select(parties).filter_by(id=party_id)).first()
    if row is None:
        return None
    its = select(tables.c.id, _IS_KEPT).filter_by(party_id=party_id).order_by(tables.c.number)
    kept = {table_id: bool(is_kept) for table_id, is_kept in connection.execute(its)}
    said = select(*_LINE).filter_by(party_id=party_id)
    latest = connection.execute(said.order_by(chat.c.n.desc()).limit(limits.CHAT_LINES_SHOWN))
    return Stored(row.party, kept, sorted(ChatLine(*line) for line in latest), row.revision)


def load_table(connection: Connection, table_id: str) -> StoredTable | None:
    if (plan := connection.scalar(select(tables.c.plan).filter_by(id=table_id))) is None:
        return None
    made = select(changes.c.change).filter_by(table_id=table_id).order_by(changes.c.version)
    return StoredTable(plan, list(connection.scalars(made)))


def glimpse(connection: Connection, table_id: str) -> Glimpse | None:
    named = select(tables, parties.c.party).join(parties).where(tables.c.id == table_id)
    if (table := connection.execute(named).first()) is None:
        return None
    if table.plan is None:
        return glimpse(connection, table.party["table"])
    made = select(changes).filter_by(table_id=table_id)
    latest = connection.execute(made.order_by(changes.c.version.desc()).limit(1)).first()
    change, at = (None, table.created) if latest is None else (latest.change, latest.at)
    later = _kept_of([table.party_id]).where(tables.c.number > table.number)
    following = connection.scalar(later.order_by(tables.c.number).limit(1))
    return Glimpse(table.party_id, table.party, table.plan, change, following, at, table_id)


def in_use(connection: Connection, id_start: str) -> str | None:
    """The current table of a party that some server has."""
    named = parties.c.id.between(id_start, id_start + "z" * 14)
    found = select(parties.c.party).where(named, parties.c.owner.is_not(None))
    party = connection.scalar(found.limit(1))
    return None if party is None else str(party["table"])


def delete(connection: Connection, party_id: str, revision: int) -> None:
    _advance(connection, [(party_id, revision)], time.time())
    _delete_parties(connection, [party_id])


def older(connection: Connection, before: float) -> list[str]:
    """The parties that have something to delete."""
    has_old = exists().where(tables.c.party_id == parties.c.id, _IS_KEPT, _was_left(before))
    found = select(parties.c.id).where((parties.c.updated < before) | has_old)
    return list(connection.scalars(found.filter_by(owner=None)))


def delete_old(connection: Connection, ids: Collection[str], before: float) -> int:
    """Delete the parties that are still old, and the others' old tables. Counts the tables."""
    free = (
        select(parties.c.id, parties.c.updated).where(parties.c.id.in_(ids)).filter_by(owner=None)
    )
    found = connection.execute(free.with_for_update(skip_locked=True)).all()
    old = [party.id for party in found if party.updated < before]
    young = [party.id for party in found if party.updated >= before]
    count = len(connection.scalars(_kept_of(old)).all())
    _delete_parties(connection, old)
    left = list(connection.scalars(_kept_of(young).where(_was_left(before))))
    _delete_tables(connection, young, left)
    raised = parties.update().values(revision=parties.c.revision + 1)
    connection.execute(raised.where(parties.c.id.in_(young)))
    return count + len(left)


def private_key(connection: Connection, name: str) -> str:
    """256 random bits, made when first asked for. Of two servers that race, one must ask again."""
    secret = connection.scalar(select(private_keys.c.secret).where(private_keys.c.name == name))
    if secret is None:
        secret = secrets.token_urlsafe(32)
        connection.execute(private_keys.insert(), {"name": name, "secret": secret})
    return str(secret)


def probe(connection: Connection) -> None:
    """Write as much as a move does. No server waits for a row that another holds."""
    earlier = list(connection.scalars(select(probes.c.id).with_for_update(skip_locked=True)))
    filler = secrets.token_hex(_PROBE_BYTES // 2)
    connection.execute(probes.insert(), {"id": filler[:32], "filler": filler})
    connection.execute(probes.delete().where(probes.c.id.in_(earlier)))


def _write_table(
    connection: Connection, write: Write, table_id: str, plan: Document | None, now: float
) -> None:
    if plan is None:
        _delete_tables(connection, [write.party_id], [table_id])
        return
    changed = {"table_id": table_id, "of": write.party_id, "plan": plan}
    if not (write.revision and connection.execute(_NEW_PLAN, changed).rowcount):
        place = {"party_id": write.party_id, "number": plan["number"]}
        connection.execute(tables.insert(), {"id": table_id, "plan": plan, "created": now, **place})


def _kept_of(party_ids: list[str]) -> Select[Any]:
    return select(tables.c.id).where(tables.c.party_id.in_(party_ids), _IS_KEPT)


def _was_left(before: float) -> ColumnElement[bool]:
    """Nothing is played or said at a table once its party has gone on to another."""
    later = tables.alias()
    is_later = (later.c.party_id == tables.c.party_id) & (later.c.number > tables.c.number)
    return exists().where(is_later, later.c.plan.is_not(None), later.c.created < before)


def _advance(connection: Connection, read: list[tuple[str, int]], now: float) -> None:
    """Lock these parties and raise their revisions, which must be the ones that were read."""
    ids = [party_id for party_id, _ in read]
    if connection.execute(_ADVANCE, {"ids": ids, "read": read, "now": now}).rowcount != len(read):
        raise Outdated


def _delete_tables(connection: Connection, party_ids: list[str], ids: list[str]) -> None:
    connection.execute(changes.delete().where(changes.c.table_id.in_(ids)))
    said_there = chat.c.party_id.in_(party_ids) & chat.c.table_id.in_(ids)
    connection.execute(chat.delete().where(said_there))
    connection.execute(tables.update().where(tables.c.id.in_(ids)).values(plan=None))


def _delete_parties(connection: Connection, ids: list[str]) -> None:
    connection.execute(changes.delete().where(changes.c.table_id.in_(_kept_of(ids))))
    connection.execute(chat.delete().where(chat.c.party_id.in_(ids)))
    connection.execute(tables.delete().where(tables.c.party_id.in_(ids)))
    connection.execute(parties.delete().where(parties.c.id.in_(ids)))
