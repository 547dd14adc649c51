"""What only shows move by move: choices, the lead, and the rules that fire."""

from collections import Counter
from itertools import pairwise

from dozen.bots.driver import Driver
from dozen.engine import bits
from dozen.engine.choices import Choices
from dozen.engine.layout import MoveSpec
from dozen.engine.rules import Rules
from dozen.engine.state import State
from dozen.engine.table import Table


class Race:
    """Who led after each turn of one game, as sets of seats."""

    def __init__(self, players: int) -> None:
        self.spells = [(0, (1 << players) - 1)]  # from this turn on, these seats led

    @property
    def leaders(self) -> int:
        return self.spells[-1][1]

    def note(self, turn: int, leaders: int) -> None:
        if leaders != self.leaders:
            self.spells.append((turn, leaders))

    def changes(self) -> int:
        """How often the outright lead passed to another player. Drawing level is no change."""
        outright = [seats for _, seats in self.spells if bits.count(seats) == 1]
        return sum(before != after for before, after in pairwise(outright))

    def came_back(self, t: Table) -> bool:
        """Whether the game was won by somebody who was behind at half time."""
        halfway = [seats for turn, seats in self.spells if 2 * turn <= t.turns][-1]
        return bool(t.winners) and not halfway & t.winners


class Watcher:
    """Plays games to their end, and adds a row of `names` to `cells` for each."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.choices = Choices()
        self.kinds = [_kind(rules, move) for move in rules.moves]
        fired = [f"rule:{note.name}" for note in rules.notes] + self.kinds
        self.fired = [name for name in dict.fromkeys(fired) if name]
        self.names = [
            *("decisions", "choices", "forced", "rounds_ended", "blocked"),
            *("score_ran", "score_changes", "score_comeback"),
            *("cards_won", "cards_changes", "cards_comeback"),
            *self.fired,
        ]
        self.cells: list[int] = []

    def watch(self, state: State, driver: Driver) -> None:
        rules, t = self.rules, state.table
        by_score, by_cards = Race(t.players), Race(t.players)
        decisions = choices = forced = turn = 0
        score_ran = False
        first_scores = t.scores.copy()
        while (found := driver.next_move(state)) is not None:
            seat, move = found
            if seat == t.turn and move not in ("call", "catch"):
                self.choices.clear()
                rules.on_turn(t, seat, self.choices)
                count = self.choices.count()
                decisions, choices, forced = decisions + 1, choices + count, forced + (count == 1)
            state.play(move, seat)
            if t.turns != turn or state.is_over:
                turn = t.turns
                score_ran = score_ran or (t.scores != first_scores and not state.is_over)
                by_score.note(turn, t.leaders(rules.score_sign))
                by_cards.note(turn, _fewest_cards(t))
        assert t.log is not None
        fired = Counter(self.kinds[move] for _, move in t.log.moves)
        for note, count in t.log.tally.items():
            fired[f"rule:{rules.notes[note].name}"] += count
        blocked = sum(result.blocked for result in t.log.rounds)
        self.cells += [decisions, choices, forced, len(t.log.rounds), blocked]
        self.cells += [score_ran, by_score.changes(), by_score.came_back(t)]
        self.cells += [bool(by_cards.leaders & t.winners), by_cards.changes()]
        self.cells += [by_cards.came_back(t), *(fired[name] for name in self.fired)]


def _fewest_cards(t: Table) -> int:
    held = [0] * (t.players + 1)  # the last is for zones that nobody owns
    for zone in (*t.hands, *t.stacks):
        held[zone.spec.owner] += zone.size
    held.pop()
    fewest = min(held)
    return sum(1 << seat for seat, count in enumerate(held) if count == fewest)


def _kind(rules: Rules, move: MoveSpec) -> str:
    """The first word of a move that is more than a card played, such as `draw` or `suit`."""
    word = move.text.split()[0]
    plain = word in rules.deck.numbers or move.role in ("talk", "penalize", "words", "done")
    return "" if plain else f"move:{word}"
