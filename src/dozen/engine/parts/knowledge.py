"""What each seat remembers of cards that it can't see.

A memo counts cards by name and is always part of the truth: it may forget, but it never marks
one physical card, and it changes only by what the seat itself could observe.
"""

from mypy_extensions import i64

from dozen.engine import bits
from dozen.engine.parts.zones import Zone


def follow_card(
    card: i64, source: Zone, target: Zone, before: i64, after: i64, watchers: i64
) -> None:
    """One card has moved. `before` and `after` are the seats that saw it at either end."""
    knowers = source.knowers & ~before
    while knowers:
        seat = bits.lowest(knowers)
        knowers &= knowers - 1
        memo = source.memos[seat]
        # A card that left unseen may have been any of those remembered.
        memo.drop_each(1 << card if bits.has(after, seat) else memo.names)
        if not memo.names:
            source.knowers &= ~(1 << seat)
    losing_sight = before & ~after & watchers
    while losing_sight:
        target.open_memo(bits.lowest(losing_sight)).add(card)
        losing_sight &= losing_sight - 1


def follow_all(count: i64, source: Zone, target: Zone, after: i64, watchers: i64) -> i64:
    """The bottom `count` cards of `source`, with all its hidden part, are about to move together.

    Returns the seats that will see cards which they could not see before.
    """
    learners: i64 = 0
    shown = source.bottom(count) if watchers & source.spec.eyes & ~after else None
    while watchers:
        seat = bits.lowest(watchers)
        watchers &= watchers - 1
        if bits.has(after, seat):
            if source.hidden_from(seat):
                learners |= 1 << seat
            continue
        if shown is not None and shown.names and bits.has(source.spec.eyes, seat):
            target.open_memo(seat).add_all(shown)
        if bits.has(source.knowers, seat):
            target.open_memo(seat).add_all(source.memos[seat])
    source.knowers = 0
    return learners


def notice(card: i64, zone: Zone, watchers: i64) -> None:
    """A card was shown and stays where it is. It may be a copy that was known already."""
    seats = watchers & ~zone.spec.eyes
    while seats:
        bag = zone.open_memo(bits.lowest(seats))
        seats &= seats - 1
        if not bits.has(bag.names, card):
            bag.add(card)
