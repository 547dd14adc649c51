"""Game files as people save them, and as the rest of Dozen meets them."""

import json
import re
import subprocess
import sys
import unicodedata

import pytest
from gamefile.making import EXAMPLES, MAU_MAU, ROOT, game
from markdown_it import MarkdownIt

import dozen
from dozen.bots.driver import Driver
from dozen.gamefile.definition import FAMILIES
from dozen.gamefile.eights.effects import VERBS
from dozen.gamefile.language.phrases import read_cards
from dozen.gamefile.reader import parse_game
from dozen.lookup import game_from_definition, registered_game
from dozen.rulebook.pages import rules_page
from dozen.testing import check_game, check_setup

CLEAN = MAU_MAU.read_text("utf-8").replace("version = 1", 'version = 1\nauthor = "Zoë Müller"')


def shout(text):
    """Capitals everywhere that TOML allows them, but for the author's own words."""
    kept = ("title", "author", "pitch", "words")
    lines = [line if line.startswith(kept) else line.upper() for line in text.split("\n")]
    return "\n".join(lines).replace("TRUE", "true")


@pytest.mark.parametrize("file", EXAMPLES, ids=lambda file: file.stem)
def test_the_examples_pass_the_generic_suite(file):
    check_game(str(file), moves=40)


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "  \n\t").replace(' "', ' "  '),
        unicodedata.normalize("NFD", CLEAN),
        shout(CLEAN),
        CLEAN.replace("up_card", "up-card").replace("play_drawn = true", '"play drawn" = "Yes"'),
        CLEAN.replace("cards = 5", 'cards = " 5"').replace("2 to 6", "two – six"),
        CLEAN.replace('sevens = "pick up 2"', '7 = "Draw 2 cards"'),
        CLEAN.replace('["wild", "never jacks"]', '"never J and wild"'),
        CLEAN.replace('["wild", "never jacks"]', '"wild"\nJ = "never J"'),
    ],
    ids=[
        "BOM",
        "CRLF",
        "CR",
        "spaces",
        "accents",
        "case",
        "keys",
        "numbers",
        "synonyms",
        "sentence",
        "two lines",
    ],
)
def test_a_file_as_people_save_it_is_the_same_game(text):
    assert text != CLEAN
    clean, saved = (game_from_definition(parse_game(each.encode())) for each in (CLEAN, text))
    assert saved == clean


@pytest.mark.parametrize(
    ("spellings", "words", "count"),
    [
        (["8", "Eights", "eight", "8's", "all the 8s"], "eights", 4),
        (
            ["KH", "kh", "K♥", "K♥\ufe0f", "the King of Hearts", "king_of_hearts"],
            "king of hearts",
            1,
        ),
        (["10S", "TS", "10♠", "10 of spades"], "ten of spades", 1),
        (["red face", "Red picture cards", "face red"], "red face cards", 6),
        (["black 2s", "black twos"], "black twos", 2),
        (["J to A", "jack-ace"], "jacks to aces", 16),
        (["A to 3"], "aces to threes", 12),
        (["6, joker", "sixes or JOKERS"], "sixes and jokers", 5),
    ],
)
def test_ways_of_naming_cards(spellings, words, count):
    [cards] = {read_cards(each) for each in [*spellings, words]}
    assert (cards.words, cards.members.bit_count()) == (words, count)


def test_names_that_grow_when_spelled_out_still_read_back():
    made = game(deal={"without": "2D, 3D, 4D, 5D, 6D, 7D, 8D, 9D, JD"})
    assert len(dozen.new(made).record().shuffles[0]) == 43
    assert game_from_definition(made.definition) == made


