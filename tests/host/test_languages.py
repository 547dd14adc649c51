"""Each person is answered in their own language, and nothing that is stored depends on it."""

import json
import re

import pytest
from host.house import House
from host.simulator import simulate

from dozen.api.dispatch import Api, Who
from dozen.engine.errors import DozenError, IllegalMove
from dozen.engine.words import Message
from dozen.site.service import Service

PSEUDO = "en-XA"
ENGLISH = re.compile("[A-Za-z]{3}")
# Only a program can be refused for these reasons.
FOR_PROGRAMS = {"no_token", "out_of_range", "bad_field", "not_daily", "no_night", "is_night"}


def ask(house, name, token=None, lang=PSEUDO, /, **fields):
    return house.run(house.api.dispatch(name, Who(token=token, lang=lang), fields))


@pytest.mark.parametrize("restarts", [False, True])
def test_titles_and_given_names_are_translated_but_not_those_that_people_chose(house, restarts):
    seats, options = ["human", "human", "smart", "smart"], {"max_moves": 2}
    ada, _ = house.table("twelve", seats, ["Robin"], options=options, timer=5)
    house.wait(60)
    ada.do("next")
    if restarts:
        house.restart()
    table = ask(house, "tables/{id}", ada.token, id=ada.id)
    (listed,) = ask(house, "my-tables", tables=[{"id": ada.id, "token": ada.token}])["tables"]
    replay = ask(house, "tables/{id}/replay", id=ada.id)
    names = [seat["name"] for seat in table["seats"]]
    assert names == listed["names"] == replay["names"]
    assert [bool(ENGLISH.search(name)) for name in names] == [True, False, False, False]
    titles = [table, listed, table["party"]["current"], table["night"]["results"][0]]
    assert [each["title"] for each in titles if ENGLISH.search(each["title"])] == []
    record = json.loads(ask(house, "tables/{id}/record", id=ada.id))
    assert record["names"] == ["Robin", "Player 2", "Swan", "Goose"]


def test_someone_can_be_removed_under_the_name_that_was_shown(house):
    (ada,) = house.table("twelve", ["human"] * 3, join=False)
    ada.invite()
    shown = ask(house, "tables/{id}", id=ada.id)["seats"][1]["name"]
    ask(house, "tables/{id}/remove", ada.token, id=ada.id, seat=1, name=shown)
    assert shown != "Player 2"
    assert ada.see()["seats"][1]["name"] is None


def test_what_is_stored_is_the_same_in_every_language(rig):
    stored = []
    for lang in (None, PSEUDO):
        rig(1)
        house = House()
        fields = {"seats": ["human", "guest", "smart"], "request_id": "the same in both houses"}
        made = ask(house, "tables", None, lang, game="twelve", **fields)
        ask(house, "tables/{id}/chat", made["token"], lang, id=made["id"], text="Hi")
        stored.append(json.dumps([house.store.parties, house.store.tables]))
        house.close()
    assert stored[0] == stored[1]


def test_each_browser_is_pushed_to_in_its_own_language(house, rig):
    rig(1)
    ada, bo = house.table("one-left", ["human"] * 2, ["Ada", "Bo"], pace="whenever")
    for endpoint, lang in [("phone", None), ("tablet", None), ("tablet", PSEUDO)]:
        fields = {"id": ada.id, "endpoint": endpoint, "p256dh": "key", "auth": "key"}
        ask(house, "tables/{id}/push/on", ada.token, lang, **fields)
    house.restart()
    bo.do("nudge", member=0)
    english, other = (f"{push.title} {push.words}" for _, push in house.postbag.sent)
    assert english == "Your friends are waiting Ada, it is your turn in One Left."
    assert ENGLISH.findall(other) == ["Ada"]


def test_every_refusal_that_a_crowd_meets_can_be_translated(monkeypatch):
    dispatch, refusals = Api.dispatch, {}

    async def noting(api, name, who, fields):
        try:
            return await dispatch(api, name, who, fields)
        except DozenError as error:
            if not isinstance(error, IllegalMove):  # those are the engine's
                refusals[str(error)] = error.code
            raise

    monkeypatch.setattr(Api, "dispatch", noting)
    for seed in range(8):
        simulate(seed, 100, finishes=False)
    assert len(refusals) > 30
    plain = {text: code for text, code in refusals.items() if not isinstance(text, Message)}
    plain.pop("The store failed.", None)  # the simulator's own
    assert {text: code for text, code in plain.items() if code not in FOR_PROGRAMS} == {}


def test_a_relays_guests_are_each_answered_in_their_own_language(house):
    (ada,) = house.table("one-left", ["human", "smart"], pace="slow")
    service = Service.__new__(Service)  # with the house's store in place of a browser's
    service.api, service._sockets = house.api, {}
    path = f"/api/tables/{ada.id}"
    for key, lang in enumerate(["en", PSEUDO]):
        guest, heard = (f"line {key}", ada.id), []
        answered, refused = (
            json.loads(house.run(service.answer("GET", f"{it}?lang={lang}", "", b"", *guest))[1])
            for it in (path, f"{path}/record")
        )
        hello = json.dumps({"token": None, "lang": lang})
        house.loop.create_task(service.listen(key, f"{path}/live", hello, heard.append, *guest))
        house.wait(0)
        service.hang_up(key)
        words = [answered["view"]["goal"], refused["detail"], json.loads(heard[0])["view"]["goal"]]
        assert [bool(ENGLISH.search(each)) for each in words] == [lang == "en"] * 3
