"""A walk through the screens that a player meets. `look` is called with the name of each."""

import random

from browser.hosting import Table
from browser.languages.reading import NAMES, named, said
from browser.playing import play_to_end, settle, tap_next
from playwright.sync_api import expect


class Tour:
    def __init__(self, server, page, language, look):
        self.server, self.page, self.language, self.look = server, page, language, look

    def tap(self, english, context=None):
        within = self.page.locator("dialog[open]").last
        named(within if within.count() else self.page, self.language, english, context).click()

    def see(self, name, selector):
        self.page.locator(selector).first.wait_for(state="attached")
        self.page.evaluate("document.querySelectorAll('details').forEach((it) => it.open = true)")
        self.look(name)

    def close(self):
        self.page.locator("dialog[open] .dialog-head button").last.click()

    def peek(self, english, selector="dialog[open]"):
        self.tap(english)
        self.see(english, selector)
        self.close()

    def go(self, address):
        self.page.goto("about:blank")
        self.page.goto(f"{self.server.url}/{address}")

    def alone(self):
        page = self.page
        self.go("")
        self.see("lobby", ".tile")
        self.peek("Language", ".languages button")
        self.peek("Preferences")
        self.peek("Join a table")
        self.tap("Menu")
        self.see("lobby menu", ".lobby-menu")
        self.peek("The cast")
        page.locator("[data-key=random-rummy] .opens").click()
        self.see("rules", "dialog .prose h2")
        self.peek("Print", "dialog .setting")
        page.locator("dialog .ways .round").click()
        self.see("setup", ".seat-choices")

        self.go("#pad")
        self.see("new pad", ".pad form")
        page.locator(".pad select").first.select_option("random-rummy")
        self.tap("Start the pad")
        page.locator(".ledger").first.wait_for()
        page.locator(".pad .row .primary").click()
        self.see("pad's round", ".pad-round")
        self.close()
        self.see("pad", ".ledger")

        self.go("#daily")
        self.see("daily", ".week")
        self.go("#learn=one-left")
        self.see("lesson", ".lesson-words")
        self.go("t/nowhere")
        self.see("no table", "[role=alert]")

    def against_bots(self):
        page, server = self.page, self.server
        body = {"game": "twelve", "seats": ["human", "level:1"], "options": {"rounds": 1}}
        made = server.call("POST", "tables", pace="instant", cast=True, **body)
        self.go(f"t/{made['id']}#token={made['token']}")
        self.tap("Hint")
        self.see("hint", ".prompt.advice")
        self.peek("Odds of the hint")
        self.peek("Menu")
        self.tap("Rules")
        self.see("table's rules", ".panel .prose h2")
        for tab in ("scores", "log", "chat"):
            page.locator(f".tabs [data-key={tab}]").click()
            self.see(tab, f"[data-page={tab}]")
        self.tap("Close the panel")
        self.go("")
        self.see("lobby with a game", "a.feature")
        page.locator("a.feature").click()
        play_to_end(page)
        self.see("result", "dialog.result")
        self.tap("Replay and review")
        self.see("replay", ".steps")
        self.tap("Review", "tab: the coach's review of a game")
        self.see("review", ".chart")
        self.go("#passport")
        self.see("passport", ".passport")
        self.go("")
        self.see("lobby after a game", ".mine")
        self.tap("Menu")
        self.peek("Remove games…")

    def night(self):
        page, server = self.page, self.server
        self.go("")
        self.tap("Game night")
        page.get_by_label(said(self.language, "Your name")).fill(NAMES[0])
        self.see("new night", "dialog form")
        self.tap("Begin the night")
        self.see("night", ".invitation p")
        ticket = page.evaluate("JSON.parse(localStorage['dozen.1.seats'])[0]")
        table = Table(server, ticket["id"], [ticket["token"]])
        self.tap("Add someone on this device")
        page.locator("dialog input").fill(NAMES[1])
        self.see("guest", "dialog form")
        self.tap("Add")
        expect(page.locator(".sitters li")).to_have_count(2)
        self.peek("Language", "dialog select")
        self.tap("Let everyone vote")
        self.see("vote", "button[data-key=picked]")
        table.post("night/pick", game="twelve", options={"max_moves": 4})
        self.see("next game", ".prose h2")
        self.peek("Bots and house rules")
        page.locator("[data-key=deal]").click()
        self.see("cover", ".hand-cover .gold")
        rng = random.Random(1)
        while table.get()["status"] == "playing":
            if page.locator(".hand-cover .gold").count():
                page.locator(".hand-cover .gold").click()
                settle(page)
            tap_next(page, rng, patience=0.3)
        self.see("night's result", "dialog.result")
        self.tap("Next game")
        page.wait_for_selector("main.waiting")
        self.tap("End the night")
        self.see("podium", ".podium")

    def as_a_guest(self):
        page, server = self.page, self.server
        made = server.call("POST", "tables", game="jailbreak", seats=["human"] * 3, name=NAMES[2])
        self.go(f"t/{made['id']}")
        self.see("joining", "form.box")
        page.locator("form.box input").fill(NAMES[2])
        self.peek("Take a seat")
        page.locator("form.box input").fill(NAMES[3])
        self.tap("Take a seat")
        self.see("waiting", ".talk")
        self.peek("Play on another device", "dialog .invitation")
        size = page.viewport_size
        page.set_viewport_size({"width": 1280, "height": 720})
        self.go(f"t/{made['id']}#screen")
        self.see("billboard", ".billboard")
        Table(server, made["id"], [made["token"]]).post("start", bot="level:1")
        self.see("television", ".sidelines")
        page.set_viewport_size(size)

    def everywhere(self):
        self.alone()
        self.against_bots()
        self.night()
        self.as_a_guest()
