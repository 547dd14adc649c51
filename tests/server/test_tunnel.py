"""The button that starts `cloudflared`, of which these tests run a stand-in."""

import subprocess
import sys

import httpx
import psutil
import pytest
from server import cloudflared
from server.cloudflared import URL
from server.hosting import STRANGER, refused, until

from dozen.server.tunnel import cloudflared as tunnels
from dozen.server.tunnel import keeper

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a shell script")
NAMED = {"Host": URL.removeprefix("https://")} | STRANGER


@pytest.fixture
def ada(host_on):
    return host_on("sqlite://").table("one-left", ["human"] * 2, join=False)[0]


def invitation_once(ada, state):
    return until(lambda: (it := ada.get("/invitation").json())["tunnel"] == state and it)


def process_in(notes):
    return int(until(lambda: notes.exists() and notes.read_text()).split()[0])


@pytest.mark.parametrize("ending", ["button", "exit", "crash"])
def test_one_request_opens_a_tunnel_that_ends_cleanly(ada, tmp_path, monkeypatch, ending):
    host, notes = ada.host, cloudflared.install(tmp_path, monkeypatch)
    assert ada.get("/invitation").json()["tunnel"] == "off"
    host.http.post("/api/tunnel"), host.http.post("/api/tunnel")
    assert invitation_once(ada, "on")["link"] == f"{URL}/t/{ada.id}"
    assert host.http.get("/", headers=NAMED).status_code == 200
    process = process_in(notes)
    arguments = f"tunnel --no-autoupdate --url http://127.0.0.1:{host.port}"
    assert notes.read_text() == f"{process} {arguments}\n"
    with httpx.Client(base_url=host.http.base_url, trust_env=False) as another_browser:
        refused(another_browser.post("/api/public-url", json={"url": None}), 403)
    if ending == "exit":
        host.stop()
    else:
        if ending == "button":
            host.http.post("/api/public-url", json={"url": None})
        else:
            psutil.Process(process).kill()
        after = invitation_once(ada, "off")
        assert (after["link"], bool(after["tunnel_problem"])) == (None, ending == "crash")
        refused(host.http.get("/", headers=NAMED), 421)
    assert not psutil.pid_exists(process)


@pytest.mark.parametrize(("way", "words"), [("offline", "no such host"), ("blocked", "firewall")])
def test_a_failure_is_explained_and_gives_no_link(ada, tmp_path, monkeypatch, way, words):
    cloudflared.install(tmp_path, monkeypatch, way)
    if way == "blocked":
        monkeypatch.setattr(tunnels, "STARTING_SECONDS", 1)
    ada.host.http.post("/api/tunnel")
    after = invitation_once(ada, "off")
    assert words in after["tunnel_problem"] and after["link"] is None


def test_only_the_host_may_ask_and_is_told_what_is_missing(ada, tmp_path, monkeypatch):
    http = ada.host.http
    monkeypatch.setenv("PATH", str(tmp_path))
    assert ada.get("/invitation").json()["tunnel"] == "missing"
    assert "not installed" in refused(http.post("/api/tunnel"), 409)
    cloudflared.install(tmp_path, monkeypatch)
    for headers in (STRANGER, {"Host": "den.lan"}, {"Origin": "https://elsewhere.example"}):
        refused(http.post("/api/tunnel", headers=headers), 403)
    assert http.get(f"{ada.path}/invitation", headers=STRANGER).json()["tunnel"] is None
    assert ada.get("/invitation").json()["tunnel"] == "off"


def test_it_ends_with_a_server_that_is_killed(tmp_path, monkeypatch):
    notes = cloudflared.install(tmp_path, monkeypatch)
    serve = "import subprocess as s, sys, time; p = s.Popen(sys.argv[1:], stdin=-1); time.sleep(90)"
    command = [sys.executable, "-c", serve, sys.executable, "-I", keeper.__file__, "cloudflared"]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as server:
        process = process_in(notes)
        server.kill()
    until(lambda: not psutil.pid_exists(process))
