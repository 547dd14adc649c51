"""Random game files: every key is random, and then each mistake is mended as Dozen advises."""

import random

from dozen.engine.options import Option
from dozen.gamefile.definition import FAMILIES
from dozen.gamefile.eights.effects import VERBS
from dozen.gamefile.language.keys import cured
from dozen.gamefile.language.mistakes import Cure, Mistake, place_of
from dozen.gamefile.language.phrases import CLASSES
from dozen.lookup import game_from_definition

STANDARD = [*(cards.words for cards in CLASSES), "KH", "2♠", "red jacks", "3 to 6", "9, black aces"]
SUITS = ["red", "sky blue", "Étoile", "*gold*", "月", "moon"]
TEXTS = {
    "by_round": ["3 to 1", "2, 5", "4"],
    "to": ["right", "left, across, none"],
    "order": ["A to K", "9, J, Q, K, 10, A, 2 to 8", "Fox, 4, 3, 2, 1, 0, 5 to 9"],
}


def random_definition(family, seed, version=2):
    rng, design = random.Random(f"{family} {seed}"), FAMILIES[family].design
    definition, cards = {"title": f"Game {seed}"}, STANDARD
    definition |= {"family": family} if version > 1 else {}
    if version > 1 and rng.random() < 0.4:
        suits, highest = rng.sample(SUITS, rng.randint(2, 6)), rng.randint(4, 7)
        definition["deck"] = [
            {"suit": suits, "number": f"0 to {highest}", "copies": rng.randint(1, 3)},
            {"suit": suits, "name": "Fox", "symbol": "🦊"},
            {"name": "Salt and Pepper", "copies": rng.randint(0, 4)},
        ]
        cards = [*suits, "0", "1", "2s", "3", "4", "1 to 3", "Fox", "🦊", "Salt and Pepper"]
        cards += [f"{suits[0]} 2", f"{suits[-1]} Fox, 4"]
    for key, setting in design.each_setting():
        if "." in key and setting.since <= version and rng.random() < 0.4:
            section, name = place_of(key)
            definition.setdefault(section, {})[name] = _value(rng, setting.kind, cards)
    if family == "eights":
        verbs = [name for name, verb in VERBS.items() if verb.since <= version]
        definition["cards"] = {
            named: [
                _effect(rng, verb, cards, version) for verb in rng.sample(verbs, rng.randint(1, 2))
            ]
            for named in rng.sample(cards, rng.randint(3, 9))
        }
        if version > 1 and rng.random() < 0.2:
            definition["cards"][cards[4]] = ["pick up 3", "last resort"]
            definition.setdefault("pick_up", {})["challenge"] = 2
    lowest = design.value.kind.low // 50
    definition["values"] = {
        c: rng.randint(lowest, 20) for c in rng.sample(cards, rng.randint(0, 3))
    }
    return definition


def first_mistake(definition):
    try:
        game_from_definition(definition)
    except Mistake as mistake:
        return mistake
    return None


def mending(definition, seed):
    """Each draft with its mistake. `definition` itself ends up valid, or else empty."""
    rng = random.Random(seed)
    while definition and (mistake := first_mistake(definition)):
        yield dict(definition), mistake
        mended = cured(definition, rng.choice(mistake.cures or [Cure(mistake.place)]))
        is_stuck = mended == definition
        definition.clear()
        definition.update({} if is_stuck else mended)


def random_game(family, seed, version=2):
    definition = random_definition(family, seed, version)
    list(mending(definition, seed))
    if not definition:
        return random_game(family, f"{seed}+", version)
    return game_from_definition(definition)


def _value(rng, kind, cards):
    if not isinstance(kind, Option):
        if kind.names_cards:
            return rng.choice(cards)
        return rng.choice(TEXTS.get(kind.name, ["Hey!", "<b>*Oh*"]))
    if kind.kind == "number":
        low = max(kind.low, -2)
        return kind.high if rng.random() < 0.05 else rng.randint(low, min(kind.high, low + 7))
    return rng.choice(kind.choices or [False, True])


def _effect(rng, name, cards, version):
    verb = VERBS[name]
    if verb.takes_cards and not (verb.if_none and (version == 1 or rng.random() < 0.5)):
        return f"{name} {rng.choice(cards)}"
    return f"{name} {rng.randint(1, min(verb.most, 4))}" if verb.most else name
