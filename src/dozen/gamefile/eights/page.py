"""An eights game's rules page, in Markdown."""

from dozen.engine import Setup
from dozen.engine.text.prose import plain_text
from dozen.engine.words import listed, say, say_as, say_n, sentences
from dozen.gamefile.eights import effects, settings
from dozen.gamefile.eights.design import EightsDesign
from dozen.gamefile.eights.ending_page import calls, going_out
from dozen.gamefile.eights.scoring_page import scoring
from dozen.gamefile.language import page
from dozen.gamefile.language.design import Line
from dozen.gamefile.language.settings import NO

_PICTURED = 6  # more would not fit one screen
_UP_CARD = {
    settings.NO_EFFECT: say("It has no effect, even if it is special."),
    settings.ACTS: say("If it is special, it acts as though the dealer had played it."),
    settings.MEETS: say(
        "If it is special, it acts on the first player, who does any naming for it. If "
        "it reverses play, the dealer begins."
    ),
    settings.TURN_AGAIN: say("If it is special, turn up another on top of it, until one is not."),
}
_STACKING = {
    settings.SAME_RANK: say("a pick-up card of the same rank"),
    settings.ANY: say("any pick-up card"),
    settings.AS_MANY: say("a pick-up card worth at least as many as the last"),
}
_ANSWERING = say("A player who is skipped may answer with any card that skips, whatever its suit.")
_SKIPS = {
    settings.PASS_ON: say("The next player then faces that skip instead."),
    settings.ADD_UP: say(
        "The skips add up, and whoever gives in loses that many turns, but still faces "
        "any pick-up or skip meanwhile."
    ),
}
_NOTES = {
    effects.WILD: say("A wild card goes on any card. Its player names the suit that must follow."),
    effects.ASK: say(
        "A card that asks for a rank goes on any card. Its player names a rank. Until "
        "that rank is played, nothing else can be, but for another such card or one "
        "with no suit."
    ),
    effects.MUST_MATCH: say(
        "A card that must match needs the suit or the rank, even if it is wild."
    ),
    effects.GOES_ON: say("A card that goes only on certain others need not match them."),
    effects.ONLY: say(
        "Where only certain cards can follow, they must still match as usual, and no "
        "other will do, not even a wild one."
    ),
    effects.NEVER: say("A card that can never follow can't be played even if it is wild."),
    effects.DEMAND: say(
        "A demand is met by any card named, matching or not, and by no other. It lapses "
        "if the next player plays nothing."
    ),
}


def write_page(design: EightsDesign, setup: Setup, tag: str) -> str:
    sections = {
        page.IN_SHORT: [*_in_short(design), page.goal(design.goal(setup), tag)],
        page.YOU_NEED: page.you_need(design),
        page.THE_DEAL: _deal(design),
        say_as("heading", "Your turn"): [_playing(design), _drawing(design)],
        say_as("heading", "Special cards"): _special_cards(design, setup.version),
        say_as("heading", "Picking up"): _picking_up(design),
        say_as("heading", "The last card"): [*calls(design), *going_out(design)],
        page.SCORING: scoring(design, setup, tag),
    }
    return page.page_of(design, sections)


def _in_short(design: EightsDesign) -> list[str]:
    one, last = (plain_text(design[f"call.{key}"]) for key in ("words", "going_out"))
    is_level_wild = design["going_out.countdown"] == settings.WILD_LEVEL
    return [
        say("**On your turn, match** the top card's suit or rank, or draw."),
        page.bullets(
            page.glued(page.picture(design, line.cards.members), _power(design, line))
            for line in design.powers[:_PICTURED]
        ),
        say("There are more special cards below.") if design.powers[_PICTURED:] else "",
        say("Down to one card? Call “{call}”.", call=one) if one else "",
        say("Playing your last card? Call “{call}”.", call=last) if last else "",
        say("**The rank of your level** is wild.") if is_level_wild else "",
    ]


def _deal(design: EightsDesign) -> list[str]:
    hand, for_two = design.hand_sizes(design["players.max"])[0], design.hand_sizes(2)[0]
    if design.by_round[1:]:
        dealing = page.hands_by_round(design)
    elif for_two != hand and design["players.min"] == 2:
        dealing = say_n(
            "Deal {n} card each, or {for_two} with two players.",
            "Deal {n} cards each, or {for_two} with two players.",
            n=hand,
            for_two=for_two,
        )
    else:
        dealing = say_n("Deal {n} card each.", "Deal {n} cards each.", n=hand)
    up_card = [say("Turn up the stock's top card to start the pile.")]
    if cards := page.any_of(design.named["deal.never_up"]):
        up_card.append(say("Shuffle back {cards}, and turn up another.", cards=cards))
    up_card += [_UP_CARD[design["deal.up_card"]]] if design.powers else []
    if design["turn.direction"] == settings.RIGHT:
        start = say("Play starts on the dealer's right, and goes to the right.")
    else:
        start = say("Play starts on the dealer's left.")
    return [sentences(dealing, say("The rest are the stock.")), sentences(*up_card, start)]


