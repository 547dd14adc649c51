"""A host's own bot in the page."""

import os
from pathlib import Path

import pytest
from browser.hosting import Server
from browser.playing import button, open_setup
from playwright.sync_api import expect

TESTS = Path(__file__).parents[1]


@pytest.mark.slow
def test_it_is_a_choice_only_where_it_plays(chromium, visitors, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(TESTS), prepend=os.pathsep)
    flags = (
        "--games",
        "crazy-pairs",
        "--bot",
        "Old Tom=server.guest_bots:Drawer",
        "--bot",
        "Professor Longname=easy",
    )
    with Server(tmp_path, *flags) as server:
        page = visitors.open(server.url)
        page.get_by_text("Players, time, level").click()
        levels = page.get_by_role("combobox", name="Bots").locator("option")
        expect(levels).to_have_text([*(f"Level {n}" for n in range(1, 6)), "Professor Longname"])
        open_setup(page, "Crazy Pairs")
        seat = page.get_by_label("Seat 2", exact=True)
        expect(seat).not_to_contain_text("Old Tom")
        page.get_by_role("combobox", name="Players").select_option("2")
        seat.select_option(label="Old Tom bot")
        button(page, "Deal").click()
        page.wait_for_url("**/t/*")
        expect(page.get_by_text("Old Tom").first).to_be_attached()
        page.goto("about:blank")
