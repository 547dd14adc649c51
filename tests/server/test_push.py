"""Web Pushes, which a session of the tests' own carries to a stand-in service on loopback."""

import json
import os
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import pytest
from server.hosting import refused, until

pytest.importorskip("pywebpush")

import http_ece
import requests
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid, b64urldecode, b64urlencode

from dozen.server import web_push
from dozen.server.db.connection import database_url
from dozen.server.db.copies import back_up, restore

NAME = "https://cards.example:8443"
ENDPOINT = "https://fcm.googleapis.com/fcm/send/abc"


class Service(ThreadingHTTPServer):
    """With one browser's keys, so that it can read what that browser would."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.received, self.status, self.may_answer = [], 201, threading.Event()
        self.may_answer.set()
        self.key, self.auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        point = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.keys = {"p256dh": b64urlencode(point), "auth": b64urlencode(self.auth)}

    def session(self):
        """Whatever it is asked for, it connects only to this service."""
        port, session = self.server_port, requests.Session()

        class ToLoopback(requests.adapters.HTTPAdapter):
            def send(self, request, timeout, **_):
                request.url = f"http://127.0.0.1:{port}{urlsplit(request.url).path}"
                return super().send(request, timeout=timeout)

        session.adapters.clear()
        session.mount("", ToLoopback())
        return session

    def read(self, body):
        return json.loads(http_ece.decrypt(body, private_key=self.key, auth_secret=self.auth))


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.received.append((self.headers, body))
        if self.server.may_answer.is_set():
            self.send_response(self.server.status)
            self.send_header("Location", "/elsewhere")
            self.end_headers()
        self.server.may_answer.wait(60)

    def log_message(self, *_):
        pass


@pytest.fixture
def service(monkeypatch):
    with Service() as running:
        monkeypatch.setattr(web_push, "Session", running.session)
        threading.Thread(target=running.serve_forever, args=[0.01], daemon=True).start()
        yield running
        running.may_answer.set()
        running.shutdown()


@pytest.fixture
def pair(new_host, service, rig):
    """Ada, whose turn it is, and Bo, who has subscribed."""
    rig(1)
    host = new_host(public_url=NAME)
    ada, bo = host.table("one-left", ["human"] * 2, ["Ada", "Bø"], pace="whenever")
    bo.do("/push/on", endpoint=ENDPOINT, **service.keys)
    return ada, bo


def end_turn(guest):
    while (view := guest.view())["to_move"] == guest.seat:
        guest.play("draw" if "draw" in view["moves"] else view["moves"][-1])


def test_a_push_decrypts_to_the_right_words_and_is_signed_with_a_lasting_key(service, pair):
    ada, bo = pair
    key = bo.get("/push").json()["key"]
    ada.host.restart()
    end_turn(ada)
    [(headers, body)] = until(lambda: service.received)
    words = {"title": "Dozen", "words": "Bø, it is your turn in One Left."}
    assert service.read(body) == words | {"table": ada.id, "party": ada.id, "is_wanted": True}
    assert b"turn" not in body and ada.id not in str(headers)
    assert int(headers["TTL"]) == 7 * 86_400
    token, signer = headers["Authorization"].removeprefix("vapid t=").split(",k=")
    signed, _, signature = token.rpartition(".")
    assert signer == key
    assert Vapid.from_raw_public(key.encode()).verify_token(signed.encode(), signature)
    claims = json.loads(b64urldecode(token.split(".")[1].encode()))
    assert (claims["sub"], claims["aud"]) == ("https://cards.example", "https://fcm.googleapis.com")


@pytest.mark.parametrize("status", [410, 500, 307, None])
def test_a_service_that_fails_holds_up_nobody(service, pair, monkeypatch, status):
    (ada, bo), service.status, warnings = pair, status, []
    monkeypatch.setattr(web_push.logger, "warning", lambda *parts: warnings.append(parts))
    if status is None:
        monkeypatch.setattr(web_push, "TIMEOUT_SECONDS", 0.5)
        service.may_answer.clear()
    end_turn(ada), end_turn(bo)
    until(lambda: service.received and (warnings or not bo.get("/push").json()["endpoints"]))
    assert bo.get("/push").json()["endpoints"] == ([] if status == 410 else [ENDPOINT])
    assert len(service.received) == 1 and "abc" not in str(warnings)


def test_only_the_browsers_own_services_and_real_keys_are_taken(service, pair):
    _, bo = pair
    own = f"127.0.0.1:{service.server_port}"
    for endpoint in [
        *(f"http://{own}/a", f"https://{own}/a", f"https://fcm.googleapis.com@{own}/a", ""),
        *("https://fcm.googleapis.com.example/a", "https://push.example/.push.apple.com/a"),
        *("http://fcm.googleapis.com/a", "https://fcm.googleapis.com:8/a", f"{ENDPOINT}\n"),
        ENDPOINT + "a" * 3000,
    ]:
        answer = bo.post("/push/on", endpoint=endpoint, **service.keys)
        assert "services of" in refused(answer, 422)
    for keys in ({"auth": "short"}, {"auth": "a" * 40}, {"p256dh": "B" * 87}, {"p256dh": "é" * 87}):
        assert "keys" in refused(bo.post("/push/on", endpoint=ENDPOINT, **service.keys | keys), 422)
    refused(bo.spectator.post("/push/on", endpoint=ENDPOINT, **service.keys), 401)
    for endpoint in [
        "https://updates.push.services.mozilla.com/wpush/v2/a",
        "https://web.push.apple.com/a",
        "https://wns2-par02p.notify.windows.com/w/?token=a%2b",
    ]:
        bo.do("/push/on", endpoint=endpoint, **service.keys)
    assert len(bo.get("/push").json()["endpoints"]) == 4


@pytest.mark.parametrize("url", [None, "http://cards.example", "https://a.trycloudflare.com"])
def test_without_a_lasting_https_name_there_are_none(host_on, service, url):
    ada, _ = host_on("sqlite://", public_url=url).table("one-left", ["human"] * 2)
    assert ada.get("/push").json()["key"] is None
    refused(ada.post("/push/on", endpoint=ENDPOINT, **service.keys), 409)


def test_a_restored_backup_brings_its_key_to_a_database_that_has_none(pair, host_on, tmp_path):
    _, bo = pair
    before = bo.get("/push").json()
    back_up(database_url(bo.host.settings.db), tmp_path / "backup.db")
    for name in ("new", "used"):
        db = f"sqlite:///{tmp_path / name}.db"
        if name == "used":
            host_on(db, public_url=NAME).stop()
        restore(tmp_path / "backup.db", database_url(db))
        bo.host = host_on(db, public_url=NAME)
        assert (bo.get("/push").json() == before) is (name == "new")


@pytest.mark.slow
def test_several_servers_share_a_key_and_send_once(postgres, host_on, service, rig):
    rig(1)
    db = postgres.new_database()
    one, other = (host_on(db, public_url=NAME) for _ in range(2))
    assert one.lobby.around.pusher.key == other.lobby.around.pusher.key
    ada, bo = one.table("one-left", ["human"] * 2, ["Ada", "Bo"], pace="whenever")
    bo.host = other
    for guest in (ada, bo):
        guest.do("/push/on", endpoint=ENDPOINT, **service.keys)
    end_turn(ada)
    until(lambda: service.received)
    one.stop()
    end_turn(bo)
    until(lambda: len(service.received) > 1)
    assert [service.read(body)["words"][:3] for _, body in service.received] == ["Bo,", "Ada"]


def test_the_page_can_be_installed(host):
    assert '<link rel="manifest" href="/manifest.json">' in host.http.get("/t/any").text
    manifest = host.http.get("/manifest.json").json()
    assert manifest["display"] == "standalone"
    assert all(host.http.get(icon["src"]).is_success for icon in manifest["icons"])
    assert "javascript" in host.http.get("/push-worker.js").headers["content-type"]


def test_a_push_that_is_waiting_is_sent_when_the_server_stops(service, pair):
    ada, bo = pair
    bo.get("/updates")  # he may be looking, so it waits
    end_turn(ada)
    assert not service.received
    ada.host.restart()
    [(_, body)] = service.received
    assert service.read(body)["words"] == "Bø, it is your turn in One Left."
