"""The cast: fifteen opponents from the carol. Each plays at a level, and has one small habit."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Final, NamedTuple

from dozen.bots.bot import Bot, own_choices
from dozen.bots.policy import alike_moves
from dozen.bots.smart.catalogue import policy_for
from dozen.engine.layout import NONE
from dozen.engine.state import View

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
    level: int
    habit: str
    liking: Callable[[Glance], int]
    """How much the habit wants a card to be played."""
    glad: str
    sore: str

    @property
    def name(self) -> str:
        return self.id.capitalize()


def _high(card: Glance) -> int:
    return card.rank


def _low(card: Glance) -> int:
    return -card.rank


def _odd_one(card: Glance) -> int:
    return -card.of_rank


def _near(card: Glance) -> int:
    return -card.gap


# fmt: off
CAST: Final[tuple[Character, ...]] = (
    Character("partridge", 1, "Shows off its highest cards.", _high,
              "Did everyone see that?", "My feathers!"),
    Character("pear", 1, "Drops its lowest cards first.", _low,
              "Sweet!", "That will bruise."),
    Character("cow", 1, "Follows the herd, and stays in the pile's suit.",
              lambda card: int(card.follows), "Moo-vellous.", "Oh, spilt milk."),
    Character("dove", 2, "Hates to part a pair.", _odd_one,
              "Oh, how lovely.", "Can't we all be friends?"),
    Character("hen", 2, "Pecks away at her shortest suit.", lambda card: -card.of_suit,
              "Magnifique!", "Oh là là."),
    Character("goose", 2, "Changes the suit, just to be awkward.",
              lambda card: int(not card.follows), "Honk!", "Hiss."),
    Character("turtle", 3, "Takes small steps, with a card close to the pile's.", _near,
              "Slow and steady.", "I'll be in my shell."),
    Character("blackbird", 3, "Sings on in his longest suit.", lambda card: card.of_suit,
              "Tra-la-la!", "That was a wrong note."),
    Character("ring", 3, "Spends the small change, and keeps the big cards.", _low,
              "Solid gold.", "I feel tarnished."),
    Character("maid", 4, "Tidies odd cards away, and keeps her pairs.", _odd_one,
              "The cream rises.", "Well, that's gone sour."),
    Character("drummer", 4, "Likes to repeat a beat, so he plays from his pairs.",
              lambda card: card.of_rank, "Ba-dum-tss!", "I missed a beat."),
    Character("lord", 4, "Leaps as far from the pile's card as he can.", lambda card: card.gap,
              "Tally-ho!", "I say, steady on."),
    Character("piper", 5, "Plays scales, with a card close to the pile's.", _near,
              "I call the tune.", "That took my breath away."),
    Character("lady", 5, "Dances odd steps: she favours odd numbers.", lambda card: card.rank % 2,
              "Do keep up.", "You trod on my toes."),
    Character("swan", 5, "Looks down on everyone, and plays high.", _high,
              "Naturally.", "How very vulgar."),
)
# fmt: on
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
