"""A table's words are whole, and well joined, on a phone in each real language."""

from browser.languages.reading import prefer, spills, switch
from browser.playing import settle
from playwright.sync_api import expect
from rulebook.stacking import deal

PHONE = {"width": 390, "height": 664}
CUT = """(all) => all
  .filter((it) => it.scrollWidth > it.clientWidth + 1 || it.scrollHeight > it.clientHeight + 3)
  .map((it) => it.textContent)"""
FILLED = """async (text) => {
  const { Names } = await import(new URL("lib/words.js", document.scripts[0].src));
  return new Names(["Ana", "Inés"], null).fill(text);
}"""


def test_the_goal_the_notes_on_cards_and_the_buttons_are_not_cut(server, visitors):
    page = visitors.open(viewport=PHONE)
    prefer(page, server, "es")
    page.goto(server.table("one-left", ["human", "level:1"]).link())
    expect(page.get_by_text("Deshacer")).to_be_visible()
    assert spills(page) == []
    assert page.evaluate(FILLED, "{0} y {1}, o {1} y {0}") == "Ana e Inés, o Inés y Ana"

    prefer(page, server, "de")
    page.goto(f"{server.url}/#learn=zodiac&step=4")
    expect(page.locator(".hand").get_by_text("Wunschkarte").first).to_be_visible()
    assert page.locator(".bar .title p, .hand .note span").evaluate_all(CUT) == []


def test_a_penalty_is_told_once_and_chinese_sentences_have_no_gap(server, visitors):
    state = deal("crazy-pairs", "4H 5H", "6H JS", "JD", then="9H")
    for move in ("4H", "done", "take"):
        state.play(move)
    page = visitors.open(server.table_at(state).link(0), PHONE)
    settle(page)
    expect(page.locator(".news span").last).to_have_text("Bo had to pick up 4 cards.")
    switch(page, "zh")
    expect(page.locator(".prompt")).to_contain_text("轮到Bo。")
    assert "。 " not in page.text_content(".prompt")
