"""Tables, their changes and their chat."""

from alembic import op
from sqlalchemy import JSON, Column, Double, ForeignKey, Integer, String, Text

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "tables",
        Column("id", String(32), primary_key=True),
        Column("created", Double, nullable=False),
        Column("plan", JSON, nullable=False),
    )
    op.create_table(
        "changes",
        Column("table_id", String(32), ForeignKey("tables.id"), primary_key=True),
        Column("version", Integer, primary_key=True, autoincrement=False),
        Column("at", Double, nullable=False),
        Column("change", JSON, nullable=False),
    )
    op.create_table(
        "chat",
        Column("table_id", String(32), ForeignKey("tables.id"), primary_key=True),
        Column("n", Integer, primary_key=True, autoincrement=False),
        Column("seat", Integer, nullable=False),
        Column("text", Text, nullable=False),
    )