def _playing(design: EightsDesign) -> str:
    if design.having(effects.WILD):
        words = [
            say("Play a card with the suit or the rank of the pile's top card, or a wild card.")
        ]
    else:
        words = [say("Play a card with the suit or the rank of the pile's top card.")]
    if any(face.number is None for face in design.deck.faces):
        words.append(say("A card's rank is its number, or else its name apart from its suit."))
    if design.matches.suitless & design.in_deck and design.deck.faces:
        words.append(
            say("A card with no suit matches any card, and any card matches a card with no suit.")
        )
    elif design.matches.suitless & design.in_deck:
        words.append(say("A joker matches any card, and any card matches a joker."))
    if wanted := settings.FOLLOWERS.get(design["turn.several"]):
        words.append(say("On the card just played you may add {wanted}, and so on.", wanted=wanted))
    return sentences(*words)


def _drawing(design: EightsDesign) -> str:
    draw = design.settings["draw"]
    if draw["cards"] != settings.ONE:
        must = say("If you can't, draw one card at a time until you can.")
        may = say("Instead, you may draw one card at a time until you play.")
    elif not draw["play_drawn"]:
        must = say("If you can't, draw one card, which ends your turn.")
        may = say("Instead, you may draw one card, which ends your turn.")
    else:
        must = say(
            "If you can't, draw one card. If that card fits, you must play it at once; "
            "otherwise pass."
        )
        may = say(
            "Instead, you may draw one card. If that card fits, you may play it at once; "
            "otherwise pass."
        )
    words = [say("You must play if you can."), must] if draw["must_play"] else [may]
    if draw["cards"] != settings.ONE and draw["limit"]:
        words.append(
            say_n(
                "After {n} card with no play, you pass.",
                "After {n} cards with no play, you pass.",
                n=draw["limit"],
            )
        )
    if draw["reshuffle"]:
        words.append(
            say("When the stock runs out, all of the pile but its top card is shuffled into it.")
        )
    else:
        words.append(say("The stock is never refilled."))
    return sentences(*words, say("With nothing left to draw, pass instead."))


def _special_cards(design: EightsDesign, version: int) -> list[str]:
    if not design.powers:
        return []
    notes = [note for verb, note in _NOTES.items() if design.having(verb)]
    if design["turn.skips"] in _SKIPS:
        notes.append(sentences(_ANSWERING, _SKIPS[design["turn.skips"]]))
    if design["turn.reverse_for_two"]:
        notes.append(
            say("With only two in play, a card that reverses gives its player another turn.")
        )
    if design.forbids_a_suit and version > 1:
        notes.append(say("A wild card can't name a suit of which it lets no card follow."))
    if page.overlap(design.powers):
        notes.append(
            say(
                "A card on several lines does all that they say. Where they differ, the line "
                "that names the fewest cards holds."
            )
        )
    if design["turn.several"] != NO:
        several = say(
            "Every card of a turn acts as the turn ends, but only the last decides what can "
            "follow. A pick-up cancels the turn's skips and extra turns, and an extra turn "
            "cancels its skips."
        )
        once = say("Hands pass only once in a turn.") if design.passes_hands else ""
        notes.append(sentences(several, once))
    return [page.bullets(_power(design, line) for line in design.powers), *notes]


def _power(design: EightsDesign, line: Line) -> str:
    is_one = design.pack.is_one(line.cards)
    deeds = [effect.words(page.any_of(effect.cards), is_one) for effect in line.says]
    # Translators: as in "**Eights** are wild and reverse play."
    return say("**{cards}** {deeds}.", cards=page.subject(line.cards), deeds=listed(deeds))


def _picking_up(design: EightsDesign) -> list[str]:
    if not design.having(effects.PICK_UP):
        return []
    if design["pick_up.then_play"]:
        words = [
            say(
                "A player who faces a pick-up takes that many cards from the stock, and then "
                "has a turn as usual."
            )
        ]
    else:
        words = [
            say(
                "A player who faces a pick-up takes that many cards from the stock, and that "
                "ends the turn."
            )
        ]
    if wanted := _STACKING.get(design["pick_up.stack"]):
        words.append(
            say(
                "Instead, you may play {wanted}, whatever its suit: the next player then faces "
                "the total.",
                wanted=wanted,
            )
        )
    else:
        words.append(say("Pick-ups do not stack."))
    if design.having(effects.BLOCK):
        words.append(
            say("A card that cancels a pick-up can be played against one, whatever its suit.")
        )
    bluffing = say(
        "You may bluff, and play a last resort while you do hold the suit. Whoever "
        "faces its pick-up may challenge, and is then shown your hand. If you bluffed, "
        "you take the cards and they have their turn. If not, they take the cards and "
        "{count} more.",
        count=design["pick_up.challenge"],
    )
    return [sentences(*words), bluffing if design["pick_up.challenge"] else ""]
