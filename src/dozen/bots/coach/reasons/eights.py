"""The eights family: what a turn sheds, whom it hurts, and what it keeps and leaves."""

from itertools import combinations

from dozen.bots.coach.points import Points, deed, more
from dozen.bots.coach.reasons import general
from dozen.bots.coach.reasons.general import (
    GOES_OUT,
    GOING_OUT,
    NEARLY_OUT,
    NEARS,
    OUT,
    among,
    set_of,
)
from dozen.bots.coach.turns import Turn
from dozen.bots.search.tells import lacks
from dozen.bots.smart.catalogue import policy_for
from dozen.bots.smart.eights import Plan, Shedding
from dozen.engine.layout import NONE
from dozen.engine.words import fill, listed, say, say_n, who
from dozen.rulebook.families.eights import TAKE, Eights

_COSTLY = 15  # points


def points(turn: Turn, must_play: bool = False, skip: str = "skip", strong: bool = True) -> Points:
    """With `must_play`, a draw shows that a rival lacked the suit. `skip` names the note of a
    lost turn, and `strong` is whether the policy's attacking cards are worth a mention."""
    policy, hand = _policy(turn), turn.before.hands[turn.seat]
    is_passed = bool(turn.noted("switch") or turn.noted("switch left"))
    if not (turn.kept or is_passed) and (turn.played or not hand.size):
        yield from _emptying(turn)
        yield from _harm(turn, skip)
        yield from _suit_left(turn, policy, must_play)
        return
    yield from general.nearly_out(turn)
    if turn.moves[0].kind == TAKE:
        yield from general.stuck(turn, say("No card in the hand can answer the penalty."))
    yield from general.stuck(turn)
    if turn.after.debtor == turn.seat and len(turn.kept) == turn.after.hands[turn.seat].size == 1:
        yield deed(say("Leaves 1 card, so remember to call!"))
    for _, cards in turn.noted("block"):
        yield deed(
            say_n("Blocks the penalty of {n} card.", "Blocks the penalty of {n} cards.", n=cards)
        )
    yield from _harm(turn, skip)
    if is_passed:
        yield from _trade(turn)
        return
    yield from general.shedding(turn)
    yield from _kept(turn, policy, strong)
    yield from _suit_left(turn, policy, must_play)
    yield from _shape(turn, policy)


def _harm(turn: Turn, skip: str) -> Points:
    game, before, after, seat = _rules(turn), turn.before, turn.after, turn.seat
    if turn.ends_round or not (turn.played or turn.moves[0].role in ("done", "suit")):
        return
    skipped = {other for other, _ in turn.noted(skip)}
    struck: dict[tuple[int, bool], list[int]] = {}  # by cards drawn, and whether a turn is lost
    for other in sorted(turn.rivals):
        struck.setdefault((turn.drawn_by(other), other in skipped), []).append(other)
    total = sum((drawn + misses) * len(seats) for (drawn, misses), seats in struck.items())
    for place, ((drawn, misses), seats) in enumerate(sorted(struck.items(), reverse=True)):
        is_everyone = 1 < len(seats) == len(turn.rivals)
        if drawn or misses:
            words = _blow(say("every rival") if is_everyone else who(*seats), drawn, misses)
            yield deed(words, "" if place else "harm", 0 if place else total)
    if after.turn == seat:
        return
    if game.penalty != NONE and (cards := after[game.penalty]):
        words = say_n(
            "Sends a penalty of {n} card to {seat}.", "Sends a penalty of {n} cards to {seat}."
        )
        yield deed(fill(words, n=cards, seat=who(after.turn)), "penalty", cards)
    spared = before.after(seat)
    is_turned = after.direction != before.direction and after.turn != spared
    if is_turned and 0 < before.hands[spared].size <= NEARLY_OUT:
        yield say("Turns play away from {seat}.", seat=who(spared))


def _blow(seats: str, drawn: int, misses: bool) -> str:
    if not misses:
        return general.picks_up(seats, drawn)
    if not drawn:
        # Translators: {seats} is a name, a list of names, or "every rival".
        return say("Makes {seats} miss a turn.", seats=seats)
    return say_n(
        "Makes {seats} pick up {n} card and miss a turn.",
        "Makes {seats} pick up {n} cards and miss a turn.",
        seats=seats,
        n=drawn,
    )


def _rules(turn: Turn) -> Eights:
    assert isinstance(turn.rules, Eights)
    return turn.rules


def _policy(turn: Turn) -> Shedding:
    policy = policy_for(turn.rules)
    return policy if isinstance(policy, Shedding) else Shedding(_rules(turn))


