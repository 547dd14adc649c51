"""What a card can do: Rose Mau's effects, in the same words, and a few more from the family."""

import re
from typing import NamedTuple

from dozen.engine.errors import BadSetup, quote, suggest
from dozen.engine.words import fill, listed, say, say_as, say_n
from dozen.gamefile.language.packs import Pack
from dozen.gamefile.language.phrases import Cards
from dozen.rulebook.families.matches import ANY_CARD

WILD, SKIP, REVERSE, AGAIN = "wild", "skip", "reverse", "again"
PICK_UP, BLOCK, PASS_HANDS = "pick up", "block", "pass hands"
ONLY, NEVER, DEMAND = "only", "never", "demand"
OTHERS_DRAW, PASS_LEFT, ASK = "others draw", "pass left", "ask rank"
MUST_MATCH, GOES_ON, LAST_RESORT, ALONE = "must match", "goes on", "last resort", "alone"


class Verb(NamedTuple):
    label: str
    """A few words for the card's face, with its {count} or its {cards}."""
    words: str
    """What follows "The queen of spades" on the rules page, and what follows "Eights"."""
    most: int = 0
    """The largest number that it takes, if it takes one."""
    takes_cards: bool = False
    if_none: str = ""
    """What stands for the cards, if they may be left out."""
    since: int = 1
    """The version of the format that brought it."""


# Translators: a penalty of cards to draw.
_A_PICK_UP = say("a pick-up")
# Translators: a rules page lists what cards do after their name, as in "**Eights** are wild".
# The singular is for one card, such as the queen of spades.
VERBS = {
    WILD: Verb(say_as("card note", "Wild: name a suit"), say_n("is wild", "are wild")),
    SKIP: Verb(
        say_as("card note", "Skips {count}"), say_n("skips {players}", "skip {players}"), most=2
    ),
    REVERSE: Verb(say_as("card note", "Reverses play"), say_n("reverses play", "reverse play")),
    AGAIN: Verb(
        say_as("card note", "Play again"), say_n("gives another turn", "give another turn")
    ),
    PICK_UP: Verb(
        say_as("card note", "Next picks up {count}"),
        say_n("makes the next player pick up {count}", "make the next player pick up {count}"),
        most=20,
    ),
    BLOCK: Verb(
        say_as("card note", "Blocks {cards}"),
        say_n("cancels {cards}", "cancel {cards}"),
        takes_cards=True,
        if_none=_A_PICK_UP,
    ),
    PASS_HANDS: Verb(
        say_as("card note", "All hands pass right"),
        say_n("makes every hand pass to the right", "make every hand pass to the right"),
    ),
    ONLY: Verb(
        say_as("card note", "Then only {cards}"),
        say_n("can be followed only by {cards}", "can be followed only by {cards}"),
        takes_cards=True,
    ),
    NEVER: Verb(
        say_as("card note", "Then never {cards}"),
        say_n("can never be followed by {cards}", "can never be followed by {cards}"),
        takes_cards=True,
    ),
    DEMAND: Verb(
        say_as("card note", "Demands {cards}"),
        say_n("demands {cards} from the next player", "demand {cards} from the next player"),
        takes_cards=True,
    ),
    OTHERS_DRAW: Verb(
        say_as("card note", "All others draw {count}"),
        say_n("makes everyone else draw {count}", "make everyone else draw {count}"),
        most=10,
        since=2,
    ),
    PASS_LEFT: Verb(
        say_as("card note", "All hands pass left"),
        say_n("makes every hand pass to the left", "make every hand pass to the left"),
        since=2,
    ),
    ASK: Verb(
        say_as("card note", "Name a rank"), say_n("asks for a rank", "ask for a rank"), since=2
    ),
    MUST_MATCH: Verb(say_as("card note", "Must match"), say_n("must match", "must match"), since=2),
    GOES_ON: Verb(
        say_as("card note", "Only on {cards}"),
        say_n("goes only on {cards}", "go only on {cards}"),
        takes_cards=True,
        since=2,
    ),
    LAST_RESORT: Verb(
        say_as("card note", "Only if you lack the suit"),
        say_n(
            "is a last resort, for a hand without the suit",
            "are a last resort, for a hand without the suit",
        ),
        since=2,
    ),
    ALONE: Verb(
        say_as("card note", "Played alone"),
        say_n("can only be played alone", "can only be played alone"),
        since=2,
    ),
}
_SYNONYMS = {"draw": PICK_UP, "pickup": PICK_UP, "play again": AGAIN}
_SYNONYMS |= {
    "everyone draws": OTHERS_DRAW,
    "others pick up": OTHERS_DRAW,
    "pass right": PASS_HANDS,
}
_VERB = "|".join([*VERBS, *_SYNONYMS])
_LONGEST = 500


