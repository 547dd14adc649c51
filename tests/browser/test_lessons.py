"""Lessons in the page: taking one, being offered one, and the notes at first sight."""

import json

import pytest
from browser.crowding import faults
from browser.learning import take_lesson, waiting
from browser.playing import button, hand, held, settle, tap, zone
from browser.positions import find, playable
from browser.visiting import prefer
from playwright.sync_api import expect
from rulebook.stacking import deal

import dozen
from dozen.catalogue import BUILT_IN
from dozen.rulebook.lessons.attempt import Attempt
from dozen.rulebook.lessons.shelf import lesson_of

SMALL = {"width": 320, "height": 568}
CLIPPED = "(words) => words.scrollHeight > words.clientHeight + 1"


def lesson_for(game):
    return lesson_of(dozen.game(game))


@pytest.mark.parametrize(
    "game",
    [pytest.param(g.id, marks=[] if g.id == "one-left" else pytest.mark.slow) for g in BUILT_IN],
)
def test_a_lesson_is_won_on_a_small_phone_by_tapping_what_is_lit(server, visitors, game):
    page, lesson = visitors.open(f"{server.url}/#learn={game}", SMALL), lesson_for(game)

    def look(number):
        assert faults(page, Attempt(lesson, number).view.to_dict()) == [], number
        assert not page.locator(".prompt").evaluate(CLIPPED), number

    assert take_lesson(page, lesson, look=look) == set(range(len(lesson.steps) - 1))
    expect(page.locator("dialog.won")).to_contain_text(lesson.steps[-1].say[-30:])
    button(page, "Play now").last.click()
    page.wait_for_selector(".play:not(.tutored)")
    expect(page.locator(".lesson-offer")).to_have_count(0)


@pytest.mark.slow
def test_a_wrong_tap_gets_its_reason_and_a_reload_or_a_step_back_loses_nothing(
    server, visitors, axe
):
    page = visitors.open(server.url)
    button(page, "Rules: Zodiac").click()
    page.get_by_role("link", name="Learn by playing: Zodiac").click()
    take_lesson(page, lesson_for("zodiac"), until=1)
    assert axe(page) == []
    dealt = hand(page)
    tap(page, "JS")
    expect(page.locator(".prompt.refusal")).to_contain_text("heart")
    tap(page, "QH")
    expect(page.locator(".prompt.refusal")).to_contain_text("leads somewhere")
    visitors.forgive("422")
    assert hand(page) == dealt
    tap(page, "5H")
    expect(page.locator(".prompt")).to_contain_text("3/10")
    page.reload()
    assert waiting(page) == "2"
    button(page, "Previous step").click()
    expect(held(page, "5H")).to_be_visible()
    page.get_by_role("link", name="Skip").click()
    expect(page.locator(".tiles")).to_be_visible()


@pytest.mark.slow
def test_the_first_table_of_a_game_offers_its_lesson_and_the_second_does_not(server, visitors):
    first, second = (server.table("twelve", ["human", "smart"]) for _ in range(2))
    page = visitors.open(first.link(), SMALL)
    settle(page)
    dealt = hand(page)
    assert faults(page, first.view()) == []
    assert page.locator(".bar h1").evaluate("it => it.scrollWidth <= it.clientWidth")
    page.get_by_role("link", name="Learn it").click()
    assert waiting(page) == "0"
    page.get_by_role("link", name="Skip").click()
    expect(page.locator(".lesson-offer")).to_be_visible()
    assert hand(page) == dealt
    page.goto(second.link())
    settle(page)
    expect(page.locator(".lesson-offer")).to_have_count(0)


@pytest.mark.slow
def test_a_learner_in_the_waiting_room_keeps_the_seat_and_is_back_for_the_deal(server, visitors):
    made = server.call("POST", "tables", game="one-left", seats=["human", "human"], name="Ada")
    page = visitors.open(f"{server.url}/t/{made['id']}#token={made['token']}")
    with page.expect_websocket():
        page.get_by_role("link", name="Learn while you wait").click()
    take_lesson(page, lesson_for("one-left"), until=2)
    assert server.call("GET", f"tables/{made['id']}")["seats"][0]["online"]
    server.call("POST", f"tables/{made['id']}/join", name="Bo")
    page.wait_for_selector(".play:not(.tutored) .held")
    view = server.call("GET", f"tables/{made['id']}", made["token"])["view"]
    assert hand(page) == view["hand"]


