"""Parties, which take over the tables' people, chat, revisions and owners."""

from collections import defaultdict
from itertools import islice
from typing import Any

from alembic import op
from sqlalchemy import (
    JSON,
    Column,
    Double,
    ForeignKey,
    Integer,
    MetaData,
    String,
    Table,
    Text,
    bindparam,
    select,
)

from dozen.upgrade import OldTable, parties_from

revision = "3"
down_revision = "2"

_PARTIES_AT_A_TIME = 500


def upgrade() -> None:
    old, created = _read()
    op.drop_table("chat")
    op.drop_index("tables_by_owner", "tables")
    parties = op.create_table(
        "parties",
        Column("id", String(32), primary_key=True),
        Column("party", JSON, nullable=False),
        Column("revision", Integer, nullable=False),
        Column("updated", Double, nullable=False),
        Column("owner", String(32)),
    )
    chat = op.create_table(
        "chat",
        Column("party_id", String(32), ForeignKey("parties.id"), primary_key=True),
        Column("n", Integer, primary_key=True, autoincrement=False),
        Column("member", Integer, nullable=False),
        Column("text", Text, nullable=False),
        Column("table_id", String(32), nullable=False),
        Column("request", String(32)),
    )
    op.create_table(
        "probes", Column("id", String(32), primary_key=True), Column("filler", Text, nullable=False)
    )
    op.create_table(
        "private_keys",
        Column("name", String(32), primary_key=True),
        Column("secret", Text, nullable=False),
    )
    with op.batch_alter_table("tables") as tables:
        for name in ("revision", "updated", "owner"):
            tables.drop_column(name)
        tables.add_column(Column("party_id", String(32)))
        tables.add_column(Column("number", Integer))
        tables.alter_column("plan", existing_type=JSON, nullable=True)
    _write(old, created, parties, chat)
    with op.batch_alter_table("tables") as tables:
        tables.alter_column("party_id", existing_type=String(32), nullable=False)
        tables.alter_column("number", existing_type=Integer, nullable=False)
        tables.create_foreign_key("tables_of_a_party", "parties", ["party_id"], ["id"])
    op.create_index("tables_by_party", "tables", ["party_id", "number"])
    op.create_index("parties_by_owner", "parties", ["owner"])


def _reflected(name: str) -> Table:
    return Table(name, MetaData(), autoload_with=op.get_bind())


def _read() -> tuple[dict[str, OldTable], dict[str, float]]:
    database, tables, chat = op.get_bind(), _reflected("tables"), _reflected("chat")
    lines, old, created = defaultdict(list), {}, {}
    for line in database.execute(select(chat).order_by(chat.c.n)):
        lines[line.table_id].append((line.n, line.seat, line.text))
    for table in database.execute(select(tables).order_by(tables.c.created)):
        old[table.id] = OldTable(table.plan, lines[table.id], table.updated)
        created[table.id] = table.created
    return old, created


def _write(
    old: dict[str, OldTable], created: dict[str, float], parties: Table, chat: Table
) -> None:
    tables, upgraded = _reflected("tables"), parties_from(old)
    rewrite = tables.update().where(tables.c.id == bindparam("table_id"))
    while some := list(islice(upgraded, _PARTIES_AT_A_TIME)):
        rows: defaultdict[str, list[dict[str, Any]]] = defaultdict(list)
        for party_id, party, plans, lines, updated in some:
            rows["party"].append(
                {"id": party_id, "party": party, "revision": 1, "updated": updated}
            )
            for number, (table_id, plan) in enumerate(plans.items()):
                place = {"party_id": party_id, "number": number}
                if table_id in created:
                    rows["kept"].append({"table_id": table_id, "plan": plan, **place})
                else:
                    rows["deleted"].append({"id": table_id, "created": updated, **place})
            rows["chat"] += (
                {"party_id": party_id, "n": n, "member": member, "text": text, "table_id": table_id}
                for n, member, text, table_id in lines
            )
        for statement, kind in [
            (parties.insert(), "party"),
            (rewrite, "kept"),
            (tables.insert(), "deleted"),
            (chat.insert(), "chat"),
        ]:
            if rows[kind]:
                op.get_bind().execute(statement, rows[kind])