def _emptying(turn: Turn) -> Points:
    if turn.wins_round:
        yield deed(GOING_OUT, OUT, GOES_OUT)
    for _, level in turn.noted("level down"):
        yield deed(say("Empties the hand, and drops to level {level}.", level=level), OUT, GOES_OUT)
    if turn.played:
        yield deed(say("Empties the hand."), OUT, NEARS)


def _trade(turn: Turn) -> Points:
    given = turn.before.hands[turn.seat].size - len(turn.played)
    taken = turn.after.hands[turn.seat].size
    if taken < given and not turn.drawn_by(turn.seat):
        words = say_n(
            "Trades a hand of {n} card for one of {taken}.",
            "Trades a hand of {n} cards for one of {taken}.",
        )
        yield deed(fill(words, n=given, taken=taken), "trade", given - taken)
    else:
        yield deed(say("Makes all the hands change owners."), "trade", 0)


def _kept(turn: Turn, policy: Shedding, strong: bool) -> Points:
    labels, matches = turn.rules.deck.labels, policy.matches
    wild_set = policy.wilds(turn.before, turn.seat, 0)
    wilds = among(turn.kept, wild_set)
    if len(wilds) == 1:
        yield more("wilds", 1, say("Keeps a wild card ({card}) for later.", card=labels[wilds[0]]))
    else:
        words = say_n(
            "Keeps {n} wild card for later, not {other}.",
            "Keeps {n} wild cards for later, not {other}.",
        )
        yield more("wilds", len(wilds), words)
    plain = sorted(set(among(turn.kept, ~wild_set)))
    if strong and policy.taste.guard > 0:
        for card in among(plain, policy.attackers(Plan(turn.before, turn.seat, wild_set))):
            yield say("Saves the strong {card} for later.", card=labels[card])
    for one, other in combinations(among(plain, policy.linked(set_of(plain))), 2):
        if matches.is_standard and policy.linked(set_of([one, other])):
            yield say(
                "Holds {cards}, to play together.", cards=listed([labels[one], labels[other]])
            )


def _suit_left(turn: Turn, policy: Shedding, must_play: bool) -> Points:
    game, t, seat, matches = policy.family, turn.after, turn.seat, policy.matches
    if turn.ends_round or not (turn.played or turn.moves[0].role in ("done", "suit")):
        return
    if game.suit != NONE:
        suit = t[game.suit]
    else:
        is_ours = t.pile.size and t.pile.top() in turn.played
        suit = matches.suit_of(t.pile.top()) if is_ours else matches.any_suit
    if suit == matches.any_suit:
        return
    left, cards = matches.suit_words(suit), matches.of_suit(suit)
    plain = cards & ~policy.wilds(turn.before, seat, 0)
    if must_play and t.turn != seat and not turn.drawn_by(t.turn):
        is_weak = t.hands[t.turn].size > 1 and lacks(turn.view, policy, t.turn, plain)
        # Translators: the next player has to follow this suit, and seems to lack it.
        words = say("Leaves {suit}, a weak suit for {seat}.", suit=left, seat=who(t.turn))
        yield more("weak suit", is_weak, words)
    if policy.taste.follow > 0:
        held = len(among(turn.kept, cards))
        if among(turn.kept, plain) or not held:  # a wild card needs no suit left for it
            words = say("Leaves {suit} as the suit, with {held} in hand.", suit=left, held=held)
            yield more("suit", held, words)


def _shape(turn: Turn, policy: Shedding) -> Points:
    """What the game's rules of thumb like about losing these cards."""
    game, matches, hand = policy.family, policy.matches, turn.before.hands[turn.seat]
    if game.target or game.rounds:
        gone = [card for card in hand.cards() if card not in turn.kept]
        card = max(gone, key=policy.values.__getitem__, default=hand.cards()[0])
        label = turn.rules.deck.labels[card]
        words = say("Gets rid of {card}, which is costly to be caught with.", card=label)
        cost = policy.values[card] if gone else 0
        yield more("cost", cost if cost >= _COSTLY else 0, words)
    wilds = policy.wilds(turn.before, turn.seat, 0) | matches.suitless
    suits = len({matches.suit_of(card) for card in among(turn.kept, ~wilds)})
    if policy.taste.suits > 0 and turn.played:
        if hand.held & wilds:
            words = say_n(
                "Can follow {n} suit without a wild card, not {other}.",
                "Can follow {n} suits without a wild card, not {other}.",
            )
        else:
            words = say_n(
                "Can still follow {n} suit, not {other}.",
                "Can still follow {n} suits, not {other}.",
            )
        yield more("suits", suits, words)