def test_a_special_card_is_explained_the_first_time_only(server, visitors, axe):
    table = server.table_at(deal("crazy-pairs", "JH 5H", "6H JS", "JD", then="9H"))
    page = visitors.open(viewport=SMALL)
    prefer(page, server, sound=False)
    with page.expect_response("**/sights"):
        page.goto(table.link(1))
    settle(page)
    table.play(0, "JH", "done")
    expect(page.locator(".first-sight")).to_have_text(
        "You lost a turn. Each jack in a turn skips one player."
    )
    expect(page.locator(".prompt-line > [data-name=JH]")).to_be_visible()
    assert faults(page, table.view(1)) == []
    assert axe(page) == []
    with page.expect_response("**/sights"):
        page.reload()
    settle(page)
    table.play(2, "JD", "done")
    expect(zone(page, "pile").locator("[data-name=JD]")).to_be_visible()
    expect(page.locator(".prompt")).to_contain_text("Play")
    expect(page.locator(".first-sight")).to_have_count(0)


@pytest.mark.slow
def test_alone_with_bots_play_waits_for_a_note(server, visitors):
    state = deal(
        "crazy-pairs",
        "AH AD JD 5S 2S 3H 2H 5H",
        "6H 2C 3C 5C 6C 7C 9C 10C",
        "7H 2D 3S 6S 7S 9S 10S KC",
        then="9H",
    )
    server.next_deal.write_text(json.dumps(state.record().to_dict()["shuffles"]))
    table = server.table("crazy-pairs", ["human", "smart", "smart"])
    table.set_pace("normal")
    page = visitors.open()
    prefer(page, server, sound=False)
    with page.expect_response("**/sights"):
        page.goto(table.link())
    settle(page)
    tap(page, "AH")
    tap(page, "AD")
    with page.expect_request("**/shown") as held_up:
        held(page, "JD").click(position={"x": 10, "y": 15})
    assert held_up.value.post_data_json["reading"] is True
    expect(page.locator(".first-sight")).to_contain_text("changes the direction")
    button(page, "Got it").click()
    expect(page.locator(".first-sight")).to_contain_text("skips one player")
    top = zone(page, "pile").locator("playing-card").last
    expect(top).to_have_attribute("data-name", "JD")
    with page.expect_request(lambda sent: '"reading":false' in (sent.post_data or "")):
        button(page, "Got it").click(delay=400)
    expect(top).not_to_have_attribute("data-name", "JD")


@pytest.mark.slow
def test_the_time_to_call_waits_for_a_note_among_people_too(server, visitors):
    state = find("one-left", last_but_one_is_special)
    table, page = server.table_at(state), visitors.open()
    prefer(page, server, sound=False)
    with page.expect_response("**/sights"):
        page.goto(table.link(state.to_move))
    settle(page)
    reports = []
    page.on("request", lambda sent: sent.url.endswith("/shown") and reports.append(sent))
    with page.expect_response("**/shown"):
        tap(page, last_but_one_is_special(state.view(state.to_move))[0])
    expect(page.locator(".first-sight")).to_be_visible()
    expect(page.locator(".urgent")).to_be_visible()
    assert {sent.post_data_json["reading"] for sent in reports} == {True}
    with page.expect_request(lambda sent: '"reading":false' in (sent.post_data or "")):
        button(page, "Got it").click()


def last_but_one_is_special(view):
    return len(view.hand) == 2 and [card for card in playable(view) if card[0] == "2"]


@pytest.mark.slow
def test_a_race_is_reported_once_it_is_on_the_screen(server, visitors):
    state = find("stalin", lambda view: view.to_dict()["race"], within=300)
    table, page = server.table_at(state), visitors.open()
    with page.expect_request("**/shown") as report:
        page.goto(table.link(state.to_move))
    assert report.value.post_data_json == {"version": table.get()["version"], "reading": False}


@pytest.mark.slow
def test_the_call_is_offered_only_when_it_could_be_owed(server, visitors):
    page = visitors.open(f"{server.url}/#learn=one-left&step=2")
    waiting(page)
    expect(page.locator(".arm")).to_have_count(0)
    page.goto(f"{server.url}/#learn=one-left&step=10")
    expect(page.locator(".arm")).to_have_text("One left!")
