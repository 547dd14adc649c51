"""What a turn's cards do to the others, and how those give in or dispute it."""

from mypy_extensions import i64

from dozen.engine import NONE, Table, bits
from dozen.gamefile.eights.offers import Turns


def strike(rules: Turns, t: Table, seat: i64) -> None:
    """The turn's reversals, and all that it makes the others draw."""
    for _ in range(t[rules.reversals]):
        rules.reverse(t, seat)
    t[rules.penalty] += t[rules.pick_up]
    if rules.others_draw != NONE and t[rules.others_draw]:
        for steps in range(1, t.players):
            if t.after(seat, steps) in rules.still_in(t):
                rules.penalize(t, t.after(seat, steps), t[rules.others_draw])
        t[rules.others_draw] = 0


def apply_skips(rules: Turns, t: Table, seat: i64, count: i64) -> i64:
    """Returns the seat that is to move."""
    if rules.skips_faced == NONE:
        for _ in range(count):
            seat = rules.following(t, seat)
            t.note(rules.skipped, seat)
    elif count and rules.sitting_out != NONE:
        t[rules.skips_faced] += count
    else:
        t[rules.skips_faced] = count
    return rules.following(t, seat)


def miss_turn(rules: Turns, t: Table, seat: i64) -> None:
    t.note(rules.skipped, seat)
    t[rules.skips_faced] -= 1
    t[rules.idle] = -1  # a turn that is lost is no sign of a blocked round
    if rules.sitting_out != NONE:
        t[rules.sitting_out + seat] += t[rules.skips_faced]
        t[rules.skips_faced] = 0


def take_up(rules: Turns, t: Table, seat: i64) -> None:
    rules.take_penalty(t, seat)
    t[rules.threat] = 0
    if rules.suspect != NONE:
        clear_suspicion(rules, t)


def challenge(rules: Turns, t: Table, seat: i64) -> bool:
    """Returns whether it was a bluff, whose player then takes the pick-up. If not, that grows."""
    suspect = t[rules.suspect] - 1
    t.consult()
    for card in bits.listed(t.hands[suspect].held):
        t.show_to(1 << seat, card, t.hands[suspect])
    if t[rules.bluffed + suspect]:
        t.note(rules.caught_bluffing, suspect)
        take_up(rules, t, suspect)
        return True
    t.note(rules.was_honest, suspect)
    t[rules.penalty] += rules.challenge_penalty
    return False


def clear_suspicion(rules: Turns, t: Table) -> None:
    if t[rules.suspect]:
        t[rules.bluffed + t[rules.suspect] - 1] = 0
        t[rules.suspect] = 0
