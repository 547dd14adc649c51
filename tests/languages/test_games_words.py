"""The games' and the coach's words are whole messages, and a playout makes none."""

import random
import re

import pytest
from gamefile.making import EXAMPLES, VARIANTS

import dozen
from dozen.bots.batches import whole_batch
from dozen.bots.coach.explain import Account
from dozen.bots.coach.steps import name_of
from dozen.bots.coach.turns import Turn
from dozen.bots.playouts import random_games
from dozen.engine.words import Message, say
from dozen.locale import language

GAMES = [*(game.id for game in dozen.games()), *map(str, EXAMPLES)]
FILES = [*EXAMPLES, *sorted(VARIANTS.glob("*.toml"))]


def english_in(text, rules):
    """The words that the pseudo-language leaves unaccented, but for an inventor's own."""
    own = rules.setup.game.definition or {}
    typed = repr([own.get(key) for key in ("title", "pitch", "call", "deck")]).casefold()
    shown = re.sub(r"\[\[.*?\]\]", "", language("en-XA").text(text))
    return [word for word in re.findall("[A-Za-z]{3,}", shown) if word.casefold() not in typed]


@pytest.mark.parametrize("name", GAMES)
def test_a_playout_makes_no_message(name, monkeypatch):
    rules = dozen.new(name, options={"max_moves": 3000}).rules
    monkeypatch.setattr(Message, "of", None)
    assert random_games(rules, 0, 0, 1)[0] > 0


@pytest.mark.parametrize("name", GAMES)
def test_prompts_refusals_and_reasons_have_no_english_left(name):
    state, rng = dozen.new(name, seed=1), random.Random(1)
    rules = state.rules
    while not state.is_over and state.moves_made < 30:
        view = state.view(state.to_move)
        turns = [
            whole_batch(view, rng.choice(view.legal_moves), lambda it: rng.choice(it.legal_moves))
            for _ in range(2)
        ]
        best, other = (Account(Turn(view, turn)) for turn in turns)
        texts = [best.label, best.reason(other, None), rules.prompt(view.table, view.viewer)]
        texts += [rules.why_not(view.table, view.viewer, card) for card in best.turn.kept]
        assert [word for text in texts for word in english_in(text, rules)] == []
        state.play(turns[0][0])


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_a_files_page_has_no_english_left(file):
    rules = dozen.new(file).rules
    assert english_in(rules.setup.game.page(rules.setup, lambda *options: ""), rules) == []


def test_a_turns_name_joins_like_moves_and_lowers_only_english():
    plays = [say("Play {card}", card=card) for card in ("7♥", "8♥")]
    name = name_of([*plays, "Herz"])
    assert name == "Play 7♥, 8♥, herz"
    assert "Herz" in language("en-XA").text(name)


def test_chinese_tells_a_rank_from_a_set_and_parts_a_list_of_things_to_do():
    chinese = language("zh")
    said = [move.said for move in dozen.new("rose-mau").rules.moves]
    assert "写下：9后面只能出5" in map(chinese.text, said)
    rummy = dozen.new("random-rummy", seed=1)
    prompt = rummy.view(rummy.to_move).to_dict()["prompt"]
    assert chinese.text(prompt) == "请摸一张牌，或者捡弃牌。"
