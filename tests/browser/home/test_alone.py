"""The daily deal, the passport, removing games and the score pad."""

import re
from datetime import datetime

import pytest
from browser.playing import button, from_menu, play_to_end
from browser.visiting import PHONE, PREFERENCES
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def test_a_daily_deal_is_stamped_shared_removed_and_turns_over(server, chromium, axe):
    with chromium.new_context(timezone_id="Pacific/Auckland", reduced_motion="reduce") as profile:
        page = profile.new_page()
        page.set_viewport_size(PHONE)
        page.add_init_script(f"localStorage['dozen.1.settings'] = '{PREFERENCES}'")
        page.clock.install(time=datetime.fromisoformat("2027-01-03T23:30:00+13:00"))
        page.goto(server.url)
        page.get_by_role("link", name="Today's deal").click()
        button(page, "Play today's deal").click()
        page.wait_for_selector(".board")
        page.goto(server.url)
        page.locator(".mine a", has_text="Today's deal").click()
        play_to_end(page)
        shared = page.locator(".to-share")
        expect(shared).to_contain_text("Dozen 2027-01-03")
        expect(shared).to_contain_text("the level 4 bot")
        expect(page.locator(".week .done.today")).to_have_count(1)
        expect(page.locator(".countdown")).to_have_text(re.compile(r"is in \d+ min"))
        assert axe(page) == []
        page.goto(server.url)
        from_menu(page, "Remove games…")
        button(page, "Tick all").click()
        assert axe(page) == []
        with page.expect_response("**/delete") as deletion:
            button(page, "Remove them").click()
        assert deletion.value.ok
        expect(page.locator(".mine")).to_have_count(0)
        page.get_by_role("link", name="Passport").click()
        expect(page.locator(".passport")).to_contain_text("in 1 game")
        assert axe(page) == []
        page.goto(f"{server.url}/#daily")
        profile.grant_permissions(["clipboard-read"])
        button(page, "Copy to share").click()
        copied = page.evaluate("navigator.clipboard.readText()")
        assert copied.strip().splitlines() == shared.text_content().splitlines()
        page.clock.fast_forward("31:00")
        expect(page.locator("main")).to_contain_text("your streak of 1 day")
        assert axe(page) == []


def test_a_pad_adds_up_is_corrected_and_outlasts_a_reload(server, page, axe):
    page.goto(f"{server.url}/#pad")
    page.get_by_role("combobox", name="Game").select_option("random-rummy")
    page.get_by_role("combobox", name="Players").select_option("2")
    page.get_by_label("Player 1").fill("<b>Ada")
    assert axe(page) == []
    button(page, "Start the pad").click()
    button(page, "Enter round 1").click()
    ada = page.get_by_role("group", name="<b>Ada")
    ada.get_by_text("Cards left").click()
    for card in ("Add wild", "Add red 10"):
        ada.get_by_role("button", name=card).click()
    other = page.get_by_role("group", name="Player 2")
    other.get_by_text("Contracts made").click()
    other.get_by_role("checkbox").first.check()
    assert axe(page) == []
    button(page, "Add it up").click()
    total = page.locator("tfoot td").first
    expect(total).to_have_text("35")
    page.reload()
    button(page, "Correct round 1").click()
    ada.get_by_role("button", name="Take out wild").click()
    button(page, "Add it up").click()
    expect(total).to_have_text("10")
    expect(page.get_by_role("group", name="Contracts").get_by_text("✓")).to_have_count(1)
    assert axe(page) == []


def test_a_result_offers_another_level_and_the_lobby_finds_the_party_again(server, page, axe):
    seats = ["human", "level:2"]
    made = server.call("POST", "tables", game="one-left", seats=seats, pace="instant")
    path, token = f"tables/{made['id']}", made["token"]
    while (table := server.call("GET", path, token))["status"] != "over":
        if moves := table["view"]["moves"]:
            server.call("POST", f"{path}/moves", token, moves=moves[:1])
    level = 3 if table["view"]["winners"] == [0] else 1
    page.goto(f"{server.url}/t/{made['id']}#token={token}")
    first = page.locator("dialog .primary")
    expect(first).to_have_text("Try level 3" if level == 3 else "Rematch")
    expect(page.locator(".new-stamp")).to_have_count(1 if level == 3 else 0)
    assert axe(page) == []
    with page.expect_response("**/api/tables") as dealt:
        button(page.locator("dialog"), f"Try level {level}").click()
    assert dealt.value.request.post_data_json["seats"] == ["human", f"level:{level}"]
    page.wait_for_url(lambda url: made["id"] not in url)

    # The party goes on and its first game is deleted, while no page is looking.
    page.goto("about:blank")
    later = server.call("POST", f"{path}/next", token, again=True)["id"]
    server.call("POST", f"{path}/delete", token, everything=False)
    page.goto(server.url)
    expect(page.locator(f".mine a[href$='{later}']")).to_be_visible()
    page.get_by_text("Players, time, level").click()
    expect(page.get_by_role("group", name="Bot level").get_by_label(str(level))).to_be_checked()
