"""A round's summary, and a finished game's record, replay and review."""

import json
import re
from pathlib import Path

import pytest
from browser.playing import button, held, open_ledger, settle, totals, zone
from browser.positions import before_a_rounds_end
from browser.visiting import DESKTOP
from playwright.sync_api import expect

import dozen


def careless_game(until, **options):
    state, bot = (
        dozen.new("twelve", players=2, options=options, seed=3),
        dozen.bot("random", seed=3),
    )
    while not until(state):
        state.play(bot.choose(state.view(state.to_move)))
    return state


def test_a_round_ends_with_how_it_was_scored(server, page):
    state, move = before_a_rounds_end("twelve")
    ended = state.clone()
    ended.play(move)
    page.clock.install()  # among people, the summary closes by itself
    page.goto(server.table_at(state).link(state.to_move))
    settle(page)
    held(page, move).click(position={"x": 10, "y": 15})
    summary = page.get_by_role("dialog", name="Round 1")
    expect(summary).to_contain_text("captured")
    assert totals(page) == list(ended.scores)
    page.clock.run_for(10_000)
    expect(page.locator(".title")).to_contain_text("Round 2")
    expect(summary).to_be_hidden()
    page.close()  # no other test should get its clock


@pytest.mark.slow
def test_a_finished_game_is_reviewed_stepped_through_and_opened_from_its_record(sit, server):
    state = careless_game(lambda state: state.is_over, rounds=1, must_capture=False)
    _, page = sit(state, 0, viewport=DESKTOP)
    open_ledger(page)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the record").click()
    saved = Path(download.value.path())
    assert dozen.replay(json.loads(saved.read_text())) == state

    page.get_by_role("link", name="Replay and review").click()
    expect(page.locator(".review")).to_contain_text("every one of", timeout=120_000)
    expect(page.locator(".mistake").first).to_contain_text("You chose")
    worst = int(re.search(r"Move (\d+)", page.inner_text(".mistake"))[1])
    rival = careless_game(lambda state: True).view(1).hand
    for card in rival:
        expect(zone(page, "hand1").locator(f"[data-name='{card}']")).to_be_visible()
    page.keyboard.press("ArrowRight")
    expect(page.locator(".news")).to_contain_text("played")
    page.locator(".mistake").first.click()
    expect(page.get_by_role("slider")).to_have_value(str(worst - 1))
    expect(page.locator(".prompt.advice")).to_be_visible()

    page.goto(server.url)
    page.set_input_files("input[type=file]", saved)
    button(page, "Next round").click()
    expect(page.locator(".prompt")).to_contain_text(f"Move {state.moves_made} of")
    expect(page.locator(".who b")).to_have_text(["Bo", "Ada"])
    page.go_back()
    expect(page.locator(".tile")).to_have_count(12)
