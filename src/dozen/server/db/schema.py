"""The database's tables. A change here needs a revision in migrations/versions."""

from sqlalchemy import (
    JSON,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    Text,
)

metadata = MetaData()

tables = Table(
    "tables",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("created", Double, nullable=False),
    Column("plan", JSON, nullable=False),
    Column("revision", Integer, nullable=False, server_default="0"),  # raised by every write
    Column("updated", Double, nullable=False, server_default="0"),
    Column("owner", String(32)),  # on PostgreSQL, the server that has it in memory
    Index("tables_by_owner", "owner"),
)

# Those that share a PostgreSQL database, and the dead whose tables have yet to be taken on.
servers = Table("servers", metadata, Column("name", String(32), primary_key=True))

# Only ever added to: a take-back is one more change.
changes = Table(
    "changes",
    metadata,
    Column("table_id", String(32), ForeignKey("tables.id"), primary_key=True),
    Column("version", Integer, primary_key=True, autoincrement=False),
    Column("at", Double, nullable=False),
    Column("change", JSON, nullable=False),
)

chat = Table(
    "chat",
    metadata,
    Column("table_id", String(32), ForeignKey("tables.id"), primary_key=True),
    Column("n", Integer, primary_key=True, autoincrement=False),
    Column("seat", Integer, nullable=False),
    Column("text", Text, nullable=False),
)
