"""A whole night in browsers, with all that goes wrong: five people, one big screen."""

import random
import re

import pytest
from browser.hosting import Server
from browser.network.sockets import tables_sent_to
from browser.playing import button, hand, settle, tap_next
from browser.visiting import OUTAGE
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

TELEVISION = {"width": 1920, "height": 1080}
SMALL_PHONE = {"width": 390, "height": 664}
LAPTOP = {"width": 1366, "height": 768}
TAPPED_BATCHES = 5
TO_THE_RESULT = """() => document.querySelector('dialog:not(.won, .over)')?.close()
  ?? document.querySelector('dialog.won, dialog.over')"""


def enter(page, name, words):
    page.get_by_label("Your name").last.fill(name)
    button(page, words).last.click()


def in_dialog(page, words):
    return button(page.locator("dialog"), words)


def row_of(page, name):
    return page.locator(".sitters li", has=page.get_by_text(name, exact=True))


class Evening:
    def __init__(self, server, visitors):
        self.server, self.visitors, self.totals = server, visitors, {}
        self.sharers = ["Ada", "Kit"]

    def open(self, url, viewport=SMALL_PHONE):
        return self.visitors.open(url, viewport)

    def ask(self, page, method, route="", guest=0, **body):
        ticket = page.evaluate("JSON.parse(localStorage['dozen.1.seats'])[0]")
        path = f"tables/{ticket['id']}/{route}".rstrip("/")
        return self.server.call(method, path, f"{ticket['token']}.{guest}", **body)

    def crash(self):
        self.server.kill()
        self.server.start()

    def deal(self, host, game):
        """The page picked the game. It is cut short from here, and the page deals it."""
        expect(host.get_by_role("heading", name=f"Next: {game}")).to_be_visible()
        self.ask(host, "POST", "night/pick", options={"max_moves": 30})
        host.get_by_role("button", name=re.compile("^Deal")).click()
        host.wait_for_selector(".board")
        self.watched = host

    def play(self, pages, batches):
        """Each person taps on their own page, and the shared phone is passed when it asks."""
        host, rng = self.watched, random.Random(12)
        goal = self.ask(host, "GET")["version"] + batches
        while (table := self.ask(host, "GET"))["version"] < goal:
            name = table["seats"][table["view"]["to_move"]]["name"]
            page = pages[name]
            if name in self.sharers:
                uncover = button(page, f"I am {name}: show my cards")
                cue = page.locator(".cue", has_text=name)
                expect(uncover.or_(cue)).to_be_visible()
                if uncover.is_visible():
                    expect(page.locator(".hand, .held")).to_have_count(0)
                    uncover.click()
                    expect(cue).to_be_visible()
            tap_next(page, rng, patience=2)

    def finish(self, pages):
        """Bots play the game out, and its points are counted by hand."""
        host = self.watched
        for seat, sitter in enumerate(self.ask(host, "GET")["seats"]):
            guest = int(sitter["name"] in self.sharers[1:])
            self.ask(pages[sitter["name"]], "POST", "stand-in", guest, seat=seat)
        for page in set(pages.values()):
            if page.locator(".board").count():
                page.wait_for_function(TO_THE_RESULT)
        table = self.ask(host, "GET")
        places = [each["place"] for each in table["view"]["standings"]]
        for sitter, place in zip(table["seats"], places, strict=True):
            points = 1 + sum(it > place for it in places) + (places.count(place) - 1) / 2
            self.totals[sitter["name"]] = self.totals.get(sitter["name"], 0) + points
        return [sitter["name"] for sitter in table["seats"]]


