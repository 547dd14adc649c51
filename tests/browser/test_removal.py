"""Deleting a table from its menu."""

import pytest
from browser.hosting import Server, Table
from browser.playing import button
from playwright.sync_api import expect


@pytest.mark.slow
def test_the_host_is_asked_and_then_the_table_is_gone(visitors, tmp_path):
    with Server(tmp_path) as server:
        page = visitors.open(server.url)
        made = page.request.post(f"{server.url}/api/tables", data={"game": "twelve"}).json()
        page.goto(f"{server.url}/t/{made['id']}#token={made['token']}")
        for answer, status in [("Keep it", 200), ("Delete it", 404)]:
            page.get_by_role("button", name="Menu").click()
            page.get_by_role("button", name="Delete this table").click()
            page.get_by_role("button", name=answer).click()
            if status == 404:
                expect(page.get_by_role("button", name="Play now").first).to_be_visible()
            assert page.request.get(f"{server.url}/api/tables/{made['id']}").status == status
        page.goto("about:blank")


@pytest.mark.slow
def test_a_night_outlives_a_deleted_game_but_what_was_said_in_it_does_not(server, visitors):
    made = server.call("POST", "nights", name="Ada")
    first = Table(server, made["id"], [made["token"]])
    first.tokens.append(server.call("POST", f"{first.path}/night/join", name="Bo")["token"])
    first.post("night/pick", game="twelve")
    first.post("night/deal")
    first.post("chat", 1, text="Wrong game")
    ada, bo = (visitors.open(first.link(member)) for member in (0, 1))
    bo.wait_for_selector(".held")
    for words in ("Menu", "Delete this table", "Delete it"):
        button(ada, words).click()
    expect(bo.get_by_text("Waiting for Ada to choose a game")).to_be_visible()
    expect(button(ada, "Let everyone vote")).to_be_visible()
    button(ada, "Applause").click()
    expect(bo.locator(".chat-lines p")).to_have_text(["Ada👏"])
    bo.goto(first.url)
    expect(button(bo, "Sit out: Bo")).to_be_visible()
    visitors.errors[:] = [it for it in visitors.errors if "404" not in it]  # if anyone polled
