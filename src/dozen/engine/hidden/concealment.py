"""A table with the hidden things taken off it."""

from typing import Final

from mypy_extensions import i64

from dozen.engine import bits
from dozen.engine.chance import Rng, Seeded, Shuffler
from dozen.engine.layout import DEALER, NONE, OWNER
from dozen.engine.parts.bag import Bag
from dozen.engine.parts.zones import Hand, Stack
from dozen.engine.rules import Rules
from dozen.engine.table import Table

# Previews shuffle with this. They show nothing that a shuffle decides, so it can be shared.
STAND_IN: Final[Shuffler] = Seeded(Rng(0))


def conceal(true: Table, seat: i64) -> tuple[Table, list[int]]:
    """A table that depends only on what `seat` knows, and the cards it can't place.

    Those cards fill the hidden places in sorted order, so the table is still whole.
    """
    t = true.copy(STAND_IN, 1 << seat)
    unplaced = Bag()
    for stack in t.stacks:
        for index in range(stack.hidden_from(seat)):
            unplaced.add(stack.order[index])
        _subtract(unplaced, stack.memo(seat))
    for hand in t.hands:
        if hand.hidden_from(seat):
            for card in hand.cards():
                unplaced.add(card)
            _subtract(unplaced, hand.memo(seat))
    unseen = unplaced.cards()
    fill(t, t, seat, unseen, None)
    for register in t.layout.secret_registers:
        spec = t.layout.registers[register]
        knower = (
            spec.owner if spec.seen_by == OWNER else t.dealer if spec.seen_by == DEALER else NONE
        )
        if seat != knower:
            t[register] = 0
    if bits.has(t.awaited, seat):
        t.turn = seat  # for each of those who move at the same time, it is their own turn
    if is_blind(t, seat):
        t.direction, t.turns = 1, 0
        if t.turn != NONE:
            t.turn = seat % t.players
    return t, unseen


def is_blind(t: Table, seat: i64) -> bool:
    return t.layout.blind and seat != t.dealer


def try_move(rules: Rules, t: Table, seat: i64, move: i64) -> None:
    """Make a move on a concealed table, whose stand-ins may lie as no real game would have them.

    If the rules break once they have used those, the move's result is unknown, and left unfinished.
    """
    try:
        rules.step(t, seat, move)
    except Exception:
        if not t.touched:
            raise
        t.consult()


def ends_batch(rules: Rules, t: Table, seat: i64, move: i64) -> bool:
    """Whether a move on a concealed table uses something hidden, or leaves nothing to add."""
    if rules.moves[move].always_ends_batch:
        return True
    trial = t.copy(STAND_IN, 1 << seat)
    try_move(rules, trial, seat, move)
    return trial.touched or trial.turn != seat or trial.turns != t.turns or move == rules.call


def _subtract(bag: Bag, known: Bag | None) -> None:
    if known is not None:
        bag.drop_all(known)


def fill(seen: Table, t: Table, seat: i64, cards: list[int], rng: Rng | None) -> None:
    """Put what `seat` remembers, then `cards` in order, into the hidden hands and stacks of `t`."""
    used: i64 = 0
    for index, hand in enumerate(t.hands):
        if hand.hidden_from(seat):
            used = _fill_hand(hand, seen.hands[index].memo(seat), cards, used)
    for index, stack in enumerate(t.stacks):
        hidden = stack.hidden_from(seat)
        if hidden:
            used = _fill_stack(stack, hidden, seen.stacks[index].memo(seat), cards, used, rng)


def _fill_hand(hand: Hand, known: Bag | None, cards: list[int], used: i64) -> i64:
    end = used + hand.size
    if known is None:
        hand.bag.clear()
    else:
        hand.bag.assign(known)
        end -= len(known.cards())
    for index in range(used, end):
        hand.bag.add(cards[index])
    return end


def _fill_stack(
    stack: Stack, hidden: i64, known: Bag | None, cards: list[int], used: i64, rng: Rng | None
) -> i64:
    placed: i64 = 0
    if known is not None:
        for card in known.cards():
            stack.order[placed] = card
            placed += 1
    for index in range(placed, hidden):
        stack.order[index] = cards[used + index - placed]
    if placed and rng is not None:
        rng.shuffle_array(stack.order, hidden)
    return used + hidden - placed
