"""`dozen backup` and `dozen restore`: copies of the server's database."""

from pathlib import Path
from typing import Annotated

import typer

from dozen.cli.commands.serve import Database
from dozen.engine.text.prose import plural

Backup = Annotated[
    Path, typer.Argument(metavar="FILE", help="Where the copy goes. An older backup is replaced.")
]
Source = Annotated[Path, typer.Argument(metavar="FILE", help="A backup, or a SQLite database.")]


def backup(file: Backup, db: Database = None) -> None:
    """Copy the server's database to a file. It is safe while the server runs."""
    from dozen.server.db import connection, copies

    url = connection.database_url(db)
    count = copies.back_up(url, file.expanduser())
    print(f"Saved {plural(count, 'table')} from {connection.shown(url)} to {file}.")


def restore(file: Source, db: Database = None) -> None:
    """Add a backup's tables to a database, or move a SQLite one into PostgreSQL."""
    from dozen.server.db import connection, copies

    url = connection.database_url(db)
    count = copies.restore(file.expanduser(), url)
    print(f"Added {plural(count, 'table')} to {connection.shown(url)}. Links and seats still work.")
