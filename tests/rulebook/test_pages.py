import re
from dataclasses import replace

import pytest

import dozen
from dozen.rulebook.pages import rules_page

SECTIONS = ["The deal", "A turn", "Special cards", "Scoring", "An example", "Our rulings"]
every_game = pytest.mark.parametrize("game", dozen.games(), ids=lambda game: game.id)


@every_game
def test_a_page_opens_with_the_idea_in_two_sentences_and_has_every_section(game):
    page = rules_page(game)
    title, idea, *_ = page.split("\n\n")
    assert title == f"# {game.title}"
    assert len(re.findall(r"[.!?](?:\s|$)", idea)) == 2
    assert {*SECTIONS, "Options", "Credit"} <= set(re.findall(r"^## (.*)", page, re.MULTILINE))
    assert game.inventor in page
    assert "<!--" not in page
    for option in game.options:
        assert f"| `{option.name}` |" in page


@every_game
def test_every_move_that_a_page_quotes_is_a_move_of_the_game(game):
    options = {"etiquette": True} if "etiquette" in game.setup().options else {}
    texts = set(dozen.new(game, options=options).rules.numbers)
    known = texts | {word for text in texts for word in text.split()} | set(game.setup().options)
    for quoted in re.findall(r"`(.*?)`", rules_page(game)):
        assert quoted in known or set(quoted.split()) <= texts


def test_a_game_with_no_page_gets_its_pitch_and_its_words_stay_text():
    game = replace(dozen.game("twelve"), title="*Loud* <b>", rules=lambda setup: None)
    assert rules_page(game).startswith(f"# \\*Loud\\* \\<b\\>\n\n{game.pitch}\n\n## Options")
