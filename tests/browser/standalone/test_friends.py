"""A night on the static site, through a real broker, with all that goes wrong."""

import gzip
import random
import re
import socket
import time
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest
from browser.conftest import lacking
from browser.languages.reading import said, switch
from browser.playing import button, hand, tap_next
from browser.standalone.relays import RoughProxy
from browser.standalone.sites import CLONE, ask, build_site
from browser.visiting import OUTAGE
from deploy.proxies import program
from playwright.sync_api import expect

import dozen
from benchmarks.mosquitto import Mosquitto
from benchmarks.static_site import FileServer
from dozen.locale import language

pytestmark = pytest.mark.slow

MOVES = 8
RESULT = "dialog.won, dialog.over"
TO_THE_RESULT = f"""() => document.querySelector('dialog:not(.won, .over)')?.close()
  ?? document.querySelector('{RESULT}')"""
FETCHED = "performance.getEntriesByType('resource').map((it) => it.name)"


@pytest.fixture
def relayed(tmp_path):
    """A site with two relays, of which the first is down."""
    if not (CLONE / "node_modules" / "mqtt").exists():
        lacking("MQTT.js: run `npm install`")
    with (
        Mosquitto(program("mosquitto"), tmp_path) as broker,
        RoughProxy(broker.port) as proxy,
        socket.socket() as dead,
    ):
        dead.bind(("127.0.0.1", 0))
        relays = [f"ws://127.0.0.1:{dead.getsockname()[1]}", proxy.url]
        build_site(tmp_path / "www" / "cards", relays=relays)
        with FileServer(tmp_path / "www") as files:
            yield f"{files.url}cards/", broker, proxy


@contextmanager
def asleep(page):
    debugger = page.context.new_cdp_session(page)
    debugger.send("Debugger.enable")
    debugger.send("Debugger.pause")
    yield
    debugger.detach()


def stock_in(code):
    view = dozen.new("twelve", seed=1).view(0).to_dict()
    label = next(zone["label"] for zone in view["zones"] if zone["id"] == "stock")
    assert language(code).text(label) != label
    return language(code).text(label)


def ticket_of(page):
    return page.evaluate("JSON.parse(localStorage['dozen.1.seats'])[0]")


class Night:
    def __init__(self, host):
        self.pages, self.totals, self.cards, self.rng = (
            {"Adalheid": host},
            {},
            set(),
            random.Random(12),
        )

    @property
    def host(self):
        return self.pages["Adalheid"]

    def table(self):
        return ask(self.host, "", ticket_of(self.host))

    def deal(self, game):
        picked = {"game": game, "options": {"max_moves": MOVES}}
        assert ask(self.host, "/night/pick", ticket_of(self.host), picked) == {}
        self.host.get_by_role("button", name=re.compile("^Deal")).click()

    def play(self, batches=MOVES * 2):
        """Each taps on their own page."""
        self.host.wait_for_selector(".board")
        goal, deadline = self.table()["version"] + batches, time.monotonic() + 180
        while (table := self.table())["status"] == "playing" and table["version"] < goal:
            assert time.monotonic() < deadline, table
            page = self.pages[table["seats"][table["view"]["to_move"]]["name"]]
            self.cards.update(hand(page))
            tap_next(page, self.rng, patience=0.3)

    def finish(self):
        """The game's points are counted by hand."""
        self.play()
        table = self.table()
        places = [each["place"] for each in table["view"]["standings"]]
        for sitter, place in zip(table["seats"], places, strict=True):
            points = 1 + sum(it > place for it in places) + (places.count(place) - 1) / 2
            self.totals[sitter["name"]] = self.totals.get(sitter["name"], 0) + points
        for page in self.pages.values():
            page.wait_for_function(TO_THE_RESULT)
        for page in self.pages.values():
            code = page.locator("html").get_attribute("lang")
            button(page.locator("dialog"), said(code, "Next game")).click()
            page.wait_for_selector("main.waiting")


