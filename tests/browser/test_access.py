"""Everyone can use the page: axe-core's checks, and room for a crowded table."""

import pytest
from browser.playing import button
from browser.positions import find, offered
from browser.visiting import DESKTOP, PHONE
from playwright.sync_api import expect

import dozen

SCREENS = pytest.mark.parametrize(
    "screen",
    [{"viewport": PHONE, "color_scheme": "light"}, {"viewport": DESKTOP, "color_scheme": "dark"}],
    ids=["light phone", "dark desktop"],
)

OUT_OF_REACH = """() => [...document.querySelectorAll(".held, .plate, .zone, .actions button")]
  .filter((each) => {
    const box = each.getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2, box.y + Math.min(20, box.height / 2)];
    const hit = document.elementFromPoint(x, y);
    const inside = box.x >= 0 && box.right <= innerWidth && box.bottom <= innerHeight;
    return !inside || !each.contains(hit) || (each.matches(".held") && box.width < 23.9);
  })
  .map((each) => each.outerHTML.slice(0, 150))"""


@SCREENS
def test_axe_finds_nothing_serious_before_a_game(server, visitors, axe, screen):
    page = visitors.open(server.url, **screen)
    page.wait_for_selector(".tile")
    assert axe(page) == []
    button(page, "Play with friends: Stalin").click()
    page.get_by_text("House rules").click()
    page.get_by_label("Your name").fill("Ada")
    assert axe(page) == []
    button(page, "Get the link").click()
    page.wait_for_selector(".invitation")
    assert axe(page) == []


@SCREENS
def test_axe_finds_nothing_serious_at_a_table(sit, axe, screen):
    _, page = sit(find("random-rummy", lambda view: offered(view, "add"), players=2), **screen)
    assert axe(page) == []
    button(page, "Menu").click()
    assert axe(page) == []


def test_axe_finds_nothing_serious_in_the_rules_or_after_a_game(sit, axe):
    state = dozen.new("twelve", players=2, options={"max_moves": 4}, seed=1)
    while not state.is_over:
        state.play(state.legal_moves()[0])
    _, page = sit(state, 0, viewport=DESKTOP)
    expect(page.get_by_role("dialog", name="No winner")).to_be_visible()
    assert axe(page) == []
    page.get_by_role("link", name="Replay and review").click()
    page.wait_for_selector(".chart")
    assert axe(page) == []
    page.get_by_role("tab", name="Rules").click()
    page.wait_for_selector(".prose h2")
    assert axe(page) == []


@pytest.mark.parametrize("viewport", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_ten_seats_and_twenty_five_cards_fit(sit, viewport):
    state = dozen.new("stalin", players=10, options={"etiquette": True, "decks": 3}, seed=1)
    for move in ["pass"] * 10:
        state.play(move)
    for move in ["penalize 0"] * 20:
        state.play(move, seat=1)
    _, page = sit(state, viewport=viewport)
    expect(page.locator(".held")).to_have_count(25)
    expect(page.locator(".plate")).to_have_count(10)
    assert page.evaluate(OUT_OF_REACH) == []


def test_six_players_melds_fit_a_phone(sit):
    def has_many_melds(view):
        return sum(zone["layout"] == "meld" for zone in view.to_dict()["zones"]) >= 12

    _, page = sit(find("random-rummy", has_many_melds, players=6, within=150))
    assert page.evaluate(OUT_OF_REACH) == []
