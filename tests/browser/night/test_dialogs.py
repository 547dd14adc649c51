"""A party's dialogs, and the ways from a plain table into company."""

import json
import tomllib

import pytest
from browser.hosting import Table
from browser.playing import button
from playwright.sync_api import expect

from dozen.gamefile.examples import example_files

pytestmark = pytest.mark.slow

PHONE = {"width": 390, "height": 664}
OVERFLOW = "document.documentElement.scrollWidth - innerWidth"


def test_a_table_becomes_a_night_in_large_print(server, visitors):
    page = visitors.open(f"{server.url}/#passport", PHONE)
    settings = json.dumps({"sound": False, "explain": False, "largePrint": True})
    page.evaluate("text => localStorage['dozen.1.settings'] = text", settings)
    table = server.table("crazy-pairs", ["human"] * 2, max_moves=20)
    watcher = visitors.open(table.url, PHONE)
    button(watcher, "Chat").click()
    watcher.get_by_label("Your name").fill("Gran")
    button(watcher, "Join the chat").click()
    watcher.get_by_label("Say something").fill("Well played")
    button(watcher, "Send").click()
    expect(watcher.locator(".chat-lines")).to_contain_text("GranWell played")

    while not (view := table.view())["is_over"]:
        table.play(view["to_move"], table.view(view["to_move"])["moves"][0])
    page.goto(table.link())
    button(page, "Play something else").last.click()
    button(page, "Add someone on this device").click()
    page.get_by_label("Their name").fill("Bartholomew")
    button(page, "Add").click()
    expect(page.locator(".sitters").first).to_contain_text("Bartholomew")
    assert page.evaluate(OVERFLOW) == 0
    page.locator("[data-game=zodiac]").click()
    button(page, "Bots and house rules").click()
    widths = page.locator("dialog .setting > span").evaluate_all(
        "all => all.map(s => s.offsetWidth)"
    )
    assert min(widths) >= 130
    page.get_by_role("combobox", name="Players").select_option("4")
    page.get_by_role("radio", name="1", exact=True).check()
    page.get_by_role("spinbutton", name="Target The score").fill("600")
    button(page, "Save").click()
    expect(page.locator("dialog")).to_have_count(0)
    page.locator("[data-key=deal]").click()
    expect(page.locator(".hand-cover .gold")).to_be_in_viewport(ratio=1)
    assert page.evaluate(OVERFLOW) == 0
    dealt = server.call("GET", f"tables/{table.get()['rematch']}")
    assert [seat["bot"] for seat in dealt["seats"] if seat["bot"]] == ["level:1"] * 2
    assert dealt["options"]["target"] == 600
    button(page, "Menu").click()
    button(page, "The night").click()
    button(page, "Sit out: Bartholomew").click()
    expect(button(page, "Play: Bartholomew")).to_be_visible()


def test_partners_are_shown_and_seats_swapped_before_the_deal(server, visitors, axe, tmp_path):
    whist = tomllib.loads(example_files()[0].with_name("whist.toml").read_text("utf-8"))
    made = server.call("POST", "tables", definition=whist, name="Ada", seats=["human"] * 4)
    table = Table(server, made["id"], [made["token"]])
    for name in ("Bo", "Cy"):
        table.tokens.append(server.call("POST", f"{table.path}/join", name=name)["token"])
    ada, bo = (visitors.open(table.link(seat), PHONE) for seat in (0, 1))
    teams = ada.locator("main .partners li")
    expect(teams).to_have_text(["Team 1 Ada and Cy", "Team 2 Bo and seat 4"])
    button(bo, "Swap seats").click()
    bo.get_by_role("button", name="Seat 3").click()
    expect(teams).to_have_text(["Team 1 Ada and Bo", "Team 2 Cy and seat 4"])
    button(ada, "Swap seats").click()
    ada.get_by_role("button", name="Seat 2").click()
    ada.screenshot(path=tmp_path / "swap.png")
    assert axe(ada) == []
    ada.get_by_role("button", name="Seat 4").click()
    button(ada, "Done").click()
    expect(teams).to_have_text(["Team 1 Ada and Bo", "Team 2 seat 2 and Cy"])
    ada.screenshot(path=tmp_path / "partners.png", full_page=True)
    ada.get_by_role("button", name="Start now").click()
    expect(bo.locator(".held")).to_have_count(13)
    names = [None if seat["bot"] else seat["name"] for seat in table.get()["seats"]]
    assert names == ["Ada", None, "Bo", "Cy"]


