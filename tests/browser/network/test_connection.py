"""The page finds its way back to a table, whatever became of its connection."""

import random

import pytest
from browser.network.sockets import post_moves
from browser.playing import button, hand, play_to_end, settle, tap, tap_next
from browser.positions import before_a_rounds_end, find, playable, staged
from playwright.sync_api import expect

import dozen

WAKE = "document.dispatchEvent(new Event('visibilitychange'))"
COUNT_LOCKS = """() => {
  window.locks = 0;
  navigator.wakeLock.request = async () =>
    (locks++, Object.assign(new EventTarget(), { release: () => locks-- }));
}"""
SHOW_TAB = """(shown) => {
  Object.defineProperty(document, "hidden", { value: !shown, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def finish_turn(table, seat):
    while (view := table.view(seat))["to_move"] == seat:
        table.play(seat, view["moves"][0])


def lone_starts(view):
    return [move for move, after in staged(view) if after.legal_moves == ["done"]]


@pytest.mark.parametrize("wakes", [True, pytest.param(False, marks=pytest.mark.slow)])
def test_a_socket_that_dies_in_silence_is_replaced(sit_far, relay, wakes):
    state = dozen.new("twelve", players=2, seed=1)
    table, page = sit_far(state, 1 - state.to_move)
    relay.go_silent()
    finish_turn(table, state.to_move)
    table.post("chat", state.to_move, text="Are you there?")
    with page.expect_websocket():
        if wakes:
            page.evaluate(WAKE)
    expect(page.locator(".cue")).to_have_text("Your turn")
    expect(page.locator(".bar .marked")).to_have_count(1)


@pytest.mark.parametrize("way_back", ["socket", pytest.param("poll", marks=pytest.mark.slow)])
def test_a_round_that_ends_during_a_reconnection_still_gets_its_summary(sit_far, relay, way_back):
    state, move = before_a_rounds_end("twelve")
    table, page = sit_far(state, 1 - state.to_move)
    if way_back == "socket":
        page.route("**/updates?*", lambda route: route.abort())
    else:
        relay.passes_websockets = False
    relay.go_silent()
    table.play(state.to_move, move)
    page.evaluate(WAKE)
    expect(page.get_by_role("dialog", name="Round 1")).to_contain_text("captured")


@pytest.mark.slow
def test_a_move_made_on_a_dead_connection_arrives_once_and_is_shown(sit_far, relay):
    state = find("zodiac", lone_starts)
    table, page = sit_far(state)
    version = table.get()["version"]
    relay.go_silent()
    tap(page, lone_starts(state.view(state.to_move))[0])
    assert table.get()["version"] == version + 1
    assert hand(page) == table.view(state.to_move)["hand"]


@pytest.mark.slow
def test_without_websockets_a_whole_game_is_played_by_polling(server, visitors, relay):
    relay.passes_websockets = False
    table = server.table("twelve", ["human", "smart"], rounds=1)
    page = visitors.open(relay.link(table))
    settle(page)
    assert table.get()["seats"][0]["online"]
    before = hand(page)
    while table.get()["version"] == 1:
        tap_next(page, random.Random(1))
        settle(page)
    button(page, "Undo your last turn").click()
    expect(button(page, "Undo your last turn")).to_be_disabled()
    assert hand(page) == before
    play_to_end(page)


@pytest.mark.slow
def test_a_page_that_polls_drops_a_deleted_games_chat(server, visitors, relay):
    relay.passes_websockets = False
    table = server.table("twelve", ["human", "smart"])
    table.post("chat", 0, text="Regretted")
    following = table.post("abandon", 0)["id"]
    table.post("chat", 0, text="Meant")
    page = visitors.open(f"{relay.url}/t/{following}#token={table.tokens[0]}")
    expect(page.get_by_text("Regretted")).to_be_visible()
    table.post("delete", 0)
    expect(page.get_by_text("Regretted")).to_have_count(0)
    expect(page.get_by_text("Meant")).to_be_visible()


@pytest.mark.slow
def test_the_waiting_room_says_when_the_connection_is_down(server, visitors, relay):
    made = server.call("POST", "tables", game="twelve", seats=["human"] * 3)
    page = visitors.open(f"{relay.url}/t/{made['id']}#token={made['token']}")
    expect(page.get_by_text("Waiting for 2 more players")).to_be_visible()
    relay.is_down = True
    relay.drop()
    expect(page.get_by_text("Connection lost")).to_be_visible()
    server.call("POST", f"tables/{made['id']}/join")
    relay.is_down = False
    expect(page.get_by_text("Waiting for 1 more player")).to_be_visible()
    expect(page.get_by_text("Connection lost")).to_have_count(0)


def test_a_move_whose_socket_is_lost_is_posted_and_made_once(sit_far, relay):
    state = find("zodiac", lone_starts)
    table, page = sit_far(state)
    version, relay.loses_socket_answer = table.get()["version"], True
    with page.expect_response("**/moves") as repeat:
        tap(page, lone_starts(state.view(state.to_move))[0])
    assert not relay.loses_socket_answer
    assert repeat.value.json()["version"] == table.get()["version"] == version + 1


@pytest.mark.slow
def test_a_busy_server_is_asked_again(sit_far):
    state = find("zodiac", lone_starts)
    table, page = sit_far(state)
    post_moves(page)
    page.route("**/moves", lambda route: route.fulfill(status=503, json={}), times=2)
    tap(page, lone_starts(state.view(state.to_move))[0])
    assert table.view()["to_move"] != state.to_move


@pytest.mark.slow
def test_only_its_person_takes_a_seat_back_from_a_bot(sit_far):
    state = find("one-left", playable)
    away = 1 - state.to_move
    table, page = sit_far(state, away)
    table.post("stand-in", away, seat=away)
    with page.expect_websocket():
        page.evaluate(WAKE)
    page.reload()
    settle(page)
    assert table.get()["seats"][away]["stand_in"]
    button(page, "Take your seat back").click()
    expect(button(page, "Take your seat back")).to_have_count(0)
    assert not table.get()["seats"][away]["stand_in"]


@pytest.mark.slow
def test_chat_is_marked_until_it_is_read_though_the_page_is_reloaded(sit_far):
    table, page = sit_far(dozen.new("twelve", players=2, seed=1), 0)
    table.post("chat", 1, text="Hello")
    page.reload()
    expect(page.locator(".bar .marked")).to_have_count(1)
    button(page, "Chat").click()
    expect(page.locator(".chat-lines p")).to_have_count(1)
    page.reload()
    settle(page)
    table.play(0, table.view()["moves"][0])  # whose news comes behind the chat
    expect(page.locator(".news")).to_contain_text("You played")
    expect(page.locator(".bar .marked")).to_have_count(0)


@pytest.mark.slow
def test_the_screen_stays_on_while_a_game_is_in_view(sit_far):
    table, page = sit_far(dozen.new("twelve", players=2, options={"rounds": 1}, seed=1), 0)
    page.evaluate(SHOW_TAB, False)
    page.evaluate(COUNT_LOCKS)
    page.evaluate(SHOW_TAB, True)
    page.wait_for_function("() => locks === 1")
    for seat in (0, 1):
        table.post("stand-in", seat, seat=seat)
    page.wait_for_function("() => locks === 0")
    assert table.get()["status"] == "over"
