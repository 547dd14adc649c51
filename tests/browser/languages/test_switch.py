"""The page takes the browser's language, and changes it without losing anything."""

import random
import re

import pytest
from browser.hosting import NAMES, Table
from browser.languages.reading import PSEUDO, named, prefer, said, speaks, switch, watch_for_english
from browser.learning import take_lesson
from browser.playing import button, hand, held, play_to_end, settle, tap, tap_next
from browser.positions import find
from browser.test_turns import long_starts
from browser.visiting import DESKTOP
from playwright.sync_api import expect

import dozen
from dozen.locale import language
from dozen.rulebook.lessons.shelf import lesson_of

FETCHED_WORDS = """() => performance.getEntriesByType("resource")
  .flatMap(({ name }) => name.match(/words\\/(.*)\\.json/)?.[1] ?? [])"""
VOICES = """() => {
  window.heard = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  speechSynthesis.getVoices = () => [
    { lang: "en-GB", localService: true, default: true },
    { lang: "de-AT", localService: false },
    { lang: "de_DE", localService: true },
  ];
  speechSynthesis.speak = (line) => (heard.push([line.lang, line.text]), setTimeout(line.onend));
}"""


@pytest.mark.parametrize(
    ("wanted", "code", "fetched"),
    [
        (["en-US", "de"], "en", []),
        (["ja", "es-MX", "de"], "es", ["languages", "es"]),
        (["ja"], "en", ["languages"]),
    ],
)
def test_the_page_follows_the_browser_and_fetches_only_its_own_words(
    server, chromium, wanted, code, fetched
):
    with chromium.new_context(locale=wanted[0]) as profile:
        page = profile.new_page()
        page.add_init_script(f"Object.defineProperty(navigator, 'languages', {{value: {wanted}}})")
        page.goto(server.url)
        expect(page.locator(".tile .primary").first).to_have_text(said(code, "Play now"))
        speaks(page, code)
        assert page.evaluate(FETCHED_WORDS) == fetched
        page.goto(f"{server.url}/invent")
        expect(page.get_by_label("Cards each")).to_be_visible()
        speaks(page, "en")


def test_a_switch_keeps_a_turn_in_progress_and_a_half_typed_line(sit):
    state = find("zodiac", long_starts)
    view = state.view(state.to_move)
    first = long_starts(view)[0]
    table, page = sit(state, viewport=DESKTOP)
    version = table.get()["version"]
    tap(page, first)
    page.get_by_role("tab", name="Chat").click()
    page.get_by_label("Say something").fill("Guten Ab")
    english = page.inner_text(".news")

    switch(page, "de")
    expect(page.locator(".news")).not_to_have_text(english)
    expect(named(page, "de", "Take back")).to_be_visible()
    settle(page)
    assert hand(page) == view.after([first]).hand
    assert table.get()["version"] == version
    expect(page.get_by_label(said("de", "Say something"))).to_have_value("Guten Ab")
    expect(page).to_have_title(re.compile(f"^● {said('de', 'Your turn')}"))
    page.reload()
    speaks(page, "de")


def test_a_switch_keeps_a_lessons_half_made_step(server, page):
    lesson = lesson_of(dozen.game("zodiac"))
    number, step = next(each for each in enumerate(lesson.steps) if len(each[1].play) > 2)
    page.goto(f"{server.url}/#learn=zodiac&step={number + 1}")
    settle(page)
    tap(page, step.play[0])
    left = hand(page)
    switch(page, "de")
    expect(page.locator(".lesson-words")).to_contain_text(language("de").text(step.say)[:20])
    expect(page.locator(".felt")).to_contain_text("Birne")
    expect(page.locator(".news")).to_contain_text("Du hast")
    assert hand(page) == left
    take_lesson(page, lesson, until=number + 1)


def test_a_switch_keeps_a_replays_place(server, page):
    body = {"game": "twelve", "seats": ["human", "level:1"], "options": {"max_moves": 4}}
    made = server.call("POST", "tables", pace="instant", cast=True, **body)
    page.goto(f"{server.url}/t/{made['id']}#token={made['token']}")
    play_to_end(page)
    named(page, "en", "Replay and review").click()
    page.get_by_role("slider").fill("3")
    switch(page, "de")
    rival = server.call("GET", f"tables/{made['id']}?lang=de")["seats"][1]["name"]
    expect(page.locator(".news")).to_contain_text(f"{rival} hat")
    expect(page.locator(".prompt")).to_have_text("Zug 3 von 4.")
    expect(page).to_have_title(re.compile("Zwölf"))


