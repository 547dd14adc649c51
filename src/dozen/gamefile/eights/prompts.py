"""What the table says to the seat to move: what it may do, and why not the rest."""

from dozen.engine import NONE, Move, Table, bits
from dozen.engine.words import either, fill, say, say_as, say_n, sentences
from dozen.gamefile.eights import parts
from dozen.gamefile.eights.offers import Turns
from dozen.gamefile.eights.parts import CLAIMING, GOING_ON, NAMING, OPENING
from dozen.rulebook.families.eights import DRAW, PASS, PLAY, SUIT
from dozen.rulebook.families.matches import NO_RANK
from dozen.rulebook.families.phrases import (
    END_YOUR_TURN,
    MUST_PLAY,
    NAME_A_SUIT,
    OR_DRAW,
    OR_PASS,
    OR_TAKE,
    Otherwise,
    take_cards,
    you_need,
)

# Translators: to challenge is to accuse the last player of a bluff.
_OR_CHALLENGE = (
    say_n(
        "Play {wanted}, or take {n} card or challenge.",
        "Play {wanted}, or take {n} cards or challenge.",
    ),
    say_n(
        "You would need {wanted}, so take {n} card or challenge.",
        "You would need {wanted}, so take {n} cards or challenge.",
    ),
)
_OR_MISS = (
    say("Play {wanted}, or miss your turn."),
    say("You would need {wanted}, so miss your turn."),
)
_OR_MISS_SEVERAL = (
    say_n("Play {wanted}, or miss {n} turn.", "Play {wanted}, or miss {n} turns."),
    say_n(
        "You would need {wanted}, so miss {n} turn.", "You would need {wanted}, so miss {n} turns."
    ),
)


def prompt(rules: Turns, t: Table, seat: int) -> str:
    phase, playable = t[rules.phase], rules.playable(t, seat)
    if phase == CLAIMING:
        return say("Call “{call}” to go out.", call=rules.last_card_words)
    if phase in (NAMING, OPENING):
        return _ending(rules, t, must_name=True)[0]
    if phase == GOING_ON:
        plain, adding = _ending(rules, t, rules.must_name(t, seat, t.pile.top()))
        words = [fill(adding, wanted=rules.following_words) if playable else plain]
    else:
        words = [_opening(rules, t, seat, playable)]
    if t.hands[seat].size == 1 and playable & rules.never_last:
        cost = say_n("Going out on it costs {n} card.", "Going out on it costs {n} cards.")
        words.append(fill(cost, n=rules.last_card_penalty))
    if rules.promise != NONE and t[rules.promise + seat] == parts.DUE:
        due = say_n(
            "Go out in this turn, or draw {n} card.", "Go out in this turn, or draw {n} cards."
        )
        words.append(fill(due, n=rules.call_penalty))
    return sentences(*words)


def _ending(rules: Turns, t: Table, must_name: bool) -> tuple[str, str]:
    """How the turn ends: for a seat that has no card to add, and for one that has."""
    if not must_name:
        return END_YOUR_TURN, say("Add {wanted}, or end your turn.")
    if bits.has(rules.askers, t.pile.top()):
        return say("Name a rank."), say("Add {wanted}, or name a rank.")
    return NAME_A_SUIT, say("Add {wanted}, or name a suit.")


def _way_out(rules: Turns, t: Table) -> tuple[str, Otherwise]:
    """What the seat may do in place of playing: as a prompt alone, and beside the cards wanted."""
    if (cards := t[rules.penalty]) and rules.suspect != NONE and t[rules.suspect]:
        return say_n(
            "Take {n} card or challenge.", "Take {n} cards or challenge.", n=cards
        ), _OR_CHALLENGE
    if cards:
        return take_cards(cards), OR_TAKE
    if not rules.is_skipped(t):
        return (
            (say_as("prompt", "Draw."), OR_DRAW)
            if rules.may_draw(t)
            else (say_as("prompt", "Pass."), OR_PASS)
        )
    if rules.sitting_out == NONE or (turns := t[rules.skips_faced]) == 1:
        return say("Miss your turn."), _OR_MISS
    offer, regret = (fill(words, n=turns) for words in _OR_MISS_SEVERAL)
    return say_n("Miss {n} turn.", "Miss {n} turns.", n=turns), (offer, regret)


