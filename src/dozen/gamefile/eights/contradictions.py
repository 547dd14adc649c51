"""Rules of an eights game that make sense one at a time, but not together."""

from collections.abc import Iterator

from dozen.engine import bits
from dozen.gamefile.eights import settings as say
from dozen.gamefile.eights.design import EightsDesign
from dozen.gamefile.eights.effects import (
    AGAIN,
    ALONE,
    ASK,
    BLOCK,
    DEMAND,
    GOES_ON,
    LAST_RESORT,
    MUST_MATCH,
    NEVER,
    ONLY,
    OTHERS_DRAW,
    PASS_HANDS,
    PASS_LEFT,
    PICK_UP,
    REVERSE,
    SKIP,
    WILD,
    Effect,
    allowed_by,
)
from dozen.gamefile.language.contradictions import missing, uncovered
from dozen.gamefile.language.design import Line
from dozen.gamefile.language.mistakes import Cure, Mistake, mistake
from dozen.gamefile.language.settings import NO

_CLASHES = {
    (SKIP, AGAIN): "nobody is skipped if the same player goes again",
    (PICK_UP, AGAIN): "its own player would pick up",
    (PICK_UP, SKIP): "pick_up.then_play says whether whoever picks up loses the turn",
    (PICK_UP, BLOCK): "pick_up.stack says whether it adds to a penalty",
    (WILD, DEMAND): "the suit named would mean nothing",
    (ASK, DEMAND): "the rank named would mean nothing",
    (WILD, ASK): "its player names one thing",
    (PASS_HANDS, PASS_LEFT): "hands pass one way",
}


def contradictions(design: EightsDesign) -> Iterator[Mistake]:
    for check in (_words, _deal, _drawing, _powers, _cards, _idle_settings, _going_out, _score):
        yield from check(design)


def _words(design: EightsDesign) -> Iterator[Mistake]:
    # A move's words are a template, in which {0} is a player's name.
    for key in ("words", "going_out", "ahead"):
        if set(design[f"call.{key}"]) & set("{}"):
            yield Mistake(("call", key), "A call can't hold { or }. Take them out.")


def _deal(design: EightsDesign) -> Iterator[Mistake]:
    if design.deck.faces and not design.deck.suit_names:
        yield Mistake(("deck",), "No card has a suit, so every card would match every other.")
    if design.by_round and design["deal.cards_for_two"]:
        cures = {"deal.cards_for_two": 0, "deal.by_round": ""}
        yield mistake("deal.cards_for_two", "deal.by_round gives the size of every hand.", cures)
    if design["deal.never_up"] and design.members("deal.never_up") == design.in_deck:
        yield mistake("deal.never_up", "It leaves no card to turn up.", {"deal.never_up": ""})
    for players in dict.fromkeys([design["players.max"], design["players.min"]]):
        each = max(design.hand_sizes(players))
        key = "cards" if each == design["deal.cards"] else "cards_for_two"
        yield from uncovered(
            design, f"deal.{'by_round' if design.by_round else key}", players, each, 1
        )


def _drawing(design: EightsDesign) -> Iterator[Mistake]:
    if design["draw.cards"] == say.ONE and design["draw.limit"] > 1:
        cause = f'It allows {design["draw.limit"]} cards, but draw.cards is "one".'
        yield mistake("draw.limit", cause, {"draw.cards": say.UNTIL_PLAYABLE, "draw.limit": 0})
    if design["draw.cards"] != say.ONE and not design["draw.play_drawn"]:
        cause = 'It is false, but draw.cards is "until playable".'
        yield mistake("draw.play_drawn", cause, {"draw.play_drawn": True, "draw.cards": say.ONE})


def _powers(design: EightsDesign) -> Iterator[Mistake]:
    for line in design.powers:
        yield from missing(design, line.cards, Cure(line.place))
        for effect in line.says:
            yield from missing(design, effect.cards, _without(line, effect))
            if cause := _why_idle(design, line, effect):
                yield Mistake(line.place, cause, _without(line, effect))


def _why_idle(design: EightsDesign, line: Line, effect: Effect) -> str:
    """Why an effect could never do anything, if it couldn't."""
    if effect.verb == BLOCK and not design.having(PICK_UP) & (effect.cards.members or -1):
        which = f"none of the {effect.cards.words}" if effect.cards.members else "no card"
        return f"There is nothing to block: {which} makes anyone pick up."
    if effect.verb == ALONE and design["turn.several"] == NO:
        return 'Every card is played alone while turn.several is "no".'
    anywhere = design.having(WILD) | design.having(ASK) | design.having(GOES_ON)
    if effect.verb == MUST_MATCH and design["going_out.countdown"] != say.WILD_LEVEL:
        is_idle = not line.cards.members & anywhere & ~design.matches.suitless
        return "That is for cards that have a suit, and could go on another suit." * is_idle
    return ""