class Effect(NamedTuple):
    verb: str
    amount: int = 0
    cards: Cards = Cards("", 0)

    @property
    def argument(self) -> str:
        return str(self.amount) if self.amount else self.cards.words

    @property
    def text(self) -> str:
        """As a file has it."""
        return f"{self.verb} {self.argument}".strip()

    @property
    def label(self) -> str:
        return fill(
            VERBS[self.verb].label, count=self.amount, cards=listed(self.cards.terms) or _A_PICK_UP
        )

    @property
    def is_later(self) -> bool:
        return VERBS[self.verb].since > 1 or bool(VERBS[self.verb].if_none and self.argument)

    def words(self, cards: str, is_of_one: bool) -> str:
        """For the rules page, which has its own words for the `cards`."""
        if self.verb == BLOCK:
            cards = say("a pick-up from {cards}", cards=cards) if cards else _A_PICK_UP
        players = say("one player") if self.amount == 1 else say("two players")
        words, subjects = VERBS[self.verb].words, 1 if is_of_one else 2
        return fill(words, n=subjects, count=self.amount, cards=cards, players=players)


def allowed_by(does: dict[str, Effect]) -> int:
    """The set of cards that a card's `only` and `never` let follow it."""
    allowed = does[ONLY].cards.members if ONLY in does else ANY_CARD
    return allowed & ~does[NEVER].cards.members if NEVER in does else allowed


def read_effects(pack: Pack, given: object, earlier: list[Effect] | None) -> list[Effect]:
    """Add one effect or several, given as a list or with commas between them, to `earlier`."""
    texts = given if isinstance(given, list) else [given]
    if not 0 < len(texts) <= len(VERBS):
        raise BadSetup(f'List from 1 to {len(VERBS)} effects, such as ["wild", "pick up 4"].')
    effects = {effect.verb: effect for effect in earlier or []}
    for text in texts:
        if not isinstance(text, str) or len(text) > _LONGEST:
            raise BadSetup(f'An effect is a few words in quotes, as "wild" is; not {quote(text)}.')
        for effect in _effects(pack, " ".join(text.replace("_", " ").split())):
            if (other := effects.setdefault(effect.verb, effect)) != effect:
                raise BadSetup(f"These cards can't both {other.text!r} and {effect.text!r}.")
    return [effects[verb] for verb in VERBS if verb in effects]


def _effects(pack: Pack, text: str) -> list[Effect]:
    try:
        return [_effect(pack, text)]  # as "never red and Skip cards" is, in a deck that has Skips
    except BadSetup:
        parts = re.split(rf"(?:, and|,| and) ?(?=(?:{_VERB})\b)", text, flags=re.IGNORECASE)
    return [_effect(pack, part.strip()) for part in parts]


def _effect(pack: Pack, text: str) -> Effect:
    found = re.fullmatch(rf"(?ai:({_VERB})(?![a-z])) ?(.*)", text)
    if not found:
        hint = suggest(text.rstrip("0123456789 "), VERBS)
        raise BadSetup(f"There is no effect {quote(text)}. {hint}")
    name, rest = _SYNONYMS.get(found[1].lower(), found[1].lower()), found[2]
    verb = VERBS[name]
    if verb.takes_cards:
        return Effect(name) if verb.if_none and not rest else Effect(name, cards=pack.read(rest))
    if not verb.most:
        if rest:
            raise BadSetup(f"Nothing comes after {name!r}. Take out {quote(rest)}.")
        return Effect(name)
    number = re.fullmatch(r"([0-9]{1,2})(?: cards?| players?)?", rest.lower() or "1")
    if not number or not 1 <= int(number[1]) <= verb.most or (name == PICK_UP and not rest):
        raise BadSetup(f"Give {name!r} a number from 1 to {verb.most}, as in '{name} 2'.")
    return Effect(name, int(number[1]))
