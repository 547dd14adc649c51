"""Whatever is refused, and by whichever layer, gets a sentence and a code."""

import ast
import asyncio
import http.client
import json
import random
import socket
from pathlib import Path

import pytest
from server.hosting import PATIENCE, Guest
from standalone.sites import Site
from websockets.exceptions import ConnectionClosed, InvalidStatus

import dozen
from dozen.api import OPERATIONS
from dozen.api.dispatch import Who
from dozen.api.refusals import closing_of
from dozen.host import limits
from dozen.host.errors import NotFound, TooMany
from dozen.host.lobby import Lobby

DEEP = json.loads("[" * 40 + "]" * 40)
ODD = [None, True, -1, 0, 7, 10**30, 1.5, "", "x", "\ud800", [], ["x"], [7], [{}], {}, {"x": DEEP}]


def code_of(text):
    body = json.loads(text)
    assert isinstance(body["detail"], str) and body["detail"], body
    assert body["code"].isidentifier() and body["code"].islower(), body
    return body["code"]


@pytest.mark.parametrize(
    ("request_line", "more", "status", "code"),
    [
        ("GET /nowhere", {}, 404, "no_route"),
        ("GET /api/nowhere", {}, 404, "no_route"),
        ("GET /static/nothing.js", {}, 404, "no_route"),
        ("GET /api/tables/aaaaaaaaaaaaaa/invitation?beside_screen=maybe", {}, 422, "bad_field"),
        ("GET /api/tables", {}, 405, "wrong_method"),
        ("PUT /api/health", {}, 405, "wrong_method"),
        ("POST /static/index.html", {}, 405, "wrong_method"),
        ("POST /api/tables", {"content": b"{"}, 422, "bad_field"),
        ("POST /api/tables", {"json": {"game": "chess"}}, 422, "unknown_game"),
        ("POST /api/tables", {"content": b" " * 70_000}, 413, "too_large"),
        ("POST /api/public-url", {"json": []}, 422, "bad_field"),
        ("POST /api/share", {"headers": {"Via": "proxy"}}, 403, "not_allowed"),
        ("GET /api/ping", {"headers": {"Origin": "https://else.example"}}, 403, "other_site"),
        ("GET /", {"headers": {"Host": "rebound.example"}}, 421, "unknown_host"),
    ],
)
def test_each_layers_refusal_has_its_code(host, request_line, more, status, code):
    answer = host.http.request(*request_line.split(), **more)
    assert (answer.status_code, code_of(answer.text)) == (status, code)


def test_so_has_what_is_not_http_and_a_fault_of_our_own(host, monkeypatch):
    with socket.create_connection(("127.0.0.1", host.port), PATIENCE) as line:
        line.sendall(b"nonsense\r\n\r\n")
        with http.client.HTTPResponse(line) as answer:
            answer.begin()
            assert (answer.status, code_of(answer.read())) == (400, "bad_request")
    monkeypatch.setattr(Lobby, "offered", lambda *_: {}["QH"])
    answer = host.http.post("/api/tables", json={"game": "twelve"}, headers={"Connection": "close"})
    assert (answer.status_code, code_of(answer.text), "QH" in answer.text) == (500, "failed", False)


def test_so_has_a_socket(host):
    ada, _ = host.table("one-left", ["human"] * 2)
    for token, code in [("guess", "bad_token"), (7, "bad_hello")]:
        with Guest(host, ada.id, token=token).listen() as line:
            with pytest.raises(ConnectionClosed) as closing:
                line.next()
            assert code_of(closing.value.rcvd.reason) == code
    with pytest.raises(InvalidStatus) as handshake, ada.listen(origin="null"):
        pass
    assert code_of(handshake.value.response.body) == "other_site"
    number, reason = closing_of(NotFound('"🂡' * 200))
    assert (number, code_of(reason), len(reason.encode()) <= 123) == (4404, "not_found", True)


def test_no_part_of_dozen_raises_the_frameworks_refusal_which_has_no_code():
    for file in Path(dozen.__file__).parent.joinpath("server").rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            assert not (isinstance(node, ast.Raise) and "HTTPException" in ast.unparse(node)), file


@pytest.mark.parametrize("operation", OPERATIONS, ids=lambda it: f"{it.method} {it.name}")
def test_odd_values_in_any_field_are_answered_or_refused_with_a_code(operation, caplog):
    rng = random.Random(operation.name)
    with Site() as site:
        made = site.do("tables", game="one-left", seats=["human", "guest"])
        path = operation.name.format(id=made["id"], game="twelve")
        for _ in range(12 if operation.fields else 0):
            given = {name: rng.choice(ODD) for name in operation.fields if rng.random() < 0.7}
            query = "&".join(f"{name}={json.dumps(value)}" for name, value in given.items())
            body = given if operation.is_command else None
            status, answer = site.ask(f"{path}?{query}", body, made["token"])
            assert status < 300 or code_of(json.dumps(answer)) != "failed", (given, caplog.text)


@pytest.mark.parametrize(
    ("route", "body", "field"),
    [
        ("moves", {}, "moves"),
        ("moves", {"moves": "draw"}, "moves"),
        ("moves", {"moves": ["draw", 1]}, "moves[1]"),
        ("moves", {"moves": ["draw"], "version": True}, "version"),
        ("moves", {"moves": ["draw"], "version": "1"}, "version"),
        ("moves", {"moves": ["draw"], "animates": "no"}, "animates"),
        ("chat", {"text": None}, "text"),
        ("settings", {"pace": ["fast"]}, "pace"),
        ("settings", {"timer": 10**400}, "timer"),
        ("start", {"options": {"rounds": DEEP}}, "value in options"),
        ("updates?since=soon", None, "since"),
    ],
)
def test_the_server_and_the_site_refuse_a_wrong_type_alike(host, route, body, field):
    ada, _ = host.table("one-left", ["human"] * 2)
    method = "GET" if body is None else "POST"
    served = host.http.request(method, f"{ada.path}/{route}", json=body, headers=ada.headers)
    assert (served.status_code, served.json()["field"]) == (422, field)
    with Site() as site:
        made = site.do("tables", game="one-left", seats=["human", "guest"])
        assert site.ask(f"tables/{made['id']}/{route}", body, made["token"]) == (422, served.json())


def test_a_stranger_at_the_sites_dispatch_has_the_servers_limits_and_no_export(monkeypatch):
    monkeypatch.setattr(limits, "REQUESTS", limits.Rate(2, 1, 3600, "Slow down."))

    async def ask(name):
        asked = site.service.api.dispatch(name, Who("a guest"), {"remembered": {}, "file": b""})
        return (await asyncio.gather(asked, return_exceptions=True))[0]

    with Site() as site:
        assert [site.run(ask(name)).code for name in ("export", "import")] == ["private"] * 2
        assert isinstance(site.run(ask("ping")), TooMany)
        assert site.export()["tables"] == {}
