"""On a slow or failing network a tap does what was meant, once, and typed text is kept."""

import pytest
from browser.network.sockets import post_moves
from browser.playing import button, hand, next_held, settle, tap
from browser.positions import find, playable, staged
from browser.visiting import DESKTOP
from playwright.sync_api import expect

import dozen


def pairs_in_order(view):
    """Two cards, of which the second can be played only after the first."""
    return [
        (first, second)
        for first, after in staged(view)
        for second in playable(after)
        if first in view.hand and second not in view.legal_moves and "done" in after.legal_moves
    ]


def hold_back(page, route):
    """The next such request waits, until the returned function lets it go."""
    waiting = []
    page.route(f"**/{route}", lambda request: waiting.append(request), times=1)
    return lambda: next_held(page, waiting).continue_()


def plain(view):
    return len(view.hand) == 2 and [card for card in playable(view) if card[0] in "456789"]


@pytest.mark.slow
def test_a_call_beats_a_catch_that_came_first(sit_far, visitors):
    state = find("one-left", plain)
    table, page = sit_far(state)
    rival = visitors.open(table.link(1 - state.to_move))
    settle(rival)
    let_go = hold_back(page, "shown")  # so that a slow machine has time too
    tap(page, plain(state.view(state.to_move))[0])
    button(rival, "Catch!").click()
    expect(rival.locator(".prompt")).to_contain_text("Your catch counts unless")
    page.locator(".urgent").click()
    expect(rival.locator(".prompt.refusal")).to_contain_text("Too late")
    assert len(table.view(state.to_move)["hand"]) == 1
    let_go()


@pytest.mark.slow
def test_a_staged_turn_outlasts_a_reload(sit_far):
    state = find("zodiac", pairs_in_order)
    view = state.view(state.to_move)
    first = pairs_in_order(view)[0][0]
    _, page = sit_far(state)
    tap(page, first)
    page.reload()
    expect(button(page, "Take back")).to_be_visible()
    assert hand(page) == view.after([first]).hand


@pytest.mark.slow
def test_play_now_makes_one_game_though_its_answer_is_lost(visitors, relay):
    page = visitors.open(relay.url)
    ids = set()
    page.on(
        "request",
        lambda sent: (
            sent.url.endswith("/api/tables") and ids.add(sent.post_data_json["request_id"])
        ),
    )
    relay.answers_to_lose += ["POST /api/tables "] * 2
    button(page, "Play now: Twelve").dblclick()
    settle(page)
    assert (len(ids), relay.answers_to_lose) == (1, [])


@pytest.mark.slow
def test_a_seat_is_taken_once_though_its_answer_is_lost_in_a_reload(server, visitors, relay):
    made = server.call("POST", "tables", game="twelve", name="Ada", seats=["human"] * 2)
    page = visitors.open(f"{relay.url}/t/{made['id']}")
    page.get_by_label("Your name").fill("Bo")
    relay.answers_to_lose += ["/join "] * 20
    button(page, "Take a seat").dblclick()
    expect(page.locator(".prompt")).to_contain_text("You are watching")
    address = page.url
    page.goto("about:blank")
    relay.answers_to_lose.clear()
    page.goto(address)
    expect(page.locator(".held")).to_have_count(5)


@pytest.mark.slow
def test_undo_takes_back_one_turn_however_often_it_is_sent(server, visitors, relay):
    table = server.table("twelve", ["human", "smart"])
    page = visitors.open(relay.link(table))
    hands = []
    for _ in range(2):
        expect(page.locator(".cue")).to_be_visible()
        while (view := table.view())["to_move"] != 0:
            pass
        hands.append(view["hand"])
        table.play(0, view["moves"][0])
    expect(button(page, "Undo your last turn")).to_be_enabled()
    page.reload()
    relay.answers_to_lose += ["/take-back "] * 2
    with page.expect_response("**/take-back"):
        button(page, "Undo your last turn").dblclick()
    assert table.view()["hand"] == hands[1] != hands[0]


@pytest.mark.slow
def test_chat_typed_behind_a_line_in_flight_is_kept(sit_far, relay):
    table, page = sit_far(dozen.new("twelve", players=2, seed=1), viewport=DESKTOP)
    page.get_by_role("tab", name="Chat").click()
    field = page.get_by_label("Say something")
    relay.answers_to_lose.append("/chat ")
    relay.delay = 0.6
    field.press_sequentially("One\nTwo\nThr")
    expect(page.locator(".chat-lines bdi", has_text="Two")).to_be_visible()
    expect(field).to_have_value("Thr")
    assert [line["text"] for line in table.get()["chat"]] == ["One", "Two"]

    relay.delay = 0
    expect(page.get_by_text("Sending:")).to_have_count(0)
    page.route(
        "**/chat", lambda route: route.fulfill(status=429, json={"detail": "Slow."}), times=1
    )
    field.press_sequentially("ee\n")
    expect(page.locator(".toast")).to_have_text("Not sent. Slow.")
    page.reload()
    page.get_by_role("tab", name="Chat").click()
    expect(field).to_have_value("Three")


@pytest.mark.slow
def test_a_free_rule_outlasts_a_failed_send(sit_far):
    _, page = sit_far(dozen.new("rose-mau", players=2, options={"etiquette": True}, seed=1))
    post_moves(page)
    page.route("**/moves", lambda route: route.fulfill(status=500, json={"detail": "No."}), times=1)
    for step in ("Compose…", "A rule in my own words"):
        button(page, step).click()
    page.get_by_label("Your words").fill("Knock on a seven")
    button(page, "Write it").click()
    expect(page.locator(".prompt.refusal")).to_have_text("No.")
    for step in ("Compose…", "A rule in my own words"):
        button(page, step).click()
    expect(page.get_by_label("Your words")).to_have_value("Knock on a seven")


@pytest.mark.slow
def test_a_failed_hint_says_so(sit_far):
    _, page = sit_far(find("one-left", playable))
    refuse = lambda route: route.fulfill(status=429, json={"detail": "Too many."})  # noqa: E731
    page.route("**/hint?*", refuse, times=1)
    button(page, "Hint").click()
    expect(page.locator(".prompt")).to_have_text("No hint this time. Too many.")
