"""Large print, high contrast, speech, mild names and the order of a hand."""

import json
import re

import pytest
from browser.crowding import LONG_NAMES, crowded, faults
from browser.playing import button, hand, settle, tap
from playwright.sync_api import expect

import dozen

PHONE = {"width": 390, "height": 664}
SIZES = """() => [
  document.querySelector(".held playing-card").offsetWidth,
  parseFloat(getComputedStyle(document.querySelector(".prompt")).fontSize),
]"""
LISTEN = """() => {
  window.heard = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  speechSynthesis.getVoices = () => [{ lang: "en", localService: true }];
  speechSynthesis.speak = (line) => (heard.push(line.text), setTimeout(line.onend));
}"""


def prefer(page, server, **settings):
    page.goto(f"{server.url}/#passport")
    settings = json.dumps({"sound": False, "explain": False, **settings})
    page.evaluate("text => localStorage['dozen.1.settings'] = text", settings)
    page.goto("about:blank")


def switch_on(page, *labels):
    button(page, "Menu").click()
    button(page, "Preferences").click()
    for label in labels:
        page.get_by_label(label).check()
    page.keyboard.press("Escape")


@pytest.mark.slow
@pytest.mark.parametrize("game", dozen.games(), ids=lambda game: game.id)
def test_a_default_table_fits_a_phone_in_large_print(server, visitors, game):
    page = visitors.open(viewport=PHONE)
    prefer(page, server, largePrint=True)
    for state in crowded(game.id, game.default_players, within=120):
        table = server.table_at(state, LONG_NAMES)
        page.goto(table.link(state.to_move))
        settle(page)
        assert faults(page, table.view(state.to_move)) == []


@pytest.mark.slow
def test_the_preferences_enlarge_a_table_and_read_it_aloud(sit, axe):
    state = dozen.new("twelve", players=2, seed=1)
    table, page = sit(state, viewport=PHONE)
    page.evaluate(LISTEN)
    before = page.evaluate(SIZES)
    switch_on(page, "Large print", "High contrast", "Read moves aloud")
    assert all(new >= 1.2 * old for old, new in zip(before, page.evaluate(SIZES), strict=True))
    assert axe(page) == []
    mover = state.to_move
    tap(page, state.legal_moves()[0])
    page.wait_for_function("() => heard.some((line) => /^You played \\w+ of \\w+s/.test(line))")
    for seat in (mover, 1 - mover):
        while moves := table.view(seat)["moves"]:
            table.play(seat, moves[0])
    page.wait_for_function("() => heard.some((line) => line.endsWith('drew 1 card.'))")
    page.wait_for_function("() => heard.at(-1).startsWith('Your turn.')")


@pytest.mark.slow
def test_a_hand_is_sorted_and_arranged_without_playing_a_card(sit):
    state = dozen.new("zodiac", players=2, seed=1)
    table, page = sit(state)
    switch_on(page, "By suit")
    suits = [name[-1] for name in hand(page)]
    assert suits == sorted(suits, key="CDSH".index)
    switch_on(page, "By rank")
    ranks = [name[0] for name in hand(page)]
    assert ranks == sorted(ranks, key="A234567891JQK".index)
    first, second, third, *rest = hand(page)
    cards, corner = page.locator(".held"), {"x": 10, "y": 30}
    cards.first.drag_to(cards.nth(2), source_position=corner, target_position=corner)
    assert hand(page) == [second, third, first, *rest]
    cards.first.press("Shift+End")
    page.keyboard.press("Shift+ArrowLeft")
    arranged = [third, first, *rest[:-1], second, rest[-1]]
    assert hand(page) == arranged
    page.reload()
    settle(page)
    assert hand(page) == arranged
    assert table.get()["version"] == 1


@pytest.mark.slow
@pytest.mark.parametrize("name", ["Countdown", "Drat"])
def test_the_family_setting_leaves_no_rude_word_to_read(server, page, name):
    def rude():
        return re.findall(r"(?i).{0,30}(?:bitch|damn).{0,30}", page.evaluate(READABLE))

    prefer(page, server, family=True, pace="instant")
    page.goto(f"{server.url}/#rules={name.lower()}")
    page.wait_for_selector("dialog .in-short")
    button(page, "Print").click()
    page.wait_for_selector(".printout", state="attached")
    assert rude() == []
    page.keyboard.press("Escape")
    page.get_by_role("dialog").get_by_role("link", name=re.compile("Learn")).click()
    button(page, "Rules").click()
    page.wait_for_selector(".board .in-short")
    assert rude() == []
    page.goto(server.url)
    button(page, f"Play now: {name}").click()
    expect(page.locator(".bar h1")).to_have_text(name)
    assert rude() == []


READABLE = """() => [
  location.href,
  document.documentElement.textContent,
  ...[...document.querySelectorAll("*")].map((each) => `${each.ariaLabel} ${each.title}`),
].join("\\n")"""
