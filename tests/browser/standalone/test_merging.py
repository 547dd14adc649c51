"""An export of the last release, imported into a browser that has things of its own."""

import json

import pytest
from browser.home.test_storage import SAMPLE, store
from browser.playing import button
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def test_an_import_adds_to_what_is_here_and_names_what_it_left(site):
    page = site.open()
    pad = {"game": "twelve", "names": ["Ada", "Bo"], "rounds": [{"seats": [{"captured": 9}, {}]}]}
    passport = {"here": {"game": "zodiac", "won": True, "beat": "level:3"}}
    store(page, {"dozen.1.pad": json.dumps(pad), "dozen.1.passport": json.dumps(passport)})
    page.set_input_files(".keeping input", SAMPLE)
    expect(page.get_by_role("dialog")).to_contain_text("Imported 3 games", timeout=120_000)
    expect(page.get_by_role("dialog")).to_contain_text("disagree on your score pad")
    with page.expect_navigation():
        button(page, "See your games").click()
    expect(page.locator(".own-games h3")).to_have_text(["Tides", "Kitchen Eights"])
    expect(page.locator(".mine a")).to_have_count(3, timeout=120_000)
    page.get_by_role("link", name="Passport").click()
    expect(page.locator("main")).to_contain_text("4 of 72 stamps")
