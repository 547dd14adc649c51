"""Limits, headers, names and sharing."""

import socket

import httpx
import pytest
from server.hosting import STRANGER, refused

from dozen.api.messages.shapes import TableJson
from dozen.api.operation import BODY_BYTES
from dozen.host import limits
from dozen.server import network
from dozen.server.network import Network
from dozen.server.routes import description
from dozen.server.settings import ServerSettings

NEW_TABLE = {"game": "one-left", "seats": ["human", "human"]}


@pytest.fixture
def lan(monkeypatch):
    """A second loopback address stands in for the machine's network."""
    try:
        socket.create_server(("127.0.0.2", 0)).close()
    except OSError:
        pytest.skip("this system has only one loopback address")
    monkeypatch.setattr(network, "lan_address", lambda: "127.0.0.2")


@pytest.mark.parametrize("path", ["/", "/t/any", "/invent", "/docs", "/api/games", "/nowhere"])
def test_every_answer_has_the_security_policy(host, path):
    answer = host.http.get(path)
    assert answer.status_code == (404 if path == "/nowhere" else 200)
    assert "default-src 'self'" in answer.headers["content-security-policy"]
    assert answer.headers["x-content-type-options"] == "nosniff"


def test_the_api_describes_itself_without_the_internet(host):
    page = host.http.get("/docs").text
    files = [part.partition('"')[0] for part in page.split('="/')[1:]]
    assert len(files) == 3
    assert "//" not in page
    assert all(host.http.get(f"/{file}").status_code == 200 for file in files)
    described = host.http.get("/openapi.json").json()
    paths = described["paths"]
    # The manual leaves answers and the meanings of keys to this description.
    assert "`versus`" in paths["/api/tables/{id}/daily"]["get"]["description"]
    assert "`seconds_left`" in described["components"]["schemas"]["Table"]["description"]
    assert paths["/api/tables/{id}/moves"]["post"]["security"]
    shown = host.table("one-left", ["human"] * 2)[0].see()
    assert (
        description.as_model(TableJson).model_validate(shown).model_dump(exclude_unset=True)
        == shown
    )


def test_a_body_is_json_whatever_its_label(host):
    form = {"content-type": "application/x-www-form-urlencoded"}
    data = '\ufeff{"game": "One Left"}\r\n'.encode()
    assert host.http.post("/api/tables", content=data, headers=form).status_code == 201


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"{",
        b"\xff\xfe\x00",
        b"[" * 60_000,
        b"1" * 9000,
        b'{"game": "\\ud800"}',
        b'{"game": "twelve", "options": {"\\ud800": NaN}}',
        b'{"game":"twelve","name":"\\ud800"}',
    ],
    ids=range(8),
)
def test_a_broken_body_gets_a_sentence(host, data):
    answer = host.http.post("/api/tables", content=data)
    assert answer.status_code in (400, 422)
    assert len(answer.json()["detail"]) < 200


def test_a_large_body_is_refused_with_or_without_its_length(host):
    data = b" " * (BODY_BYTES + 1)
    assert "64 KiB" in refused(host.http.post("/api/tables", content=data), 413)
    refused(host.http.post("/api/tables", content=iter([data])), 413)
    refused(host.http.post("/api/replay", content=b" " * (limits.RECORD_BYTES + 1)), 413)


def test_behind_a_proxy_that_names_nobody_the_limits_still_hold(new_host, monkeypatch):
    monkeypatch.setattr(limits, "NEW_TABLES", limits.Rate(2, 1, 3600, "Slow down."))
    host = new_host(public_url="https://cards.example")
    made = [host.http.post("/api/tables", json=NEW_TABLE) for _ in range(3)]
    assert [each.status_code for each in made] == [201, 201, 429]


