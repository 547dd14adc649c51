"""What only shows move by move: choices, the lead, and the rules that fire."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache

from dozen.engine import bits
from dozen.engine.layout import NONE, Move
from dozen.engine.parts.choices import Choices
from dozen.engine.parts.log import Count
from dozen.engine.rules import Rules
from dozen.engine.table import Table
from dozen.lab.run.lead import Lead, worths_of
from dozen.lab.stats.points import FAMILIES, OTHER

_PLAIN_ROLES = ("talk", "penalize", "words", "done", "let go")


class Watcher:
    """Plays games to their end, and adds a row of `names` to `cells` for each."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.kinds = [_kind(rules, move) for move in rules.moves]
        fired = [f"rule:{note.name}" for note in rules.notes] + self.kinds
        self.fired = [name for name in dict.fromkeys(fired) if name]
        self.names = [
            *("decisions", "choices", "forced", "rounds_ended", "blocked"),
            *("lead_changes", "comeback", "led_by_score", "leader_won"),
            *self.fired,
        ]
        self.cells: list[int] = []
        self.points: list[Counter[str]] = []
        """For each game, by the keys of `stats.points`."""

    def watch(self, t: Table, make_move: Callable[[int], object]) -> None:
        """`make_move` is given the number of the move to make, and may move for anybody."""
        rules, log, choices = self.rules, t.log, Choices()
        assert log is not None
        made, courtesies = log.moves, (rules.call, rules.catch)
        lead, counts, awards = Lead(rules, t, worths_of(rules)), [], log.counts.copy()
        while (seat := t.turn) != NONE:
            turn = t.turns
            choices.clear()
            rules.on_turn(t, seat, choices)
            count = choices.count()
            make_move(t.moves + 1)
            awards += log.counts  # a round's summary has only those of its last move
            mover, move = made[-2:] or (NONE, NONE)  # a bot may forfeit before any move
            if mover == seat and move not in courtesies:
                counts.append(count)
            if t.turns != turn or t.turn == NONE:
                lead.look(t)
        fired: Counter[str] = Counter()
        for move, times in Counter(made[1::2]).items():
            fired[self.kinds[move]] += times
        for note, times in log.tally.items():
            fired[f"rule:{rules.notes[note].name}"] += times
        self.cells += [len(counts), sum(counts), counts.count(1)]
        self.cells += [len(log.rounds), sum(result.blocked for result in log.rounds)]
        self.cells += [lead.changes(), lead.came_back(t), lead.by_score]
        self.cells += [lead.foretold(t), *(fired[name] for name in self.fired)]
        awards += [count for result in log.rounds for count in result.counts]
        self.points.append(_points(rules, t, awards))


def _points(rules: Rules, t: Table, awards: list[Count]) -> Counter[str]:
    """The points of all sides, and of those that won, with gains and losses apart."""
    unexplained = {side: t.scores[bits.lowest(side)] - rules.first_score for side in rules.sides}
    scored = [(rules.allies[seat], points, _reason(why)) for seat, points, why, *_ in awards]
    for side, points, _ in scored:
        unexplained[side] -= points
    found = Counter({f"{family}+{OTHER}": 0 for family in FAMILIES})
    for side, points, why in scored + [(*each, OTHER) for each in unexplained.items()]:
        name = f"{'-' if points < 0 else '+'}{why}"
        found[f"points:{name}"] += abs(points)
        found[f"winners:{name}"] += abs(points) if side & t.winners else 0
    return found


@lru_cache(maxsize=256)
def _reason(why: str) -> str:
    return why.removesuffix(": {n}").replace("{n}", "N") or OTHER


def _kind(rules: Rules, move: Move) -> str:
    """The first word of a move that is more than a card played, such as `draw` or `suit`."""
    word = move.text.split()[0].partition("=")[0]
    plain = word in rules.deck.numbers or move.role in _PLAIN_ROLES
    plain |= any(word.lower() == rules.deck.names[card].lower() for card in move.cards)
    return "" if plain else f"move:{word}"
