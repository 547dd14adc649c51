"""What a card can do: Rose Mau's effects, in the same words, and a few more from the family."""

import re
from typing import NamedTuple

from dozen.engine.errors import BadSetup, quote, suggest
from dozen.gamefile.language.packs import Pack
from dozen.gamefile.language.phrases import Cards
from dozen.rulebook.families.card_classes import EFFECT_WORDS
from dozen.rulebook.families.matches import ANY_CARD

WILD, SKIP, REVERSE, AGAIN = "wild", "skip", "reverse", "again"
PICK_UP, BLOCK, PASS_HANDS = "pick up", "block", "pass hands"
ONLY, NEVER, DEMAND = "only", "never", "demand"
OTHERS_DRAW, PASS_LEFT, ASK = "others draw", "pass left", "ask rank"
MUST_MATCH, GOES_ON, LAST_RESORT, ALONE = "must match", "goes on", "last resort", "alone"


class Verb(NamedTuple):
    label: str
    """A few words for the card's face; {} is the number or the cards."""
    words: str = ""
    """What follows "Eights" on the rules page, unless Rose Mau has the words for it."""
    most: int = 0
    """The largest number that it takes, if it takes one."""
    takes_cards: bool = False
    if_none: str = ""
    """What stands for the cards, if they may be left out."""
    since: int = 1
    """The version of the format that brought it."""


VERBS = {
    WILD: Verb("Wild: name a suit"),
    SKIP: Verb("Skips {}", most=2),
    REVERSE: Verb("Reverses play"),
    AGAIN: Verb("Play again"),
    PICK_UP: Verb("Next picks up {}", "make the next player pick up {}", most=20),
    BLOCK: Verb("Blocks {}", "cancel {}", takes_cards=True, if_none="a pick-up"),
    PASS_HANDS: Verb("All hands pass right", "make every hand pass to the right"),
    ONLY: Verb("Then only {}", "can be followed only by {}", takes_cards=True),
    NEVER: Verb("Then never {}", "can never be followed by {}", takes_cards=True),
    DEMAND: Verb("Demands {}", "demand {} from the next player", takes_cards=True),
    OTHERS_DRAW: Verb("All others draw {}", "make everyone else draw {}", most=10, since=2),
    PASS_LEFT: Verb("All hands pass left", "make every hand pass to the left", since=2),
    ASK: Verb("Name a rank", "ask for a rank", since=2),
    MUST_MATCH: Verb("Must match", "must match", since=2),
    GOES_ON: Verb("Only on {}", "go only on {}", takes_cards=True, since=2),
    LAST_RESORT: Verb(
        "Only if you lack the suit", "are a last resort, for a hand without the suit", since=2
    ),
    ALONE: Verb("Played alone", "can only be played alone", since=2),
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
        return VERBS[self.verb].label.format(self.argument or VERBS[self.verb].if_none)

    @property
    def is_later(self) -> bool:
        return VERBS[self.verb].since > 1 or bool(VERBS[self.verb].if_none and self.argument)

    def words(self, cards: str) -> str:
        """For the rules page, which has its own words for the `cards`."""
        verb = VERBS[self.verb]
        if verb.if_none:
            cards = f"{verb.if_none} from {cards}" if cards else verb.if_none
        return verb.words.format(cards or self.argument) or dict(EFFECT_WORDS)[self.text]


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
