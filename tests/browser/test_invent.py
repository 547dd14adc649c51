"""Inventing a game in the form, and playing games that the page has never heard of."""

import os

import pytest
from browser.hosting import Server
from browser.playing import play_to_end
from browser.visiting import DESKTOP, PHONE
from gamefile import guide
from gamefile.making import MAU_MAU
from playwright.sync_api import expect

import dozen


def open_form(visitors, server, **options):
    page = visitors.open(f"{server.url}/invent", **options)
    expect(rules(page)).to_contain_text("Eights are wild.")
    return page


def rules(page):
    return page.get_by_role("region", name="Rules page")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def add_card(page, cards, effect, argument=None):
    press(page, "Add a special card")
    line = page.get_by_role("region", name="Special cards").locator(".line").last
    line.get_by_label("Cards", exact=True).fill(cards)
    line.get_by_label("Effect").select_option(effect)
    if argument:
        line.locator(".detail input").fill(argument)
    return line


def choose_file(page, path):
    with page.expect_file_chooser() as chooser:
        press(page, "A file")
    chooser.value.set_files(path)


def finished_game(page, server):
    """Play the page's seat to the end, and replay the table's record."""
    assert play_to_end(page) > 0
    table = page.url.partition("/t/")[2].partition("#")[0]
    return dozen.replay(server.call("GET", f"tables/{table}/record"))


@pytest.mark.slow
def test_a_game_made_in_the_form_is_playtested_and_played_to_the_end(visitors, server, axe):
    page = open_form(visitors, server, viewport=DESKTOP)
    press(page, "Mau-Mau")
    page.get_by_label("Title").fill("<b>Zoë's</b> Mau")
    page.get_by_label("Cards each").fill("3")
    page.get_by_label("Must play").check()
    page.get_by_role("combobox", name="Several cards").select_option("same rank")
    page.get_by_role("spinbutton", name="Target The score").fill("0")
    add_card(page, "K♥", "pick up", "5")
    expect(rules(page)).to_contain_text("The king of hearts makes the next player pick up 5.")
    expect(rules(page).get_by_role("heading", level=1)).to_have_text("<b>Zoë's</b> Mau")

    press(page, "Playtest")
    playtest = page.get_by_role("region", name="Playtest")
    expect(playtest).to_contain_text("A typical game takes", timeout=120_000)
    expect(playtest.locator(".bar")).to_have_count(4)
    expect(playtest).to_contain_text("Seat 4")
    expect(playtest).not_to_contain_text("seat 0", ignore_case=True)
    expect(playtest.locator(".outdated")).to_be_hidden()
    add_card(page, "aces", "again")
    expect(playtest.locator(".outdated")).to_be_visible()
    press(page, "Playtest")
    expect(playtest.locator(".changes li").first).to_be_visible(timeout=120_000)
    assert axe(page) == []

    target = page.get_by_role("spinbutton", name="Target The score").input_value()
    press(page, "Open a table")
    expect(page.get_by_role("dialog").locator("[name=target]")).to_have_value(target)
    page.get_by_role("dialog").locator("[name=target]").fill("0")
    press(page, "Deal")
    state = finished_game(page, server)
    assert state.winners
    assert state.game.definition["cards"]["king of hearts"] == ["pick up 5"]
    assert state.game.definition["cards"]["aces"] == ["again"]


