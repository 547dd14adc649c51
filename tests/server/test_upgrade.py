"""What earlier releases stored opens whole, on a server and on the site.

The releases themselves wrote the samples. Beside each is what its people then saw, by story:
the `tables` that are kept and those `deleted`, the `tokens`, and each token's seat and hand.
"""

import asyncio
import json
import random
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from server.hosting import Guest, Host, own_moves, refused, sql
from standalone.sites import Database, Site

from dozen.server.db import connection, copies
from dozen.site.store import BrowserStore
from dozen.upgrade import OldTable, parties_from

SAMPLES = Path(__file__).with_name("samples")


def sample(name):
    return json.loads((SAMPLES / f"{name}.json").read_text("utf-8"))


def sqlite_from(name, folder, edit=lambda script: script):
    with closing(sqlite3.connect(folder / "dozen.db")) as database:
        database.executescript(edit((SAMPLES / f"{name}.sql").read_text("utf-8")))
    return f"sqlite:///{folder / 'dozen.db'}"


def asking(host):
    def ask(address, body=None, token=None):
        method, headers = "GET" if body is None else "POST", Guest(host, "", token=token).headers
        answer = host.http.request(method, f"/api/{address}", json=body, headers=headers)
        return answer.status_code, answer.json()

    return ask


@pytest.fixture(
    scope="module",
    params=["sqlite", pytest.param("postgresql", marks=pytest.mark.slow), "indexeddb", "export"],
)
def opened(request, tmp_path_factory):
    """A way to ask, and the stories."""
    if request.param in ("indexeddb", "export"):
        records = sample("site-1-indexeddb") if request.param == "indexeddb" else {}
        with Site(Database(records)) as site:
            if request.param == "export":
                file = sample("site-1-export")
                assert site.take(file) == (len(file["tables"]), 0, 0)
                assert site.take(file) == (0, len(file["tables"]), 0)
            yield site.ask, sample("site-1")
        return
    folder = tmp_path_factory.mktemp("upgrade")
    url = sqlite_from("database-2", folder)
    if request.param == "postgresql":  # as it was, so that PostgreSQL does the migrating
        source, url = url, request.getfixturevalue("postgres").new_database()
        old, new = (connection.engine_for(connection.database_url(it)) for it in (source, url))
        connection.migrate(new, "2")
        with old.connect() as reader, new.begin() as writer:
            copies._copy_rows(reader, writer)
        old.dispose(), new.dispose()
    host = Host(folder, db=url)
    yield asking(host), sample("database-2")
    host.stop()


@pytest.mark.parametrize("name", sample("database-2"))
def test_every_story_is_as_its_people_left_it_and_goes_on(opened, name):
    ask, stories = opened
    check(ask, stories[name])


def check(ask, story):
    def ok(table, route="", body=None, token=None):
        status, answer = ask(f"tables/{table}{route}", body, token)
        assert status == 200, answer
        return answer

    tokens, table = story["tokens"], story["tables"][-1]
    for link in [*story["tables"][:-1], *story.get("deleted", ())]:
        assert ok(link, "/later")["ids"][-1] == table
    for earlier in story["tables"][:-1]:
        assert ok(earlier, token=tokens[0])["status"] == "over"
        assert ok(earlier, "/record")["names"].count("Ann") == 1
    shown = [ok(table, token=token) for token in tokens]
    if story["seen"]:
        assert [it["view"] and [it["seat"], it["view"]["hand"]] for it in shown] == story["seen"]
        assert (shown[0]["status"], shown[0]["version"]) == (story["status"], story["version"])
    if "points" in story:
        points = {it["name"]: it["points"] for it in shown[0]["night"]["members"] if it["points"]}
        assert (points, shown[0]["night"]["stage"]) == (story["points"], story["stage"])
    ok(table, "/chat", {"text": "Back"}, tokens[0])
    chat = [[line["name"], line["text"]] for line in ok(table)["chat"]]
    assert chat == [*story.get("chat", ()), ["Ann", "Back"]]

    if shown[0]["status"] == "over":
        table = ok(table, "/next", {}, tokens[0])["id"]
    if (now := ok(table))["status"] == "waiting" and now["night"]:
        ok(table, "/night/pick", {"game": "twelve"}, tokens[0])
        ok(table, "/night/deal", {}, tokens[0])
    elif now["status"] == "waiting":
        assert ok(table, "/join", {})["seat"] == 3
    assert ok(table)["status"] == "playing"
    for token in tokens:
        if (view := ok(table, token=token)["view"])["to_move"] == view["seat"]:
            ok(table, "/moves", {"moves": own_moves(view)[:1]}, token)


