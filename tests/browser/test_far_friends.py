"""Entering a tunnel's address in the invitation, and the guide that it links to."""

import re

import pytest
from browser.hosting import Server
from playwright.sync_api import expect
from server import cloudflared


@pytest.mark.slow
def test_the_host_reads_the_guide_and_enters_the_address(visitors, axe, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))  # so that no real cloudflared is found
    with Server(tmp_path) as server:  # of its own, since the address outlasts the table
        page = visitors.open(server.url, {"width": 390, "height": 664})
        body = {"game": "one-left", "seats": ["human", "human"]}
        made = page.request.post(f"{server.url}/api/tables", data=body).json()
        page.goto(f"{server.url}/t/{made['id']}#token={made['token']}")
        page.get_by_text("Friends in another town").click()
        expect(page.get_by_text("brew install cloudflared")).to_be_visible()

        with page.expect_popup() as opened:
            page.get_by_role("link", name="follow the guide").click()
        expect(opened.value.get_by_role("heading", name="a tunnel")).to_be_visible()
        assert axe(opened.value) == []
        opened.value.close()

        field, link = page.get_by_label("Public address"), page.get_by_label("Invitation link")
        field.fill("my tunnel")
        field.press("Enter")
        expect(page.locator("form .error")).to_contain_text("looks like https")
        expect(field).to_have_value("my tunnel")
        visitors.forgive("422")
        assert axe(page) == []
        field.fill("INF |  https://red-fox.tunnel.example   |")
        field.press("Enter")
        expect(link).to_have_value(re.compile("^https://red-fox.tunnel.example/t/"))

        page.get_by_text("Friends in another town").click()
        page.get_by_role("button", name="Forget it").click()
        expect(link).to_have_count(0)

        cloudflared.install(tmp_path, monkeypatch)
        page.reload()
        page.get_by_role("button", name="Friends in another town").click()
        expect(link).to_have_value(re.compile(f"^{cloudflared.URL}/t/"))
        page.get_by_role("button", name="Close the tunnel").click()
        expect(link).to_have_count(0)
        page.goto("about:blank")
