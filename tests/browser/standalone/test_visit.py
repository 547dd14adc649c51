"""What a visitor to the static site sees and can do."""

import pytest
from browser.learning import take_lesson
from browser.playing import button, play_to_end, settle
from browser.standalone.sites import ask, deal, kept_for_offline
from playwright.sync_api import expect

import dozen
from benchmarks.static_site import MY_TURN
from dozen.rulebook.lessons.shelf import lesson_of

pytestmark = pytest.mark.slow


def test_the_lobby_and_rules_need_no_runtime_and_a_failed_one_says_so(site, axe):
    (wasm,) = site.folder.glob("www/**/*.wasm")
    wasm.rename(aside := wasm.with_name("aside"))
    page = site.open()
    expect(page.get_by_role("alert")).to_contain_text("did not load")
    assert axe(page) == []
    button(page, "Pass and play: Twelve").click()
    with page.expect_popup() as guide:
        page.get_by_role("link", name="How to set that up").click()
    expect(guide.value.locator("h1")).to_contain_text("friends")
    guide.value.close()
    button(page, "Close").click()
    page.goto(f"{site.url}#rules=twelve")
    expect(page.locator("dialog")).to_contain_text("The deal")
    button(page, "Close").click()
    aside.rename(wasm)
    site.errors[:] = [error for error in site.errors if "404" not in error and "wasm" not in error]
    button(page, "Try again").click()
    button(page, "Play now: Twelve").click()
    settle(page)
    page.reload()
    page.go_back()
    expect(page.locator(".mine a")).to_have_count(1)
    page.go_forward()
    settle(page)


def test_it_can_be_installed_and_then_offers_everything_offline(site):
    page = site.open()
    kept_for_offline(page)
    chrome = site.browser.new_cdp_session(page)
    assert chrome.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    site.go_offline()

    ticket = deal(page, "one-left", ["search"], max_moves=8)
    page.goto(f"{site.url}?t={ticket['id']}#token={ticket['token']}")
    page.wait_for_selector(MY_TURN)
    hint = ask(page, "/hint", ticket)
    assert hint["why"]
    ask(page, "/moves", ticket, {"moves": hint["moves"]})
    assert ask(page, "/take-back", ticket, {}) == {}
    assert "One Left" in ask(page, "/print", ticket)["parts"][0]["html"]
    play_to_end(page)
    assert len(ask(page, "/replay?count=3", ticket)["frames"]) == 3
    assert ask(page, "/review", ticket)["chances"]

    page.goto(f"{site.url}invent.html")
    button(page, "Playtest").click()
    expect(page.locator(".playtest")).to_contain_text("installed")
    with page.expect_download():
        button(page, "Download").click()
    button(page, "Open a table").click()
    button(page, "Deal").click()
    page.wait_for_selector(".held")


def test_a_lesson_is_won_and_leads_to_a_table(site):
    page = site.open("#learn=one-left")
    take_lesson(page, lesson_of(dozen.game("one-left")))
    button(page.locator("dialog"), "Play now").click()
    page.wait_for_url("**/?t=*")
    page.wait_for_selector(MY_TURN)
    button(page, "Hint").click()
    page.wait_for_selector(".hinted")
