"""People at one table, each in a browser of their own."""

import random

import pytest
from browser.hosting import Server
from browser.languages.reading import said, switch
from browser.playing import button, hand, settle, tap_next, totals
from browser.positions import find
from browser.visiting import DESKTOP, OUTAGE
from playwright.sync_api import expect

MARKUP = "<script>x=1</script>"


def take_turns(server, path, pages, rng, turns=None):
    """Tap on the page of whoever is to move. Returns whether the game is over."""
    while turns is None or (turns := turns - 1) >= 0:
        table = server.call("GET", path)
        if table["status"] == "over":
            return True
        page = pages[table["view"]["to_move"]]
        assert tap_next(page, rng) == "tapped"
        settle(page)
    return False


def what_shows(page):
    settle(page)
    return hand(page), page.inner_text(".prompt"), page.title()


@pytest.mark.slow
def test_two_browsers_in_two_languages_play_across_a_refresh_and_a_restart(visitors, tmp_path):
    rng = random.Random(1)
    with Server(tmp_path) as server:
        ada = visitors.open(server.url, viewport=DESKTOP)
        button(ada, "Play with friends: Twelve").click()
        ada.get_by_label("Your name").fill("Ada")
        ada.get_by_role("combobox", name="Players").select_option("2")
        ada.get_by_text("House rules").click()
        ada.get_by_label("How many rounds").fill("1")
        button(ada, "Get the link").click()
        expect(ada.get_by_text("Waiting for 1 more player")).to_be_visible()
        assert "token" not in ada.url

        bo = visitors.open(ada.url)
        bo.get_by_label("Your name").fill("Bo")
        switch(bo, "es")
        switch(ada, "de")
        button(bo, said("es", "Take a seat")).click()
        languages = {ada: "de", bo: "es"}
        expect(bo.locator(".held")).to_have_count(5)
        path, pages = f"tables/{ada.url.rsplit('/', 1)[1]}", [ada, bo]
        assert not take_turns(server, path, pages, rng, turns=3)

        mover = pages[server.call("GET", path)["view"]["to_move"]]
        expect(mover.locator(".cue")).to_be_visible()
        before = what_shows(mover)
        assert before[2].startswith(f"● {said(languages[mover], 'Your turn')}")
        mover.reload()
        assert what_shows(mover) == before

        server.kill()
        lost = {page: said(languages[page], "Connection lost. Trying again…") for page in pages}
        for page in pages:
            expect(page.locator(".prompt")).to_contain_text(lost[page])
        server.start()
        for page in pages:
            expect(page.locator(".prompt")).not_to_contain_text(lost[page])
        assert what_shows(mover) == before

        assert take_turns(server, path, pages, rng)
        scores = server.call("GET", path)["view"]["scores"]
        for page in pages:
            assert totals(page) == scores
        goals = [
            server.call("GET", f"{path}?lang={it}")["view"]["goal"] for it in ("de", "es", "en")
        ]
        assert len(set(goals)) == 3
        assert [page.text_content(".bar .title p") for page in pages] == goals[:2]

        for page in pages:
            page.locator("dialog .primary").click()
            page.wait_for_url(lambda url: not url.endswith(path[7:]))
        for page in pages:
            expect(page.locator(".held")).to_have_count(5)
        assert ada.url == bo.url
        visitors.leave()
    visitors.forgive(*OUTAGE)


def test_markup_in_a_name_or_a_chat_line_stays_text(server, visitors):
    line = "<img src=x onerror=x=1> {0} <b>hi</b>"
    table = server.table("one-left", ["human", "human"], names=[MARKUP, "{0}"])
    writer, reader = (visitors.open(table.link(seat), viewport=DESKTOP) for seat in (0, 1))
    writer.get_by_role("tab", name="Chat").click()
    writer.get_by_label("Say something").press_sequentially(line)
    button(writer, "Send").click()

    expect(reader.locator(".tabs .marked")).to_have_text("Chat")
    reader.get_by_role("tab", name="Chat").click()
    expect(reader.locator(".chat-lines p")).to_have_text(MARKUP + line)
    expect(reader.locator(".across .who b")).to_have_text(MARKUP)
    expect(reader.locator(".prompt")).to_contain_text(f"{MARKUP} is to play")
    expect(writer.locator(".news")).to_contain_text("deal, by {0}")
    assert reader.locator("#app :is(script, img[src=x])").count() == 0
    reader.goto(server.url)
    expect(reader.locator(".mine a")).to_contain_text(f"with {MARKUP}")


def test_a_spectator_sees_no_hand_and_has_no_move(server, visitors):
    table = server.table("one-left", ["human", "human"])
    page = visitors.open(table.url)
    expect(page.locator(".prompt")).to_contain_text("You are watching")
    assert page.locator(".play playing-card[data-name]").count() == 1
    assert page.locator(".controls button").all_inner_texts() in ([], ["That's me"])


def test_the_host_starts_with_bots_sets_a_timer_and_hands_over_a_seat(server, visitors):
    made = server.call("POST", "tables", game="twelve", seats=["human"] * 3, pace="instant")
    server.call("POST", f"tables/{made['id']}/join", name="Bo")
    page = visitors.open(f"{server.url}/t/{made['id']}#token={made['token']}")
    expect(button(page, "Share on this network")).to_be_visible()
    page.get_by_label("Turn timer").select_option("300")
    page.get_by_role("button", name="Start now").click()
    expect(page.locator(".who small")).to_contain_text(["Away"])
    button(page, "Let a bot play for Bo").click()
    expect(page.locator(".near .clock")).to_be_visible()
    expect(page.locator(".who small")).to_contain_text(["Bot playing"])


@pytest.mark.slow
def test_a_player_whose_time_runs_out_is_told(sit):
    table, page = sit(find("one-left", lambda view: True))
    table.post("settings", table.get()["host"], timer=5)
    expect(page.locator(".prompt")).to_contain_text("Time ran out")


def test_a_seat_link_opens_the_same_hand_elsewhere(sit, visitors):
    _, page = sit(find("one-left", lambda view: True))
    button(page, "Menu").click()
    button(page, "Play on another device").click()
    other = visitors.open(page.get_by_label("Your seat's link", exact=True).input_value())
    assert what_shows(other) == what_shows(page)


def test_a_link_to_no_table_says_so(server, page):
    page.goto(f"{server.url}/t/nowhere")
    expect(page.get_by_role("alert")).to_contain_text("table")
    page.get_by_role("link", name="See the games").click()
    expect(page.locator(".tile")).to_have_count(12)
