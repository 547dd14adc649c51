"""A browser's games are neither lost nor forked."""

import json

import pytest
from browser.playing import button, hand, settle
from browser.standalone.sites import ASK, ask, deal
from playwright.sync_api import expect
from server.test_upgrade import check, sample

from benchmarks.static_site import MY_TURN

pytestmark = pytest.mark.slow


def move_at(page, ticket):
    """Make a person's move, and return the table once it is their turn again."""
    ask(page, "/moves", ticket, {"moves": [ask(page, "", ticket)["view"]["moves"][0], "call"]})
    while (table := ask(page, "", ticket))["view"]["to_move"] == 1:
        pass
    return table


def test_two_tabs_cannot_fork_a_game(site):
    first = site.open()
    ticket = ask(first, "tables", body={"game": "jailbreak", "seats": ["human", "human"]})
    rival = ask(first, "/join", ticket, {})
    second = site.open_table(ticket)
    settle(second)
    # The first tab never hears of the second's moves, as if both were made at one moment.
    first.workers[0].evaluate("BroadcastChannel.prototype.postMessage = () => {}")
    second.workers[0].evaluate("BroadcastChannel.prototype.postMessage = () => {}")
    mover = [ticket, rival][ask(second, "", ticket)["view"]["to_move"]]
    one, other, *_ = ask(first, "", mover)["view"]["moves"]
    assert ask(second, "/moves", mover, {"moves": [one], "version": 1})["version"] == 2
    assert ask(first, "/moves", mover, {"moves": [other], "version": 1})["status"] == 409
    assert ask(first, "?since=0", mover)["log"] == ask(second, "?since=0", mover)["log"]


def test_a_second_tab_follows_and_a_closed_browser_loses_nothing(site):
    lobby = site.open()
    ticket = deal(lobby, "twelve")
    watching = site.open_table(ticket)
    watching.wait_for_selector(MY_TURN)
    table = move_at(lobby, ticket)
    expect(watching.locator(".hand playing-card")).to_have_count(len(table["view"]["hand"]))
    watching.wait_for_function(
        "held => held.every((name) => document.querySelector(`.hand [data-name='${name}']`))",
        arg=table["view"]["hand"],
    )
    site.start_browser()
    page = site.open()
    page.click(".mine a")
    settle(page)
    assert sorted(hand(page)) == sorted(table["view"]["hand"])


PLANT = """async (records) => {
  const opening = indexedDB.open("dozen.1", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("tables", { keyPath: "id" });
  await new Promise((resolve) => (opening.onsuccess = resolve));
  const writing = opening.result.transaction("tables", "readwrite");
  for (const record of records) writing.objectStore("tables").put(record);
  await new Promise((resolve) => (writing.oncomplete = resolve));
}"""


def test_an_earlier_releases_games_open_while_one_of_its_tabs_is_still_there(site):
    def request(address, body=None, token=None):
        answer = page.evaluate(ASK, ["GET" if body is None else "POST", address, token, body])
        return answer["status"] if "message" in answer else 200, answer

    blank = '<link rel="icon" href="data:,">'
    site.browser.route("**/old", lambda route: route.fulfill(body=blank, content_type="text/html"))
    site.open("old").evaluate(PLANT, list(sample("site-1-indexeddb").values()))
    page = site.open()
    for story in ("third game", "crashed", "link deleted"):
        check(request, sample("site-1")[story])


def test_games_are_exported_and_imported_whole_or_not_at_all(site, tmp_path):
    page = site.open()
    ticket = deal(page, "twelve")
    page.evaluate("it => localStorage['dozen.1.seats'] = JSON.stringify([it])", ticket)
    table = move_at(page, ticket)
    with page.expect_download() as saving:
        button(page, "Export games").click()
    text = saving.value.path().read_text("utf-8")

    site.start_browser("another")
    page = site.open()

    def offer(text, encoding="utf-8"):
        file = {"name": "games.json", "mimeType": "", "buffer": text.encode(encoding)}
        page.set_input_files(".keeping input", file)

    spoiled = json.loads(text)
    spoiled["tables"][ticket["id"]]["changes"] = [{"moves": 1}]
    for wrong, reason in [
        ("", "not a file that"),
        (text[:-20], "missing or damaged"),
        (json.dumps(spoiled), "Nothing was imported"),
        (text.replace('"version": 2', '"version": 3', 1), "newer Dozen"),
    ]:
        offer(wrong)
        expect(page.locator("dialog")).to_contain_text(reason)
        button(page, "Close").click()
    assert ask(page, "", ticket)["status"] == 404

    offer(text, "utf-16")
    button(page, "See your games").click()
    expect(page.locator(".mine a")).to_have_count(1)
    assert ask(page, "", ticket)["view"] == table["view"]
    further = move_at(page, ticket)
    offer(text)
    expect(page.locator("dialog")).to_contain_text("already had 1")
    assert ask(page, "", ticket)["version"] == further["version"]
