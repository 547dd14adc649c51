"""A browser's games in one file, since a browser may clear its storage."""

import json
from typing import Any

from dozen.api.operation import Caller, Json, command
from dozen.host.errors import BadField
from dozen.host.keys import TABLE_ID
from dozen.host.store import ChatLine, Stored
from dozen.host.table.room import Room
from dozen.host.table.roster import Roster
from dozen.site.store import BrowserStore, decoded, encoded

FORMAT = "dozen-games"
VERSION = 1


@command("export", private=True)
async def export_games(caller: Caller, remembered: dict[str, str]) -> Json:
    """Every table, with what the page remembers: its seats, settings and progress."""
    tables = {table["id"]: _exported(table) for table in await _store(caller).ask("all")}
    backup = {"format": FORMAT, "version": VERSION, "tables": tables, "remembered": remembered}
    return {"text": json.dumps(backup), "games": len(tables)}


@command("import", private=True)
async def import_games(caller: Caller, file: bytes) -> Json:
    """Add a file's games, if all are sound. A game that is here can only be carried further."""
    backup, store = _parsed(file), _store(caller)
    try:
        tables = [_checked(caller, *entry) for entry in backup["tables"].items()]
        remembered = {key: text + "" for key, text in backup["remembered"].items()}
    except Exception:  # the file can be wrong in any way, and the error could name a hidden card
        raise BadField("It is damaged, or from a newer Dozen. Nothing was imported.") from None
    counts = {"added": 0, "had": 0, "differ": 0}
    for table_id, stored, updated in tables:
        here = await store.ask("read", table_id) or {"revision": 0, "changes": []}
        table: Json = encoded(stored) | {"updated": updated}
        ours, theirs = here["changes"], table["changes"]
        if ours[: len(theirs)] != theirs[: len(ours)]:
            counts["differ"] += 1
        elif len(theirs) > len(ours) or not here["revision"]:
            counts["added"] += await store.ask("replace", table_id, here["revision"], table)
            if room := caller.lobby.open.get(table_id):
                room.close()
        else:
            counts["had"] += 1
    return {**counts, "remembered": remembered}


def _exported(table: Json) -> Json:
    roster, changes, lines, _ = decoded(table)
    return {"roster": roster, "changes": changes, "lines": lines, "updated": table["updated"]}


def _parsed(file: bytes) -> Json:
    try:
        backup = json.loads(file)
    except (ValueError, RecursionError):
        backup = None
    if isinstance(backup, dict) and backup.get("format") == FORMAT:
        if backup.get("version") != VERSION:
            raise BadField("A newer Dozen made it. Load this page again while you are online.")
        return backup
    if FORMAT.encode() in file[:100]:
        raise BadField("Part of it is missing or damaged. Nothing was imported.")
    raise BadField("It is not a file that “Export” made.")


def _checked(caller: Caller, table_id: str, table: Any) -> tuple[str, Stored, float]:
    lines = [ChatLine(int(n), int(seat), str(text)) for n, seat, text in table["lines"]]
    stored = Stored(table["roster"], table["changes"], lines)
    room = Room(table_id, Roster.from_dict(stored.roster).find_game(), stored, caller.lobby.around)
    is_listable = not room.is_dealt or isinstance(stored.changes[-1]["scores"], list)
    has_speakers = all(-len(room.roster.people) <= it.seat < len(room.roster.seats) for it in lines)
    if not (TABLE_ID.fullmatch(table_id) and is_listable and has_speakers):
        raise ValueError
    return table_id, stored, float(table["updated"])


def _store(caller: Caller) -> BrowserStore:
    store = caller.lobby.around.store
    assert isinstance(store, BrowserStore)
    return store
