"""A guest reaches one party of the host's browser, under a server's limits, and nothing else."""

import json
import re

import pytest
from standalone.sites import Site

from dozen.engine.errors import DozenError
from dozen.host import limits
from dozen.site import relays


@pytest.fixture
def site():
    with Site() as made:
        made.night = made.do("nights", name="Ada")
        made.other = made.do("tables", game="twelve", seats=["human", "human"], name="Ada")
        yield made


def as_guest(site, method, path, body="", token="", line="one"):
    asking = site.service.answer(method, path, token, body.encode(), line, site.night["id"])
    status, text = site.run(asking)
    return status, json.loads(text)


def test_no_operation_reaches_another_party_even_with_its_token(site):
    before, opened = json.dumps(site.database.records), set()
    required = {"moves": [], "version": 0, "text": "hi", "name": "Bo", "member": 0, "seat": 0}
    required |= {"game": "twelve", "id": site.night["id"], "remembered": {}, "date": "2027-01-03"}
    for operation in site.service.api._named.values():
        path = operation.path.format(id=site.other["id"], game="twelve")
        body = {name: it for name, it in required.items() if name in operation.fields}
        status, answer = as_guest(
            site, operation.method, path, json.dumps(body), site.other["token"], operation.name
        )
        if status < 400:
            opened.add(operation.name)
        elif not operation.name.startswith("games"):
            assert status == 422 or answer["code"] in ("no_table", "guest", "private"), path
    assert {"ping", "games"} <= opened
    assert all(re.fullmatch("ping|games.*", name) for name in opened)
    assert json.dumps(site.database.records) == before


@pytest.mark.parametrize(
    ("path", "body", "code"),
    [
        ("export", '{"remembered": {}}', "private"),
        ("nights", "{}", "guest"),
        ("my-tables", '{"tables": []}', "guest"),
        ("find", '{"code": "abcdefgh"}', "guest"),
        ("tables/OURS/../../export", '{"remembered": {}}', "no_route"),
        ("tables/OURS%2F..%2F..%2Fexport", '{"remembered": {}}', "no_route"),
        ("tables/OURS/night/join", '{"name": ["Bo"]}', "bad_field"),
        ("tables/OURS/night/join", "[" * 5000, "bad_field"),
        ("tables/OURS/night/join", " " * 70_000, "too_large"),
    ],
    ids=lambda it: it[:24],
)
def test_a_guests_wrong_request_is_refused(site, path, body, code):
    before, path = json.dumps(site.database.records), path.replace("OURS", site.night["id"])
    assert as_guest(site, "POST", f"/api/{path}", body)[1]["code"] == code
    assert json.dumps(site.database.records) == before


def test_a_guest_follows_the_party_to_its_later_tables(site):
    first, token = f"tables/{site.night['id']}", site.night["token"]
    joined = as_guest(site, "POST", f"/api/{first}/night/join", '{"name": "Bo"}')[1]
    site.do(f"{first}/night/pick", token, game="twelve")
    site.do(f"{first}/night/deal", token)
    later = site.do(f"{first}/abandon", token)["id"]
    status, table = as_guest(site, "GET", f"/api/tables/{later}", token=joined["token"])
    assert (status, table["member"], later != site.night["id"]) == (200, 1, True)


@pytest.mark.parametrize("path", ["/api/tables/OTHER/live", "", "/api/export"])
def test_no_socket_opens_at_another_party(site, path):
    path, heard = path.replace("OTHER", site.other["id"]), []
    hello = json.dumps({"token": site.other["token"]})
    code, _ = site.run(site.service.listen(1, path, hello, heard.append, "one", site.night["id"]))
    assert (code, heard) == (4404, [])


def test_a_guest_who_floods_is_slowed_and_nobody_else_is(site, monkeypatch):
    monkeypatch.setattr(site.service.lobby.around.clock, "now", lambda: 0)
    statuses = [as_guest(site, "GET", "/api/ping")[0] for _ in range(limits.REQUESTS.burst + 2)]
    assert (statuses[0], statuses[-1]) == (200, 429)
    assert as_guest(site, "GET", "/api/ping", line="two")[0] == site.ask("ping")[0] == 200


def test_the_policy_names_the_relays_and_no_more():
    urls = [relays.checked(it) for it in (" WSS://Relay.example:8081/Mqtt", "ws://127.0.0.1:9001")]
    assert urls == ["wss://relay.example:8081/Mqtt", "ws://127.0.0.1:9001"]
    assert "connect-src 'self' wss://relay.example:8081 ws://127.0.0.1:9001;" in relays.policy(urls)
    assert relays.policy([]) == ""


@pytest.mark.parametrize(
    "url",
    [
        "",
        "relay.example",
        "https://relay.example",
        "ws://relay.example",
        "wss://*",
        "wss://a:99999",
        "wss://a; script-src *",
        'wss://a/"><b>',
        "wss://me:secret@relay.example",
    ],
)
def test_a_bad_relay_is_refused(url):
    with pytest.raises(DozenError, match="Bad relay"):
        relays.checked(url)
