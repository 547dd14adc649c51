"""A hint in the page: its reason, its lit cards, and its numbers."""

from browser.crowding import faults
from browser.playing import button, tap
from playwright.sync_api import expect
from rulebook.stacking import deal

from dozen.bots.coach import hint


def lit(page):
    return page.locator(".held.hinted playing-card")


def test_a_hint_says_why_lights_the_turn_and_keeps_its_numbers_back(sit):
    state = deal("zodiac", "9S 9D 10D 8C 2H 4H KC", "2C", then="3S")
    advice = hint(state.view(0))
    table, page = sit(state, viewport={"width": 390, "height": 664})
    button(page, "Hint").click()
    prompt = page.locator(".prompt.advice")
    assert prompt.inner_text().replace("\ufe0e", "") == f"{advice.label}: {advice.why}"
    expect(prompt).not_to_contain_text("%")
    assert prompt.evaluate("p => p.scrollHeight <= p.clientHeight + 1")
    assert faults(page, table.view()) == []
    expect(lit(page)).to_have_count(3)
    button(page, "Odds of the hint").click()
    expect(page.get_by_role("dialog")).to_contain_text("the next best")
    page.keyboard.press("Escape")
    tap(page, advice.moves[0])
    expect(lit(page)).to_have_count(2)


def test_among_people_the_bulb_follows_the_hosts_setting(sit):
    table, page = sit(deal("zodiac", "9S 9D 10D 8C 2H 4H KC", "2C", then="3S"))
    table.post("settings", hints=False)
    expect(button(page, "Hint")).to_have_count(0)
    table.post("settings", hints=True)
    button(page, "Hint").click()
    expect(page.locator(".news")).to_contain_text("You took a hint.")
    expect(page.locator(".prompt.advice")).to_be_visible()