def test_a_path_works_in_place_of_an_id(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("ours", "OURS.TOML", "twelve"):
        (tmp_path / name).write_text(CLEAN, "utf-8")
    for name in ("ours", "OURS.TOML", "./twelve", tmp_path / "twelve"):
        assert dozen.new(name).game.title == "Mau-Mau"
    assert dozen.game("twelve").definition is None


def test_a_strangers_name_never_opens_a_file():
    for name in (str(MAU_MAU), MAU_MAU):
        with pytest.raises(dozen.BadSetup, match="There is no game"):
            registered_game(name)
    record = dozen.new(MAU_MAU).record().to_dict() | {"game": str(MAU_MAU), "definition": None}
    with pytest.raises(dozen.BadRecord, match="There is no game"):
        dozen.replay(record)


def test_a_record_replays_after_its_file_has_changed_or_gone(tmp_path):
    file, saved = tmp_path / "ours.toml", tmp_path / "game.json"
    file.write_text(CLEAN, "utf-8")
    state = Driver([dozen.bot("random", 1)] * 3, 2).run(dozen.new(file, 3, seed=3))
    state.record().save(saved)
    file.write_text(CLEAN.replace("cards = 5", "cards = 6"), "utf-8")
    assert len(dozen.new(file).view(0).hand) == 6
    assert dozen.replay(saved) == state
    file.unlink()
    text = json.dumps(json.loads(saved.read_text()), indent=1, ensure_ascii=False, sort_keys=True)
    saved.write_text(text, "utf-8-sig", newline="\r\n")
    assert dozen.replay(saved) == state


def test_a_record_that_was_stored_by_the_first_version_still_replays():
    state = dozen.replay(ROOT / "tests" / "gamefile" / "record-1.json")
    assert (state.winners, state.scores) == ([1], [47, 0, 17])


def test_a_mistake_in_a_records_definition_is_named():
    record = dozen.new(MAU_MAU).record().to_dict()
    record["definition"]["deal"]["cards"] = 20
    with pytest.raises(dozen.BadRecord, match=r"definition, deal\.cards"):
        dozen.replay(record)


def test_two_files_with_one_title_keep_their_own_rules():
    games = [game(deal={"cards": cards}) for cards in (3, 4, 3)]
    assert [len(dozen.new(each).view(0).hand) for each in games] == [3, 4, 3]


def test_a_file_cannot_pass_for_an_installed_game():
    assert game(title="Twelve").id == "homemade-twelve"


def test_the_page_is_written_from_the_file():
    page = rules_page(dozen.game(MAU_MAU))
    for words in (
        "without twos to sixes: 32 cards.",
        "Deal 5 cards each.",
        "**Jacks** are wild and can never be followed by jacks.",
        "**Sevens** make the next player pick up 2.",
        "a pick-up card of the same rank",
        "call “Mau!”",
        "| Aces | 11 |",
        "The lowest score wins",
    ):
        assert words in page
    page = rules_page(game(cards={"KH": "wild, skip"}))
    assert "**The king of hearts** is wild and skips one" in page


@pytest.mark.parametrize("words", ["<b>x</b> *y* [z](/)", "1. one", "- two", "***", "> &lt;"])
def test_an_authors_words_stay_text_on_the_page(words):
    made = game(title=words, pitch=words, author=words, call={"words": words})
    tokens = MarkdownIt().parse(rules_page(made))
    shown = ["".join(part.content for part in token.children or []) for token in tokens]
    assert shown.count(words) == 2
    assert sum(words in line for line in shown) == 5


def test_the_manual_has_every_key_and_effect_and_a_valid_example():
    manual = (ROOT / "docs/inventing/game-files.md").read_text("utf-8")
    keys = [s.kind.name for family in FAMILIES.values() for _, s in family.design.each_setting()]
    assert [name for name in [*keys, *VERBS] if f"`{name}" not in manual] == []
    examples = re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)
    assert len(examples) == 3
    for example in examples:
        check_setup(game_from_definition(parse_game(example.encode())), 4, moves=30)


def test_a_built_in_game_loads_no_plug_in_and_no_file_reader():
    code = "import dozen, sys; dozen.new('twelve'); print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    assert not {"tomllib", "tomlkit", "importlib.metadata"} & set(loaded.stdout.split())
