"""The tool that keeps catalogues whole, tried on a game of its own with each fault planted."""

import re

import pytest
from markdown_it import MarkdownIt

import dozen
from dozen.engine.words import Message
from dozen.locale import catalogues, extraction, language, shelf
from dozen.locale.__main__ import main
from dozen.lookup import find_game
from dozen.rulebook.lessons.shelf import lesson_of
from dozen.rulebook.pages import rules_page
from dozen.rulebook.pages.page import Page
from dozen.rulebook.pages.paper import print_answer
from dozen.rulebook.pages.screen import rules_answer
from dozen.rulebook.pages.source import facts_of

SOURCES = {
    "__init__.py": """
from dozen.engine import Game, Option
from dozen.engine.words import say
from .rules import Mine
# Translators: a boast.
PITCH = say("The best.")
options = (Option.number("turns", 3, 1, 9, ""),)
GAME = Game("mine", "Mine", PITCH, "", range(2, 3), 2, Mine, options)
""",
    "rules.py": """
from dozen.engine import Rules, standard_deck
from dozen.engine.words import did, say_n
PLAYED, LEFT = did("{seat} played {card}."), say_n("{n} left", "{n} are left")
class Mine(Rules):
    def __init__(self, setup):
        super().__init__(setup, standard_deck())
""",
    "rules.md": """+++
+++
# Mine

## A turn

{% if turns > 1 %}
**Play** [[7H]] (`7H`) for
{{ count(turns, "turn") }}{{ " aloud" if paper }}.{{ house("turns") }}
{% endif %}
""",
    "rules.lesson.toml": '[[step]]\nsay = "Watch {1}."\n',
    "menu.js": 'import { t } from "./translate.js";\nt("Hi, " + "{name}", { name: t("you") });\n',
}
PASSAGE = '**Play** [[7H]] (`7H`) for {{ count(turns, "turn") }}{{ " aloud" if paper }}.'
GERMAN = {
    "The best.": "Das Beste.",
    "{seat} played {card}.": "{seat|Du hast|{seat} hat} {card} gespielt.",
    "{n} left": ("Noch eine", "Noch {n}"),
    "## A turn": "## Ein Zug",
    PASSAGE + '{{ house("turns") }}': '**Spiele** {{ count(turns, "Zug", "Züge") }}'
    '{{ " laut" if paper }} [[7H]] (`7H`).{{ house("turns") }}',
    "Watch {1}.": "Achte auf {1}.",
    "Hi, {name}": "Hallo, {name}",
    "you": "du",
}


@pytest.fixture
def game(tmp_path):
    (folder := tmp_path / "mine").mkdir()
    for name, text in SOURCES.items():
        (folder / name).write_text(text, "utf-8")
    assert main(["de", "--game", str(folder)]) == 0
    for file in folder.glob("locale/de/*.po"):
        catalogue = catalogues.read(file)
        for entry in list(catalogue)[1:]:
            entry.string = GERMAN[entry.id[0] if entry.pluralizable else entry.id]
        catalogues.write(file, catalogue)
    return folder


def edit(file, old, new):
    text = file.read_text("utf-8")
    assert old in text
    file.write_text(text.replace(old, new), "utf-8")


def check(game):
    return main(["--check", "--game", str(game)])


def test_whole_catalogues_pass_and_an_update_leaves_them_alone(game):
    before = {file: file.read_bytes() for file in game.glob("locale/de/*")}
    edit(game / "rules.md", " for\n", "\nfor ")
    edit(game / "rules.py", "PLAYED", "\n\nPLAYED")
    assert check(game) == main(["--game", str(game)]) == 0
    assert {file: file.read_bytes() for file in game.glob("locale/de/*")} == before
    assert "#. a boast.\n#: __init__.py\n" in before[game / "locale/de/game.po"].decode()
    assert before[game / "locale/de/glossary.md"] == b"# Deutsch\n"