def test_a_rematch_of_the_first_release_is_one_party(host_on, tmp_path):
    host = host_on(sqlite_from("database-1-rematch", tmp_path))
    check(asking(host), sample("database-1-rematch")["rematch"])


def test_a_database_of_the_first_release_still_opens(host_on, tmp_path):
    host = host_on(sqlite_from("database-1", tmp_path))
    assert sql(host, "SELECT updated FROM parties") == sql(host, "SELECT max(at) FROM changes")
    ada = Guest(host, "aaaaaaaaaaaaaa", token="ada")
    shown = ada.see()
    assert (shown["version"], shown["chat"][0]["text"]) == (4, "Good luck")
    assert shown["view"]["hand"] == ["10C", "9D", "JD", "3S", "4S", "5H", "7H", "QH"]
    ada.play(own_moves(shown["view"])[0])


def test_a_game_files_table_of_the_first_release_plays_on(host_on, tmp_path):
    host = host_on(sqlite_from("database-1-game-file", tmp_path))
    ada = Guest(host, "aaaaaaaaaaaaaa", token="ada")
    shown = ada.see()
    assert (shown["version"], shown["view"]["hand"]) == (7, ["10C", "7D", "AH", "QH"])
    assert "are wild and can never be followed" in ada.get("/rules").json()["html"]
    assert ada.play(own_moves(shown["view"])[0])["version"] == 8


def test_one_damaged_table_keeps_no_other_from_opening(host_on, tmp_path):
    damage = "INSERT INTO tables VALUES ('bbbbbbbbbbbbbb', 1, '{\"seats\": 7}');"
    host = host_on(sqlite_from("database-1", tmp_path, lambda script: script + damage))
    assert Guest(host, "aaaaaaaaaaaaaa", token="ada").see()["version"] == 4
    refused(Guest(host, "b" * 14).get(), 500)
    assert ('{"seats": 7}',) in sql(host, "SELECT plan FROM tables")


def test_two_tabs_that_open_together_upgrade_once_and_pass_over_damage():
    async def open_both():
        return await asyncio.gather(*(BrowserStore(database).everything() for _ in range(2)))

    database = Database(sample("site-1-indexeddb") | {"x": {"id": "x", "roster": "{"}})
    one, other = asyncio.run(open_both())
    assert (one, len(one)) == (other, len(sample("site-1")))
    assert [key for key in database.records if ":" not in key] == ["x"]
    assert {database.records[f"party:{each}"]["revision"] for each in one} == {1}


def test_whichever_tables_were_deleted_each_other_one_is_in_exactly_one_party():
    tables = sample("site-1-export")["tables"]
    for seed in range(200):
        rng = random.Random(seed)
        kept = rng.sample(sorted(tables), rng.randrange(len(tables)))
        old = {key: OldTable(tables[key]["roster"], tables[key]["lines"], 0) for key in kept}
        parties = list(parties_from(old))
        ids = [key for party in parties for key in party.plans]
        assert len(ids) == len(set(ids))
        assert sorted(key for it in parties for key, plan in it.plans.items() if plan) == sorted(
            kept
        )
        assert sum(len(it.lines) for it in parties) == sum(len(it.lines) for it in old.values())
        for party in parties:
            assert party.party["members"] and party.id in party.plans
            assert party.party["table"] == list(party.plans)[-1] and party.party["table"] in old
