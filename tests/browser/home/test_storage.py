"""The screens lose nothing: not to another tab, a full browser, damage or a slip of the finger."""

import json
from datetime import date, timedelta
from pathlib import Path

import pytest
from browser.playing import button, from_menu
from playwright.sync_api import expect

SAMPLE = Path(__file__).parents[2] / "page" / "samples" / "export-817d111.json"
FULL = "() => { Storage.prototype.setItem = () => { throw new DOMException('It is full.') } }"


def store(page, texts):
    page.evaluate("texts => { Object.assign(localStorage, texts) }", texts)


def enter(page, captured):
    page.get_by_role("button", name="Enter round").click()
    page.get_by_label("Captured").first.fill(str(captured))


def test_a_pad_follows_another_tab_and_says_when_it_cannot_be_kept(visitors, server):
    older = visitors.open(f"{server.url}/#pad")
    button(older, "Start the pad").click()
    expect(older.locator(".pad [role=status]")).to_contain_text("Round 1 of 4.")
    enter(older, 7)
    with older.expect_popup() as popup:
        older.evaluate("open(location.href, '', 'noopener')")
    newer = popup.value
    enter(newer, 21)
    button(newer, "Add it up").click()
    gains = ".pad tbody td:nth-child(2)"
    expect(older.locator(gains)).to_have_text(["+21"])
    button(older, "Add it up").click()
    expect(newer.locator(gains)).to_have_text(["+21", "+7"])
    expect(older.get_by_role("alert")).to_contain_text("had entered round 1, so this is round 2")
    newer.evaluate(FULL)
    enter(newer, 13)
    button(newer, "Add it up").click()
    expect(newer.get_by_role("alert")).to_contain_text("could not keep your score pad")
    newer.close()


@pytest.mark.slow
def test_a_pad_keeps_every_tap_and_its_rules_and_refuses_the_impossible(visitors, server):
    page = visitors.open(f"{server.url}/#pad")
    page.get_by_role("combobox", name="Game").select_option("zodiac")
    page.get_by_role("combobox", name="Players").select_option("2")
    expect(page.get_by_label("Quick")).to_be_checked()
    page.get_by_text("House rules").click()
    page.locator("[name=target]").fill("77")
    button(page, "Start the pad").click()
    button(page, "Enter round 1").click()
    page.get_by_text("Cards left").first.click()
    page.get_by_role("button", name="Add 7 of hearts").click(click_count=3)
    expect(page.locator(".chosen button")).to_have_count(3)
    page.mouse.click(2, 2)
    expect(page.get_by_role("dialog")).to_be_visible()
    page.reload()
    button(page, "Enter round 1").click()
    for left in (2, 1):
        page.locator(".chosen button").nth(left).click()
        expect(page.locator(".chosen button")).to_have_count(left)
    page.get_by_label("Who won").select_option("Player 1")
    button(page, "Add it up").click()
    expect(page.get_by_role("alert")).to_contain_text("the winner can't have more cards")
    page.get_by_label("Who won").select_option("Player 2")
    button(page, "Add it up").click()
    expect(page.locator("tfoot td").nth(1)).to_have_text("7")
    button(page, "New pad").click()
    expect(page.locator("[name=target]")).to_have_value("77")
    expect(page.get_by_label("Quick")).to_be_checked()
    visitors.forgive("422")


@pytest.mark.slow
def test_keep_asks_before_it_replaces_and_never_claims_what_failed(visitors, server):
    page = visitors.open(f"{server.url}/invent")
    kept = "JSON.parse(localStorage['dozen.1.own games']).map((it) => it.definition.deal.cards)"
    for cards, answer, expected in [
        (3, "", [3]),
        (4, "Keep both", [4, 3]),
        (6, "Replace it", [6, 3]),
    ]:
        page.get_by_label("Cards each").fill(str(cards))
        button(page, "Keep").click()
        if answer:
            button(page, answer).click()
        expect(page.get_by_role("alert")).to_contain_text("is in your lobby")
        assert page.evaluate(kept) == expected
    page.get_by_label("Title").fill("Too Much")
    page.evaluate(FULL)
    button(page, "Keep").click()
    expect(page.get_by_role("alert")).to_contain_text("could not keep your invented games")
    page.goto(server.url)
    page.get_by_role("link", name="Edit").last.click()
    expect(page.get_by_label("Cards each")).to_have_value("3")


@pytest.mark.slow
def test_every_screen_opens_on_the_last_releases_storage_and_on_damage(visitors, server):
    page = visitors.open(server.url)
    texts = json.loads(SAMPLE.read_text("utf-8"))["remembered"]
    store(page, texts)
    for address, place, words in [
        ("/#passport", ".passport", "Level 1: stamped"),
        ("/#pad", ".pad tbody >> nth=0", "+25"),
        ("/", ".own-games", "Kitchen Eights"),
        ("/invent", ".leaf", "Tides"),
    ]:
        page.goto(server.url + address)
        expect(page.locator(place)).to_contain_text(words)
    for damage in ["[null, 7, {}]", '{"2027-01-01": null, "game": "twelve", "names": []}']:
        store(page, dict.fromkeys(texts, damage))
        for address in ("/#daily", "/#passport", "/#pad", "/", "/invent"):
            page.goto("about:blank")
            page.goto(server.url + address)
            expect(page.locator("main h1").first).not_to_have_text("No table to show")


@pytest.mark.slow
def test_your_games_has_no_end_and_a_daily_deal_has_one_try(visitors, server):
    page = visitors.open(server.url)
    today = date.fromisoformat(page.evaluate("new Date().toLocaleDateString('sv')"))
    days = {}
    for back in (2, 1, 0):
        day = str(today - timedelta(back))
        made = server.call("POST", "daily", date=day, pace="instant")
        days[day] = {"ticket": {"id": made["id"], "token": made["token"]}}
        path = f"tables/{made['id']}"
        while back and (table := server.call("GET", path, token=made["token"]))["status"] != "over":
            if moves := table["view"]["moves"]:
                server.call("POST", f"{path}/moves", made["token"], moves=moves[:1])
    lost = [{"id": f"{n:014}", "token": "x"} for n in range(60)]
    seats = lost + [day["ticket"] for day in days.values()]
    store(page, {"dozen.1.seats": json.dumps(seats), "dozen.1.daily": json.dumps(days)})
    page.reload()
    expect(page.locator(".mine a")).to_have_count(3)
    expect(page.locator(".doors")).to_contain_text("2 days running")
    from_menu(page, "Remove games…")
    button(page, "Tick all").click()
    button(page, "Remove them").click()
    expect(page.locator(".mine")).to_have_count(0)
    expect(page.locator(".doors")).to_contain_text("2 days running")
    expect(page.locator(".lead")).not_to_contain_text("Today's deal")
    page.get_by_role("link", name="Today's deal").click()
    expect(page.locator("main")).to_contain_text("there is only one try")
    expect(page.locator("main button")).to_have_count(0)
