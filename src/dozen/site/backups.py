"""A browser's games in one file, since a browser may clear its storage.

Version 2 has `parties`, each with its `party`, its `lines` and the ids of its `tables` in order;
and `tables`, each with its `plan`, `changes` and `updated`, or null if it was deleted.
Its `format` is "dozen-games", and `remembered` has the page's `dozen.1.` entries in localStorage.
Version 1, which has no parties, can be imported too.
"""

import json
from collections.abc import Iterator

from dozen.api.callers import Caller
from dozen.api.operation import Json, command
from dozen.engine.words import say
from dozen.host.errors import BadField
from dozen.host.store import ChatLine
from dozen.site.checks import blaming, check_party
from dozen.site.merging import Merge
from dozen.site.store import BrowserStore, WholeParty, WholeTable, upgraded

FORMAT = "dozen-games"
VERSION = 2


@command("export", repeatable=True, private=True)
async def export_games(caller: Caller, remembered: dict[str, str]) -> Json:
    """Every party, with what the page remembers: its seats, settings and progress."""
    parties: Json = {}
    tables: Json = {}
    for party_id, whole in (await _store(caller).everything()).items():
        parties[party_id] = {"party": whole.party, "tables": [*whole.tables], "lines": whole.lines}
        tables |= {key: table and table._asdict() for key, table in whole.tables.items()}
    backup = {"format": FORMAT, "version": VERSION, "parties": parties, "tables": tables}
    text = json.dumps(backup | {"remembered": remembered})
    return {"text": text, "games": sum(map(bool, tables.values()))}


@command("import", repeatable=True, private=True)
async def import_games(caller: Caller, file: bytes) -> Json:
    """Add a file's games, if all are sound. A game that is here can only be carried further."""
    backup, store, around = _parsed(file), _store(caller), caller.lobby.around
    theirs = dict(_first_parties(backup) if backup["version"] == 1 else _parties(backup))
    merge = Merge(await store.everything())
    for party_id, whole in theirs.items():
        check_party(party_id, whole, around)
        merge.add(party_id, whole)
    for party_id, whole in merge.changed.items():
        if whole is not theirs.get(party_id):
            check_party(party_id, whole, around)
    await store.replace(merge.changed)
    for party_id in merge.changed:
        caller.lobby.forget(party_id)
    remembered = {key: text for key, text in backup["remembered"].items() if isinstance(text, str)}
    return {**merge.counts, "remembered": remembered}


def _parsed(file: bytes) -> Json:
    try:
        backup = json.loads(file)
    except (ValueError, RecursionError):
        backup = None
    if isinstance(backup, dict) and backup.get("format") == FORMAT:
        if backup.get("version") not in (1, VERSION):
            refusal = say("A newer Dozen made it. Load this page again while you are online.")
            raise BadField(refusal, code="newer_export")
        parts = ("tables", "remembered", *(() if backup["version"] == 1 else ("parties",)))
        if all(isinstance(backup.get(part), dict) for part in parts):
            return backup
    elif FORMAT.encode() not in file[:100]:
        raise BadField(say("It is not a file that “Export” made."), code="not_an_export")
    raise BadField(
        say("Part of it is missing or damaged. Nothing was imported."), code="damaged_export"
    )


def _parties(backup: Json) -> Iterator[tuple[str, WholeParty]]:
    tables: dict[str, WholeTable | None] = {}
    for table_id, table in backup["tables"].items():
        with blaming(table_id, isinstance(table, dict) and table.get("plan")):
            tables[table_id] = None if table is None else WholeTable(**table)
    for party_id, party in backup["parties"].items():
        with blaming(party_id, getattr(tables.get(party_id), "plan", None)):
            its = {table_id: tables.pop(table_id) for table_id in party["tables"]}
            whole = WholeParty(party["party"], its, [ChatLine(*line) for line in party["lines"]])
        yield party_id, whole
    for table_id, table in tables.items():
        with blaming(table_id, table and table.plan):
            raise LookupError("It has no party.")


def _first_parties(backup: Json) -> Iterator[tuple[str, WholeParty]]:
    old = {}
    for table_id, table in backup["tables"].items():
        with blaming(table_id, isinstance(table, dict) and table.get("roster")):
            old[table_id] = {key: table[key] for key in ("roster", "changes", "lines")}
            old[table_id]["updated"] = float(table["updated"])
            if not upgraded({table_id: old[table_id]}).popitem()[1].party["members"]:
                raise ValueError("It makes no sense.")
    yield from upgraded(old).items()


def _store(caller: Caller) -> BrowserStore:
    store = caller.lobby.around.store
    assert isinstance(store, BrowserStore)
    return store
