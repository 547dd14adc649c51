"""The values that a front end reads in place of words agree with the words."""

import random

import pytest

import dozen


@pytest.mark.parametrize("game", dozen.games(), ids=lambda game: game.id)
def test_values_say_what_the_words_do(game):
    state, luck, roles = dozen.new(game.id, seed=1), random.Random(1), {}
    while not state.is_over and state.moves_made < 80:
        view = state.view(state.to_move).to_dict()
        for standing, score in zip(view["standings"], view["scores"], strict=True):
            if standing["repeats_score"]:
                assert standing["progress"].replace(",", "").split()[0] == str(score)
        for choice in view["choices"]:
            roles[choice["move"]] = choice["role"]
            words = choice.get("question", "…").replace("…", choice.get("short", ""))
            assert words in choice["label"]
        state.play(luck.choice(state.legal_moves()))
    for entry in state.view(0).log():
        if entry["kind"] == "move":
            assert entry.get("role", "") == roles.get(entry["move"], "")
            if entry["text"].count("{") == 1:
                assert entry["text"] == f"{{{entry['seat']}}} {entry['bubble']}."
