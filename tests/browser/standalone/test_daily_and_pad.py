"""The daily deal and the score pad, with no server."""

from datetime import date

import pytest
from browser.playing import button
from browser.standalone.sites import ask
from playwright.sync_api import expect

from dozen.host.table import daily

pytestmark = pytest.mark.slow


def test_the_site_has_the_servers_daily_deal_and_a_score_pad(site):
    page = site.open("#pad")
    button(page, "Start the pad").click()
    expect(button(page, "Enter round 1")).to_be_visible(timeout=90_000)
    ticket = ask(page, "daily", body={"date": "2027-01-03", "pace": "instant"})
    ask(page, "/stand-in", ticket, {"seat": 0})
    while ask(page, "", ticket)["status"] != "over":
        pass
    day = date(2027, 1, 3)
    here = daily.played_by_bot(daily.setup_on(day), day.toordinal()).record().to_dict()
    there = ask(page, "/record", ticket)
    assert there["shuffles"] == here["shuffles"]
    assert there["moves"] == [list(move) for move in here["moves"]]
    assert ask(page, "/daily", ticket)["versus"] == "level"
