"""An eights game's rules page, in Markdown."""

from dozen.engine import Setup
from dozen.engine.cards import ACE, ALL_CARDS, JOKERS, PICTURES, of_rank
from dozen.engine.text.log_entries import plural
from dozen.engine.text.prose import listed, plain_text
from dozen.gamefile.eights import effects
from dozen.gamefile.eights import settings as say
from dozen.gamefile.eights.design import EightsDesign
from dozen.gamefile.eights.ending_page import calls, going_out
from dozen.gamefile.language import page
from dozen.gamefile.language.design import Line
from dozen.gamefile.language.packs import JOKER_VALUE
from dozen.gamefile.language.settings import NO

_PICTURED = 6  # more would not fit one screen
_UP_CARD = {
    say.NO_EFFECT: "It has no effect, even if it is special.",
    say.ACTS: "If it is special, it acts as though the dealer had played it.",
    say.MEETS: "If it is special, it acts on the first player, who does any naming for it. If it "
    "reverses play, the dealer begins.",
    say.TURN_AGAIN: "If it is special, turn up another on top of it, until one is not.",
}
_STACKING = {
    say.SAME_RANK: "a pick-up card of the same rank",
    say.ANY: "any pick-up card",
    say.AS_MANY: "a pick-up card worth at least as many as the last",
}
_SKIPS = {
    say.PASS_ON: "A player who is skipped may answer with any card that skips, whatever its suit. "
    "The next player then faces that skip instead.",
    say.ADD_UP: "A player who is skipped may answer with any card that skips, whatever its suit. "
    "The skips add up, and whoever gives in loses that many turns, but still faces any pick-up or "
    "skip meanwhile.",
}
_NOTES = {
    effects.WILD: "A wild card goes on any card. Its player names the suit that must follow.",
    effects.ASK: "A card that asks for a rank goes on any card. Its player names a rank. Until "
    "that rank is played, nothing else can be, but for another such card or one with no suit.",
    effects.MUST_MATCH: "A card that must match needs the suit or the rank, even if it is wild.",
    effects.GOES_ON: "A card that goes only on certain others need not match them.",
    effects.ONLY: "Where only certain cards can follow, they must still match as usual, and no "
    "other will do, not even a wild one.",
    effects.NEVER: "A card that can never follow can't be played even if it is wild.",
    effects.DEMAND: "A demand is met by any card named, matching or not, and by no other. It "
    "lapses if the next player plays nothing.",
}
_USUAL_VALUES: list[tuple[str, int, object]] = [
    ("jokers", JOKERS, JOKER_VALUE),
    ("face cards", PICTURES, 10),
    ("aces", of_rank(ACE), 1),
    ("number cards", ALL_CARDS & ~(JOKERS | PICTURES | of_rank(ACE)), "their number"),
]
_SINGULAR = {"are": "is", "can": "can", "must": "must", "go": "goes"}


def write_page(design: EightsDesign, setup: Setup, tag: str) -> str:
    sections = {
        "In short": [*_in_short(design), f"**Goal:** {design.goal(setup)}{tag}"],
        "You need": page.you_need(design),
        "The deal": _deal(design),
        "Your turn": _turn(design),
        "Special cards": _special_cards(design, setup.version),
        "Picking up": _picking_up(design),
        "The last card": [*calls(design), *going_out(design)],
        "Scoring": _scoring(design, setup, tag),
    }
    return page.page_of(design, sections)


def _in_short(design: EightsDesign) -> list[str]:
    lines = [
        f"- {page.picture(design, line.cards.members)}{_power(design, line)}"
        for line in design.powers[:_PICTURED]
    ]
    one, last = (plain_text(design[f"call.{key}"]) for key in ("words", "going_out"))
    return [
        "**On your turn, match** the top card's suit or rank, or draw.",
        "\n".join(lines),
        "There are more special cards below." if design.powers[_PICTURED:] else "",
        f"Down to one card? Call “{one}”." if one else "",
        f"Playing your last card? Call “{last}”." if last else "",
        "**The rank of your level** is wild." * (design["going_out.countdown"] == say.WILD_LEVEL),
    ]


def _deal(design: EightsDesign) -> list[str]:
    hand, for_two = design.hand_sizes(design["players.max"])[0], design.hand_sizes(2)[0]
    differs = for_two != hand and design["players.min"] == 2
    dealing = f"Deal {plural(hand)} each{f', or {for_two} with two players' if differs else ''}."
    dealing = page.hands_by_round(design) if design.by_round[1:] else dealing
    up_card = ["Turn up the stock's top card to start the pile."]
    if design["deal.never_up"]:
        cards = page.named(design, design.named["deal.never_up"], "or")
        up_card.append(f"Shuffle back {cards}, and turn up another.")
    up_card += [_UP_CARD[design["deal.up_card"]]] if design.powers else []
    way = design["turn.direction"]
    goes = ", and goes to the right" if way == say.RIGHT else ""
    return [
        f"{dealing} The rest are the stock.",
        " ".join([*up_card, f"Play starts on the dealer's {way}{goes}."]),
    ]


def _turn(design: EightsDesign) -> list[str]:
    play = "Play a card with the suit or the rank of the pile's top card"
    play += ", or a wild card." if design.having(effects.WILD) else "."
    if any(face.number is None for face in design.deck.faces):
        play += " A card's rank is its number, or else its name apart from its suit."
    if design.matches.suitless & design.in_deck:
        one = "a card with no suit" if design.deck.faces else "a joker"
        play += f" {page.capital(one)} matches any card, and any card matches {one}."
    if following := say.FOLLOWERS.get(design["turn.several"]):
        play += f" On the card just played you may add another {following}, and so on."
    return [play, _drawing(design)]