def test_a_mistake_shows_at_its_control_and_holds_up_the_table(visitors, server, axe):
    page = open_form(visitors, server, viewport=PHONE, color_scheme="dark")
    line = add_card(page, "qeens", "never", "red")
    cards = line.get_by_label("Cards", exact=True)
    expect(cards).to_have_accessible_description("'qeens' names no cards. Did you mean 'queens'?")
    press(page, "Open a table")
    expect(cards).to_be_focused()
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert axe(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]

    line.get_by_role("button", name="Remove").click()
    page.get_by_label("Cards each").fill("9")
    expect(page.locator("#mistake")).to_contain_text("the deck has 52")
    expect(page.locator(".cures")).to_contain_text("“Most players”")
    expect(page.locator("footer")).to_contain_text("To mend in “Cards each”")
    page.get_by_label("Decks").fill("2")
    press(page, "Rules")
    expect(page.get_by_role("dialog")).to_contain_text("2 standard decks: 104 cards.")
    expect(page.get_by_role("dialog")).to_contain_text("Deal 9 cards each")
    expect(page.locator("#mistake")).to_have_count(0)


def test_a_draft_outlives_a_reload_and_its_file_opens_again(visitors, server, tmp_path):
    page = open_form(visitors, server)
    page.get_by_label("Title").fill("Kitchen Eights")
    add_card(page, "eights", "never", "8")
    page.reload()
    choose_file(page, MAU_MAU)
    press(page, "Keep mine")
    with page.expect_download() as download:
        press(page, "Download")
    file = tmp_path / download.value.suggested_filename
    download.value.save_as(file)
    assert file.name == "kitchen-eights.toml"
    assert dozen.game(file).definition["cards"] == {"eights": ["wild", "never eights"]}

    press(page, "Mau-Mau")
    expect(page.get_by_label("Title")).to_have_value("Mau-Mau")
    choose_file(page, file)
    expect(page.get_by_label("Title")).to_have_value("Kitchen Eights")
    expect(rules(page)).to_contain_text("Eights are wild and can never be followed by eights.")

    file.write_text("\ntitle = Kitchen")
    choose_file(page, file)
    expect(page.get_by_role("dialog")).to_contain_text("In kitchen-eights.toml, line 2:")
    visitors.forgive("422")


def test_a_trick_game_with_a_spreadsheets_cards_stays_in_the_lobby(visitors, server, tmp_path):
    page = open_form(visitors, server)
    press(page, "Whist")
    page.get_by_label("Title").fill("Tides")
    sheet = tmp_path / "cards.csv"
    sheet.write_text('Suit,Number\n"sun, moon",1 to 4\n')
    with page.expect_file_chooser() as chooser:
        press(page, "Cards from a CSV file")
    chooser.value.set_files(sheet)
    press(page, "Use these cards")
    expect(page.locator("#mistake")).to_contain_text("No trick would score")
    press(page, "Set “Book” to 1")
    expect(rules(page)).to_contain_text("moon")
    expect(page.get_by_label("Jokers")).to_be_hidden()
    press(page, "Keep")
    expect(page.get_by_text("Tides is in your lobby")).to_be_visible()
    page.goto(server.url)
    press(page, "Play now: Tides")
    expect(page.locator(".held [data-deck=own] svg")).to_have_count(2)
    expect(page.get_by_role("group", name="The trick")).to_be_visible()
    expect(page.locator(".seat", has_text="Partner")).to_have_count(1)


def test_a_spreadsheet_is_reviewed_and_corrected_before_it_is_used(visitors, server, tmp_path, axe):
    page = open_form(visitors, server, viewport=PHONE)
    sheet = tmp_path / "cards.csv"
    rows = [
        "Number,Suit,Text,Stück",
        "Day,,,",
        "1 to 9,sun,,4",
        '"2,5",moon,קח קלף.,9',
        "Total,,,45",
    ]
    sheet.write_text("\n".join(rows), "utf-8")
    with page.expect_file_chooser() as chooser:
        press(page, "Cards from a CSV file")
    chooser.value.set_files(sheet)
    review = page.get_by_role("dialog")
    expect(review.get_by_role("button", name="Use these cards")).to_be_disabled()
    review.get_by_label("Stück").and_(page.locator("select")).select_option("copies")
    review.get_by_role("group", name="Row 2").get_by_text("Leave it out").click()
    assert axe(page) == []
    review.get_by_role("textbox", name="Number").fill("25")
    page.keyboard.press("Tab")
    expect(review.get_by_role("status")).to_have_text("Cards in all: 45. Different cards: 10.")
    expect(review.locator("text.wording")).to_have_css("direction", "rtl")
    press(page, "Use these cards")
    expect(rules(page)).to_contain_text("own deck of 45 cards")
    expect(page.locator("#mistake")).to_have_count(0)
    press(page, "Print")
    expect(page.get_by_role("dialog")).to_contain_text("45 cards on 6 pages")