def test_five_people_and_a_big_screen_get_through_an_evening(visitors, axe, tmp_path):
    def check(name, page):
        page.screenshot(path=tmp_path / f"{name}.png", full_page=True)
        assert axe(page) == []

    with Server(tmp_path) as server:
        server.call("POST", "public-url", url="https://cards.example")
        evening = Evening(server, visitors)
        ada = evening.open(server.url)
        button(ada, "Game night").click()
        enter(ada, "Ada", "Begin the night")
        button(ada, "Add someone on this device").click()
        ada.get_by_label("Their name").fill("Kit")
        button(ada, "Add").click()
        invitation = ada.locator("[data-invitation]").get_attribute("data-invitation")
        link = invitation.replace("https://cards.example", server.url)
        code, pages = ada.locator(".table-code").inner_text(), {"Ada": ada, "Kit": ada}
        screen = evening.open(None, TELEVISION)
        sent = tables_sent_to(screen)
        screen.goto(f"{link}#screen")
        bo = pages["Bo"] = evening.open(link, LAPTOP)
        enter(bo, "Bo", "Join the night")
        expect(row_of(ada, "Bo")).to_contain_text("Deputy")
        cy = pages["Cy"] = evening.open(f"{link}#hand")
        enter(cy, "Cy", "Join the night")
        button(bo, "Applause").click()
        expect(screen.locator(".overheard")).to_contain_text("👏")
        check("waiting", ada)
        check("billboard", screen)

        # The wrong game.
        ada.locator("[data-game=random-rummy]").click()
        evening.deal(ada, "Random Rummy")
        button(bo, "Menu").click()
        expect(button(bo, "Scores")).to_be_visible()
        expect(button(bo, "Abandon this game")).to_have_count(0)
        button(ada, "Menu").click()
        check("menu", ada)
        button(ada, "Abandon this game").click()
        button(ada, "Abandon it").click()
        expect(bo.get_by_role("alert").filter(has_text="abandoned")).to_be_visible()
        for page in (bo, cy, screen):
            expect(page.get_by_text("Waiting for Ada to choose a game")).to_be_visible()
            expect(page.locator(".running")).to_have_count(0)

        # The first game, through a crash. Di comes late, by the code.
        ada.locator("[data-game=crazy-pairs]").click()
        evening.deal(ada, "Crazy Pairs")
        evening.crash()
        evening.play(pages, TAPPED_BATCHES)
        di = pages["Di"] = evening.open(server.url)
        button(di, "Join a table").click()
        di.get_by_label("The table's code").fill(code)
        button(di, "Join").click()
        button(di, "Join the night").click()
        enter(di, "Di", "Join")
        expect(button(di, "You are in the next game")).to_be_visible()
        check("television", screen)
        check("mostly-hand", cy)
        assert sorted(evening.finish(pages)) == ["Ada", "Bo", "Cy", "Kit"]

        # Bo goes on, and sits out. The others' results stay, and Cy opens the replay.
        in_dialog(bo, "Next game").click()
        button(bo, "Sit out: Bo").click()
        expect(row_of(bo, "Bo")).to_contain_text("Sitting out")
        di.reload()
        for page in (ada, cy, di):
            expect(page.locator("dialog .running")).to_be_visible()
        expect(screen.locator(".sidelines:has(.outcome) .running")).to_be_visible()
        check("result", ada)
        cy.get_by_role("link", name="Replay and review").click()
        in_dialog(ada, "Next game").click()
        button(ada, "Let everyone vote").click()
        ada.locator("[data-game=zodiac]").click()
        expect(ada.get_by_role("heading", name="Kit: vote")).to_be_visible()
        ada.get_by_role("radio", name="Ada").check()
        ada.locator("[data-game=twelve]").click()
        expect(ada.locator("[data-game=twelve]")).to_contain_text("Ada")
        expect(ada.locator("[data-game=zodiac]")).not_to_contain_text("Ada")
        expect(in_dialog(di, "Go to the vote")).to_be_visible()
        check("vote", ada)
        check("billboard-vote", screen)
        button(ada, "Count the votes now").click()
        evening.deal(ada, "Twelve")
        expect(button(cy, "Go to the game")).to_be_visible()
        check("called-from-replay", cy)
        check("called-from-result", di)
        button(cy, "Go to the game").click()
        in_dialog(di, "Go to the game").click()
        expect(button(bo, "You are sitting out")).to_be_visible()
        evening.play(pages, TAPPED_BATCHES)

        # Cy's phone dies.
        settle(cy)
        held = sorted(evening.ask(cy, "GET")["view"]["hand"])
        cy.goto("about:blank")
        cy = pages["Cy"] = evening.open(link)
        button(cy, "Join the night").click()
        enter(cy, "cy", "Join")
        check("are-you", cy)
        button(cy, "That's me: Cy").click()
        expect(cy.get_by_text("Waiting for Ada to confirm")).to_be_visible()
        expect(cy.locator(".held")).to_have_count(0)
        check("confirm", ada)
        button(ada, "Yes, that's Cy").click()
        expect(cy.locator(".held")).to_have_count(len(held))
        assert sorted(hand(cy)) == held
        expect(cy.locator(".news span")).to_have_count(3)
        evening.play(pages, 4)
        assert sorted(evening.finish(pages)) == ["Ada", "Cy", "Di", "Kit"]
        for page in (ada, bo, cy, di):
            in_dialog(page, "Next game").click()

        # A removal is undone, Kit gets a phone, and the host goes to bed.
        button(ada, "Remove: Di").click()
        button(ada, "Remove them").click()
        expect(di.locator(".party-note")).to_contain_text("removed")
        check("removed", ada)
        button(ada, "Bring back: Di").click()
        expect(row_of(di, "Di")).to_contain_text("You")
        button(ada, "Play on another device").click()
        in_dialog(ada, "Kit").click()
        moving = ada.get_by_label("Your seat's link", exact=True).input_value()
        kit = pages["Kit"] = evening.open(moving.replace("https://cards.example", server.url))
        evening.sharers = []
        expect(row_of(kit, "Kit")).to_contain_text("You")
        expect(row_of(kit, "Ada")).not_to_contain_text("device")
        button(ada, "Close").click()
        button(ada, "Leave: Ada").click()
        button(bo, "Play: Bo").click()
        ada.wait_for_url(f"{server.url}/")
        del pages["Ada"]
        expect(row_of(bo, "Kit")).to_contain_text("Deputy")
        for page in (bo, kit):
            expect(page.get_by_text("Ada has left, so Kit is in charge.")).to_be_visible()
        expect(bo.locator(".chat-lines")).to_contain_text("👏")
        kit.locator("[data-game=jailbreak]").click()
        expect(bo.get_by_role("heading", name="Next: Jailbreak")).to_be_visible()
        check("picked", kit)
        check("picked-laptop", bo)
        evening.deal(kit, "Jailbreak")
        evening.play(pages, TAPPED_BATCHES)
        assert sorted(evening.finish(pages)) == ["Bo", "Cy", "Di", "Kit"]
        for page in (kit, bo, cy):
            in_dialog(page, "Next game").click()
        button(kit, "End the night").click()
        in_dialog(di, "See the podium").click()
        ada.goto(link)

        totals = evening.totals
        places = {name: 1 + sum(it > totals[name] for it in totals.values()) for name in totals}
        for page in (ada, bo, cy, di, kit, screen):
            page.wait_for_selector(".podium")
            expect(page.locator(".running tbody tr")).to_have_count(5)
            for name, points in totals.items():
                row = page.locator(".running tbody tr", has=page.get_by_text(name, exact=True))
                expect(row.locator(".points")).to_have_text(f"{points:g}".replace(".5", "½"))
            for step in range(1, 4):
                on_it = [name for name in totals if places[name] == step]
                shown = page.locator(f".podium [data-place='{step}'] bdi").all_inner_texts()
                assert sorted(shown) == sorted(on_it)
        expect(button(ada, "Come back: Ada")).to_be_visible()
        check("podium", cy)
        check("billboard-podium", screen)

        views = [it["view"] for it in sent if it["view"]]
        assert len(views) > 3 * TAPPED_BATCHES
        assert all((view["seat"], view["hand"], view["moves"]) == (None, [], []) for view in views)
        visitors.leave()
    visitors.forgive(*OUTAGE, "401")
