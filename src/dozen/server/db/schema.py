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

parties = Table(
    "parties",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("party", JSON, nullable=False),
    Column("revision", Integer, nullable=False),  # raised by every write, to it or to its tables
    Column("updated", Double, nullable=False),
    Column("owner", String(32)),  # on PostgreSQL, the server that has it in memory
    Index("parties_by_owner", "owner"),
)

tables = Table(
    "tables",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("party_id", String(32), ForeignKey("parties.id"), nullable=False),
    Column("number", Integer, nullable=False),
    Column("created", Double, nullable=False),
    Column("plan", JSON(none_as_null=True)),  # null once it is deleted: its link still leads on
    Index("tables_by_party", "party_id", "number"),
)

# Those that share a PostgreSQL database, and the dead whose parties have yet to be taken on.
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
    Column("party_id", String(32), ForeignKey("parties.id"), primary_key=True),
    Column("n", Integer, primary_key=True, autoincrement=False),
    Column("member", Integer, nullable=False),
    Column("text", Text, nullable=False),
    Column("table_id", String(32), nullable=False),
    Column("request", String(32)),
)

# The server's own secrets, which all who share the database must agree on.
private_keys = Table(
    "private_keys",
    metadata,
    Column("name", String(32), primary_key=True),
    Column("secret", Text, nullable=False),
)

# What the latest check of health wrote, to see that it could.
probes = Table(
    "probes",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("filler", Text, nullable=False),
)
