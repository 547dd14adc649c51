"""Speech, calls, buys and races on a device that is passed round."""

import json
import re

import pytest
from browser.hosting import NAMES, Table
from browser.playing import button, hand, settle, tap, zone
from browser.positions import find, playable
from playwright.sync_api import expect

import dozen

pytestmark = pytest.mark.slow

LISTEN = """() => {
  window.heard = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  speechSynthesis.getVoices = () => [{ lang: "en", localService: true }];
  speechSynthesis.speak = (line) => (heard.push(line.text), setTimeout(line.onend));
}"""


@pytest.fixture
def share(server, page):
    """Bring a table to a state, with everyone on the page's device, and speech on."""

    def open_table(state):
        record, guests = state.record().to_dict(), NAMES[1 : state.players]
        server.next_deal.write_text(json.dumps(record["shuffles"]))
        body = {"game": record["game"], "options": dict(state.options), "pace": "instant"}
        seats = ["human"] + ["guest"] * len(guests)
        made = server.call("POST", "tables", name=NAMES[0], seats=seats, guests=guests, **body)
        table = Table(server, made["id"], [f"{made['token']}.{n}" for n in range(state.players)])
        for seat, move in record["moves"]:
            table.play(seat, move)
        page.set_viewport_size({"width": 390, "height": 664})
        page.goto(f"{server.url}/#passport")
        settings = json.dumps({"sound": False, "explain": False, "speech": True})
        page.evaluate("text => localStorage['dozen.1.settings'] = text", settings)
        page.goto(f"{table.url}#token={made['token']}")
        page.evaluate(LISTEN)
        return table

    return open_table


def uncover(page, seat):
    button(page, f"I am {NAMES[seat]}: show my cards").click()
    expect(page.locator(".held").first).to_be_visible()
    settle(page)


def test_no_hand_is_spoken_or_in_the_accessibility_tree(share, page):
    def cards_in(text):
        return set(re.findall(r"\w+ of (?:club|diamond|heart|spade)s", text))

    def tree():
        return page.locator("body").aria_snapshot()

    state = find("crazy-pairs", lambda view: "draw" in view.legal_moves, players=2)
    seat, table = state.to_move, share(state)
    uncover(page, seat)
    zone(page, "stock").click()
    expect(page.locator(".held")).to_have_count(len(state.view(seat).hand) + 1)
    public = cards_in(zone(page, "pile").aria_snapshot())
    assert (len(public), len(cards_in(tree()))) == (1, len(hand(page)) + 1)
    page.locator("[data-move=pass]").click()
    page.wait_for_function(f"() => /^Pass to .?{NAMES[1 - seat]}/.test(heard.at(-1))")
    table.play(1 - seat, "draw")
    page.wait_for_function("() => heard.at(-1).endsWith('drew 1 card.')")
    assert cards_in(tree()) == public
    assert cards_in(" ".join(page.evaluate("heard"))) <= public


def test_a_call_is_made_before_the_device_is_passed(share, page):
    def last_but_one(view):
        return [card for card in playable(view) if len(view.hand) == 2 and card[0] in "569"]

    state = find("one-left", last_but_one, within=200)
    seat, table = state.to_move, share(state)
    uncover(page, seat)
    page.locator(".actions .arm").click()
    tap(page, last_but_one(state.view(seat))[0])
    expect(page.locator(".missed")).to_contain_text(re.compile(f"{NAMES[seat]}.? called"))
    assert len(table.view(seat)["hand"]) == 1


def test_the_device_is_passed_for_a_buy(share, page):
    state = find("random-rummy", lambda view: "buy" in view.legal_moves, players=3)
    seat, table = state.to_move, share(state)
    uncover(page, seat)
    before = len(hand(page))
    zone(page, "pile").click()
    expect(page.locator(".hand-cover h2")).to_contain_text("Pass to")
    expect(page.locator(".missed")).to_contain_text("bought")
    assert len(table.view(seat)["hand"]) == before + 2


def test_stalins_scramble_goes_round_in_turn(share, page):
    state = dozen.new("stalin", players=4, seed=1)
    seat, table = state.to_move, share(state)
    uncover(page, seat)
    page.locator("[data-move=pass]").click()
    seat = (seat + 1) % 4
    uncover(page, seat)
    card = table.view(seat)["choices"][-1]["cards"][0]
    tap(page, card)
    expect(zone(page, "rogue").locator(f"[data-name='{card}']")).to_be_visible()
