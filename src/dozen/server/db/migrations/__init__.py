"""Alembic's revisions of the database, which the server applies as it starts."""
