"""Adding a file's parties to a browser's. A game that is here can only be carried further."""

from collections import Counter
from collections.abc import Mapping, Sequence

from dozen.host.store import ChatLine
from dozen.site.store import WholeParty, WholeTable

Tables = dict[str, WholeTable | None]


class Merge:
    def __init__(self, here: Mapping[str, WholeParty]) -> None:
        self.changed: dict[str, WholeParty] = {}
        self.counts = Counter(added=0, had=0, differ=0)  # of the file's tables
        self._here = dict(here)
        self._tables = {key: table for it in here.values() for key, table in it.tables.items()}
        self._homes = {table: party_id for party_id, it in here.items() for table in it.tables}

    def add(self, party_id: str, theirs: WholeParty) -> None:
        if any(table_id in self._homes for table_id in theirs.tables):
            self._join(theirs)
        else:
            self._put(party_id, theirs)
        for table_id, table in theirs.tables.items():
            if table is not None:
                self.counts[self._outcome(table_id, table)] += 1

    def _join(self, theirs: WholeParty) -> None:
        meeting = next(each for each in reversed(theirs.tables) if each in self._homes)
        home, beyond = self._homes[meeting], _after(meeting, theirs)
        ours = self._here[home]
        shared = {
            key: it for key, it in theirs.tables.items() if self._homes.get(key, home) == home
        }
        if _leads_on(ours, theirs, meeting):
            self._put(home, _combined(theirs._replace(tables=shared), ours, ours.revision))
            return
        if any(map(_is_dealt, beyond.values())):
            # Both went on, in different ways. From there on they are two parties.
            self._put(next(iter(beyond)), _arranged(theirs, beyond, [theirs], 0))
        earlier = {each: table for each, table in shared.items() if each not in beyond}
        if any(_has_ended(table) and not ours.tables.get(each) for each, table in earlier.items()):
            self._put(home, _combined(ours, theirs._replace(tables=earlier), ours.revision))

    def _put(self, party_id: str, whole: WholeParty) -> None:
        self._here[party_id] = self.changed[party_id] = whole
        self._homes |= dict.fromkeys(whole.tables, party_id)

    def _outcome(self, table_id: str, theirs: WholeTable) -> str:
        now = (
            self._here[self._homes[table_id]].tables[table_id] if table_id in self._homes else None
        )
        if not _begins(theirs, now):
            return "differ"
        before = self._tables.get(table_id)
        return "added" if now and (before is None or before.changes != now.changes) else "had"


def _leads_on(ours: WholeParty, theirs: WholeParty, meeting: str) -> bool:
    """Whether theirs has all our play, and more. `meeting` is its latest table that we know."""
    our_later, their_later = (_after(meeting, it).values() for it in (ours, theirs))
    our, their = ours.tables[meeting], theirs.tables[meeting]
    if any(map(_is_dealt, our_later)) or not (
        _begins(our, their) or (not their and _has_ended(our))
    ):
        return False
    if our_later:  # only a table that waits, which gives way to a game
        return any(map(_is_dealt, their_later))
    return bool(their_later) or not _begins(their, our)


def _combined(leader: WholeParty, other: WholeParty, revision: int) -> WholeParty:
    """The leader, with the other's finished games that it lacks, and all of the other's links."""
    missing = [each for each in other.tables if each not in leader.tables]
    tables: Tables = {}
    for table_id in [*missing, *leader.tables]:
        spare = other.tables.get(table_id)
        tables[table_id] = leader.tables.get(table_id) or (spare if _has_ended(spare) else None)
    return _arranged(leader, tables, [leader, other], revision)


def _arranged(
    leader: WholeParty, tables: Tables, talkers: Sequence[WholeParty], revision: int
) -> WholeParty:
    """With tables and lines numbered afresh. Each table has the longest copy of its chat."""
    numbered: Tables = dict.fromkeys(tables)
    lines: list[ChatLine] = []
    for number, (table_id, table) in enumerate(tables.items()):
        if table is not None:
            numbered[table_id] = table._replace(plan=table.plan | {"number": number})
            said = [[it for it in each.lines if it.table == table_id] for each in talkers]
            longest = max(said, key=len)
            lines += longest
    lines = [line._replace(n=n) for n, line in enumerate(lines, 1)]
    return WholeParty(leader.party | {"lines": len(lines)}, numbered, lines, revision)


def _after(table_id: str, whole: WholeParty) -> Tables:
    return dict(list(whole.tables.items())[list(whole.tables).index(table_id) + 1 :])


def _begins(shorter: WholeTable | None, longer: WholeTable | None) -> bool:
    start, whole = (table.changes if table else [] for table in (shorter, longer))
    return whole[: len(start)] == start


def _is_dealt(table: WholeTable | None) -> bool:
    return bool(table and table.changes)


def _has_ended(table: WholeTable | None) -> bool:
    if table is None or not table.changes:
        return False
    return "winners" in table.changes[-1] or bool(table.plan.get("is_abandoned"))
