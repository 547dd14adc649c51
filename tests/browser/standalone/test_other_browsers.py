"""The static site in WebKit, which is Safari's engine, and in Firefox."""

import pytest
from browser.others.test_flows import driver  # noqa: F401
from browser.others.window import Window
from browser.playing import play_to_end
from browser.visiting import PREFERENCES

from benchmarks.static_site import FileServer

pytestmark = pytest.mark.slow


def test_a_game_is_dealt_and_then_finished_and_reviewed_offline(driver, versions):  # noqa: F811
    window = Window(driver)
    with FileServer(versions) as server:
        window.goto(f"{server.url}today/licences.txt")
        window.evaluate("(it) => void (localStorage['dozen.1.settings'] = it)", PREFERENCES)
        window.goto(f"{server.url}today/")
        window.press("Play now: One Left")
        window.wait_for_selector(".held")
        window.wait_for("() => Boolean(navigator.serviceWorker.controller)")
    # The driver's own reload is a forced one, which passes a service worker by.
    window.goto(window.evaluate("() => location.href") + "&again")
    assert play_to_end(window) > 0
    window.press("How it was scored")
    file = window.download("Download the record")
    window.press("All games")
    window.wait_for_text("Finished games")
    window.upload(file)
    window.press("Review")
    window.wait_for_selector(".chart .line")
    assert window.evaluate("() => sessionStorage.faults") is None
