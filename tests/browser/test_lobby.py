"""Choosing a game."""

import pytest
from browser.hosting import Server
from browser.playing import button, open_setup, settle
from playwright.sync_api import expect

import dozen


def table_of(server, page):
    settle(page)
    return server.call("GET", f"tables/{page.url.rsplit('/', 1)[1]}")


def test_one_click_deals_a_quick_game_which_the_lobby_then_lists(server, page):
    page.goto(server.url)
    expect(page.locator(".tile h3")).to_have_text([game.title for game in dozen.games()])
    page.get_by_text("Players, time, level").click()
    levels = page.get_by_role("group", name="Bot level")
    expect(levels.get_by_label("2")).to_be_checked()
    levels.get_by_label("1").check()
    button(page, "Play now: Twelve").click()
    table = table_of(server, page)
    assert [seat["bot"] for seat in table["seats"]] == [None, *["level:1"] * 3]
    assert table["options"]["rounds"] == dozen.game("twelve").quick["rounds"]
    expect(page.locator(".cue")).to_be_visible()
    page.goto(server.url)
    expect(page.locator(".lead a")).to_contain_text("Your turnTwelve")
    assert_a_game_is_one_tap_away(page)
    page.get_by_text("Carry on").click()
    assert table_of(server, page)["id"] == table["id"]


def assert_a_game_is_one_tap_away(page):
    page.set_viewport_size({"width": 375, "height": 600})
    first = page.get_by_role("button", name="Play now").first
    page.evaluate("scrollTo(0, 0)")
    expect(first).to_be_in_viewport(ratio=1)
    controls = page.locator(":is(a, button, input, select, summary):visible")
    assert controls.all_inner_texts().index("Play now") <= 4


def test_the_lobby_opens_on_a_lesson_and_after_a_game_on_todays_deal(server, page):
    page.goto(server.url)
    expect(page.locator(".lead a")).to_have_attribute("href", "#learn=twelve")
    assert_a_game_is_one_tap_away(page)
    played = '{"a": {"game": "twelve", "won": false}}'
    page.evaluate("it => localStorage['dozen.1.passport'] = it", played)
    page.reload()
    expect(page.locator(".lead")).to_contain_text("Today's deal")
    assert_a_game_is_one_tap_away(page)
    with page.expect_response("**/api/daily") as dealt:
        button(page, "Play now").click()
    assert dealt.value.ok
    settle(page)


@pytest.mark.slow
def test_an_invitation_goes_to_the_share_sheet_with_the_hosts_family_names(visitors, tmp_path):
    with Server(tmp_path) as server:
        server.call("POST", "public-url", url="https://cards.example")
        made = server.call("POST", "tables", game="damn", seats=["human"] * 2, name="Ada")
        host = visitors.open(f"{server.url}/t/{made['id']}#token={made['token']}")
        host.evaluate("() => { navigator.share = async (data) => { window.sent = data; }; }")
        button(host, "Preferences").click()
        host.get_by_label("Family names").check()
        button(host, "Close").click()
        link = f"https://cards.example/t/{made['id']}#family"
        expect(host.get_by_label("Invitation link", exact=True)).to_have_value(link)
        button(host, "Send the invitation").click()
        assert host.evaluate("window.sent.url") == link
        guest = visitors.open(link.replace("https://cards.example", server.url))
        expect(guest.locator("h1")).to_have_text("Drat")
        visitors.leave()


def test_house_rules_follow_the_seats_and_each_other(server, page):
    page.goto(server.url)
    open_setup(page, "Rose Mau")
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
    titles, advice = page.locator(".tile h3"), page.locator(".suited")
    expect(page.locator(".lead h2")).to_have_text("Twelve")
    page.get_by_text("Players, time, level").click()
    page.get_by_label("How many?").select_option("2")
    expect(titles).to_have_count(11)
    expect(page.locator(".lead h2")).to_have_text("One Left")
    page.get_by_label("How many?").select_option("9")
    page.get_by_label("How long?").select_option("20")
    expect(titles).to_have_text(["Crazy Pairs", "Advanced Switch", "Stalin", "Rose Mau"])
    expect(page.locator(".facts").first).to_contain_text("12 min")
    page.get_by_role("group", name="Bot level").get_by_label("5").check()
    expect(page.locator(".facts").first).to_contain_text("19 min")
    page.get_by_label("Full").check()
    expect(titles).to_have_text(["Stalin", "Rose Mau"])
    expect(advice).to_have_text("2 games suit you. Set Length to Quick for 2 more.")
    page.reload()
    expect(titles).to_have_count(2)
    expect(page.get_by_label("How many?")).to_be_visible()
    button(page, "Rules: Rose Mau").click()
    expect(page.locator(".weight")).to_have_text("More to learn.")
    button(page.locator("dialog"), "Play now: Rose Mau").click()
    assert len(table_of(server, page)["seats"]) == 9
