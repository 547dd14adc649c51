"""However crowded the table and small the screen, a player can see and tap what they need."""

import pytest
from browser.crowding import LONG_NAMES, SCREENS, crowded, faults
from browser.languages.reading import HARD_TO_FIT, SMALL_PHONE, prefer, spills
from browser.playing import button, settle, tap
from browser.positions import find, offered
from playwright.sync_api import expect

import dozen

SMALLEST = {"width": 320, "height": 568}
OTHER_SCREENS = [(360, 640), (667, 331), (844, 390), (768, 1024), (1024, 600), (1920, 1080)]
TABLES = [
    pytest.param(game.id, players, id=f"{game.id}-{players}", marks=pytest.mark.slow)
    for game in dozen.games()
    for players in sorted({game.default_players, game.players[-1]})
]


@pytest.fixture
def check(server, page):
    """Open the mover's page with a turn timer running, and look at it on each screen."""

    def on_screens(state, screens=SCREENS, languages=()):
        table = server.table_at(state, LONG_NAMES)
        table.post("settings", timer=300)
        page.goto(table.link(state.to_move))
        settle(page)
        view = table.view(state.to_move)
        expect(page.get_by_role("timer")).to_have_count(0 if view["race"] else 1)
        for width, height in screens:
            page.set_viewport_size({"width": width, "height": height})
            assert faults(page, view) == [], (width, height)
        for language in languages:
            prefer(page, server, language)
            page.set_viewport_size(SMALL_PHONE)
            page.goto(table.link(state.to_move))
            settle(page)
            assert faults(page, view) + spills(page) == [], language
        if languages:
            prefer(page, server, "en")
        return page

    return on_screens


def melds(view):
    return [zone for zone in view.to_dict()["zones"] if zone["layout"] == "meld"]


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_every_game_fits_at_its_most_crowded(check, game, players):
    is_usual = players == dozen.game(game).default_players
    for state in crowded(game, players):
        check(state, languages=HARD_TO_FIT if is_usual else ())


def test_ten_seats_and_twenty_five_cards_fit(check):
    state = dozen.new("stalin", players=10, options={"etiquette": True, "decks": 3}, seed=1)
    for move in ["pass"] * 10:
        state.play(move)
    for move in ["penalize 0"] * 20:
        state.play(move, seat=1)
    page = check(state, SCREENS + OTHER_SCREENS)
    expect(page.locator(".held")).to_have_count(25)
    expect(page.locator(".plate")).to_have_count(10)


@pytest.mark.slow
def test_four_piles_and_nine_seats_fit(check):
    state = dozen.new("rose-mau", players=9, seed=0)
    for move in ("strike none", "rule red split"):
        state.play(move)
    bot = dozen.bot("smart", seed=1)
    while not offered(view := state.view(state.to_move), f"{view.hand[0]} on 3"):
        state.play(bot.choose(view))
    check(state)


@pytest.mark.slow
def test_keeping_four_from_a_long_pile_fits(check):
    def is_half_done(view):
        return len(offered(view, "keep")) > 8 and view.hand

    check(find("damn", is_half_done, players=4, within=150))


@pytest.mark.slow
def test_melds_with_no_room_are_one_tap_away(check):
    state = find("random-rummy", lambda view: len(melds(view)) >= 12, players=6, within=150)
    page = check(state, SCREENS + OTHER_SCREENS + [(320, 480)])
    page.locator(".more-melds").click()
    shown = page.locator("dialog .meld:visible")
    expect(shown).to_have_count(len(melds(state.view(0))))


def test_buttons_never_take_the_felts_room(sit):
    def has_many_plays(view):
        return sum("7" in choice["cards"] for choice in view.to_dict()["choices"]) > 12

    state = find("twelve-days", has_many_plays)
    view = state.view(state.to_move).to_dict()
    plays = {choice["move"] for choice in view["choices"] if "7" in choice["cards"]}
    _, page = sit(state, viewport=SMALLEST)
    before = page.locator(".rim").bounding_box()
    tap(page, "7")
    assert page.locator(".rim").bounding_box() == before
    assert faults(page, view) == []
    button(page, "More…").click()
    listed = page.locator("dialog [data-move]:visible")
    assert set(listed.evaluate_all("all => all.map((each) => each.dataset.move)")) == plays
    listed.last.click()
    expect(page.locator(".news")).to_contain_text("You played")


@pytest.mark.slow
def test_acting_out_the_deal_does_not_tighten_the_felt(server, page):
    table = server.table("random-rummy", ["human"] + ["smart"] * 3)
    table.set_pace("fast")
    page.goto(table.link())
    expect(page.locator(".cue")).to_be_visible()
    assert "ring" in page.locator(".felt").get_attribute("data-fit")
