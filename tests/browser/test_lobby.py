"""Choosing a game."""

from browser.playing import button, settle
from playwright.sync_api import expect

import dozen


def table_of(server, page):
    settle(page)
    return server.call("GET", f"tables/{page.url.rsplit('/', 1)[1]}")


def test_one_click_deals_a_quick_game_which_the_lobby_then_lists(server, page):
    page.goto(server.url)
    expect(page.locator(".tile h3")).to_have_text([game.title for game in dozen.games()])
    levels = page.get_by_role("group", name="Bot level")
    expect(levels.get_by_label("2")).to_be_checked()
    levels.get_by_label("1").check()
    button(page, "Play now: Twelve").click()
    table = table_of(server, page)
    assert [seat["bot"] for seat in table["seats"]] == [None, *["level:1"] * 3]
    assert table["options"]["rounds"] == dozen.game("twelve").quick["rounds"]
    expect(page.locator(".cue")).to_be_visible()
    page.goto(server.url)
    expect(page.locator(".mine a")).to_contain_text(["TwelveYour turn"])


def test_house_rules_follow_the_seats_and_each_other(server, page):
    page.goto(server.url)
    button(page, "House rules and seats: Rose Mau").click()
    page.get_by_label("How many decks").fill("1")
    page.get_by_role("combobox", name="Players").select_option("6")
    expect(page.get_by_label("How many decks")).to_have_value("2")
    page.get_by_label("Cards may be tried out of turn").uncheck()
    page.get_by_label("Only the dealer sees").check()
    page.locator("dialog").get_by_label("Full").check()
    button(page, "Deal").click()
    options = table_of(server, page)["options"]
    assert options == dozen.new("rose-mau", players=6, options={"blind": True}).options


def test_preferences_are_kept(server, page):
    page.goto(server.url)
    button(page, "Preferences").click()
    page.get_by_label("Dark").check()
    page.get_by_label("Four-colour deck").check()
    page.reload()
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    expect(page.locator("svg.diamonds").first).to_have_css("color", "rgb(28, 95, 196)")


def test_filters_narrow_the_games_say_where_to_start_and_set_the_table(server, page):
    catalogue = server.call("GET", "games")
    for game in catalogue["games"]:  # so that no new survey of lengths changes this test
        full = 15 if game["id"] in ("stalin", "rose-mau") else 40
        nine = {"quick": {"9": {"people": 19, "level:2": 12}}, "full": {"9": {"people": full}}}
        game["minutes"] = {"quick": 99, "full": 99, "by_players": nine}
    page.route("**/api/games", lambda route: route.fulfill(json=catalogue))
    page.goto(server.url)
    titles, advice = page.locator(".tile h3"), page.locator(".where-to-start")
    expect(advice).to_contain_text("Start with Twelve")
    expect(page.locator('[data-key="rose-mau"] .weight')).to_have_text("More to learn")
    page.get_by_label("How many?").select_option("2")
    expect(titles).to_have_count(11)
    expect(page.locator(".tile:has(.start-here) h3")).to_have_text("One Left")
    page.get_by_label("How many?").select_option("9")
    page.get_by_label("How long?").select_option("20")
    expect(titles).to_have_text(["Crazy Pairs", "Advanced Switch", "Stalin", "Rose Mau"])
    expect(page.locator(".facts").first).to_contain_text("about 12 min")
    page.get_by_role("group", name="Bot level").get_by_label("5").check()
    expect(page.locator(".facts").first).to_contain_text("about 19 min")
    page.get_by_label("Full").check()
    expect(titles).to_have_text(["Stalin", "Rose Mau"])
    expect(advice).to_have_text("2 games suit you. Set Length to Quick for 2 more.")
    page.reload()
    expect(titles).to_have_count(2)
    button(page, "Play now: Rose Mau").click()
    assert len(table_of(server, page)["seats"]) == 9
