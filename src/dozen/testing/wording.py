"""The log's sentences must read as well after "You" as after a name."""

import random
import re
import warnings

import dozen
from dozen.engine.game import Game

_SEAT = r"\{(?:seat|\d+)\}"
# A seat that opens a sentence is its subject, and "was" is the only past tense to end in an s.
_THIRD_PERSON = re.compile(rf"(?:^|[.!?] ){_SEAT} ([a-z]+s)\b|{_SEAT} (is|was|has|does)\b")


def check_wording(game: Game, moves: int, rng: random.Random) -> None:
    """Warn of each verb that does not agree with "you", in what is declared or one game logs."""
    state = dozen.new(game, seed=rng.getrandbits(64))
    while not state.is_over and state.moves_made < moves:
        state.play(rng.choice(state.legal_moves()))
    sentences = [note.said for note in state.rules.notes]
    sentences += [entry["text"] for entry in state.view(None).log()]
    examples: dict[str, str] = {}
    for sentence in sentences:
        if found := _THIRD_PERSON.search(sentence):
            examples.setdefault(found[1] or found[2], sentence)
    for verb, sentence in examples.items():
        words = f"That seat's player will read “you {verb}” in {sentence!r}."
        warnings.warn(f"{words} Use a past tense other than “was”.", stacklevel=3)
