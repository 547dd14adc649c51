import html
import re
from dataclasses import replace
from itertools import product
from pathlib import Path

import pytest

import dozen
from dozen.catalogue.random_rummy.contracts import CONTRACTS
from dozen.engine.options import MAX_MOVES
from dozen.lookup import game_from_definition
from dozen.rulebook.pages import rules_page
from dozen.rulebook.pages.paper import print_answer, setup_for_people
from dozen.rulebook.pages.screen import rules_answer
from dozen.rulebook.pages.source import facts_of, source_of

SECTIONS = {"In short", "You need", "The deal", "A turn", "Special cards", "Scoring", "An example"}
MAU_MAU = dozen.game(Path(__file__).parents[2] / "examples" / "mau-mau.toml")
every_game = pytest.mark.parametrize("game", dozen.games(), ids=lambda game: game.id)
every_option = pytest.mark.parametrize(
    ("game", "option"),
    [
        pytest.param(game, option, id=f"{game.id}-{option.name}")
        for game in (*dozen.games(), MAU_MAU)
        for option in game.options
    ],
)


def text_of(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]+>", "", markup)).split())


def shown(name, players=None, **options):
    return rules_answer(dozen.game(name).setup(players, options))["html"]


def prose(setup):
    """The rules themselves, without the tags and the list that any change of option would alter."""
    markup = rules_answer(setup)["html"].partition("<h2>House rules")[0]
    return text_of(re.sub(r'<mark.*?</mark>|<p class="for-whom">.*?</p>', "", markup))


def values_of(option, players):
    if option.kind == "number":
        allowed = option.range_for(players)
        return sorted({allowed[0], allowed[1 % len(allowed)], allowed[-1]})
    return {"flag": [False, True], "seat": [None, 0, players - 1]}.get(option.kind, option.choices)


def sheets(setup):
    return {part["name"]: part["html"] for part in print_answer(setup)["parts"]}


@every_game
def test_a_page_opens_with_the_idea_in_two_sentences_and_has_every_section(game):
    page = rules_page(game)
    title, idea, *_ = page.split("\n\n")
    assert title == f"# {game.title}"
    assert len(re.findall(r"[.!?](?:\s|$)", idea)) == 2
    headings = set(re.findall(r"^## (.*)", page, re.MULTILINE))
    assert {*SECTIONS, *source_of(game).aid, "Our rulings", "Options", "Credit"} <= headings
    assert game.inventor in page
    assert not re.search(r"<!--|\[\[|Score sheet", page)
    for option in game.options:
        assert f"| `{option.name}` |" in page


@every_game
def test_every_move_that_a_page_quotes_is_a_move_of_the_game(game):
    options = {option.name: True for option in game.options if option.among_people}
    texts = set(dozen.new(game, options=options).rules.numbers)
    quotes = re.findall(r"`(.*?)`", rules_page(game, game.setup(None, options)))
    assert set(quotes) & texts
    for quoted in quotes:
        assert quoted in texts or set(quoted.split()) <= texts or quoted in game.setup().options


@every_option
def test_every_value_of_every_option_changes_the_rules_shown(game, option):
    values = values_of(option, game.default_players)
    setups = [game.setup(None, {option.name: value}) for value in values]
    read = (lambda setup: rules_answer(setup)["html"]) if option == MAX_MOVES else prose
    assert len({read(setup) for setup in setups}) == len(values) > 1


@every_option
def test_a_changed_option_is_marked_where_it_bites_unless_it_is_the_inventors_own(game, option):
    assert "<mark" not in rules_answer(game.setup())["html"]
    usual = (option.default, game.quick.get(option.name, option.default))
    changed = [value for value in values_of(option, game.default_players) if value not in usual]
    value = changed[0] if changed else game.quick[option.name]
    markup = rules_answer(game.setup(None, {option.name: value}))["html"]
    rules = markup if option == MAX_MOVES else markup.partition("<h2>House rules")[0]
    tag = "house rule" if changed else "quick game"
    is_core = bool(option.among_people or option.namesake)
    assert set(re.findall(r"<mark[^>]*>(.*?)<", rules)) == (set() if is_core else {tag})


@every_game
def test_no_page_shows_move_text_an_option_key_or_broken_markup(game):
    """With every mix of flags, and numbers at both ends, on a screen and on paper."""
    keys = [option.name for option in game.options if "_" in option.name]
    flags = [option.name for option in game.options if option.kind == "flag"]
    mixes = list(product([False, True], repeat=len(flags)))
    for index, mix in enumerate(mixes * 2 if len(mixes) == 1 else mixes):
        end = -(index % 2)
        players = game.players[end]
        options = {option.name: values_of(option, players)[end] for option in game.options}
        options |= dict(zip(flags, mix, strict=True))
        options |= {o.needs: True for o in game.options if o.needs and options[o.name]}
        setup = game.setup(players, options)
        markup = rules_answer(setup, any_players=index % 3 == 0)["html"]
        markup += "".join(sheets(setup).values()) if index % 7 < 2 else ""
        assert "<playing-card" in markup.partition("</section>")[0]
        assert "<code" not in markup
        stray = rf"[`*|_{{}}\[\]]|\b(10|[2-9AJQK])[CDHS]\b|None|True| [,.;]|{'|'.join(keys)}"
        assert not re.search(stray, text_of(re.sub(r"<playing-card", "card<", markup)))


