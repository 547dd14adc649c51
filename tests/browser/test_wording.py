"""No programmer's spelling stands in front of a player."""

import re

import pytest
from browser.playing import button, open_setup
from playwright.sync_api import expect

import dozen

JARGON = re.compile(r"\w_\w|[Mm]ax moves|\b(?:10|[2-9AJQK])[CDHS]\b|\b(?:[Ss]eat|[Mm]eld) 0|\{\d")


@pytest.mark.slow
def test_house_rules_are_set_and_shown_in_plain_words(visitors, server):
    page = visitors.open(server.url)
    for game in dozen.games():
        open_setup(page, game.title)
        assert JARGON.findall(page.inner_text("dialog")) == []
        page.evaluate("document.querySelector('dialog').remove()")
    page.goto(server.table("zodiac", ["human"] * 2, zodiac_card="7H").link())
    button(page, "Menu").click()
    page.get_by_role("dialog").get_by_text("House rules").click()
    assert "7 of hearts" in page.inner_text("dialog")
    assert JARGON.findall(page.inner_text("dialog")) == []


def test_the_form_tells_a_mistake_in_its_own_words(visitors, server):
    page = visitors.open(f"{server.url}/invent")
    mistake = page.locator("#mistake")
    page.get_by_label("Cards each").fill("")
    expect(mistake).to_have_text(re.compile(r"It is a whole number from \d+ to \d+\.$"))
    page.get_by_label("Cards each").fill("5")
    page.get_by_label("Title").fill("")
    expect(mistake).to_have_text(re.compile('needs a name, such as "Our'))
    assert JARGON.findall(page.inner_text("body")) == []


def test_a_wrong_house_rule_is_shown_though_it_was_folded_away(visitors, server):
    page = visitors.open(server.url)
    open_setup(page, "Twelve")
    page.locator("[name=rounds]").fill("0")
    page.get_by_role("dialog").get_by_text("House rules").click()
    button(page, "Deal").click()
    expect(page.locator("[name=rounds]")).to_be_focused()


def test_a_mistyped_address_shows_the_games_and_a_stale_seat_the_replay(visitors, server):
    page = visitors.open(f"{server.url}/invnet")
    expect(page.locator(".tile")).to_have_count(12)
    visitors.forgive("404")
    table = server.table("twelve", ["human"] * 2, max_moves=1)
    table.play(0, table.view()["moves"][0])
    page.goto(f"{table.url}#replay&token=gone")
    expect(page.get_by_role("slider")).to_have_attribute("max", "1")
    visitors.forgive("401")
