"""The part of an eights game's page about the last cards of a hand."""

from dozen.engine.text.prose import plain_text
from dozen.engine.words import say, say_n, sentences
from dozen.gamefile.eights import settings
from dozen.gamefile.eights.design import EightsDesign
from dozen.gamefile.language import page
from dozen.gamefile.language.settings import NO


def calls(design: EightsDesign) -> list[str]:
    one, last, ahead = (plain_text(design[f"call.{k}"]) for k in ("words", "going_out", "ahead"))
    penalty, if_false = design["call.penalty"], design["call.if_false"]
    at_one_card = sentences(
        say("When your play leaves you with one card and no hands pass, call “{call}”.", call=one)
        if design.passes_hands
        else say("When your play leaves you with one card, call “{call}”.", call=one),
        say_n(
            "If someone catches you before you call or play moves on, draw {n} card.",
            "If someone catches you before you call or play moves on, draw {n} cards.",
            n=penalty,
        ),
        say_n(
            "If you call too soon, draw {n} card.",
            "If you call too soon, draw {n} cards.",
            n=if_false,
        )
        if if_false
        else "",
    )
    going_out = sentences(
        say("As you play your last card, call “{call}”.", call=last),
        say_n(
            "If someone catches you first, you are not out: draw {n} card.",
            "If someone catches you first, you are not out: draw {n} cards.",
            n=penalty,
        ),
    )
    a_turn_ahead = sentences(
        say(
            "To go out with several cards at once, you must have called “{call}” in your "
            "turn before, with a hand in which each card could follow another.",
            call=ahead,
        ),
        say_n(
            "If you call and then do not go out in your next turn, draw {n} card.",
            "If you call and then do not go out in your next turn, draw {n} cards.",
            n=penalty,
        ),
    )
    return [one and at_one_card, last and going_out, ahead and a_turn_ahead]


def going_out(design: EightsDesign) -> list[str]:
    found = []
    if cards := page.any_of(design.named["going_out.not_on"]):
        found.append(say("You can't go out on {card}.", card=cards))
    if cards := page.any_of(design.named["going_out.not_on_for_two"]):
        found.append(say("In a game for two, you can't go out on {card}.", card=cards))
    if penalty := design["going_out.penalty"]:
        found.append(
            say_n(
                "If you play one as your last card, it acts, and you draw {n} card.",
                "If you play one as your last card, it acts, and you draw {n} cards.",
                n=penalty,
            )
        )
    if design["going_out.must_match"]:
        found.append(say("To be your last card, a wild card that has a suit must follow suit."))
    paragraphs = [sentences(*found)]
    if design["going_out.countdown"] != NO:
        levels = say(
            "Your level starts as the size of your hand. When you empty your hand, go down "
            "a level and draw that many cards; your last cards act, and play goes on. You "
            "are out when you empty your hand at level 1, or find nothing to draw."
        )
        wild = say("The rank with your level's number is wild for you.")
        is_wild = design["going_out.countdown"] == settings.WILD_LEVEL
        paragraphs.append(sentences(levels, wild if is_wild else ""))
    if design["going_out.play_on"]:
        paragraphs.append(
            say("When you go out, your last cards act, and the rest play on for places.")
        )
    return paragraphs