@pytest.mark.parametrize("rate", ["REQUESTS", "NEW_TABLES"])
def test_strangers_are_throttled_and_the_hosts_own_scripts_are_not(new_host, monkeypatch, rate):
    monkeypatch.setattr(limits, rate, limits.Rate(2, 1, 3600, "Slow down."))
    host = new_host()

    def make(**headers):
        return [host.http.post("/api/tables", json=NEW_TABLE, headers=headers) for _ in range(3)]

    made = make(**STRANGER)
    assert [each.status_code for each in made] == [201, 201, 429]
    assert int(made[2].headers["retry-after"]) > 0
    assert [each.status_code for each in make()] == [201] * 3
    assert make(**{"X-Forwarded-For": "2001:db8::1"})[0].status_code == 201
    assert make(**{"X-Forwarded-For": "2001:db8::2"})[0].status_code == 429


@pytest.mark.parametrize(
    ("name", "status"),
    [(name, 200) for name in ("localhost:1", "[::1]:80", "192.168.1.5", "den", "Den.local.")]
    + [(name, 421) for name in ("rebound.example", "127.0.0.1.example", "localhost.example:80")],
)
def test_a_name_that_a_stranger_could_own_is_refused(host, name, status):
    assert host.http.get("/api/games", headers={"Host": name}).status_code == status


def test_another_sites_page_cannot_post(host):
    headers = {"Origin": "https://elsewhere.example"}
    refused(host.http.post("/api/tables", json=NEW_TABLE, headers=headers), 403)


@pytest.mark.usefixtures("lan")
def test_only_the_hosts_own_machine_can_share(new_host):
    host = new_host()
    ada, _ = host.table("one-left", ["human"] * 2)
    before = ada.get("/invitation").json()
    assert (before["link"], before["qr"], before["seat_qr"]) == (None, None, None)
    assert before["can_share"]
    assert not host.http.get(f"{ada.path}/invitation", headers=STRANGER).json()["can_share"]
    elsewhere = [STRANGER, {"X-Forwarded-For": "127.0.0.1"}, {"Via": "proxy"}, {"Host": "den.lan"}]
    for headers in [*elsewhere, {"Origin": "https://elsewhere.example"}]:
        refused(host.http.post("/api/share", headers=headers), 403)
    url = f"http://127.0.0.2:{host.port}"
    with pytest.raises(httpx.ConnectError):
        host.http.get(url)

    assert [host.http.post("/api/share").json() for _ in range(2)] == [{"url": url}] * 2
    after = ada.get("/invitation").json()
    assert (after["link"], after["can_share"]) == (f"{url}/t/{ada.id}", False)
    assert after["seat_link"] == f"{after['link']}#token={ada.token}"
    assert after["qr"].startswith("data:image/svg+xml")
    assert ada.spectator.get("/invitation").json()["seat_link"] is None
    assert host.http.get(url + ada.path).json()["id"] == ada.id


def test_sharing_without_a_network_says_so(host, monkeypatch):
    monkeypatch.setattr(network, "lan_address", lambda: None)
    assert "not on a network" in refused(host.http.post("/api/share"), 409)


def test_behind_a_proxy_links_have_the_public_address(new_host):
    host = new_host(public_url=" HTTPS://Cards.example:443/")
    ada, _ = host.table("one-left", ["human"] * 2)
    for name in ("cards.example", "127.0.0.1"):
        headers = {"Host": name, "Origin": "https://cards.example"}
        invitation = host.http.get(f"{ada.path}/invitation", headers=headers).json()
        assert invitation["link"] == f"https://cards.example/t/{ada.id}"
        refused(host.http.post("/api/share", headers=headers), 403)


@pytest.mark.parametrize(
    ("listening", "asked_at", "link"),
    [
        ("127.0.0.1", "http://den.lan:8000", None),
        ("0.0.0.0", "http://localhost:8000", "http://192.168.1.5:8000"),
        ("0.0.0.0", "http://0.0.0.0:8000", "http://192.168.1.5:8000"),
        ("0.0.0.0", "http://den.lan:80", "http://den.lan:80"),
        ("fd00::5", None, "http://[fd00::5]:8000"),
    ],
)
def test_a_link_never_names_the_readers_own_machine(monkeypatch, listening, asked_at, link):
    monkeypatch.setattr(network, "lan_address", lambda: "192.168.1.5")
    assert Network(ServerSettings(listening, 8000)).friends_url(asked_at) == link
