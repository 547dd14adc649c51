"""Whether a party from a file can be opened, listed and played on."""

from collections.abc import Iterator
from contextlib import contextmanager

from dozen.api.fields import kind_of
from dozen.api.messages.scene import Scene
from dozen.api.messages.shapes import ResultJson
from dozen.engine.errors import quote
from dozen.engine.words import say
from dozen.host import limits
from dozen.host.errors import BadField
from dozen.host.keys import TABLE_ID
from dozen.host.party.members import Viewer
from dozen.host.party.party import Party
from dozen.host.party.room import Room
from dozen.host.store import ChatLine, Stored, StoredTable
from dozen.host.surroundings import Surroundings
from dozen.host.table.plan import Plan
from dozen.host.table.table import Table
from dozen.site.store import WholeParty, WholeTable

_PARTY, _PLAN, _LINE = kind_of(Party), kind_of(Plan), kind_of(ChatLine)
_RESULTS, _SCORES, _TIME = kind_of(list[ResultJson]), kind_of(list[float]), kind_of(float)


def check_party(party_id: str, whole: WholeParty, around: Surroundings) -> None:
    kept = {table_id: table for table_id, table in whole.tables.items() if table is not None}
    tables = []
    for number, (table_id, table) in enumerate(whole.tables.items()):
        if table is not None:
            with blaming(table_id, table.plan):
                _require(table.plan["number"] == number)
                tables.append(_restored(table_id, table, len(whole.party["members"]), around))
    last = next(reversed(kept), party_id)
    with blaming(last, kept[last].plan if kept else None):
        _check_people(whole)
        _require(party_id in whole.tables and all(map(TABLE_ID.fullmatch, whole.tables)))
        _require(whole.party["table"] == last and not any(it.is_playing for it in tables[:-1]))
        stored = Stored(whole.party, {key: key in kept for key in whole.tables}, whole.lines)
        room = Room.restored(party_id, stored, StoredTable(*kept[last][:2]), around)
        for shown in (*tables[:-1], room.table):
            Scene(room, shown).for_viewer(Viewer(), None)


@contextmanager
def blaming(table_id: str, plan: object) -> Iterator[None]:
    """A file can be wrong in any way, and the error's own words could name a hidden card."""
    try:
        yield
    except Exception:
        title = plan.get("title") if isinstance(plan, dict) else None
        title = title[: limits.NAME_LENGTH] if isinstance(title, str) else "?"
        raise BadField(
            say(
                "The game of {title} at the table {table} is damaged, "
                "or from a newer Dozen. Nothing was imported.",
                title=quote(title),
                table=quote(table_id),
            ),
            code="damaged_game",
            table=table_id[: limits.NAME_LENGTH],
            title=title,
        ) from None


def _restored(table_id: str, table: WholeTable, members: int, around: Surroundings) -> Table:
    _PLAN.check("plan", table.plan)
    _TIME.check("updated", table.updated)
    _require(isinstance(table.changes, list))
    for change in table.changes[-1:]:  # which lists the table
        for key in ("scores", *{"winners", "waiting_for"} & change.keys()):
            _SCORES.check(key, change[key])
    restored = Table.restored(table_id, StoredTable(table.plan, table.changes), around)
    plan = restored.plan
    seated = [seat.member for seat in plan.seats if seat.member is not None]
    _require(len(set(seated)) == len(seated) and set(seated) <= set(range(members)))
    _require(not restored.is_dealt or len(seated) == len(plan.seats))
    _require(all(seat in range(len(plan.seats)) for _, seat in plan.hints))
    return restored


def _check_people(whole: WholeParty) -> None:
    _PARTY.check("party", whole.party)
    party = Party.from_dict(whole.party)
    _RESULTS.check("results", party.results)
    for line in whole.lines:
        _LINE.check("line", line)
        _require(line.n <= party.lines and whole.tables[line.table] is not None)
    named = [party.host, party.asker, *party.roles.values(), *party.order]
    named += [line.member for line in whole.lines] + [claim.member for claim in party.claims]
    named += (place["member"] for result in party.results for place in result["places"])
    _require(set(named) <= {None, *range(len(party.members))})
    _require(party.timer is None or limits.TIMER_SECONDS[0] <= party.timer)


def _require(holds: object) -> None:
    if not holds:
        raise ValueError
