"""A game's look, its big moments and its cast, on the page."""

import json

import pytest
from browser.hosting import Table
from browser.network.sockets import post_moves
from browser.playing import held, settle
from browser.positions import find
from playwright.sync_api import expect

import dozen

CUT_SHORT = """() => [...document.querySelectorAll('.who > *')]
  .filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.textContent)"""
SPILLING = """() => [document.documentElement, ...document.querySelectorAll('.shrinks, .threshold')]
  .filter((each) => each.scrollHeight > each.clientHeight + 1).map((each) => each.className)"""
CHANGE = """async (changes) => {
  const { changeSettings } = await import(new URL("lib/settings.js", document.scripts[0].src));
  changeSettings(changes);
}"""


def against_the_cast(server, game, rivals, **more):
    seats = ["human"] + ["level:2"] * rivals
    made = server.call("POST", "tables", game=game, seats=seats, pace="instant", cast=True, **more)
    return Table(server, made["id"], [made["token"]])


def test_a_big_capture_gets_a_banner_that_takes_no_tap(server, visitors):
    def can_take_a_big_pile(view):
        return view.table.pile.size >= 4 and view.to_dict()["prompt"].startswith("Capture")

    state = find("twelve", can_take_a_big_pile)
    table = server.table_at(state)
    table.set_pace("slow")
    page = visitors.open(table.link(state.to_move), reduced_motion="no-preference")
    settle(page)
    page.evaluate(
        """() => new MutationObserver(() => {
          const banner = document.querySelector(".moment");
          if (banner) window.seen = [banner.textContent, getComputedStyle(banner).pointerEvents];
        }).observe(document.querySelector(".air"), { childList: true })"""
    )
    held(page, state.legal_moves()[0]).click(position={"x": 10, "y": 15})
    assert page.wait_for_function("() => window.seen").json_value() == ["Sniped!", "none"]


@pytest.mark.slow
def test_a_tap_on_the_felt_hurries_the_bots(server, visitors):
    table = against_the_cast(server, "twelve-days", 7)
    page = visitors.open(table.link())
    expect(page.locator(".near .on-turn")).to_be_visible()
    table.set_pace("slow")
    table.play(0, table.view()["moves"][0])
    expect(page.locator(".rivals .on-turn")).to_be_visible()
    with page.expect_request(lambda request: '"hurry":true' in (request.post_data or "")):
        page.locator(".rim").dispatch_event("click")


@pytest.mark.slow
def test_an_only_move_plays_itself_if_you_ask(server, visitors):
    def is_followed_by_an_only_move(state):
        if state.to_move != 0:
            return False
        state.play(state.legal_moves()[0])
        return state.to_move == 0 and len(state.legal_moves()) == 1

    seed = next(
        n for n in range(999) if is_followed_by_an_only_move(dozen.new("twelve", 2, seed=n))
    )
    state = dozen.new("twelve", 2, seed=seed)
    server.next_deal.write_text(json.dumps(state.record().to_dict()["shuffles"]))
    page = visitors.open(against_the_cast(server, "twelve", 1).link())
    settle(page)
    page.evaluate(CHANGE, {"playForced": True})
    post_moves(page)
    first = state.legal_moves()[0]
    state.play(first)
    only = f'"moves":["{state.legal_moves()[0]}"]'
    with page.expect_request(lambda request: only in (request.post_data or "")):
        held(page, first).click(position={"x": 10, "y": 15})


@pytest.mark.slow
def test_a_finished_game_goes_on_your_record_once(server, visitors):
    table = against_the_cast(server, "jailbreak", 1)
    while not (view := table.view())["is_over"]:
        if view["to_move"] == 0:
            table.play(0, "hunt")
    own, theirs = view["scores"]
    record = f"You {int(own > theirs)}, {table.get()['seats'][1]['name']} {int(theirs > own)}"
    page = visitors.open(table.link())
    expect(page.locator(".rivalry")).to_contain_text(record)
    page.reload()
    page.locator(".rivalry").click()
    expect(page.locator(".gallery")).to_contain_text(record)


@pytest.mark.slow
@pytest.mark.parametrize("game", dozen.games(), ids=lambda game: game.id)
def test_every_look_is_legible_and_cuts_no_name_short(server, visitors, axe, game):
    table = against_the_cast(server, game.id, game.default_players - 1)
    page = visitors.open(table.link(), {"width": 390, "height": 664})
    settle(page)
    expect(page.locator(".seat .portrait")).to_have_count(min(game.default_players - 1, 3))
    assert page.evaluate(CUT_SHORT) == []
    assert axe(page) == []
    page.evaluate(CHANGE, {"theme": "dark", "largePrint": True})
    assert axe(page) == []


@pytest.mark.slow
def test_nothing_spills_off_a_television_with_ten_players(server, visitors, tmp_path):
    made = server.call("POST", "nights", name="Josephine", pace="instant", bot="level:2", cast=True)
    table = Table(server, made["id"], [made["token"]])
    table.post("night/pick", game="crazy-pairs", players=10, options={"rounds": 1})
    table.post("night/deal")
    table.post("stand-in", seat=table.get()["seat"])
    said = "Who dealt this? I have never seen such a terrible hand in all of my life"
    table.post("chat", text=said)
    page = visitors.open(f"{table.url}#screen", {"width": 1280, "height": 720})

    def check(name, *selectors):
        for selector in (".way-in", *selectors):
            expect(page.locator(selector).last).to_be_in_viewport(ratio=0.99)
        page.screenshot(path=tmp_path / f"{name}.png")
        assert page.evaluate(SPILLING) == []

    check("result", ".outcome", ".scores tbody tr", ".running tbody tr", ".overheard p")
    expect(page.locator("dialog")).to_have_count(0)
    table.path = f"tables/{table.post('next', again=False)['id']}"
    for name in ("Bo", "Cy", "Dimitri", "Eve", "Fay", "Augustus", "Hal", "Ivy", "Jo"):
        table.tokens.append(server.call("POST", f"{table.path}/night/join", name=name)["token"])
    table.post("night/stage", stage="vote")
    for person in range(9):
        table.post("night/vote", person, game=("crazy-pairs", "stalin")[person % 2])
    table.post("chat", 1, text=said)
    expect(page.locator(".votes")).to_contain_text("Ivy")
    check("vote", ".votes li", ".running tbody tr", ".overheard p")
    table.post("night/stage", stage="podium")
    check("podium", ".podium", ".running tbody tr")