@pytest.mark.slow
@pytest.mark.parametrize("screen", ["", "#passport", "#daily", "#pad", "joining", "table"])
def test_a_switch_leaves_no_word_of_the_language_before(server, visitors, screen):
    """Only the pseudo-language has accents."""
    page = visitors.open(viewport=DESKTOP)
    prefer(page, server, PSEUDO)
    address, ready = f"{server.url}/{screen}", "main h1"
    if screen == "joining":
        made = server.call("POST", "tables", game="twelve", seats=["human"] * 2)
        address, ready = f"{server.url}/t/{made['id']}", ".prose h2"
    elif screen == "table":
        address, ready = server.table("twelve", ["human"] * 2).link(), ".prose h2"
    page.goto(address)
    page.locator(ready).first.wait_for(state="attached")
    if screen == "#pad":
        page.locator(".pad form .primary").click()
        page.wait_for_selector(".ledger")
    switch(page, "en")
    page.wait_for_function("() => !/[áéíóú]/.test(document.title + app.innerHTML)", timeout=20_000)


@pytest.mark.slow
def test_cards_have_their_own_corner_letters_and_are_said_in_the_right_voice(server, visitors):
    state = find("twelve", lambda view: "QH" in view.legal_moves, players=2)
    table, page = server.table_at(state), visitors.open()
    prefer(page, server, "de", speech=True)
    page.goto(table.link(state.to_move))
    settle(page)
    page.evaluate(VOICES)
    expect(held(page, "QH").locator("svg text").first).to_have_text("D")
    tap(page, "QH")
    page.locator(".news").click()
    expect(page.locator(".log .pip[data-suit=hearts]", has_text="D♥").first).to_be_visible()
    heard = page.evaluate("heard")
    assert {voice for voice, _ in heard} == {"de_DE"}
    assert any("Dame" in line and "Herz" in line for _, line in heard)


@pytest.mark.slow
def test_a_shared_device_speaks_the_language_of_whoever_holds_it(server, page):
    body = {"game": "twelve", "seats": ["human", "guest"], "guests": ["Bo"], "pace": "instant"}
    made = server.call("POST", "tables", name="Ada", **body)
    table = Table(server, made["id"], [f"{made['token']}.{guest}" for guest in (0, 1)])
    page.goto(f"{table.url}#token={made['token']}")
    button(page, "Menu").click()
    button(page, "Language").click()
    codes = ["es", "de"]
    for name, code in zip(NAMES, codes, strict=False):
        own = page.locator("dialog label", has_text=name).locator("select")
        expect(own).to_have_value("en")
        own.select_option(code)
    page.keyboard.press("Escape")
    page.reload()
    rng = random.Random(1)
    for _ in range(3):
        seat = table.view()["to_move"]
        uncover = said(codes[seat], "I am {name}: show my cards").format(name=NAMES[seat])
        button(page, uncover).click()
        speaks(page, codes[seat])
        path = f"{table.path}?lang={codes[seat]}"
        stock = server.call("GET", path)["view"]["zones"][0]["label"]
        expect(page.locator(".middle")).to_contain_text(stock)
        while table.view()["to_move"] == seat:
            tap_next(page, rng, patience=0.3)


@pytest.mark.slow
def test_a_daily_result_is_not_kept_in_the_language_that_it_was_played_in(server, visitors):
    page = visitors.open(f"{server.url}/#daily")
    finish = {"place": 1, "progress": "12 points"}
    result = {"title": "Twelve", "players": 4, "you": finish, "bot": finish, "versus": "level"}
    keep = """(result) => localStorage["dozen.1.daily"] =
      JSON.stringify({ [new Date().toLocaleDateString("sv")]: { result } })"""
    page.evaluate(keep, result)
    page.reload()
    expect(page.locator(".versus")).to_contain_text("12 points")
    prefer(page, server, PSEUDO)
    english = watch_for_english(page)
    page.goto(f"{server.url}/#daily")
    expect(page.locator(".versus td")).to_have_count(2)
    assert english == set()


@pytest.mark.slow
def test_a_language_that_cannot_be_fetched_leaves_the_page_in_english(server, visitors):
    page = visitors.open()
    prefer(page, server, "de")
    page.route("**/words/de.json", lambda route: route.abort())
    page.goto(server.url)
    expect(button(page, "Play now: Twelve")).to_be_visible()
    speaks(page, "en")
    visitors.forgive("net::ERR_")


@pytest.mark.slow
def test_an_invented_game_is_set_up_in_the_readers_language(server, visitors):
    definition = {"title": "Ünö", "family": "eights"}
    game = server.call("POST", "invent/check", definition=definition)["game"]
    page = visitors.open(f"{server.url}/#passport")
    page.evaluate("game => localStorage['dozen.1.own games'] = JSON.stringify([game])", game)
    prefer(page, server, PSEUDO)
    page.goto(server.url)
    expect(page.locator(".own-games .pitch")).not_to_have_text(game["pitch"])
    page.locator(".own-games .together").click()
    assert not re.search("[A-Za-z]{3}", page.text_content("dialog"))
