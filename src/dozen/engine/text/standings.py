"""Where each seat stands, by the game's real goal and not only by its score."""

from dozen.engine import bits
from dozen.engine.rules import Rules
from dozen.engine.table import Table
from dozen.engine.text.prose import plural
from dozen.engine.text.shapes import StandingJson
from dozen.engine.words import Message, fill, say_as

Merits = list[tuple[int, str]]


def standings(rules: Rules, t: Table) -> list[StandingJson]:
    merits = [rules.merits_of(t, seat) for seat in range(int(t.players))]
    # Winners share the first place, whatever their merits.
    keys = [
        [1] if bits.has(t.winners, seat) else [0, *[amount for amount, _ in own]]
        for seat, own in enumerate(merits)
    ]
    first = merits[keys.index(max(keys))]
    found: list[StandingJson] = []
    for seat, own in enumerate(merits):
        place = 1 + len([side for side in rules.sides if keys[bits.lowest(side)] > keys[seat]])
        told = rules.progress_of(t, seat)
        progress = told or _counted(t.scores[seat], own[-1][1])
        repeats = not told or rules.progress_is_score()
        behind = _behind(own, first) if place > 1 else ""
        found.append(
            {"place": place, "progress": progress, "repeats_score": repeats, "behind": behind}
        )
        if not t.winners and (going := rules.round_progress_of(t, seat)):
            found[-1]["this_round"] = going
    return found


def _behind(own: Merits, first: Merits) -> str:
    for index, (amount, unit) in enumerate(own):
        gap = first[index][0] - amount
        if gap:
            # Translators: {gap} is such as "2 points". This is the {gap} of the page's
            # "behind {gap}", "You came first, {gap}." and "You came {place}, behind {gap}."
            return (
                say_as("behind the first", "by {gap}", gap=_counted(gap, unit)) if gap > 0 else ""
            )
    return ""


def _counted(amount: int, unit: str) -> str:
    """A game that is not translated may give a plain noun."""
    return fill(unit, n=amount) if isinstance(unit, Message) else plural(amount, unit)
