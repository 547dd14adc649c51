"""Rose Mau's secret rules in plain words."""

from typing import Final

from mypy_extensions import i64

from dozen.engine.words import capital, fill, say, say_as
from dozen.rulebook.families.card_classes import CLASS_WORDS

from .language import FREE, INVERT, ONLY, class_of, effect_of

# By effect: the rule, and the button that chooses the effect once its cards are chosen.
_EFFECTS: Final = [
    # Translators: {cards} is a plural, such as "Aces", "7s", "Hearts" or "Red cards".
    (say("{cards} reverse play"), say_as("these cards…", "reverse play")),
    (say("{cards} skip one player"), say_as("these cards…", "skip one player")),
    (say("{cards} skip two players"), say_as("these cards…", "skip two players")),
    (say("{cards} give another turn"), say_as("these cards…", "give another turn")),
    (
        say("{cards} make the next player draw 1"),
        say_as("these cards…", "make the next player draw 1"),
    ),
    (
        say("{cards} make the next player draw 2"),
        say_as("these cards…", "make the next player draw 2"),
    ),
    (say("{cards} are wild"), say_as("these cards…", "are wild")),
    (say("{cards} can be played at any time"), say_as("these cards…", "can be played at any time")),
    (say("{cards} split the pile"), say_as("these cards…", "split the pile")),
]
_WHOLE: Final = {
    INVERT: say("Good and bad cards change places"),
    FREE: say("A rule in my own words"),
}
_SUBJECTS: Final = [capital(words) for words in CLASS_WORDS]


def rule_words(rule: i64) -> str:
    if rule >= INVERT:
        return _WHOLE[rule]
    cards, effect = _SUBJECTS[class_of(rule)], effect_of(rule)
    if effect >= ONLY:
        others = CLASS_WORDS[effect - ONLY]
        return say("{cards} must be followed by {others}", cards=cards, others=others)
    return fill(_EFFECTS[effect][0], cards=cards)


def rule_parts(rule: i64) -> list[str]:
    """The steps by which one composes a rule."""
    if rule >= INVERT:
        return [_WHOLE[rule]]
    cards, effect = _SUBJECTS[class_of(rule)], effect_of(rule)
    if effect >= ONLY:
        return [cards, say_as("these cards…", "must be followed by"), CLASS_WORDS[effect - ONLY]]
    return [cards, _EFFECTS[effect][1]]