def _drawing(design: EightsDesign) -> str:
    draw = design.settings["draw"]
    words = "You must play if you can. If you can't, " if draw["must_play"] else "Instead, you may "
    if draw["cards"] != say.ONE:
        words += f"draw one card at a time until you {'can' if draw['must_play'] else 'play'}."
        if draw["limit"]:
            words += f" After {plural(draw['limit'])} with no play, you pass."
    elif not draw["play_drawn"]:
        words += "draw one card, which ends your turn."
    else:
        mood = "must" if draw["must_play"] else "may"
        words += f"draw one card. If that card fits, you {mood} play it at once; otherwise pass."
    if draw["reshuffle"]:
        words += " When the stock runs out, all of the pile but its top card is shuffled into it."
    else:
        words += " The stock is never refilled."
    return f"{words} With nothing left to draw, pass instead."


def _special_cards(design: EightsDesign, version: int) -> list[str]:
    if not design.powers:
        return []
    lines = [f"- {_power(design, line)}" for line in design.powers]
    notes = [note for verb, note in _NOTES.items() if design.having(verb)]
    notes.append(_SKIPS.get(design["turn.skips"], ""))
    if design["turn.reverse_for_two"]:
        notes.append("With only two in play, a card that reverses gives its player another turn.")
    if design.forbids_a_suit and version > 1:
        notes.append("A wild card can't name a suit of which it lets no card follow.")
    if page.overlap(design.powers):
        notes.append(
            "A card on several lines does all that they say. Where they differ, the line that "
            "names the fewest cards holds."
        )
    if design["turn.several"] != NO:
        notes.append(
            "Every card of a turn acts as the turn ends, but only the last decides what can "
            "follow. A pick-up cancels the turn's skips and extra turns, and an extra turn "
            "cancels its skips." + (" Hands pass only once in a turn." * design.passes_hands)
        )
    return ["\n".join(lines), *notes]


def _power(design: EightsDesign, line: Line) -> str:
    deeds = [effect.words(page.named(design, effect.cards, "or")) for effect in line.says]
    if design.pack.is_one(line.cards):
        parted = [deed.partition(" ") for deed in deeds]
        deeds = [f"{_SINGULAR.get(verb, verb + 's')} {rest}" for verb, _, rest in parted]
    return f"**{page.subject(design, line.cards)}** {listed(deeds)}."


def _picking_up(design: EightsDesign) -> list[str]:
    if not design.having(effects.PICK_UP):
        return []
    words = "A player who faces a pick-up takes that many cards from the stock, and "
    words += "then has a turn as usual." if design["pick_up.then_play"] else "that ends the turn."
    if stacked := _STACKING.get(design["pick_up.stack"]):
        words += f" Instead, you may play {stacked}, whatever its suit: the next player then"
        words += " faces the total."
    else:
        words += " Pick-ups do not stack."
    if design.having(effects.BLOCK):
        words += " A card that cancels a pick-up can be played against one, whatever its suit."
    if not design["pick_up.challenge"]:
        return [words]
    return [
        words,
        "You may bluff, and play a last resort while you do hold the suit. Whoever faces its "
        "pick-up may challenge, and is then shown your hand. If you bluffed, you take the cards "
        "and they have their turn. If not, they take the cards and "
        f"{design['pick_up.challenge']} more.",
    ]


def _scoring(design: EightsDesign, setup: Setup, tag: str) -> list[str]:
    target, rounds = setup.number("target"), design.rounds(setup)
    is_low = design["score.counts"] == say.AGAINST_HOLDER
    stop = "If every player in a row neither plays nor draws"
    stop += f", or it drags on for {design.longest_round:,} moves" if design.longest_round else ""
    if design["going_out.play_on"]:
        ending = (
            f"The round ends when only one player has cards. {stop}, it ends too, and those "
            "still in are placed by the fewest cards."
        )
        counting = "Everyone scores a point for each player that they beat."
    else:
        out = "a hand is empty" + " at level 1" * (design["going_out.countdown"] != NO)
        last = "still make others draw, with no answer" if design["going_out.acts"] else ""
        ending = (
            f"The round ends the moment {out}, and its last cards {last or 'have no effect'}. "
            f"{stop}, it goes to whoever has the fewest cards to play."
        )
        counting = "The round's winner scores the cards left in the other hands."
        counting = "Everyone scores the cards left in their own hand." if is_low else counting
    winning = f"The first to {target} points wins."
    if rounds or is_low or design["going_out.play_on"]:
        when = [f"once someone has {target} points"] * bool(target)
        when += [f"after {plural(rounds, 'round')}"] * bool(rounds)
        best = "lowest" if is_low else "highest"
        winning = f"{page.capital(listed(when, 'or'))}, the {best} score wins."
    winning = f"The deal passes {design['turn.direction']}. {winning}"
    return [
        ending,
        f"{counting} {winning if target or rounds else 'The game is one round.'}{tag}",
        *([] if design["going_out.play_on"] else page.value_table(design, _usual_values(design))),
    ]


def _usual_values(design: EightsDesign) -> list[tuple[str, int, object]]:
    faces = design.deck.faces
    numbered = sum(1 << card for card, face in enumerate(faces) if face.number is not None)
    own = [("number cards", numbered, "their number"), ("cards with no number", ~numbered, 0)]
    return list(own) if faces else _USUAL_VALUES
