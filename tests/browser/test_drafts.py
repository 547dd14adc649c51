"""Nothing typed into /invent, or into a dialog, is lost."""

import pytest
from browser.playing import button, open_setup
from playwright.sync_api import expect


def title(page):
    return page.get_by_label("Title")


@pytest.mark.slow
def test_two_tabs_each_keep_their_draft(visitors, server):
    first = visitors.open(f"{server.url}/invent")
    with first.expect_popup() as popup:
        first.evaluate("open(location.href, '', 'noopener')")
    second = popup.value
    title(first).fill("Alpha")
    title(second).fill("Beta")
    first.reload()
    expect(title(first)).to_have_value("Alpha")
    title(first).fill("Alpha 2")
    button(second, "Mau-Mau").click()
    button(second, "Replace it").click()
    second.close()

    first.evaluate("sessionStorage.clear()")  # as when the browser is next started
    first.reload()
    button(first, "Your drafts").click()
    assert sorted(first.locator(".drafts .grow span").all_inner_texts()) == ["Alpha 2", "Beta"]
    button(first, "Delete Alpha 2").click()
    button(first, "Delete for good").click()
    first.get_by_role("button", name="Beta").first.click()
    expect(title(first)).to_have_value("Beta")
    expect(button(first, "Your drafts")).to_be_hidden()


def test_a_tap_outside_only_closes_a_dialog_that_holds_nothing(visitors, server):
    page = visitors.open(server.url)
    dialog = page.get_by_role("dialog")
    open_setup(page, "Zodiac")
    page.mouse.click(2, 2)
    expect(dialog).to_have_count(0)

    open_setup(page, "Zodiac")
    dialog.locator("[name=target]").fill("123")
    page.mouse.click(2, 2)
    page.keyboard.press("Escape")
    expect(dialog.get_by_role("alert")).to_contain_text("Press again")
    expect(dialog.locator("[name=target]")).to_have_value("123")
    page.keyboard.press("Escape")
    expect(dialog).to_have_count(0)
