"""Double taps, holding a card and dragging one."""

from contextlib import contextmanager

import pytest
from browser.playing import hand, held, settle
from browser.positions import find, playable
from playwright.sync_api import expect

BUTTONS = """async () => {
  const { h, mount } = await import(new URL("lib/dom.js", document.querySelector("script").src));
  window.taps = [];
  const one = (key, props) => {
    const onclick = () => taps.push(key);
    return h("button", { "data-key": key, onclick, ...props }, `${key} ${taps.length}`);
  };
  mount(document.getElementById("app"), () => [
    h("div", null, one("count")),
    h("div", null, one("move", { "data-once": true }), one("beside", { "data-once": true })),
    h("div", null, taps.includes("ask") ? one("confirm") : one("ask")),
  ]);
}"""


@contextmanager
def finger_on(page, card):
    """Yields a function that slides the finger."""
    box, tools = card.bounding_box(), page.context.new_cdp_session(page)
    x, y = box["x"] + 10, box["y"] + 15

    def touch(type, *points):
        tools.send("Input.dispatchTouchEvent", {"type": type, "touchPoints": points})

    touch("touchStart", {"x": x, "y": y})
    yield lambda across, down: touch("touchMove", {"x": x + across, "y": y + down})
    touch("touchEnd")
    tools.detach()


def test_a_quick_second_tap_is_dropped_only_if_it_cannot_have_been_meant(server, page):
    def tap_at(key, *offsets):
        box = page.locator(f"[data-key={key}]").bounding_box()
        for count, offset in enumerate(offsets, 1):
            page.mouse.move(box["x"] + box["width"] + offset, box["y"] + 10)
            page.mouse.down(click_count=count)
            page.mouse.up(click_count=count)
        return page.evaluate("taps.splice(0)")

    page.goto(f"{server.url}/#passport")
    page.wait_for_selector("main")
    page.evaluate(BUTTONS)
    assert tap_at("count", -9, -9, -9) == ["count"] * 3
    assert tap_at("move", -9, -9, -9) == ["move"] * 2
    assert tap_at("move", -5, 5) == ["move", "beside"]
    assert tap_at("ask", -20, -20) == ["ask"]


@pytest.mark.parametrize("is_special", [True, False])
def test_holding_a_card_reads_it_and_does_not_play_it(sit, is_special):
    def wanted(view):
        return [card for card in playable(view) if (card in view.to_dict()["notes"]) == is_special]

    state = find("one-left", wanted)
    view = state.view(state.to_move)
    card = wanted(view)[0]
    table, page = sit(state)
    with finger_on(page, held(page, card)):
        expect(page.locator(".prompt")).to_contain_text(view.to_dict()["notes"].get(card, " of "))
    settle(page)
    assert hand(page) == table.view(view.seat)["hand"] == view.hand


def test_a_card_is_dragged_straight_up_to_another_row(sit):
    state = find("one-left", lambda view: len(view.hand) >= 16, players=2, within=300)
    table, page = sit(state, viewport={"width": 320, "height": 800})
    before, version = hand(page), table.get()["version"]
    front = page.locator(".tiered .held:not(.behind)").first
    name = front.locator("playing-card").get_attribute("data-name")
    rise = front.bounding_box()["y"] - page.locator(".held").first.bounding_box()["y"]
    with finger_on(page, front) as slide:
        for part in (0.3, 0.6, 1):
            slide(0, -rise * part)
    expect(page.locator(f".held.behind [data-name='{name}']")).to_be_visible()
    assert hand(page) != before
    assert table.get()["version"] == version
