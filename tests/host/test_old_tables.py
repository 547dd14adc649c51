"""A stored table keeps the rules that it was dealt under."""

import json
from pathlib import Path

import pytest

import dozen
from dozen.host.errors import Conflict

RECORD = json.loads((Path(__file__).parents[1] / "engine/records/bitch.json").read_text("utf-8"))


def stored_as(house, rules):
    """The first release's record of a whole game, as a stored table."""
    ada, *_ = house.table("bitch", ["human"] * RECORD["players"], options=RECORD["options"])
    stored = house.store.tables[ada.id]
    stored.plan["rules"] = rules
    stored.changes[:] = [{"scores": [], "shuffles": RECORD["shuffles"]}]
    stored.changes.extend({"scores": [], "seat": s, "moves": [m]} for s, m in RECORD["moves"])
    house.restart()
    return ada


def test_an_old_table_opens_and_its_rematch_has_the_latest_rules(house):
    ada = stored_as(house, 1)
    record = ada.do("record")
    assert (record["rules"], record["moves"]) == (1, RECORD["moves"])
    following = ada.do("next", again=True)["id"]
    ada.do("night/deal")
    assert house.store.tables[following].plan["rules"] == dozen.game("bitch").version > 1


def test_a_table_with_newer_rules_is_refused(house):
    with pytest.raises(Conflict, match="does not have the rules"):
        stored_as(house, 99).see()
