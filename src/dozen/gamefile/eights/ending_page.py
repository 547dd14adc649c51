"""The part of an eights game's page about the last cards of a hand."""

from dozen.engine.text.log_entries import plural
from dozen.engine.text.prose import plain_text
from dozen.gamefile.eights import settings as say
from dozen.gamefile.eights.design import EightsDesign
from dozen.gamefile.language import page
from dozen.gamefile.language.settings import NO


def calls(design: EightsDesign) -> list[str]:
    one, last, ahead = (plain_text(design[f"call.{k}"]) for k in ("words", "going_out", "ahead"))
    penalty, if_false = plural(design["call.penalty"]), design["call.if_false"]
    unless = " and no hands pass" if design.passes_hands else ""
    return [
        one
        and f"When your play leaves you with one card{unless}, call “{one}”. If someone catches "
        f"you before you call or play moves on, draw {penalty}."
        + (f" If you call too soon, draw {plural(if_false)}." if if_false else ""),
        last
        and f"As you play your last card, call “{last}”. If someone catches you first, you are "
        f"not out: draw {penalty}.",
        ahead
        and f"To go out with several cards at once, you must have called “{ahead}” in your turn "
        "before, with a hand in which each card could follow another. If you call and then do "
        f"not go out in your next turn, draw {penalty}.",
    ]


def going_out(design: EightsDesign) -> list[str]:
    found = []
    for key, when in (("not_on", "You"), ("not_on_for_two", "In a game for two, you")):
        if design[f"going_out.{key}"]:
            cards = page.named(design, design.named[f"going_out.{key}"], "or")
            found.append(f"{when} can't go out on {cards}.")
    if penalty := design["going_out.penalty"]:
        found.append(f"If you play one as your last card, it acts, and you draw {plural(penalty)}.")
    if design["going_out.must_match"]:
        found.append("To be your last card, a wild card that has a suit must follow suit.")
    paragraphs = [" ".join(found)]
    if design["going_out.countdown"] != NO:
        wild = " The rank with your level's number is wild for you."
        paragraphs.append(
            "Your level starts as the size of your hand. When you empty your hand, go down a "
            "level and draw that many cards; your last cards act, and play goes on. You are out "
            "when you empty your hand at level 1, or find nothing to draw."
            + wild
            * (design["going_out.countdown"] == say.WILD_LEVEL)
        )
    if design["going_out.play_on"]:
        paragraphs.append("When you go out, your last cards act, and the rest play on for places.")
    return paragraphs
