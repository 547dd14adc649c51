"""Two people finish games on the worst of networks, and press everything twice."""

import random

import pytest
from browser.network.sockets import on_moves
from browser.playing import NEXT_TAP, TAPS, button, hand, totals
from playwright.sync_api import expect

LAG = 0.6
# Short games: the first has turns of one move, and the second staged turns and calls.
GAMES = {"Twelve": ("rounds", "1"), "Crazy Pairs": ("target", "1")}


def twice(locator):
    locator.dblclick(delay=30)


def say(page, text):
    twice(button(page, "Chat"))
    page.get_by_label("Say something").fill(text)
    twice(button(page, "Send"))
    twice(button(page, "Close the panel"))


@pytest.mark.slow
@pytest.mark.parametrize("title", GAMES)
def test_nothing_acts_twice_and_nothing_is_lost(server, visitors, relay, title):
    rng, batches = random.Random(3), {}

    def note(sent):
        batches[sent["request_id"]] = sent["moves"]

    def lose_answers():
        relay.loses_socket_answer = True
        relay.answers_to_lose.extend(["/moves ", "/chat "])

    ada = visitors.open(relay.url)
    on_moves(ada, note)
    twice(button(ada, f"Play with friends: {title}"))
    ada.get_by_label("Your name").fill("Ada")
    ada.get_by_role("combobox", name="Players").select_option("2")
    twice(ada.locator("dialog").get_by_text("House rules"))
    ada.locator(f"dialog input[name={GAMES[title][0]}]").fill(GAMES[title][1])
    relay.answers_to_lose.append("POST /api/tables ")
    twice(button(ada, "Get the link"))
    expect(ada.get_by_text("Waiting for 1 more player")).to_be_visible()
    path = f"tables/{ada.url.rsplit('/', 1)[1]}"

    bo = visitors.open(None)
    on_moves(bo, note)
    bo.goto(ada.url)
    bo.get_by_label("Your name").fill("Bo")
    relay.delay = LAG
    relay.answers_to_lose.append("/join ")
    twice(button(bo, "Take a seat"))
    pages, said = [ada, bo], []
    for page in pages:
        expect(page.locator(".held").first).to_be_visible()

    mishaps = {
        2: relay.drop,
        4: lose_answers,
        7: relay.go_silent,
    }
    taps = 0
    while (table := server.call("GET", path))["status"] != "over":
        page = pages[table["view"]["to_move"]]
        spot = page.evaluate(NEXT_TAP, [TAPS, rng.random(), 2000])
        if isinstance(spot, str):
            continue
        taps += 1
        if mishap := mishaps.get(taps):
            said.append(f"Line {taps}")
            say(page, said[-1])
            mishap()
        page.mouse.dblclick(*spot, delay=30)

    table = server.call("GET", path)
    assert taps > max(mishaps)
    assert [seat["name"] for seat in table["seats"]] == ["Ada", "Bo"]
    assert sorted(line["text"] for line in table["chat"]) == said
    # Every batch that a page made was stored, once, and in order.
    assert table["version"] == 1 + len(batches)
    made = [move for _, move in server.call("GET", f"{path}/record")["moves"] if move != "call"]
    assert made == [move for batch in batches.values() for move in batch if move != "call"]
    scores = table["view"]["scores"]
    for page in pages:
        assert totals(page) == scores

    for page in pages:
        twice(page.locator("dialog .primary"))
        page.wait_for_url(lambda url: path[7:] not in url)
    for page in pages:
        expect(page.locator(".held").first).to_be_visible()
    assert ada.url == bo.url
    assert hand(ada) != hand(bo)
