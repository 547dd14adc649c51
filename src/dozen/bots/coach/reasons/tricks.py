"""The tricks family: a bid beside the hand's worth, and whether a card takes or ducks a trick."""

from dozen.bots.coach.points import Points, deed, fewer, more
from dozen.bots.coach.reasons.general import among
from dozen.bots.coach.turns import Turn
from dozen.bots.smart.tricks import TrickPolicy
from dozen.engine import bits
from dozen.engine.layout import NONE
from dozen.engine.words import decimal, say, say_n
from dozen.rulebook.families.tricks.rules import BID, NAME, PASS, PLAY, Tricks


def points(turn: Turn) -> Points:
    assert isinstance(turn.rules, Tricks)
    game, move, policy = turn.rules, turn.moves[0], TrickPolicy(turn.rules)
    if move.kind == BID:
        yield from _bid(turn, policy)
    elif move.kind == NAME:
        trumps = len(among(turn.kept, game.suits[move.value]))
        words = say_n(
            "Makes trumps of {n} card in hand, not {other}.",
            "Makes trumps of {n} cards in hand, not {other}.",
        )
        yield more("trumps", trumps, words)
    elif move.kind == PASS:
        height = sum(game.heights[card] for card in turn.played)
        if policy.avoids:
            yield more("passed", height, say("Passes on higher cards than the next best does."))
        else:
            yield fewer("passed", height, say("Passes on lower cards than the next best does."))
    elif move.kind == PLAY and turn.played:
        yield from _card(turn, policy)


def _bid(turn: Turn, policy: TrickPolicy) -> Points:
    game, t = policy.game, turn.before
    suits = range(len(game.suits)) if game.house.trumps == "named" else [t[game.trump] - 1]
    hope = round(max(policy.expected(t, turn.seat, suit) for suit in suits), 1)
    words = say(
        "By rule of thumb the hand takes {tricks} tricks, and this bid is nearer to that.",
        tricks=decimal(hope, ".1f"),
    )
    yield fewer("bid", round(abs(int(turn.moves[0].value) - hope), 1), words)


def _card(turn: Turn, policy: TrickPolicy) -> Points:
    game, t, seat, card = policy.game, turn.before, turn.seat, turn.played[0]
    suit, follows = game.deck.suits[card], t[game.count] > 0
    beats = follows and game.beating(t, bits.bit(card)) != 0
    if policy.has_bids and not (turn.is_forced or policy.on_nil(t, seat)):
        needed = policy.needed(t, seat)
        words = say_n("The bid needs {n} more trick.", "The bid needs {n} more tricks.", n=needed)
        yield deed(words if needed > 0 else say("The bid needs no more tricks."), amount=0)
    if policy.wants_trick(t, seat, 0) or policy.nil_to_cover(t, seat) != NONE:
        is_last = t[game.count] == t.players - 1
        words = say("Takes the trick.") if is_last else say("Beats the cards so far.")
        yield more("trick", beats, words)
        if suit != NONE and not follows:
            others = among(turn.view.unseen, game.suits[suit]) + _known(turn, game.suits[suit])
            is_top = all(game.strength(t, each) <= game.strength(t, card) for each in others)
            yield more("top", is_top, say("Leads a card that nobody can beat in its suit."))
        yield fewer(
            f"height {suit}", game.strength(t, card), say("Keeps the higher card for later.")
        )
    else:
        yield more("duck", follows and not beats, say("Can't take the trick."))
        if follows and not beats:
            label, cost = game.deck.labels[card], max(-policy.gains[card], 0)
            words = say_n(
                "Gets rid of {card}, which costs {n} point.",
                "Gets rid of {card}, which costs {n} points.",
                card=label,
            )
            yield more("cost", cost, words)
            yield more(
                f"ducked {suit}", game.strength(t, card), say("Gets rid of the higher card.")
            )
        else:
            words = say("Plays the lower card, which is easier to beat.")
            if t[game.count] < t.players - 1:
                yield fewer(f"height {suit}", game.strength(t, card), words)


def _known(turn: Turn, cards: int) -> list[int]:
    """Those that the seat has seen go into another's hand."""
    memos = [hand.memo(turn.seat) for hand in turn.before.hands]
    return [card for memo in memos if memo is not None for card in among(memo.cards(), cards)]
