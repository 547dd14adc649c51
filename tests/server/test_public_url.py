"""The public address that a host enters in an invitation."""

import re

import httpx
import pytest
from server.hosting import STRANGER, refused

from dozen import DozenError
from dozen.server.settings import pasted_origin

URL = "https://red-fox.tunnel.example"
NAMED = {"Host": "red-fox.tunnel.example", "Origin": URL} | STRANGER


def enter(http, url, **more):
    return http.post("/api/public-url", json={"url": url}, **more)


@pytest.mark.parametrize(
    "pasted",
    [
        URL,
        " Red-Fox.tunnel.example\n",
        "red-fox.tunnel.example/",
        f"2026-01-01T10:00:00Z INF |  {URL}     |",
        f"Visit it at {URL}.",
        f"{URL.upper()}:443/t/abc#token=secret",
        f"Forwarding {URL} -> http://localhost:8000",
    ],
)
def test_an_address_is_found_in_what_people_paste(pasted):
    assert pasted_origin(pasted) == URL


@pytest.mark.parametrize(
    "pasted",
    [
        *(
            "",
            "my tunnel",
            "javascript:alert(1)",
            "ftp://a.example",
            "https://",
            "https://<b>.example",
        ),
        *(
            "https://a.b@c.example",
            "https://a.example:99999",
            "a" * 64 + ".example",
            "a." * 200 + "b",
        ),
    ],
)
def test_anything_else_is_refused(pasted):
    with pytest.raises(DozenError, match="looks like https"):
        pasted_origin(pasted)


def test_the_host_enters_changes_and_forgets_the_address(new_host):
    host = new_host()
    ada, _ = host.table("one-left", ["human"] * 2)
    refused(host.http.get("/", headers=NAMED), 421)
    assert "only on this computer" in refused(enter(host.http, "http://127.0.0.1:8000"), 422)
    for body in (b"{", b"[]", b'{"url": 3}', b'{"url": "%s"}' % (b"a" * 3000)):
        refused(host.http.post("/api/public-url", content=body), 422)
    for url in ("https://first.example", URL):
        assert enter(host.http, url).json() == {"url": url}
    mine, theirs = (host.http.get(f"{ada.path}/invitation", headers=h).json() for h in ({}, NAMED))
    assert mine["link"] == theirs["link"] == f"{URL}/t/{ada.id}"
    assert (mine["can_publish"], theirs["can_publish"]) == (True, False)
    refused(host.http.get("/", headers={"Host": "first.example"}), 421)
    assert enter(host.http, None).json() == {"url": None}
    refused(host.http.get("/", headers=NAMED), 421)
    assert ada.get("/invitation").json()["link"] is None


def test_nobody_else_can(new_host):
    host = new_host()
    for headers in (STRANGER, {"Host": "den.lan"}, {"Origin": "https://elsewhere.example"}):
        refused(enter(host.http, URL, headers=headers), 403)
    enter(host.http, URL)
    with httpx.Client(base_url=host.http.base_url, trust_env=False) as through_a_bare_tunnel:
        refused(enter(through_a_bare_tunnel, "https://mine.example"), 403)


def test_the_flag_is_final(new_host):
    refused(enter(new_host(public_url=URL).http, None), 403)


def test_a_link_unfolds_with_a_picture_and_nothing_of_its_table(new_host):
    host = new_host()
    ada, _ = host.table("one-left", ["human"] * 2)
    enter(host.http, URL)
    page = host.http.get(f"/t/{ada.id}", headers=NAMED).text
    assert page == host.http.get("/", headers=NAMED).text
    picture = re.search(f'property="og:image" content="{URL}(/[^"]+)"', page)[1]
    assert host.http.get(picture).headers["content-type"] == "image/png"
    link = host.http.get(f"{ada.path}/invitation?family=true&beside_screen=true").json()["link"]
    assert link == f"{URL}/t/{ada.id}#hand&family"
