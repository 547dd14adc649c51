"""The part of an eights game's page about the end of a round, and of the game."""

from dozen.engine import Setup
from dozen.engine.cards import ACE, ALL_CARDS, JOKERS, PICTURES, of_rank
from dozen.engine.words import say, say_as, say_n, sentences
from dozen.gamefile.eights import settings
from dozen.gamefile.eights.design import LONGEST_ROUND, EightsDesign
from dozen.gamefile.language import page
from dozen.gamefile.language.packs import JOKER_VALUE, NUMBER_CARDS
from dozen.gamefile.language.phrases import JOKER_WORDS
from dozen.gamefile.language.settings import NO

_THEIR_NUMBER = say("their number")
_USUAL_VALUES = [
    (JOKER_WORDS, JOKERS, str(JOKER_VALUE)),
    (say_as("cards of a kind", "face cards"), PICTURES, "10"),
    (say_as("cards of a kind", "aces"), of_rank(ACE), "1"),
    (NUMBER_CARDS, ALL_CARDS & ~(JOKERS | PICTURES | of_rank(ACE)), _THEIR_NUMBER),
]


def scoring(design: EightsDesign, setup: Setup, tag: str) -> list[str]:
    is_low = design["score.counts"] == settings.AGAINST_HOLDER
    if design["going_out.play_on"]:
        counting = say("Everyone scores a point for each player that they beat.")
    elif is_low:
        counting = say("Everyone scores the cards left in their own hand.")
    else:
        counting = say("The round's winner scores the cards left in the other hands.")
    return [
        _round_end(design, setup.version),
        page.glued(sentences(counting, _game_end(design, setup, is_low)), tag),
        *([] if design["going_out.play_on"] else page.value_table(design, _usual_values(design))),
    ]


def _round_end(design: EightsDesign, version: int) -> str:
    if design["going_out.play_on"]:
        words = [
            say("The round ends when only one player has cards."),
            say(
                "If every player in a row neither plays nor draws, it ends too, and those still "
                "in are placed by the fewest cards."
            ),
        ]
    else:
        words = [
            say("The round ends the moment a hand is empty at level 1.")
            if design["going_out.countdown"] != NO
            else say("The round ends the moment a hand is empty."),
            say("Its last cards still make others draw, with no answer.")
            if design["going_out.acts"]
            else say("Its last cards have no effect."),
            say(
                "If every player in a row neither plays nor draws, the round goes to whoever "
                "has the fewest cards to play."
            ),
        ]
    if design.longest_round:
        words.append(say("The same happens if it drags on for {moves} moves.", moves=LONGEST_ROUND))
    elif design.limits_all_rounds and version > 2:
        words.append(
            say(
                "The same happens once the game has taken {moves} moves a round.",
                moves=LONGEST_ROUND,
            )
        )
    return sentences(*words)


def _game_end(design: EightsDesign, setup: Setup, is_low: bool) -> str:
    target, rounds = setup.number("target"), design.rounds(setup)
    if not (target or rounds):
        return say("The game is one round.")
    is_left = design["turn.direction"] == settings.LEFT
    passing = say("The deal passes left.") if is_left else say("The deal passes right.")
    if rounds or is_low or design["going_out.play_on"]:
        return sentences(passing, page.game_end(target, rounds), page.who_wins(is_low))
    return sentences(
        passing, say_n("The first to {n} point wins.", "The first to {n} points wins.", n=target)
    )


def _usual_values(design: EightsDesign) -> list[tuple[str, int, str]]:
    faces = design.deck.faces
    numbered = sum(1 << card for card, face in enumerate(faces) if face.number is not None)
    unnumbered = say_as("cards of a kind", "cards with no number")
    own = [(NUMBER_CARDS, numbered, _THEIR_NUMBER), (unnumbered, ~numbered, "0")]
    return own if faces else _USUAL_VALUES
