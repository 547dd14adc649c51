"""A revision for each table, when it was last written, and the server that has it."""

from alembic import op
from sqlalchemy import Column, Double, Integer, String

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("tables", Column("revision", Integer, nullable=False, server_default="0"))
    op.add_column("tables", Column("updated", Double, nullable=False, server_default="0"))
    op.add_column("tables", Column("owner", String(32)))
    op.execute(
        "UPDATE tables SET updated = "
        "coalesce((SELECT max(at) FROM changes WHERE table_id = tables.id), created)"
    )
    op.create_index("tables_by_owner", "tables", ["owner"])
    op.create_table("servers", Column("name", String(32), primary_key=True))
