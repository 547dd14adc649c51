"""Rose Mau: how a card stands with the seat's own guesses, never with the secret rules."""

from dozen.bots.coach.reasons.points import Point, deed, last_cards, set_of
from dozen.bots.coach.turns import Turn
from dozen.engine import bits
from dozen.engine.cards import JOKER, rank_of, suit_of

from .language import ANYTIME
from .policy import RoseMauPolicy, guesses, playable
from .rules import PLAYING


def points(turn: Turn, policy: RoseMauPolicy) -> list[Point]:
    game, t, move = policy.game, turn.before, turn.moves[0]
    if t[game.phase] != PLAYING:
        # The last move deals, but the rules are the dealer's own, and no card decides them.
        rules = game.laws.in_force(turn.after)
        if turn.after[game.phase] == PLAYING and playable(rules):
            return [deed("sets a fair puzzle, in which every card can still be followed")]
        return [deed("sets a new puzzle")]
    codes, is_dealer = guesses(turn.view), turn.seat == t.dealer
    if not turn.played:
        tops = [t.stacks[1 + pile].top() for pile in range(t[game.piles])]
        if any(code.good_cards(top) & set_of(turn.kept) for code in codes for top in tops):
            return [deed("draws, without showing a card")]
        judge = "your rules" if is_dealer else "any guess at the rules so far"
        return [deed(f"draws, as no card in your hand fits {judge}")]
    card, top = move.card, t.stacks[1 + move.target].top()
    if t.turn != turn.seat:
        votes = sum(bits.has(code.cards_with(ANYTIME), card) for code in codes)
        found = [deed("gets in out of turn")]
    else:
        votes = sum(bits.has(code.good_cards(top), card) for code in codes)
        found = [] if turn.kept else [deed(f"plays {last_cards(1)}")]
        same_suit = suit_of(card) == suit_of(top)
        if (
            not is_dealer
            and JOKER not in (card, top)
            and (same_suit or rank_of(card) == rank_of(top))
        ):
            found.append(deed(f"matches the {'suit' if same_suit else 'rank'}"))
    if votes == len(codes):
        found.append(
            deed("fits your rules" if is_dealer else "fits every guess at the rules so far")
        )
    elif 2 * votes > len(codes):
        found.append(deed("fits most guesses at the rules so far"))
    else:
        found.append(deed("is a long shot (but a refusal only costs one card)"))
    if is_dealer and (sequels := codes[0].good_cards(card) & set_of(turn.kept)):
        label = turn.rules.deck.labels[bits.lowest(sequels)]
        found.append(Point("sequel", f"keeps {label}, which can follow it", bits.count(sequels)))
    return found
