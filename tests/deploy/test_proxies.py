"""Friends play through a TLS proxy, whose address the host has entered."""

import asyncio
import json
import socket
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import httpx
import pytest
from deploy.proxies import NAME, caddy, nginx, running
from server.hosting import PATIENCE, Guest, Host, own_moves, refused
from websockets.asyncio.client import connect

from dozen.host import limits


@pytest.fixture(scope="module", params=[caddy, nginx])
def public(request, tmp_path_factory):
    """The server as friends see it. Their connections go to loopback, under the public name."""
    folder = tmp_path_factory.mktemp("proxy")
    with pytest.MonkeyPatch.context() as patch:  # these friends play faster than people may
        patch.setattr(limits, "REQUESTS", limits.REQUESTS._replace(burst=10_000))
        host = Host(folder)
    request.addfinalizer(host.stop)
    with running(request.param, folder, host.port) as (port, trust):
        url = f"https://{NAME}:{port}"
        http = httpx.Client(
            base_url=f"https://127.0.0.1:{port}",
            headers={"Host": f"{NAME}:{port}", "Origin": url},
            event_hooks={"request": [lambda each: each.extensions.update(sni_hostname=NAME)]},
            verify=trust,
            trust_env=False,
            timeout=PATIENCE,
        )
        assert "does not know this address" in refused(http.get("/"), 421)
        assert host.http.post("/api/public-url", json={"url": url}).json() == {"url": url}
        yield SimpleNamespace(http=http, url=url, port=port, trust=trust, host=host)
        http.close()


@pytest.mark.slow
def test_two_friends_play_a_whole_game(public):
    body = {"game": "jailbreak", "seats": ["human", "human"]}
    ada = Guest(public, **public.http.post("/api/tables", json=body).json())
    guests = [ada, ada.invite("Bo")]
    assert ada.get("/invitation").json()["link"] == f"{public.url}/t/{ada.id}"
    address = public.url.replace("https", "wss") + ada.path + "/live"

    # The threaded client reads and writes one TLS socket at once, which can hang its handshake.
    async def play():
        plain = socket.create_connection(("127.0.0.1", public.port))
        async with connect(
            address, sock=plain, ssl=public.trust, origin=public.url, proxy=None, max_queue=None
        ) as line:
            await line.send(json.dumps({"token": ada.token}))
            while not (view := ada.view())["is_over"]:
                mover = guests[view["to_move"]]
                mover.play(own_moves(mover.view())[0])
            pushed = {}
            while not pushed.get("is_over"):
                pushed = json.loads(await line.recv()).get("view") or {}
        return view, pushed

    with ThreadPoolExecutor(1) as thread:  # a browser's tests leave a loop running in this one
        view, pushed = thread.submit(asyncio.run, asyncio.wait_for(play(), 4 * PATIENCE)).result()
    assert pushed["winners"] == view["winners"] != []


def test_a_trailing_slash_stays_on_https(public):
    assert public.http.get("/invent/").headers["location"] == f"{public.url}/invent"


def test_a_long_record_gets_through(public):
    assert "empty" in refused(public.http.post("/api/replay", content=b" " * 4_000_000), 422)


def test_no_visitor_passes_for_the_host(public):
    cookies = "; ".join(f"{name}={value}" for name, value in public.host.http.cookies.items())
    claims = {"Cookie": cookies, "X-Forwarded-For": "127.0.0.1"}
    refused(public.http.post("/api/public-url", json={"url": None}, headers=claims), 403)