@pytest.fixture
def server_with_trumps(chromium, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    with guide.installed(tmp_path), Server(tmp_path) as running:
        yield running


@pytest.mark.slow
def test_the_guides_game_is_played_to_the_end(server_with_trumps, visitors):
    page = visitors.open(server_with_trumps.url)
    page.get_by_role("listitem").filter(has_text="Trumps").locator(".primary").click()
    state = finished_game(page, server_with_trumps)
    assert (state.game.id, sum(state.scores)) == ("trumps", 7)


@pytest.mark.slow
def test_a_spreadsheet_asks_before_it_replaces_typed_cards(visitors, server, tmp_path):
    page = open_form(visitors, server)
    press(page, "Add a card")
    sheet = tmp_path / "cards.csv"
    sheet.write_text("Suit,Number\nsun,7\n")
    suits = page.locator("[data-column=suit] input")
    for answer, lines in (("Close", 1), ("Add to mine", 2), ("Replace mine", 1)):
        expect(suits.first).to_have_value("red, blue, green, yellow")
        with page.expect_file_chooser() as chooser:
            press(page, "Cards from a CSV file")
        chooser.value.set_files(sheet)
        press(page, answer)
        expect(page.get_by_role("dialog")).to_have_count(0)
        expect(suits).to_have_count(lines)
    expect(suits).to_have_value("sun")


@pytest.mark.slow
def test_a_kept_game_is_edited_and_removed_from_the_lobby(visitors, server):
    page = open_form(visitors, server)
    page.get_by_label("Title").fill("Salt & Pepper")
    page.get_by_label("Cards each").fill("4")
    press(page, "Keep")
    expect(page.get_by_text("Salt & Pepper is in your lobby")).to_be_visible()
    page.get_by_label("Cards each").fill("3")
    page.goto(server.url)
    page.locator(".own-games").get_by_role("link", name="Edit").click()
    expect(page.get_by_label("Title")).to_have_value("Salt & Pepper")
    expect(page.get_by_label("Cards each")).to_have_value("4")
    page.goto(server.url)
    press(page, "Remove Salt & Pepper")
    press(page, "Remove for good")
    page.reload()
    expect(page.locator(".tile").first).to_be_visible()
    expect(page.locator(".own-games")).to_have_count(0)


@pytest.mark.slow
def test_a_kept_game_is_edited_with_its_names_apart_and_no_other_game_to_compare(visitors, server):
    deck = [{"suit": "red, blue", "number": "1 to 15"}]
    deck += [{"name": f"{suit} Fox", "suit": suit} for suit in ("red", "blue")]
    definition = {"version": 2, "title": "Old", "deck": deck, "cards": {"Fox cards": ["skip"]}}
    kept = server.call("POST", "invent/check", definition=definition)["game"]
    page = open_form(visitors, server)
    page.evaluate(
        """async (kept) => {
          const stored = await import("/static/lib/storage/stored.js");
          stored.inventedGames.set([kept]);
          stored.playtested.set([{ definition: { title: "Another" }, players: [4] }]);
        }""",
        kept | {"definition": definition},
    )
    page.goto(server.url)
    page.locator(".own-games").get_by_role("link", name="Edit").click()
    expect(page.locator("[data-column=name] input").last).to_have_value("Fox")
    versions = 'import("/static/lib/storage/stored.js").then((all) => all.playtested.get())'
    assert page.evaluate(versions) == []