def _opening(rules: Turns, t: Table, seat: int, playable: int) -> str:
    alone, otherwise = _way_out(rules, t)
    is_threatened = t[rules.penalty] != 0 or rules.is_skipped(t)
    must = rules.must_play and not is_threatened
    if t[rules.penalty] and not rules.fitting(t, seat):
        return alone
    if rules.draws_one and t[rules.draws] and not is_threatened:
        if not playable:
            return say("The card that you drew doesn't fit, so pass.")
        return rules.play_or(t, seat, say("the card that you drew"), otherwise, must)
    refused = t.hands[seat].held & rules.fitting(t, seat) & rules.allowed(t) & ~playable
    if not refused:
        return rules.play_or(t, seat, _wanted(rules, t, seat), otherwise, must)
    # A card that matches is held back, so the usual words would promise too much.
    if playable:
        labels = either([rules.deck.labels[card] for card in bits.listed(playable)])
        return rules.play_or(t, seat, labels, otherwise, must)
    return sentences(_condition(rules, t, seat, bits.lowest(refused)), alone)


def _wanted(rules: Turns, t: Table, seat: int) -> str:
    askers = [say("a card that asks for a rank")] if rules.askers else []
    if t[rules.penalty]:
        wanted = say("a card that answers the pick-up")
    elif rules.is_skipped(t):
        wanted = say("a card that skips")
    elif t[rules.demand]:
        demanded = rules.registers[rules.demand].words[t[rules.demand]]
        wanted = say("what is demanded: {cards}", cards=demanded)
    elif rules.rank_asked(t):
        wanted = either([rules.matches.a_rank(t[rules.asked]), *askers])
    else:
        wilds = [say("a wild card")] if rules.wilds_of(t, seat) & ~rules.must_match else []
        wanted = rules.to_match(
            t, NO_RANK, *wilds, *(askers * bool(rules.askers & ~rules.must_match))
        )
    if limit := rules.registers[rules.limit].words[t[rules.limit]]:
        # Translators: {limit} is such as "only red cards" or "never jacks".
        return say("{wanted}, as the last card allows ({limit})", wanted=wanted, limit=limit)
    return wanted


def _condition(rules: Turns, t: Table, seat: int, card: int) -> str:
    """The condition that holds a card back."""
    label, is_last = rules.deck.labels[card], t.hands[seat].size == 1
    if is_last and bits.has(rules.barred_last(), card):
        return say("You can't go out on {card}.", card=label)
    if is_last and bits.has(rules.unmatched_wilds(t, seat), card):
        words = say("To go out, even a wild card must follow {suit}.")
    elif bits.has(rules.choosy & ~rules.powers[t.pile.top()].invited, card):
        return say("{card} goes only on {cards}.", card=label, cards=rules.powers[card].base_words)
    else:
        words = say("{card} can't be played while you hold {suit}.", card=label)
    return fill(words, suit=rules.matches.suit_words(t[rules.suit]))


def why_not(rules: Turns, t: Table, seat: int, move: Move) -> str:
    phase = t[rules.phase]
    if phase == GOING_ON and move.kind == PLAY:
        return _why_not_added(rules, t, seat, move.card)
    if move.kind in (SUIT, parts.RANK) and phase in (NAMING, OPENING, GOING_ON):
        power = rules.powers[t.pile.top()]
        is_its_kind = bits.has(rules.askers, t.pile.top()) == (move.kind == parts.RANK)
        if power.limit_words and is_its_kind and rules.must_name(t, seat, t.pile.top()):
            return say("The card that was played forbids that ({limit}).", limit=power.limit_words)
    if phase != parts.STARTING:
        return ""
    if move.kind == parts.ANNOUNCE and not t[rules.promise + seat]:
        return say("That call is for two or more cards that could go in one turn.")
    is_held_back = move.kind == PLAY and bits.has(rules.held_back(t, seat), move.card)
    if is_held_back and bits.has(rules.fitting(t, seat), move.card):
        return _condition(rules, t, seat, move.card)
    if t[rules.penalty] or rules.is_skipped(t):
        return ""
    if move.kind == PLAY:
        is_drawn = bits.has(t[rules.just_drawn + seat], move.card)
        if rules.draws_one and t[rules.draws] and not is_drawn:
            return say("After a draw, only the drawn card can be played.")
        return you_need(_wanted(rules, t, seat))
    if move.kind == (DRAW if rules.may_draw(t) else PASS):
        return MUST_PLAY
    if move.kind == DRAW:
        return say("You can't draw any more in this turn.")
    return say("You can't pass while you can still draw.") if move.kind == PASS else ""


def _why_not_added(rules: Turns, t: Table, seat: int, card: int) -> str:
    for each in (t.pile.top(), card):
        if bits.has(rules.loners, each):
            return say("{card} can only be played alone.", card=rules.deck.labels[each])
    if not bits.has(rules.powers[t.pile.top()].followers, card):
        return say("Only {wanted} can be added.", wanted=rules.following_words)
    if bits.has(rules.barred_last(), card):
        return _condition(rules, t, seat, card)
    call = rules.moves[rules.announce].label
    return say(
        "To go out with several cards, you must have called “{call}” a turn ahead.", call=call
    )