def _cards(design: EightsDesign) -> Iterator[Mistake]:
    for card in bits.listed(design.in_deck):
        does, name = design.effects[card], design.pack.card_words(card)
        for (one, other), reason in _CLASHES.items():
            if one in does and other in does:
                cause = f"The {name} can't both {does[one].text!r} and {does[other].text!r}"
                yield _about(design, card, [does[other], does[one]], f"{cause}: {reason}.")
        if DEMAND in does:
            fits = does[DEMAND].cards.members
        elif WILD in does or ASK in does:
            fits = -1
        else:
            fits = design.matches.like(card) | design.matches.suitless | design.invited(card)
            fits |= design.having(WILD) | design.having(ASK)
        others = design.in_deck & ~(1 << card if design.deck.copies[card] == 1 else 0)
        limits = [effect for effect in does.values() if effect.verb in (ONLY, NEVER, DEMAND)]
        if limits and not fits & allowed_by(does) & others:
            said = " and ".join(repr(effect.text) for effect in limits)
            yield _about(
                design, card, limits, f"No card could ever follow the {name}, with {said}."
            )


def _about(design: EightsDesign, card: int, effects: list[Effect], cause: str) -> Mistake:
    """A mistake among some of a card's effects, which losing any of them may cure."""
    cures = [
        _without(line, effect)
        for effect in effects
        for line in design.powers
        if bits.has(line.cards.members, card) and effect in line.says
    ]
    return Mistake(cures[0].place, cause, *cures[:3])


def _without(line: Line, effect: Effect) -> Cure:
    rest = [other.text for other in line.says if other != effect]
    return Cure(line.place, rest, effect.text) if rest else Cure(line.place)


def _idle_settings(design: EightsDesign) -> Iterator[Mistake]:
    """Settings about cards that the game lacks."""
    wilds = design.having(WILD) or design["going_out.countdown"] == say.WILD_LEVEL
    drawing = design.having(PICK_UP) | design.having(OTHERS_DRAW)
    wanted = {
        "turn.skips": (design.having(SKIP), "No card skips."),
        "turn.reverse_for_two": (design.having(REVERSE), "No card reverses play."),
        "pick_up.challenge": (
            design.having(LAST_RESORT) & design.having(PICK_UP),
            "Only a card with both 'last resort' and 'pick up' can be challenged.",
        ),
        "going_out.penalty": (design.never_last(2), "going_out.not_on names no cards."),
        "going_out.must_match": (wilds, "No card is wild."),
        "going_out.acts": (drawing, "No card makes anyone draw."),
    }
    for key, setting in design.each_setting():
        if key in wanted and design[key] != setting.kind.default and not wanted[key][0]:
            yield mistake(key, wanted[key][1], {key: setting.kind.default})
    if design["pick_up.challenge"] and design.having(LAST_RESORT) & ~design.having(PICK_UP):
        cause = "A last resort with no pick-up could be a bluff that nobody can challenge."
        yield mistake("pick_up.challenge", cause, {"pick_up.challenge": 0})


def _going_out(design: EightsDesign) -> Iterator[Mistake]:
    if design.in_deck and design.never_last(design["players.min"]) == design.in_deck:
        key = "going_out.not_on" + "_for_two" * bool(design["going_out.not_on_for_two"])
        yield mistake(key, "Nobody could ever go out.", {key: ""})
    if design["going_out.countdown"] != NO and not design["draw.reshuffle"]:
        cures = {"draw.reshuffle": True, "going_out.countdown": NO}
        cause = "New hands need a stock, but draw.reshuffle is false."
        yield mistake("going_out.countdown", cause, cures)
    if design["going_out.play_on"]:
        cause, undo = (
            "going_out.play_on scores places, and not cards.",
            {"going_out.play_on": False},
        )
        if design["score.counts"] != say.FOR_WINNER:
            yield mistake("score.counts", cause, {"score.counts": say.FOR_WINNER} | undo)
        for line in design.values:
            yield Mistake(
                line.place, cause, Cure(line.place), Cure(("going_out", "play_on"), False)
            )


def _score(design: EightsDesign) -> Iterator[Mistake]:
    worth = design.worth
    counts_cards = not design["going_out.play_on"]
    if (
        design["score.target"]
        and counts_cards
        and not any(worth[card] > 0 for card in design.deck.cards)
    ):
        cause = "Nobody can reach it: no card is worth any points."
        yield mistake("score.target", cause, {"score.target": 0})
