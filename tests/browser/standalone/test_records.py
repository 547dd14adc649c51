"""A record opens, and is reviewed to its end, with no server."""

import pytest
from browser.playing import button
from browser.test_files import pick, refusal
from gamefile.making import MAU_MAU
from playwright.sync_api import expect

import dozen
from dozen.bots.driver import Driver

pytestmark = pytest.mark.slow


def test_a_record_is_reviewed_and_outlasts_a_reload(site, tmp_path):
    state = dozen.new(MAU_MAU, players=2, options={"max_moves": 8}, seed=1)
    Driver([dozen.bot("random", seed=1)] * 2, seed=1).run(state)
    state.record().save(tmp_path / "game.json", names=["Ada", "Bo"], saved_by=1)
    text = (tmp_path / "game.json").read_text("utf-8")
    page = site.open()
    assert "missing or damaged" in refusal(page, "game.json", text[:-20])
    pick(page, "game.json", text)
    button(page, "Next round").click()
    page.reload()
    button(page, "Review").click()
    expect(page.get_by_role("slider")).to_have_value("8")
    expect(page.get_by_role("combobox", name="Player")).to_have_value("1")
    expect(page.locator(".review")).to_contain_text("every one of", timeout=180_000)
    page.get_by_role("tab", name="Rules").click()
    expect(page.get_by_role("tabpanel", name="Rules")).to_contain_text("Jacks are wild")