def test_the_host_allows_hints_hands_over_and_turns_a_stranger_away(server, visitors):
    table = server.table("twelve", ["human"] * 3)
    table.post("settings", hints=False)
    ada, bo = (visitors.open(table.link(seat), PHONE) for seat in (0, 1))
    stranger = visitors.open(table.url, PHONE)
    button(stranger, "That's me").click()
    button(stranger, "That's me: Bo").click()
    button(stranger, "Cancel").click()
    button(stranger, "That's me").click()
    button(stranger, "That's me: Cy").click()
    expect(button(ada, "Yes, that's Cy")).to_be_visible()
    expect(button(bo, "Yes, that's Cy")).to_have_count(0)
    button(ada, "No").click()
    expect(button(stranger, "That's me")).to_be_visible()
    expect(ada.locator(".summons")).to_have_count(0)
    expect(stranger.locator(".held")).to_have_count(0)

    assert not table.get(1)["can_hint"]
    button(ada, "Menu").click()
    ada.get_by_label("Allow hints").check()
    button(ada, "Who is here").click()
    button(ada, "Make someone else the host").click()
    button(ada, "Make Bo the host").click()
    expect(button(ada, "Make someone else the host")).to_have_count(0)
    button(bo, "Menu").click()
    expect(bo.get_by_label("Allow hints")).to_be_checked()
    assert table.get(1)["can_hint"]
    visitors.errors[:] = [it for it in visitors.errors if "401" not in it]  # if the stranger polled


def test_escape_within_an_input_method_leaves_the_chat_open(server, page):
    page.goto(server.table("one-left", ["human"] * 2).link())
    button(page, "Chat").click()
    field, keys = page.get_by_label("Say something"), page.context.new_cdp_session(page)
    field.click()
    keys.send("Input.imeSetComposition", {"text": "かー", "selectionStart": 2, "selectionEnd": 2})
    escape = {"type": "rawKeyDown", "key": "Escape", "windowsVirtualKeyCode": 229}
    keys.send("Input.dispatchKeyEvent", escape)
    keys.send("Input.insertText", {"text": "カード"})
    expect(field).to_have_value("カード")
    expect(field).to_be_visible()
    field.press("Escape")
    expect(field).to_be_hidden()


def test_a_parent_and_child_whose_phone_died_carry_on_with_the_hosts(server, visitors, tmp_path):
    made = server.call("POST", "nights", name="Ada")
    table = Table(server, made["id"], [made["token"]])
    bo = server.call("POST", f"{table.path}/night/join", name="Bo")["token"]
    server.call("POST", f"{table.path}/guests", bo, guest=1, name="Kit")
    ada = visitors.open(table.link(), PHONE)
    button(ada, "Remove: Bo").click()
    expect(ada.locator("dialog")).to_contain_text("Bo and Kit share a device")
    button(ada, "Keep them").click()
    ada.locator("[data-game=twelve]").click()
    ada.locator("[data-key=deal]").click()
    for name in ("Menu", "The night", "Add someone on this device"):
        button(ada, name).click()
    ada.get_by_label("Their name").fill("bo")
    for name in ("Add", "Move here: Bo", "Bring Kit too"):
        button(ada, name).click()
    expect(ada.locator(".summons")).to_contain_text("Move Bo and Kit to this device?")
    ada.screenshot(path=tmp_path / "move.png")
    button(ada, "Move here").click()
    expect(ada.locator(".hand-cover")).to_be_visible()
    assert [each["person"] for each in table.get(0)["device"]] == [0, 1, 2]
