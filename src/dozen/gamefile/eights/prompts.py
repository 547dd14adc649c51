"""What the table says to the seat to move: what it may do, and why not the rest."""

from dozen.engine import NONE, Move, Table, bits
from dozen.engine.text.log_entries import plural
from dozen.engine.text.prose import listed
from dozen.gamefile.eights import parts
from dozen.gamefile.eights.offers import Turns
from dozen.gamefile.eights.parts import CLAIMING, GOING_ON, NAMING, OPENING
from dozen.rulebook.families.eights import DRAW, PASS, PLAY, SUIT
from dozen.rulebook.families.matches import NO_RANK


def prompt(rules: Turns, t: Table, seat: int) -> str:
    phase, playable = t[rules.phase], rules.playable(t, seat)
    naming = "name a rank" if bits.has(rules.askers, t.pile.top()) else "name a suit"
    if phase == CLAIMING:
        return f"Call “{rules.last_card_words}” to go out."
    if phase in (NAMING, OPENING):
        return f"{naming.capitalize()}."
    if phase == GOING_ON:
        ending = naming if rules.must_name(t, seat, t.pile.top()) else "end your turn"
        words = f"Add a card {rules.following_words}, or {ending}."
        words = words if playable else f"{ending.capitalize()}."
    else:
        words = _opening(rules, t, seat, playable)
    if t.hands[seat].size == 1 and playable & rules.never_last:
        words += f" Going out on it costs {plural(rules.last_card_penalty)}."
    if rules.promise != NONE and t[rules.promise + seat] == parts.DUE:
        words += f" Go out in this turn, or draw {plural(rules.call_penalty)}."
    return words


def _opening(rules: Turns, t: Table, seat: int, playable: int) -> str:
    must, otherwise = rules.must_play, "draw" if rules.may_draw(t) else "pass"
    if t[rules.penalty]:
        must, otherwise = False, f"take {plural(t[rules.penalty])}"
        if rules.suspect != NONE and t[rules.suspect]:
            otherwise += " or challenge"
        if not rules.fitting(t, seat):
            return f"{otherwise.capitalize()}."
    elif rules.is_skipped(t):
        count = t[rules.skips_faced] if rules.sitting_out != NONE else 1
        must, otherwise = False, f"miss {plural(count, 'turn') if count > 1 else 'your turn'}"
    elif rules.draws_one and t[rules.draws]:
        if not playable:
            return "The card that you drew doesn't fit, so pass."
        return rules.play_or(t, seat, "the card that you drew", otherwise, must)
    refused = t.hands[seat].held & rules.fitting(t, seat) & rules.allowed(t) & ~playable
    if not refused:
        return rules.play_or(t, seat, _wanted(rules, t, seat), otherwise, must)
    # A card that matches is held back, so the usual words would promise too much.
    if playable:
        return rules.play_or(t, seat, _labels(rules, playable), otherwise, must)
    return f"{_condition(rules, t, seat, bits.lowest(refused))} So {otherwise}."


def _labels(rules: Turns, cards: int) -> str:
    return listed([rules.deck.labels[card] for card in bits.listed(cards)], "or")


def _wanted(rules: Turns, t: Table, seat: int) -> str:
    askers = ["a card that asks for a rank"] if rules.askers else []
    if t[rules.penalty]:
        wanted = "a card that answers the pick-up"
    elif rules.is_skipped(t):
        wanted = "a card that skips"
    elif t[rules.demand]:
        wanted = f"what is demanded: {rules.registers[rules.demand].words[t[rules.demand]]}"
    elif rules.rank_asked(t):
        wanted = listed([rules.matches.a_rank(t[rules.asked]), *askers], "or")
    else:
        wilds = ["a wild card"] if rules.wilds_of(t, seat) & ~rules.must_match else []
        wanted = rules.to_match(
            t, NO_RANK, *wilds, *(askers * bool(rules.askers & ~rules.must_match))
        )
    limit = rules.registers[rules.limit].words[t[rules.limit]]
    return f"{wanted}, as the last card allows ({limit})" if limit else wanted


def _condition(rules: Turns, t: Table, seat: int, card: int) -> str:
    """The condition that holds a card back."""
    label, is_last = rules.deck.labels[card], t.hands[seat].size == 1
    if is_last and bits.has(rules.barred_last(), card):
        return f"You can't go out on {label}."
    if is_last and bits.has(rules.unmatched_wilds(t, seat), card):
        return f"To go out, even a wild card must follow {rules.matches.suit_words(t[rules.suit])}."
    if bits.has(rules.choosy & ~rules.powers[t.pile.top()].invited, card):
        return f"{label} goes only on {rules.powers[card].base_words}."
    return f"{label} can't be played while you hold {rules.matches.suit_words(t[rules.suit])}."


def why_not(rules: Turns, t: Table, seat: int, move: Move) -> str:
    phase = t[rules.phase]
    if phase == GOING_ON and move.kind == PLAY:
        return _why_not_added(rules, t, seat, move.card)
    if move.kind in (SUIT, parts.RANK) and phase in (NAMING, OPENING, GOING_ON):
        power = rules.powers[t.pile.top()]
        is_its_kind = bits.has(rules.askers, t.pile.top()) == (move.kind == parts.RANK)
        if power.limit_words and is_its_kind and rules.must_name(t, seat, t.pile.top()):
            return f"The card that was played forbids that ({power.limit_words})."
    if phase != parts.STARTING:
        return ""
    if move.kind == parts.ANNOUNCE and not t[rules.promise + seat]:
        return "That call is for two or more cards that could go in one turn."
    is_held_back = move.kind == PLAY and bits.has(rules.held_back(t, seat), move.card)
    if is_held_back and bits.has(rules.fitting(t, seat), move.card):
        return _condition(rules, t, seat, move.card)
    if t[rules.penalty] or rules.is_skipped(t):
        return ""
    if move.kind == PLAY:
        is_drawn = bits.has(t[rules.just_drawn + seat], move.card)
        if rules.draws_one and t[rules.draws] and not is_drawn:
            return "After a draw, only the drawn card can be played."
        return f"You need {_wanted(rules, t, seat)}."
    if move.kind == (DRAW if rules.may_draw(t) else PASS):
        return "You hold a playable card, so you must play."
    if move.kind == DRAW:
        return "You can't draw any more in this turn."
    return "You can't pass while you can still draw." if move.kind == PASS else ""


def _why_not_added(rules: Turns, t: Table, seat: int, card: int) -> str:
    for each in (t.pile.top(), card):
        if bits.has(rules.loners, each):
            return f"{rules.deck.labels[each]} can only be played alone."
    if not bits.has(rules.powers[t.pile.top()].followers, card):
        return f"Only a card {rules.following_words} can be added."
    if bits.has(rules.barred_last(), card):
        return _condition(rules, t, seat, card)
    call = rules.moves[rules.announce].label
    return f"To go out with several cards, you must have called “{call}” a turn ahead."
