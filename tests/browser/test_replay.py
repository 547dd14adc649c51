"""A replay tells the whole game, from the right seat, and its review works on to the end."""

import json
from pathlib import Path

import pytest
from browser.playing import button, next_held, open_ledger
from browser.test_wording import JARGON
from browser.visiting import DESKTOP
from gamefile.making import MAU_MAU
from playwright.sync_api import expect

import dozen
from dozen.bots.driver import Driver


def played(game, **options):
    state = dozen.new(game, players=2, options=options, seed=3)
    return Driver([dozen.bot("random", seed=3)] * 2, seed=3).run(state)


def open_record(page, server, state, **extra):
    page.goto(server.url)
    content = json.dumps(state.record().to_dict() | extra).encode()
    page.set_input_files("input[type=file]", {"name": "a.json", "mimeType": "", "buffer": content})
    expect(page.locator(".prompt")).to_be_visible()


def player(page):
    return page.get_by_role("combobox", name="Player")


def stretch(examined, next, *costs):
    said = {"text": "{1} chose “Play 7♥”.", "why": "It keeps a wild card."}
    return {
        "chances": [{"move": 9 - examined, "chance": 0.5}],
        "costliest": [{"move": move, "cost": cost, **said} for move, cost in costs],
        "best": {"move": examined, "gain": 0.1 / examined, **said},
        "examined": examined,
        "planned": 9,
        "decisions": 9,
        "next": next,
    }


class Coach:
    """Stands in for the server's reviews, and answers when it is told to."""

    def __init__(self, page):
        self.page, self.waiting = page, []
        page.route("**/review?*", lambda route: self.waiting.append(route))

    def answer(self, start, json, status=200):
        route = next_held(self.page, self.waiting)
        assert route.request.url.endswith(f"start={start}")
        route.fulfill(json=json, status=status)


@pytest.mark.slow
def test_scores_and_log_go_back_to_the_deal_and_outlast_a_reload(visitors, server):
    state = played("twelve", rounds=10)
    page = visitors.open(viewport=DESKTOP)
    Coach(page)
    open_record(page, server, state)
    page.get_by_role("slider").fill(str(state.moves_made))
    expect(page.locator(".prompt")).to_contain_text("won")
    page.reload()
    expect(page.locator(".prompt")).to_contain_text(f"Move {state.moves_made} of")
    page.get_by_role("tab", name="Scores").click()
    rounds = page.get_by_role("tabpanel", name="Scores").locator("summary h2")
    expect(rounds).to_have_text([f"Round {number}" for number in range(10, 0, -1)])
    page.get_by_role("tab", name="Log").click()
    button(page, "Show earlier moves").click()
    lines = [entry for entry in state.view(0).log() if entry["text"]]
    expect(page.locator(".log li")).to_have_count(len(lines))
    page.go_back()
    expect(page.locator(".tile")).to_have_count(12)
    page.close()  # no other test should get its coach


@pytest.mark.slow
def test_a_friends_record_opens_on_their_seat_and_names_them(sit, server, visitors):
    _, page = sit(played("twelve", rounds=1, must_capture=False), 1, viewport=DESKTOP)
    open_ledger(page)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the record").click()
    page.goto(server.url)
    page.set_input_files("input[type=file]", Path(download.value.path()))
    expect(player(page)).to_have_value("1")
    expect(page.locator(".hand[data-zone=hand1]")).to_be_visible()
    expect(page.locator(".mistake").first).to_contain_text("Bo chose")
    player(page).select_option("Ada")
    expect(page.locator(".hand[data-zone=hand0]")).to_be_visible()
    expect(page.locator(".mistake").first).to_contain_text("Ada chose")
    assert JARGON.findall(page.inner_text("body")) == []


def test_an_invented_games_record_shows_its_rules_from_the_seat_with_ones_name(visitors, server):
    page = visitors.open(server.url, viewport=DESKTOP)
    page.evaluate("localStorage['dozen.1.settings'] = JSON.stringify({ name: 'Bo' })")
    open_record(page, server, played(MAU_MAU, max_moves=4), names=["You", "Bo"])
    expect(player(page).locator("option")).to_have_text(["Player 1", "Bo"])
    expect(player(page)).to_have_value("1")
    page.get_by_role("tab", name="Rules").click()
    expect(page.get_by_role("tabpanel", name="Rules")).to_contain_text("Jacks are wild")


def test_a_long_review_works_on_and_says_how_much_it_has_seen(visitors, server, axe):
    page = visitors.open(viewport=DESKTOP)
    coach = Coach(page)
    open_record(page, server, played("twelve", rounds=1), names=["Ada", "Bo"])
    review = page.get_by_role("tabpanel", name="Review")
    coach.answer(0, stretch(2, 2))
    expect(review).to_contain_text("has seen 2 of this player's 9 turns")
    expect(review).to_contain_text("None in the turns seen so far")
    expect(review.get_by_role("progressbar")).to_have_attribute("value", "2")

    coach.answer(2, {"detail": "The server is busy."}, 503)
    coach.answer(2, stretch(5, 5, (4, 0.3), (6, 0.2), (1, 0.1)))
    coach.answer(5, {"detail": "The server failed."}, 500)
    expect(review.get_by_role("alert")).to_have_text("The server failed.")
    assert axe(page) == []
    button(page, "Go on").click()
    coach.answer(5, stretch(9, None, (20, 0.4), (3, 0.2)))
    expect(review).to_contain_text("every one of this player's turns")
    expect(review.get_by_role("progressbar")).to_have_count(0)
    worst = ["1Move 21−40%", "2Move 5−30%", "3Move 4−20%"]
    expect(review.locator(".mistake > b")).to_have_text(worst)
    expect(review.locator(".praise")).to_contain_text("Move 3+5%")
    review.locator(".mistake").first.click()
    expect(page.locator(".prompt")).to_contain_text("It keeps a wild card.")
    visitors.forgive("Failed to load resource")
    page.close()