@pytest.mark.parametrize(
    ("file", "old", "new", "told"),
    [
        ("__init__.py", "The best.", "The worst.", "lacks this new or changed English"),
        ("__init__.py", 'say("The best.")', '""', "no longer this"),
        ("__init__.py", '"The best."', 'f"The {1}."', "written out in quotes"),
        ("menu.js", 't("you")', "t(name)", "written out in quotes"),
        ("menu.js", '"you"', '"me"', "lacks this new"),
        ("rules.py", "are left", "remain", "no longer this"),
        ("rules.md", "**Play**", "**Lead**", "lacks this new"),
        ("rules.lesson.toml", "Watch", "Mind", "lacks this new"),
        ("game.po", '"Das Beste."', '""', "not translated"),
        ("game.po", 'msgid "The best', '#, fuzzy\nmsgid "The best', "fuzzy"),
        ("game.po", "{card} gespielt", "{karte} gespielt", "placeholders differ"),
        ("game.po", "{card} gespielt", "gespielt", "placeholders differ"),
        ("game.po", "{card} gespielt", "{card:acc} gespielt", "lists the form ~acc"),
        ("game.po", "Du hast|", "Du hast", "stray bracket"),
        ("game.po", '"Noch {n}"', '""', "2 plural forms"),
        ("game.po", "(n != 1)", "(n > 1)", "Plural-Forms differ"),
        ("game.po", 'msgstr "Das', 'msgtsr "Das', "Can't read"),
        ("page.po", "Hallo, {name}", "Hallo, {name|du|{name}}", "no choices"),
        ("rules.po", "[[7H]] (`7H`).", "[[7S]] (`7H`).", "markup differs"),
        ("rules.po", "(`7H`).", ".", "markup differs"),
        ("rules.po", "## Ein", "Ein", "markup differs"),
        ("rules.po", "auf {1}", "auf {2}", "markup differs"),
        ("rules.po", "**Spiele** ", "**Spiele：**zuerst", "does not close"),
        ("rules.po", 'laut\\" if paper', 'laut\\" if not paper', "lost a condition"),
        ("rules.po", 'laut\\" if paper', 'laut\\" if paper.real', "Jinja differs"),
        ("rules.po", 'laut\\" if', "laut if", "Jinja is broken"),
        ("rules.po", '(`7H`).{{ house(\\"turns\\") }}', "(`7H`).", "Jinja differs"),
        ("rules.po", ', \\"Züge\\"', "", "each plural form"),
    ],
)
def test_the_check_finds(game, capsys, file, old, new, told):
    capsys.readouterr()
    edit(game / "locale/de" / file if file.endswith(".po") else game / file, old, new)
    assert check(game) == 1
    assert told in "".join(capsys.readouterr())


def test_reworded_english_keeps_its_old_translation_to_be_checked(game):
    edit(game / "__init__.py", "The best.", "The very best.")
    main(["--game", str(game)])
    entry = catalogues.read(game / "locale/de/game.po")["The very best."]
    assert (entry.string, entry.fuzzy, check(game)) == ("Das Beste.", True, 1)


def test_a_game_brings_its_own_translations(game, own_shelf):
    catalogues.update(own_shelf / "de", catalogues.templates(game))
    mine = dozen.game(game)
    assert language("de").text(mine.pitch) == "Das Beste."
    assert "## Ein Zug\n\n**Spiele** 3 Züge 7♥" in rules_page(mine, language=language("de"))


def test_all_that_pages_and_lessons_say_is_extracted():
    found = {entry.one for entry in extraction.rules_entries(shelf.FOLDER.parent)}
    for game in dozen.games():
        lesson, facts = lesson_of(game), facts_of(game)
        said = [*facts.values(), *facts["also_called"]]
        for part in [*lesson.steps, *lesson.sights]:
            said += [*vars(part).values(), *getattr(part, "wrong", {}).values()]
        assert {text for text in said if isinstance(text, Message)} <= found


@pytest.mark.parametrize("code", [*shelf.codes(), "en-XA"])
def test_every_rules_page_holds_together_in(code):
    """A page that fails falls back to English, which nothing else would notice."""
    for game in dozen.games():
        flags = {option.name: True for option in game.options if option.kind == "flag"}
        for options, general in (({}, True), (game.quick, False), (flags, False)):
            setup = game.setup(None, options)
            page = Page(setup, any_players=general, paper=general, language=language(code))
            assert page.headings["In short"] != "In short", game.id
            markup = rules_answer(setup, general, language(code))["html"]
            assert not re.findall(r".*(?:\*\*|\[\[|[{}]).*", re.sub("<[^>]*>", "", markup))


@pytest.mark.parametrize("name", ["twelve-days", "random-rummy", "zodiac", "damn"])
def test_chinese_pages_are_spaced_and_numbered_as_chinese(name):
    game, chinese = find_game(name), language("zh")
    setup = game.setup(None, game.quick)
    prose = rules_page(game, setup, language=chinese).partition("## 选项")[0]
    shown = re.sub(
        "<code>.*?</code>|</?(?:em|strong)>", "", MarkdownIt().enable("table").render(prose)
    )
    assert "。（快速玩法）" in shown
    assert not re.findall(r"[。）]\s+[^<\s]|[,*(]", shown)
    sheets = {part["name"]: part["html"] for part in print_answer(setup, True, chinese)["parts"]}
    assert not re.findall(r"。\s+[^<\s]", sheets["rules"])
    assert re.search(">第1[局场]<", sheets["scores"])


@pytest.mark.parametrize("name", ["game", "page", "rules"])
def test_french_puts_no_word_that_a_vowel_would_shorten_before_a_name(name):
    text = (shelf.FOLDER / "fr" / f"{name}.po").read_text("utf-8")
    names = r"\d+|names?|seats?|giver|game|title|file"
    assert re.findall(rf"(?i)\b(?:de|\w*que|le|la) \{{(?:{names})\}}", text) == []
