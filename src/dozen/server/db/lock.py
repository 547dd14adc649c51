"""The lock that keeps a SQLite file to one server."""

import sqlite3
from contextlib import suppress
from pathlib import Path

from dozen.engine.errors import DozenError

_WAIT_SECONDS = 1  # for a server that is just ending


class AlreadyServed(DozenError):
    def __init__(self, database: Path, url: str | None) -> None:
        where = f", at {url}" if url else ""
        super().__init__(
            f"Dozen is already running on {database}{where}. "
            "Use that one, stop it first, or give this one another --db."
        )
        self.url = url


class FileLock:
    """An open transaction on a small database beside the real one, which says who holds it.

    SQLite's own locks work on every system, and end with their process however that ends.
    """

    def __init__(self, database: Path, url: str | None = None) -> None:
        self._holder = holder = sqlite3.connect(
            f"{database}-lock",
            timeout=_WAIT_SECONDS,
            isolation_level=None,
            check_same_thread=False,
        )
        try:
            holder.execute("BEGIN IMMEDIATE")
            holder.execute("CREATE TABLE IF NOT EXISTS server (url TEXT)")
            holder.execute("REPLACE INTO server (rowid, url) VALUES (1, ?)", [url])
            holder.execute("COMMIT")
            holder.execute("BEGIN IMMEDIATE")
        except sqlite3.Error as error:
            theirs = None
            with suppress(sqlite3.Error):
                (theirs,) = holder.execute("SELECT max(url) FROM server").fetchone()
            holder.close()
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise AlreadyServed(database, theirs) from None
            raise

    def close(self) -> None:
        self._holder.close()
