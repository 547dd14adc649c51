"""A real server and a real Chromium. Any error in a page's console fails its test."""

import os
import shutil
from pathlib import Path

import pytest
from browser.hosting import Server
from browser.playing import settle
from browser.visiting import Visitors
from playwright.sync_api import expect, sync_playwright

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"


def lacking(what):
    if os.environ.get("DOZEN_REQUIRE_BROWSER") == "1":
        pytest.fail(f"The browser tests are required, and need {what}.")
    pytest.skip(f"The browser tests need {what}.")


@pytest.fixture(scope="session")
def chromium():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if path is None:
        lacking("Chromium on the PATH")
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])


@pytest.fixture(scope="session")
def server(chromium, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture(scope="session")
def profiles(chromium):
    return Visitors(chromium)


@pytest.fixture
def visitors(profiles):
    """Opens pages, each in a browser profile of its own."""
    profiles.errors.clear()
    yield profiles
    profiles.leave()
    assert profiles.errors == []


@pytest.fixture
def page(visitors):
    return visitors.open()


@pytest.fixture(scope="session")
def axe():
    """A function that lists a page's serious and critical accessibility faults."""
    if not AXE.exists():
        lacking("axe-core: run `npm install`")
    source = AXE.read_text(encoding="utf-8")

    def faults(page):
        if not page.evaluate("'axe' in window"):
            page.evaluate(source)
        # Preloading would copy style sheets into the page, which its security policy forbids.
        options = {"resultTypes": ["violations"], "preload": False}
        found = page.evaluate("options => axe.run(options).then(r => r.violations)", options)
        return [
            (fault["id"], node["html"], node["failureSummary"])
            for fault in found
            if fault["impact"] in ("serious", "critical")
            for node in fault["nodes"]
        ]

    return faults


@pytest.fixture
def sit(server, visitors):
    """Bring a table to a state, and open a seat's page: the mover's unless another is named."""

    def open_seat(state, seat=None, **options):
        table = server.table_at(state)
        page = visitors.open(table.link(state.to_move if seat is None else seat), **options)
        settle(page)
        return table, page

    return open_seat
