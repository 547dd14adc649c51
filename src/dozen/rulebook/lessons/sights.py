"""What a table says the first time that a special card or a rule acts."""

from dataclasses import dataclass, replace

from dozen.engine.chance import shuffler_for
from dozen.engine.game import Setup
from dozen.engine.rules import Rules, rules_for
from dozen.engine.words import say_as

# For the notes of the families. Any other has only a name for the lab, which explains nothing.
_TITLES = {
    "block": say_as("a rule, as a heading", "Block"),
    "bluff": say_as("a rule, as a heading", "Bluff"),
    "level down": say_as("a rule, as a heading", "Level down"),
    "no bluff": say_as("a rule, as a heading", "No bluff"),
    "nothing to draw": say_as("a rule, as a heading", "Nothing to draw"),
    "out": say_as("a rule, as a heading", "Out"),
    "penalty": say_as("a rule, as a heading", "Penalty"),
    "reshuffle": say_as("a rule, as a heading", "Reshuffle"),
    "reverse": say_as("a rule, as a heading", "Reverse"),
    "skip": say_as("a rule, as a heading", "Skip"),
    "switch": say_as("a rule, as a heading", "Switch"),
    "switch left": say_as("a rule, as a heading", "Switch left"),
    "trick": say_as("a rule, as a heading", "Trick"),
}


@dataclass(frozen=True)
class Sight:
    title: str
    say: str
    notes: list[str]
    """The names of the log's notes that set it off."""
    moves: list[str]
    """The first words of the moves that do."""
    show: list[str]
    """The cards that it is about. In a lesson's file, an option may stand for its value."""


def triggers(rules: Rules) -> tuple[list[str], list[str]]:
    """The notes that a log can hold, and the first words of the moves."""
    words = dict.fromkeys(text.split()[0] for text in rules.texts)
    return [note.name for note in rules.notes if note.said], list(words)


def sights_at(setup: Setup, written: list[Sight]) -> list[Sight]:
    """The sights for one table. A game that has written none gets them from what it declares."""
    options = setup.options
    return [
        replace(sight, show=[str(options.get(name, name)) for name in sight.show])
        for sight in written
    ] or _declared(rules_for(setup))


def _declared(rules: Rules) -> list[Sight]:
    table = rules.new_table(shuffler_for(0), True)
    cards: dict[str, list[str]] = {}
    for card, name in enumerate(rules.deck.names):
        if note := rules.card_note(table, 0, card):
            cards.setdefault(note, []).append(name)
    return [
        *[Sight(note, "", [], names, names) for note, names in cards.items()],
        *[
            Sight(_TITLES[name], "", [name], [], [])
            for name in triggers(rules)[0]
            if name in _TITLES
        ],
    ]
