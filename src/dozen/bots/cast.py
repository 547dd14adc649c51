"""The cast: fifteen opponents from the carol. Each plays at a level, and has one small habit."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Final, NamedTuple

from dozen.bots.bot import Bot, own_choices
from dozen.bots.policy import alike_moves
from dozen.bots.smart.catalogue import policy_for
from dozen.engine.layout import NONE
from dozen.engine.state import View
from dozen.engine.words import say_as

# By level: the percentage of choices among cards at which the habit decides.
GIVES_IN: Final = [35, 30, 25, 15, 10]


class Glance(NamedTuple):
    """What a habit notices about a card."""

    rank: int
    of_rank: int  # cards in the hand
    of_suit: int
    gap: int  # in rank, from the card on the pile
    follows: bool  # the suit of the card on the pile


@dataclass(frozen=True)
class Character:
    id: str
    name: str
    level: int
    habit: str
    liking: Callable[[Glance], int]
    """How much the habit wants a card to be played."""
    glad: str
    sore: str


def _high(card: Glance) -> int:
    return card.rank


def _low(card: Glance) -> int:
    return -card.rank


def _odd_one(card: Glance) -> int:
    return -card.of_rank


def _near(card: Glance) -> int:
    return -card.gap


# Translators: the cast comes from the carol "The Twelve Days of Christmas". Each has a habit,
# and a remark for good luck and for bad. Find a pun of your own where the English has one.
CAST: Final[tuple[Character, ...]] = (
    Character(
        "partridge",
        say_as("a bot's name", "Partridge"),
        1,
        say_as("partridge", "Shows off its highest cards."),
        _high,
        say_as("partridge, glad", "Did everyone see that?"),
        say_as("partridge, sore", "My feathers!"),
    ),
    Character(
        "pear",
        say_as("a bot's name", "Pear"),
        1,
        say_as("pear", "Drops its lowest cards first."),
        _low,
        say_as("pear, glad", "Sweet!"),
        say_as("pear, sore", "That will bruise."),
    ),
    Character(
        "cow",
        say_as("a bot's name", "Cow"),
        1,
        say_as("cow", "Follows the herd, and stays in the pile's suit."),
        lambda card: int(card.follows),
        say_as("cow, glad", "Moo-vellous."),
        say_as("cow, sore", "Oh, spilt milk."),
    ),
    Character(
        "dove",
        say_as("a bot's name", "Dove"),
        2,
        say_as("dove", "Hates to part a pair."),
        _odd_one,
        say_as("dove, glad", "Oh, how lovely."),
        say_as("dove, sore", "Can't we all be friends?"),
    ),
    Character(
        "hen",
        say_as("a bot's name", "Hen"),
        2,
        say_as("hen", "Pecks away at her shortest suit."),
        lambda card: -card.of_suit,
        say_as("hen, glad", "Magnifique!"),
        say_as("hen, sore", "Oh là là."),
    ),
    Character(
        "goose",
        say_as("a bot's name", "Goose"),
        2,
        say_as("goose", "Changes the suit, just to be awkward."),
        lambda card: int(not card.follows),
        say_as("goose, glad", "Honk!"),
        say_as("goose, sore", "Hiss."),
    ),
    Character(
        "turtle",
        say_as("a bot's name", "Turtle"),
        3,
        say_as("turtle", "Takes small steps, with a card close to the pile's."),
        _near,
        say_as("turtle, glad", "Slow and steady."),
        say_as("turtle, sore", "I'll be in my shell."),
    ),
    Character(
        "blackbird",
        say_as("a bot's name", "Blackbird"),
        3,
        say_as("blackbird", "Sings on in his longest suit."),
        lambda card: card.of_suit,
        say_as("blackbird, glad", "Tra-la-la!"),
        say_as("blackbird, sore", "That was a wrong note."),
    ),
    Character(
        "ring",
        say_as("a bot's name", "Ring"),
        3,
        say_as("ring", "Spends the small change, and keeps the big cards."),
        _low,
        say_as("ring, glad", "Solid gold."),
        say_as("ring, sore", "I feel tarnished."),
    ),
    Character(
        "maid",
        say_as("a bot's name", "Maid"),
        4,
        say_as("maid", "Tidies odd cards away, and keeps her pairs."),
        _odd_one,
        say_as("maid, glad", "The cream rises."),
        say_as("maid, sore", "Well, that's gone sour."),
    ),
    Character(
        "drummer",
        say_as("a bot's name", "Drummer"),
        4,
        say_as("drummer", "Likes to repeat a beat, so he plays from his pairs."),
        lambda card: card.of_rank,
        say_as("drummer, glad", "Ba-dum-tss!"),
        say_as("drummer, sore", "I missed a beat."),
    ),
    Character(
        "lord",
        say_as("a bot's name", "Lord"),
        4,
        say_as("lord", "Leaps as far from the pile's card as he can."),
        lambda card: card.gap,
        say_as("lord, glad", "Tally-ho!"),
        say_as("lord, sore", "I say, steady on."),
    ),
    Character(
        "piper",
        say_as("a bot's name", "Piper"),
        5,
        say_as("piper", "Plays scales, with a card close to the pile's."),
        _near,
        say_as("piper, glad", "I call the tune."),
        say_as("piper, sore", "That took my breath away."),
    ),
    Character(
        "lady",
        say_as("a bot's name", "Lady"),
        5,
        say_as("lady", "Dances odd steps: she favours odd numbers."),
        lambda card: card.rank % 2,
        say_as("lady, glad", "Do keep up."),
        say_as("lady, sore", "You trod on my toes."),
    ),
    Character(
        "swan",
        say_as("a bot's name", "Swan"),
        5,
        say_as("swan", "Looks down on everyone, and plays high."),
        _high,
        say_as("swan, glad", "Naturally."),
        say_as("swan, sore", "How very vulgar."),
    ),
)
BY_ID: Final = {character.id: character for character in CAST}


def listed_cast() -> list[dict[str, Any]]:
    shown = ("id", "name", "level", "habit", "glad", "sore")
    return [{key: getattr(character, key) for key in shown} for character in CAST]


class InCharacter:
    """A bot that now and then plays the card that its habit likes, in place of its own choice."""

    def __init__(self, bot: Bot, character: Character) -> None:
        self.bot, self.character = bot, character

    def choose(self, view: View) -> str:
        rules, chosen = view.rules, self.bot.choose(view)
        best = rules.numbers[chosen]
        gives_in = self.bot.rng.below(100) < GIVES_IN[self.character.level - 1]
        if not gives_in or rules.moves[best].card == NONE:
            return chosen
        size = len(rules.moves[best].cards)
        alike = alike_moves(rules, own_choices(view), best)
        likings = {
            move: self.character.liking(glance_at(view, rules.moves[move].card))
            for move in [best, *alike]
            if len(rules.moves[move].cards) == size
        }
        liked = max(likings, key=likings.__getitem__)
        if liked == best or policy_for(rules).is_blunder(view.table, view.viewer, liked, best):
            return chosen
        return rules.texts[liked]

    def react(self, view: View) -> str | None:
        return self.bot.react(view)


def glance_at(view: View, card: int) -> Glance:
    deck, t = view.rules.deck, view.table
    # A deck that names no ranks lists its cards from the lowest up.
    ranks = deck.ranks if max(deck.ranks) >= 0 else list(range(len(deck.names)))
    hand = t.hands[view.viewer].cards()
    top = t.pile.top() if t.pile.size else NONE
    return Glance(
        ranks[card],
        len([held for held in hand if ranks[held] == ranks[card]]),
        len([held for held in hand if deck.suits[held] == deck.suits[card]]),
        0 if top == NONE else abs(ranks[top] - ranks[card]),
        top != NONE and deck.suits[top] == deck.suits[card],
    )
