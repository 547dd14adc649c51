"""What a host asks of the place where its parties are kept. All of it is JSON data."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

Document = dict[str, Any]  # a `Party`, or a table's `Plan`
Change = dict[str, Any]  # see `Journal`


class ChatLine(NamedTuple):
    n: int
    member: int
    text: str
    table: str  # the one that was on, with which it is deleted
    request: str | None = None  # the request id's fingerprint


@dataclass(slots=True)
class Write:
    """What one request adds to one party. All of it is stored, or none."""

    party_id: str
    revision: int = 0  # the one that was read, which must be the latest; 0 for a new party
    party: Document | None = None
    # None deletes a table's plan, changes and chat. Its id goes on leading to the party.
    tables: dict[str, Document | None] = field(default_factory=dict)
    change: tuple[str, int, Change] | None = None  # with its table and version
    line: ChatLine | None = None


class Stored(NamedTuple):
    party: Document
    tables: dict[str, bool]  # every id, in order of number, and whether that table is still kept
    lines: list[ChatLine]  # the latest
    revision: int = 0


class StoredTable(NamedTuple):
    plan: Document
    changes: list[Change]


class Glimpse(NamedTuple):
    """Enough to list a table without replaying it."""

    party_id: str
    party: Document
    plan: Document
    latest: Change | None
    following: str | None  # the next table that is kept
    updated: float  # in Unix seconds
    table_id: str


class Store(Protocol):
    """A store that fails raises `Unavailable`."""

    async def write(self, write: Write) -> None:
        """Return once the write would survive a crash."""

    async def party_of(self, table_id: str) -> str | None: ...

    async def load(self, party_id: str) -> Stored | None:
        """Where hosts share the store, this takes the party from any other that has it."""

    async def load_table(self, table_id: str) -> StoredTable | None: ...

    async def glimpse(self, table_id: str) -> Glimpse | None:
        """For a table that has been deleted, this is of its party's current one."""

    async def delete(self, party_id: str, revision: int) -> None: ...

    def let_go(self, party_id: str, revision: int) -> None:
        """The party has left this host's memory."""

    async def in_use_elsewhere(self, id_start: str) -> str | None:
        """The current table of a party that is in another host's memory."""