def test_four_browsers_and_a_big_screen_get_through_a_night(visitors, relayed, tmp_path):
    url, broker, proxy = relayed
    night = Night(visitors.open(url))
    host, pages = night.host, night.pages
    host.get_by_role("button", name=re.compile("^Game night")).click()
    host.get_by_label("Your name").fill("Adalheid")
    button(host, "Begin the night").click()
    expect(host.locator(".invitation")).to_contain_text("through a relay: 127.0.0.1")
    host.screenshot(path=tmp_path / "consent.png")
    assert proxy.said == [] and not any("mqtt" in it for it in host.evaluate(FETCHED))
    host.locator(".invitation button.primary").click()
    link = host.get_by_label("Invitation link", exact=True).input_value()
    host.screenshot(path=tmp_path / "invitation.png")
    ask(host, "/settings", ticket_of(host), {"hints": True})  # the taps go by that button

    for name in ("Bohuslav", "Cyrielle", "Dimitrios"):
        page = pages[name] = visitors.open(link)
        page.get_by_label("Your name").fill(name)
        button(page, "Join the night").click()
        expect(button(page, f"Sit out: {name}")).to_be_visible()
        assert "join=" not in page.url
    button(host, "Make a new link").click()
    button(host.locator("dialog"), "Make a new link").click()
    expect(host.get_by_label("Invitation link", exact=True)).not_to_have_value(link)
    link = host.get_by_label("Invitation link", exact=True).input_value()
    for name, page in list(pages.items())[1:]:
        page.goto(link)
        expect(button(page, f"Sit out: {name}")).to_be_visible()
    bo, cy, di = list(pages.values())[1:]
    screen = visitors.open(f"{link}&screen", {"width": 1280, "height": 720})
    expect(screen.locator(".way-in")).to_have_attribute("data-invitation", f"{link}&hand")
    screen.screenshot(path=tmp_path / "screen.png")
    fetched = [tmp_path / "www" / urlsplit(it).path[1:] for it in di.evaluate(FETCHED)]
    assert not any(file.suffix in (".wasm", ".zip") for file in fetched)
    assert sum(len(gzip.compress(file.read_bytes())) for file in fetched) < 1_000_000
    assert di.evaluate("navigator.serviceWorker.getRegistrations()") == []
    assert ask(di, "export", body={"remembered": {}})["status"] == 403

    switch(bo, "zh")
    switch(cy, "fr")

    proxy.is_rough = True
    night.deal("crazy-pairs")
    night.play(2)
    before = night.table()
    host.reload()
    host.wait_for_selector(".board")
    assert night.table()["version"] >= before["version"]
    night.finish()

    with asleep(bo):
        night.deal("twelve")
        di.wait_for_selector(".board")
        broker.restart()
        cy.reload()
        cy.wait_for_selector(".held")
        # The host's browser, which reads English, words the game for each guest.
        expect(cy.locator("[data-zone=stock] .label")).to_have_text(stock_in("fr"))
    expect(bo.locator("[data-zone=stock] .label")).to_have_text(stock_in("zh"))
    night.finish()

    # The host opens the link in a second tab, which is a guest until the first has gone.
    night.deal("jailbreak")
    night.play(2)
    with host.expect_popup() as opened:
        host.evaluate("link => void open(link, '', 'noopener')", link)
    second = pages["Adalheid"] = opened.value
    second.set_default_timeout(90_000)
    second.wait_for_selector(".board")
    assert len(proxy.hosts) == 1
    host.goto("about:blank")
    night.finish()
    button(second, "End the night").click()

    totals = night.totals
    places = {name: 1 + sum(it > totals[name] for it in totals.values()) for name in totals}
    for page in (*pages.values(), screen):
        page.wait_for_selector(".podium")
        for name, points in totals.items():
            row = page.locator(".running tbody tr", has=page.get_by_text(name, exact=True))
            expect(row.locator(".points")).to_have_text(f"{points:g}".replace(".5", "½"))
        for step in range(1, 4):
            shown = page.locator(f".podium [data-place='{step}'] bdi").all_inner_texts()
            assert sorted(shown) == sorted(name for name in totals if places[name] == step)

    tickets = [ticket_of(page) for page in pages.values()]
    second.close()
    expect(di.locator(".relay-note")).to_contain_text("The host is away")
    di.screenshot(path=tmp_path / "away.png")
    di.goto(url)
    di.get_by_role("link", name="A friend's game").click()
    expect(di.locator(".relay-note")).to_contain_text("The host is away")
    di.goto(link[:-90])
    expect(di.get_by_text("This link is incomplete")).to_be_visible()

    # A card's name is short enough to turn up by chance, so it is looked for as JSON has it.
    recording = b"".join(proxy.said)
    hidden = [
        *pages,
        *(it for ticket in tickets for it in ticket.values()),
        "/api/",
        link[-108:-88],
    ]
    hidden += [f'\\"{card}\\"' for card in night.cards]
    assert len(recording) > 200_000 and len(night.cards) > 10
    assert [it for it in hidden if it.encode() in recording] == []
    visitors.leave()
    visitors.forgive(*OUTAGE)
