"""The main flows in WebKit, which is Safari's engine, and in Firefox."""

import json
import shutil

import pytest
import segno
from browser.conftest import lacking
from browser.crowding import LONG_NAMES, crowded, faults
from browser.others.drivers import Firefox, WebKit, until
from browser.others.window import Window
from browser.playing import play_to_end, settle
from browser.visiting import PREFERENCES

import dozen

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module", params=[WebKit, Firefox], ids=["webkit", "firefox"])
def driver(request, tmp_path_factory):
    for program in request.param.needs:
        if not shutil.which(program):
            lacking(f"{program} on the PATH")
    with request.param(tmp_path_factory.mktemp("browser")) as running:
        yield running


@pytest.fixture
def window(driver, server):
    window = Window(driver)
    window.resize(390, 664)
    window.goto(server.url)
    start = "(settings) => { localStorage.clear(); localStorage['dozen.1.settings'] = settings; }"
    window.evaluate(start, PREFERENCES)
    window.evaluate("() => sessionStorage.clear()")
    window.reload()
    yield window
    assert window.evaluate("() => sessionStorage.faults") is None


def test_a_game_is_played_downloaded_opened_and_reviewed(window, server):
    window.press("Play now: One Left")
    window.wait_for_selector(".hand playing-card")
    assert play_to_end(window) > 0
    window.press("How it was scored")
    file = window.download("Download the record")
    state = dozen.replay(json.loads(file.read_text(encoding="utf-8")))
    assert state.winners

    window.press("All games")
    window.wait_for_text("Play now")
    window.upload(file)
    window.press("Next round")
    window.wait_for_text(f"Move {state.moves_made} of {state.moves_made}")
    window.reload()
    window.press("Review")
    window.wait_for_selector(".chart .line")


def test_a_friend_joins_by_link_and_chats(window, server):
    table = server.table("crazy-pairs", ["human"] * 2, names=["Ada"])
    window.goto(table.url)
    window.fill("Your name", "Zoë")
    window.press("Take a seat")
    window.wait_for_selector(".hand playing-card")
    assert [seat["name"] for seat in table.get()["seats"]] == ["Ada", "Zoë"]
    table.post("chat", text="Good luck")
    window.press("Chat")
    window.wait_for_text("Good luck")
    window.fill("Say something", "And you")
    window.press("Send")
    until(lambda: len(table.get()["chat"]) == 2, "the answer")
    assert table.get()["chat"][1]["text"] == "And you"


def test_a_game_is_invented_downloaded_opened_and_dealt(window, server):
    window.goto(f"{server.url}/invent")
    window.fill("Title", "Kitchen Eights")
    window.wait_for("() => document.querySelector('.leaf h1')?.innerText === 'Kitchen Eights'")
    window.reload()
    file = window.download("Download")
    assert dozen.game(file).title == "Kitchen Eights"

    has_title = "(title) => document.querySelector('.leaf h1')?.innerText === title"
    window.press("Mau-Mau")
    window.wait_for(has_title, "Mau-Mau")
    picture = window.driver.folder / "picture.toml"
    segno.make("a picture").save(picture, kind="png")
    window.upload(picture)
    window.wait_for_text("picture.toml is a picture.")
    window.press("Close")
    window.upload(file)
    window.wait_for(has_title, "Kitchen Eights")
    window.press("Open a table")
    window.press("Deal")
    window.wait_for_selector(".hand playing-card")
    assert window.inner_text("h1") == "Kitchen Eights"


def test_every_game_fits_the_window_when_crowded(window, server):
    for game in dozen.games():
        state = crowded(game.id, game.players[-1], within=60)[0]
        table = server.table_at(state, LONG_NAMES)
        window.goto(table.link(state.to_move))
        settle(window)
        for size in [(390, 664), (750, 342)]:
            window.resize(*size)
            assert faults(window, table.view(state.to_move)) == [], (game.id, size)
