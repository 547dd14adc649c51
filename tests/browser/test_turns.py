"""Making a turn: staging, refusals, calls, hints and the keyboard."""

import re

import pytest
from browser.playing import button, hand, held, settle, tap, zone
from browser.positions import find, playable, staged
from browser.visiting import DESKTOP
from playwright.sync_api import expect

import dozen

RECORD_FLIGHTS = """() => {
  window.flights = [];
  new MutationObserver((changes) => {
    for (const ghost of changes.flatMap((change) => [...change.addedNodes])) {
      const path = ghost.getAnimations()[0].effect.getKeyframes().map((frame) => frame.transform);
      flights.push({ name: ghost.firstChild.dataset.name ?? null, moves: path[0] !== path[1] });
    }
  }).observe(document.querySelector(".air"), { childList: true });
}"""


def long_starts(view):
    return [move for move, after in staged(view) if playable(after) and "done" in after.legal_moves]


def last_but_one(view):
    return len(view.hand) == 2 and [card for card in playable(view) if card[0] in "456789"]


def test_staged_cards_can_be_taken_back_and_are_sent_together(sit):
    state = find("zodiac", long_starts)
    view = state.view(state.to_move)
    first = long_starts(view)[0]
    table, page = sit(state)
    version = table.get()["version"]

    tap(page, first)
    assert hand(page) == view.after([first]).hand
    button(page, "Take back").click()
    assert hand(page) == view.hand
    expect(page.locator(".news")).not_to_contain_text("You played")
    tap(page, first)
    assert table.get()["version"] == version

    button(page, "Done").click()
    settle(page)
    assert table.get()["version"] == version + 1
    assert hand(page) == table.view(view.seat)["hand"] == view.after([first]).hand
    assert page.locator("[role=log] p", has_text="You played").count() == 1


def test_playable_cards_stand_out_and_another_says_why_not(sit):
    state = find("one-left", lambda view: 0 < len(playable(view)) < len(view.hand))
    view = state.view(state.to_move)
    _, page = sit(state)
    lifted = page.locator(".lifted playing-card").evaluate_all(
        "all => all.map(c => c.dataset.name)"
    )
    assert sorted(lifted) == sorted(playable(view))
    card, reason = next(iter(view.to_dict()["refusals"].items()))
    tap(page, card)
    expect(page.locator(".prompt.refusal")).to_have_text(reason)
    assert hand(page) == view.hand


def test_a_double_click_acts_once(sit):
    state = find("rose-mau", lambda view: "draw" in view.legal_moves, blind=True)
    table, page = sit(state)
    version = table.get()["version"]
    # On a fast network, the answer comes between the two clicks.
    zone(page, "stock").click()
    settle(page)
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    settle(page)
    assert table.get()["version"] == version + 1


def test_an_armed_call_goes_with_the_turn(sit):
    state = find("one-left", last_but_one)
    table, page = sit(state)
    button(page, "One left!").click()
    tap(page, last_but_one(state.view(state.to_move))[0])
    expect(page.locator(".news")).to_contain_text("You called")
    assert table.view()["owes_call"] is None


def test_a_missed_call_can_be_caught(sit, visitors):
    state = find("one-left", last_but_one)
    table, page = sit(state)
    rival = visitors.open(table.link(1 - state.to_move))
    tap(page, last_but_one(state.view(state.to_move))[0])
    expect(page.locator(".urgent")).to_have_text("One left!")
    button(rival, "Catch!").click()
    expect(page.locator(".held")).to_have_count(3)


def test_a_hint_can_be_played_and_undone(server, page):
    table = server.table("jailbreak", ["human", "smart"])
    page.goto(table.link())
    button(page, "Hint").click()
    expect(page.locator(".prompt.advice")).to_contain_text(re.compile(r"^(Hunt|Pass): \w.+\."))
    expect(page.locator(".actions .hinted")).to_have_count(1)
    before = table.get()
    button(page, "Play the hint").click()
    settle(page)
    assert table.get()["version"] > before["version"]
    button(page, "Undo your last turn").click()
    expect(button(page, "Undo your last turn")).to_be_disabled()
    assert table.view() == before["view"]


def test_a_turn_can_be_played_by_keyboard(sit):
    state = dozen.new("twelve", players=2, options={"must_capture": False}, seed=1)
    cards = state.view(state.to_move).hand
    table, page = sit(state, viewport=DESKTOP)
    for _ in range(12):
        page.keyboard.press("Tab")
        if page.locator(".held:focus").count():
            break
    page.keyboard.press("ArrowRight")
    expect(held(page, cards[1])).to_be_focused()
    page.keyboard.press("Enter")
    settle(page)
    assert cards[1] not in table.view(state.to_move)["hand"]
    expect(page.locator(".held:focus")).to_have_count(1)


@pytest.mark.slow
def test_cards_travel_unless_motion_is_reduced(sit, visitors):
    state = find("twelve", lambda view: "so play any" in view.to_dict()["prompt"], players=2)
    card = state.legal_moves()[0]
    table, moving = sit(state, 1 - state.to_move, reduced_motion="no-preference")
    still = visitors.open(table.url)
    settle(still)
    table.set_pace("fast")
    for page in (moving, still):
        page.evaluate(RECORD_FLIGHTS)
    table.play(state.to_move, card)
    expect(moving.locator(".cue")).to_be_visible()
    expect(zone(still, "pile").locator(f"[data-name='{card}']")).to_be_visible()
    assert moving.evaluate("flights") == [
        {"name": card, "moves": True},
        {"name": None, "moves": True},
    ]
    assert still.evaluate("flights") == []
