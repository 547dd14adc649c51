"""The eights family: what a turn sheds, whom it hurts, and what it keeps and leaves."""

from itertools import combinations

from dozen.bots.coach.points import Points, deed, more, name
from dozen.bots.coach.reasons import general
from dozen.bots.coach.reasons.general import GOES_OUT, NEARLY_OUT, NEARS, OUT, among, set_of
from dozen.bots.coach.turns import Turn
from dozen.bots.search.tells import lacks
from dozen.bots.smart.catalogue import policy_for
from dozen.bots.smart.eights import Plan, Shedding
from dozen.engine.layout import NONE
from dozen.engine.text.log_entries import plural
from dozen.engine.text.prose import listed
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
        yield from general.stuck(turn, "No card in the hand can answer the penalty.")
    yield from general.stuck(turn)
    if turn.after.debtor == turn.seat and len(turn.kept) == turn.after.hands[turn.seat].size == 1:
        yield deed("Leaves 1 card, so remember to call!")
    for _, cards in turn.noted("block"):
        yield deed(f"Blocks the penalty of {plural(cards)}.")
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
        who = "every rival" if is_everyone else listed([name(each) for each in seats])
        if drawn and misses:
            words = f"Makes {who} pick up {plural(drawn)} and miss a turn."
        else:
            words = (
                f"Makes {who} pick up {plural(drawn)}." if drawn else f"Makes {who} miss a turn."
            )
        if drawn or misses:
            yield deed(words, "" if place else "harm", 0 if place else total)
    if after.turn == seat:
        return
    if game.penalty != NONE and (cards := after[game.penalty]):
        yield deed(f"Sends a penalty of {plural(cards)} to {name(after.turn)}.", "penalty", cards)
    spared = before.after(seat)
    is_turned = after.direction != before.direction and after.turn != spared
    if is_turned and 0 < before.hands[spared].size <= NEARLY_OUT:
        yield f"Turns play away from {name(spared)}."


def _rules(turn: Turn) -> Eights:
    assert isinstance(turn.rules, Eights)
    return turn.rules


def _policy(turn: Turn) -> Shedding:
    policy = policy_for(turn.rules)
    return policy if isinstance(policy, Shedding) else Shedding(_rules(turn))


def _emptying(turn: Turn) -> Points:
    if turn.wins_round:
        yield deed("Goes out.", OUT, GOES_OUT)
    for _, level in turn.noted("level down"):
        yield deed(f"Empties the hand, and drops to level {level}.", OUT, GOES_OUT)
    if turn.played:
        yield deed("Empties the hand.", OUT, NEARS)


def _trade(turn: Turn) -> Points:
    given = turn.before.hands[turn.seat].size - len(turn.played)
    taken = turn.after.hands[turn.seat].size
    if taken < given and not turn.drawn_by(turn.seat):
        yield deed(f"Trades a hand of {plural(given)} for one of {taken}.", "trade", given - taken)
    else:
        yield deed("Makes all the hands change owners.", "trade", 0)


def _kept(turn: Turn, policy: Shedding, strong: bool) -> Points:
    labels, matches = turn.rules.deck.labels, policy.matches
    wild_set = policy.wilds(turn.before, turn.seat, 0)
    wilds = among(turn.kept, wild_set)
    if len(wilds) == 1:
        yield more("wilds", 1, f"Keeps a wild card ({labels[wilds[0]]}) for later.")
    else:
        yield more("wilds", len(wilds), "Keeps {n} wild cards for later, not {other}.")
    plain = sorted(set(among(turn.kept, ~wild_set)))
    if strong and policy.taste.guard > 0:
        for card in among(plain, policy.attackers(Plan(turn.before, turn.seat, wild_set))):
            yield f"Saves the strong {labels[card]} for later."
    for one, other in combinations(among(plain, policy.linked(set_of(plain))), 2):
        if matches.is_standard and policy.linked(set_of([one, other])):
            yield f"Holds {labels[one]} and {labels[other]}, to play together."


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
    words, cards = matches.suit_words(suit), matches.of_suit(suit)
    plain = cards & ~policy.wilds(turn.before, seat, 0)
    if must_play and t.turn != seat and not turn.drawn_by(t.turn):
        is_weak = t.hands[t.turn].size > 1 and lacks(turn.view, policy, t.turn, plain)
        yield more("weak suit", is_weak, f"Leaves {words}, a weak suit for {name(t.turn)}.")
    if policy.taste.follow > 0:
        held = len(among(turn.kept, cards))
        if among(turn.kept, plain) or not held:  # a wild card needs no suit left for it
            yield more("suit", held, f"Leaves {words} as the suit, with {held} in hand.")


def _shape(turn: Turn, policy: Shedding) -> Points:
    """What the game's rules of thumb like about losing these cards."""
    game, matches, hand = policy.family, policy.matches, turn.before.hands[turn.seat]
    if game.target or game.rounds:
        gone = [card for card in hand.cards() if card not in turn.kept]
        card = max(gone, key=policy.values.__getitem__, default=hand.cards()[0])
        words = f"Gets rid of {turn.rules.deck.labels[card]}, which is costly to be caught with."
        cost = policy.values[card] if gone else 0
        yield more("cost", cost if cost >= _COSTLY else 0, words)
    wilds = policy.wilds(turn.before, turn.seat, 0) | matches.suitless
    suits = len({matches.suit_of(card) for card in among(turn.kept, ~wilds)})
    if policy.taste.suits > 0 and turn.played:
        if hand.held & wilds:
            words = f"Can follow {plural(suits, 'suit')} without a wild card, not {{other}}."
        else:
            words = f"Can still follow {plural(suits, 'suit')}, not {{other}}."
        yield more("suits", suits, words)