def test_a_table_is_told_its_own_zodiac_card_and_target():
    markup = shown("zodiac", zodiac_card="7H", target=125)
    assert 'data-name="7H"' in markup
    assert "The Zodiac card is the 7♥. house rule" in text_of(markup)
    assert "be first to 125 points. quick game" in text_of(markup)
    assert not re.search("Q♠|QS|200", markup)


@pytest.mark.parametrize("players", dozen.game("twelve-days").players)
def test_the_deal_on_the_page_is_the_deal_at_the_table(players):
    dealt = dozen.new("twelve-days", players=players).table.hands[0].size
    assert f"Everyone gets {dealt} cards. The rest" in text_of(shown("twelve-days", players))


def test_decks_follow_the_players_and_are_then_no_house_rule():
    assert "Two standard decks without jokers." in text_of(shown("stalin", 7))
    assert "<mark" not in shown("stalin", 7)
    assert "One standard deck without\njokers (two for seven" in rules_page(dozen.game("stalin"))


@pytest.mark.parametrize(("short", "count"), [(True, 6), (False, 12)])
def test_the_contracts_on_the_page_are_those_of_the_game(short, count):
    cells = re.findall(r"<td>(\d+)</td>\n<td>([A-Z].*?)<", shown("random-rummy", short=short))
    listed = {int(number): words for number, words in cells}
    assert listed == {n + 1: contract.words for n, contract in enumerate(CONTRACTS[:count])}


def test_an_older_version_of_the_rules_has_its_own_ruling():
    bitch = dozen.game("bitch")
    assert "even after a reshuffle" in prose(bitch.setup())
    assert "even after a reshuffle" not in prose(bitch.setup(version=1))


def test_a_game_with_no_page_gets_its_pitch_and_its_words_stay_text():
    game = replace(dozen.game("twelve"), title="*Loud* <b>", rules=lambda setup: None)
    assert rules_page(game).startswith(f"# \\*Loud\\* \\<b\\>\n\n{game.pitch}\n\n## Options")


def test_a_plain_page_is_shown_as_written_with_the_tables_options_after_it():
    page = "# Mine\n\nSay {{ rounds }} (`snap`).\n\n## Score sheet\n\n[[not cards]]\n"
    setup = replace(dozen.game("twelve"), page=page).setup(None, {"rounds": 7})
    assert rules_page(setup.game, setup).startswith(page)
    words = text_of(rules_answer(setup)["html"])
    assert words.startswith("Mine Say {{ rounds }} (snap). Score sheet [[not cards]] House rules")
    assert "7 house rule" in words
    assert list(sheets(setup)) == ["rules", "scores"]


@pytest.mark.parametrize(
    ("page", "complaint"),
    [
        ("+++\nweight = \n+++\n", "facts at the head of Twelve's rules page are wrong"),
        ("+++\nwieght = 'light'\n+++\n", "no fact 'wieght'.*weight"),
        ("+++\nbest_with = 3\n+++\n", r"best_with is \[fewest, most\], not 3"),
        ("+++\n+++\n# Twelve\n{{ runds }}", "rules page has a mistake.*runds"),
    ],
)
def test_a_mistake_in_a_page_is_named_and_the_game_is_still_listed(page, complaint):
    game = replace(dozen.game("twelve"), page=page)
    with pytest.raises(dozen.BadSetup, match=complaint):
        rules_page(game)
    assert not any(facts_of(game).values())


@pytest.mark.parametrize("words", ["[[AS]] [[!tag]]", "<i>x</i> (`y`)", "+++"])
def test_the_words_in_a_game_file_stay_text_on_screen_and_paper(words):
    texts = {"title": words, "pitch": words, "author": words, "call": {"words": words}}
    setup = game_from_definition(texts).setup()
    screen = rules_answer(setup)["html"]
    assert text_of(screen).count(words) == 6
    for markup in (screen, *sheets(setup).values()):
        assert words in text_of(markup)
        assert not re.search("<i>|<mark|<playing-card", markup)


def test_a_game_file_is_never_a_template():
    setup = game_from_definition({"title": "+++", "pitch": "{{ 7 * 7 }} {% x %}"}).setup()
    assert "{{ 7 * 7 }} {% x %}" in text_of(rules_answer(setup)["html"])


@every_game
def test_only_a_game_with_its_own_deck_prints_one_and_it_has_every_card(game):
    deck, printed = dozen.new(game).rules.deck, sheets(game.setup())
    assert list(printed)[:3] == ["aid", "rules", "scores"]
    expected = [] if deck.style == "standard" else [deck.names[card] for card in deck.cards]
    assert re.findall(r'data-name="(.*?)"', printed.get("deck", "")) == expected


def test_a_score_sheet_has_a_row_for_each_round_and_a_column_for_each_player():
    sheet = sheets(dozen.game("twelve").setup(3, {"rounds": 20}))["scores"]
    rows = re.findall(r'<th scope="row">(.*?)</th>((?:<td></td>)*)', sheet)
    labels = ["Name", *(f"Round {n}" for n in range(1, 21)), "Total"]
    assert rows == [(label, "<td></td>" * 3) for label in labels]


def test_real_cards_are_played_by_the_rules_for_people_unless_told_otherwise():
    rose_mau = dozen.game("rose-mau")
    assert "No talking" in sheets(setup_for_people(rose_mau, None, {}))["aid"]
    assert "No talking" not in sheets(setup_for_people(rose_mau, None, {"Etiquette": "off"}))["aid"]
