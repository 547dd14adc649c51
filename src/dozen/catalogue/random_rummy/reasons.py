"""Random Rummy12: what a card does for the nearest contract, and what a turn lays down."""

from collections.abc import Iterator

from dozen.bots.coach.reasons.points import Point, count, deed, some, target
from dozen.bots.coach.turns import Turn
from dozen.engine import bits
from dozen.engine.cards import rank_of
from dozen.engine.parts.bag import Bag

from . import menu
from .aims import core, without
from .contracts import CONTRACTS, Contract, shortfall
from .deck import DRAW2, JOKER, VALUES, WILD
from .policy import RummyPolicy, addable

_SPECIALS = {
    WILD: "a wild, which stands for any number",
    DRAW2: "a Draw 2, to use on your own hand or a rival's",
    JOKER: "the joker, worth 50 off your score after laying down",
}


def points(turn: Turn, policy: RummyPolicy) -> list[Point]:
    kind = turn.moves[0].kind
    if kind in (menu.PICK_UP, menu.BUY):
        return [
            deed(words) for words in _taking(turn, policy, "buys" if kind == menu.BUY else "takes")
        ]
    if kind in (menu.DRAW, menu.PASS):
        return [deed(_declining(turn, policy, "draws" if kind == menu.DRAW else "passes"))]
    return list(_acting(turn, policy))


def _taking(turn: Turn, policy: RummyPolicy, verb: str) -> list[str]:
    t, card = turn.before, turn.before.pile.top()
    label = turn.rules.deck.labels[card]
    if card in _SPECIALS:
        return [f"{verb} {_SPECIALS[card]}"]
    if t[policy.game.laid_down + turn.seat]:
        return [f"{verb} {label}{', which fits a meld on the table' * bits.has(addable(t), card)}"]
    nearest = _nearest(turn, policy, turn.kept)[0]
    if goal := _helped(turn, policy, turn.kept, card):
        gap = _missing(goal, [*turn.kept, card])
        brings = f"is then {some(gap)} from" if gap else "completes"
        return [f"{verb} {label}", f"{brings} {goal.words.lower()}"]
    spare = without(_bag(turn.kept), core(nearest, _bag(turn.kept))).cards()
    if goal := _helped(turn, policy, spare, card, nearest):
        return [f"{verb} {label}", f"builds a second contract ({goal.words.lower()})"]
    alike = [rank_of(held) for held in turn.kept if held < WILD].count(rank_of(card))
    more = f", making {count(alike + 1)} of that number" if alike else ", for more to choose from"
    return [f"{verb} {label}{more}"]


def _declining(turn: Turn, policy: RummyPolicy, does: str) -> str:
    t, game = turn.before, policy.game
    if not t[game.offer]:
        return f"{does}, as there is no discard to take"
    card = t.pile.top()
    label = turn.rules.deck.labels[card]
    if card < WILD and t[game.laid_down + turn.seat]:
        if not bits.has(addable(t), card):
            return f"{does}, as {label} fits no meld on the table"
    elif card < WILD:
        nearest, gap = _nearest(turn, policy, turn.kept)
        if not gap:
            return f"{does}, as your hand already makes {nearest.words.lower()}"
        if _missing(nearest, [*turn.kept, card]) == gap:
            return f"{does}, as {label} is no help towards {nearest.words.lower()}"
    return f"{does}, for a chance of something better than {label}"


def _acting(turn: Turn, policy: RummyPolicy) -> Iterator[Point]:
    game, t, seat, last = policy.game, turn.before, turn.seat, turn.moves[-1]
    kinds = [move.kind for move in turn.moves]
    laid = [move.value for move in turn.moves if move.kind == menu.CONTRACT]
    laid = [t[game.contract]] * (kinds[0] == menu.LAY) + laid
    if len(laid) > 1:
        yield deed(f"lays down {count(len(laid))} contracts at once")
    elif laid:
        yield deed(f"lays down {game.contracts[laid[0]].words.lower()}")
    if turn.goes_out:
        yield deed("goes out")
        return
    if swaps := kinds.count(menu.SWAP):
        yield deed(f"wins {some(swaps, 'wild')} from the table")
    if added := kinds.count(menu.ADD):
        yield deed(f"adds {some(added)} to melds")
    is_down = bool(laid or t[game.laid_down + seat])
    if last.kind == menu.ATTACK and turn.drawn_by(last.target) == 2:
        if last.target != seat:
            yield deed(f"makes {target(turn, last.target)} pick up two cards")
        else:
            yield deed(f"draws two more cards{' to build with before laying down' * (not is_down)}")
    elif last.kind == menu.DISCARD and is_down:
        if last.card < WILD and not bits.has(addable(turn.after), last.card):
            yield Point("useless", "discards a card that fits no meld")
        yield Point("points", f"throws away {VALUES[last.card]} points", VALUES[last.card])
    elif last.kind == menu.DISCARD:
        nearest, gap = _nearest(turn, policy, turn.kept)
        if not gap:
            hope = ", hoping to lay two at once" if len(_todo(turn, policy)) > 1 else ""
            yield deed(f"holds back {nearest.words.lower()}{hope}")
            return
        if gap == _nearest(turn, policy, [*turn.kept, last.card])[1]:
            yield deed("discards a spare card")
        yield deed(f"stays {some(gap)} from {nearest.words.lower()}")


def _todo(turn: Turn, policy: RummyPolicy) -> list[Contract]:
    return [CONTRACTS[index] for index in bits.listed(policy.todo(turn.before, turn.seat))]


def _nearest(turn: Turn, policy: RummyPolicy, cards: list[int]) -> tuple[Contract, int]:
    gaps = [(contract, _missing(contract, cards)) for contract in _todo(turn, policy)]
    return min(gaps, key=lambda each: each[1])


def _helped(
    turn: Turn, policy: RummyPolicy, cards: list[int], card: int, but: Contract | None = None
) -> Contract | None:
    """The nearest of the contracts that one more card brings nearer."""
    gaps = {each: _missing(each, [*cards, card]) for each in _todo(turn, policy) if each is not but}
    nearer = [each for each, gap in gaps.items() if gap < _missing(each, cards)]
    return min(nearer, key=gaps.__getitem__, default=None)


def _missing(contract: Contract, cards: list[int]) -> int:
    """How many cards a hand lacks, its wilds counted in. A contract needs one real card."""
    wilds = min(cards.count(WILD), contract.size - 1)
    return max(shortfall(contract, _bag(cards), contract.size) - wilds, 0)


def _bag(cards: list[int]) -> Bag:
    bag = Bag()
    for card in cards:
        bag.add(card)
    return bag
