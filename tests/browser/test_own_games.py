"""Inventors' games at the table: a deck of their own, and picks at the same time."""

import re
from pathlib import Path

import pytest
from browser.hosting import Server
from browser.playing import button, open_ledger, play_to_end, settle
from browser.visiting import prefer
from playwright.sync_api import expect

import dozen
from dozen.cli.printout import printout

MARKET = Path(__file__).parents[2] / "examples" / "market.py"
SQUARE = MARKET.with_name("square.py")
CHEAT = MARKET.with_name("cheat.py")
BEASTS = Path(__file__).with_name("beasts.py")


@pytest.fixture(scope="module")
def server(chromium, tmp_path_factory):
    games = ",".join(map(str, [SQUARE, CHEAT, BEASTS]))
    with Server(tmp_path_factory.mktemp("own"), "--games", games) as running:
        yield running


@pytest.mark.slow
def test_cards_are_picked_where_they_lie(server, visitors):
    table = server.table("square", ["human", "random"], rounds=1)
    page = visitors.open(table.link(0))
    wanted = page.locator("[data-zone=middle] .pickable").nth(2)
    name = wanted.locator("playing-card").get_attribute("data-name")
    wanted.click()
    expect(page.locator(".prompt")).to_contain_text("Put it in place")
    settle(page)
    place = page.locator("[data-zone=square0-2]")
    place.click()
    expect(place.locator("playing-card")).to_have_attribute("data-name", name)
    expect(page.locator(".hands")).to_be_visible()  # though empty, so that the table stays put
    play_to_end(page)


@pytest.mark.slow
def test_a_plain_deck_has_faces_and_partners_have_one_sum(server, visitors):
    page = visitors.open(server.table("beasts", ["human", *["random"] * 3]).link(0))
    held = page.locator(".held playing-card").first
    expect(held).to_contain_text(held.get_attribute("data-name").title())
    play_to_end(page)
    open_ledger(page)
    ours, theirs = page.locator("dialog .sums section").all()
    expect(ours.locator("h3")).to_have_text(re.compile(r"You and \w+\+6"))
    expect(ours.locator("li")).to_have_text(["Most legs+5", "First+1"])
    expect(theirs.locator("li")).to_have_text(["Loudest+3"])


@pytest.mark.slow
def test_a_challenge_counts_down_and_waits_for_a_hint(server, visitors):
    table = server.table("cheat", ["human"] * 3)
    table.set_pace("slow")
    page = visitors.open(table.link(2))
    settle(page)
    table.play(0, table.view(0)["moves"][0], "done")
    expect(button(page, "Let it go").locator(".seconds-left")).to_be_visible()
    button(page, "Hint").click()
    expect(button(page, "Play the hint")).to_be_visible()
    expect(page.locator(".seconds-left")).to_have_count(0)
    button(page, "Cheat!").click()
    expect(page.locator(".news")).to_contain_text("picked up 1 card")


@pytest.mark.slow
def test_a_first_sight_leaves_a_challenge_its_question(server, visitors):
    table = server.table("cheat", ["human"] * 3)
    table.set_pace("slow")
    page = visitors.open()
    prefer(page, server, sound=False)
    sight = {"id": "Lay", "title": "Lay", "say": "", "notes": ["claim"], "moves": [], "show": []}
    page.route("**/sights", lambda route: route.fulfill(json={"sights": [sight]}))
    with page.expect_response("**/sights"):
        page.goto(table.link(2))
    settle(page)
    table.play(0, table.view(0)["moves"][0], "done")
    expect(button(page, "Cheat!")).to_be_visible()
    settle(page)
    # Without waiting, since a note goes by itself in the end.
    assert "Do you doubt it?" in page.locator(".prompt").inner_text()


@pytest.mark.slow
def test_three_pick_at_once_to_the_end_and_the_deck_prints(chromium, visitors, tmp_path):
    with Server(tmp_path, "--games", str(MARKET)) as server:
        table = server.table("market-day", ["human"] * 3, rounds=1)
        pages = [visitors.open(table.link(seat)) for seat in range(3)]
        for left in range(7, 0, -1):
            for page in pages:
                expect(page.locator(".held.playable")).to_have_count(left)
                settle(page)
            pages[2].locator(".held.playable").first.click()
            if left == 7:
                expect(pages[2].locator(".prompt")).to_contain_text("Ada and Bo are still choosing")
                expect(pages[0].locator(".news")).to_contain_text("Cy picked a card.")
                theirs = [each for each in table.view(0)["zones"] if each["owner"] == 2]
                assert sum(each["size"] for each in theirs) == 7
                assert not any(each["cards"] for each in theirs)
            for page in pages[:2]:
                page.locator(".held.playable").first.click()
        for page in pages:
            expect(page.locator("dialog.won, dialog.over")).to_be_visible()
        visitors.leave()

    sheets = tmp_path / "market.html"
    sheets.write_text(printout(dozen.game(MARKET).setup(), True), encoding="utf-8")
    paper = visitors.open(sheets.as_uri())
    expect(paper.locator(".cut-out playing-card svg")).to_have_count(42)
    expect(paper.locator(".cut-out [data-name=Cheese]").first).to_contain_text("3 points.")
