"""A browser that has been here before asks for little."""

import pytest
from browser.playing import settle

import dozen

# An entry that came from the browser's own cache has transferred nothing.
ASKED = "performance.getEntries().filter((it) => it.transferSize).map((it) => it.name)"


@pytest.mark.parametrize("screen", ["lobby", "table"])
def test_a_second_load_makes_fewer_than_ten_requests(server, chromium, screen):
    table = server.table_at(dozen.new("twelve", seed=1))
    asked = []
    with chromium.new_page() as page:
        for _ in range(2):
            page.goto("about:blank")
            page.goto(table.link(0) if screen == "table" else server.url)
            settle(page) if screen == "table" else page.wait_for_selector(".tile")
            asked.append(page.evaluate(ASKED))
    assert len(asked[0]) > 20
    assert len(asked[1]) < 10, asked[1]
