"""What one set of rules showed."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from dozen.engine.errors import BadSetup, DozenError, quote, suggest
from dozen.engine.options import whole
from dozen.engine.records.record import Record
from dozen.engine.state import State
from dozen.lab.job import Job, Variant
from dozen.lab.run.games import Played, deal, play_one, replayed
from dozen.lab.run.lead import worths_of
from dozen.lab.stats import intervals
from dozen.lab.stats.intervals import ALPHA, Estimate, Sums
from dozen.lab.stats.measures import Columns, describe, is_count
from dozen.lab.stats.points import Source, sources
from dozen.lab.stats.tally import GAMES_KEPT, Tally
from dozen.lab.strengths import BestHabit, Effect, Strengths
from dozen.lab.trials.programme import Trials

_GENERAL = ["turns", "rounds", "minutes", "cut_off", "ties"]
_GENERAL += ["spread", "blocked", "choices", "forced"]
_TAIL = {"median": 0.5, "p90": 0.9, "p99": 0.99}
_MOSTLY = 0.75
_OPENINGS = 20  # deals looked at, to see who plays first


@dataclass(eq=False, repr=False)
class Findings:
    job: Job
    stopped: str | None
    seconds: float
    variant: Variant
    tally: Tally
    trials: Trials
    rows: list[Columns] | None

    def __post_init__(self) -> None:
        self.seed, self.games = self.job.seed, self.tally.games
        self.deals, self.moves = self.tally.sums["moves"][:2]
        self.cut_off = self.tally.sums["cut_off"].top
        self.forfeits = self.tally.forfeits

    @cached_property
    def measures(self) -> dict[str, Estimate]:
        found = {}
        for key, tally in self.sources.items():
            method = intervals.share if describe(key).kind == "share" else intervals.mean
            found[key] = (intervals.count if is_count(key) else method)(tally.sums[key])
        return found

    @cached_property
    def sources(self) -> dict[str, Tally]:
        """Where the sums behind each measure are kept."""
        sums = self.tally.sums
        keys = [key for key in sums if key.startswith(("seat:", "bot:"))]
        keys += [key for key in _GENERAL if key in sums]
        keys += ["lead_changes", "comebacks"] if self.lead else []
        found = dict.fromkeys(keys, self.tally)
        if "skill" in self.trials.skill.sums:
            found["skill"] = self.trials.skill
        return found | {key: self.tally for key in sums if key.startswith(("rule:", "move:"))}

    @cached_property
    def strengths(self) -> Strengths:
        return Strengths(self.variant, self.trials)

    @property
    def cards(self) -> dict[str, Effect]:
        """By name, what getting each does to a seat's share of wins."""
        return self.strengths.cards if self.job.full else {}

    @property
    def choices(self) -> dict[str, Effect]:
        return self.strengths.choices

    @property
    def habit(self) -> BestHabit | None:
        return self.strengths.habit

    @cached_property
    def points(self) -> list[Source]:
        return sources(self.tally.sums)

    @property
    def silent_rules(self) -> list[str]:
        """The special rules that could have fired, and never did."""
        found = self.measures
        silent = [key[5:] for key in found if key.startswith("rule:") and not found[key].value]
        lacking = {note.name for note in self.variant.rules.notes if not note.can_fire}
        return [name for name in silent if name not in lacking]

    def seat_shares(self, alpha: float = ALPHA) -> list[Estimate]:
        """Of the games that finished."""
        seats = range(self.variant.setup.players)
        return [intervals.share(self.tally.sums[f"finished:{seat}"], alpha) for seat in seats]

    def unfair_seats(self, among: int = 1) -> dict[int, float]:
        """Those that are clearly off a fair share, and by how much.

        It allows for looking at every seat, in each of `among` reports.
        """
        sides, fair = self.variant.rules.sides, self.variant.fair_share
        looks = among * (len(sides) if len(sides) > 2 else 1)  # of two sides, one tells all
        return {
            seat: value - fair
            for seat, (value, low, high) in enumerate(self.seat_shares(ALPHA / looks))
            if value is not None and low is not None and high is not None
            if not low <= fair <= high
        }

    @cached_property
    def lead(self) -> str | None:
        """What shows who is ahead: a running score, or else the cards, if their leader wins."""
        by_score, won = (self.tally.sums.get(key, Sums()) for key in ("led_by_score", "leader_won"))
        if by_score.deals and by_score.ratio >= 0.5:
            return "score"
        if not won.deals:
            return None
        if worths_of(self.variant.rules) is None:
            return "cards" if won.ratio >= _MOSTLY else None
        fair = self.variant.fair_share
        return "worth" if won.ratio >= fair + (1 - fair) / 2 else None

    @cached_property
    def first_player(self) -> int | None:
        """The seat that usually takes the first turn."""
        openers = Counter(_opener(deal(self.variant, self.seed, each)) for each in range(_OPENINGS))
        seat, count = openers.most_common(1)[0]
        return seat if count >= _MOSTLY * _OPENINGS else None

    @cached_property
    def tails(self) -> dict[str, dict[str, Estimate]]:
        """The median and the 90th and 99th percentiles of turns, rounds and minutes."""
        found = {
            unit: {key: intervals.quantile(counts, at, self.deals) for key, at in _TAIL.items()}
            for unit, counts in self.tally.lengths.items()
        }
        found["minutes"] = {
            key: Estimate(*(None if end is None else end / 60 for end in estimate))
            for key, estimate in found.pop("seconds").items()
        }
        return found

    @property
    def unusual(self) -> dict[str, int]:
        """The number of each unusual game, such as the longest."""
        found = {kind: -game.minus_number for kind, game in sorted(self.tally.unusual.items())}
        if self.measures["spread"].low == self.measures["spread"].high:
            found.pop("most-one-sided", None)  # every game is as one-sided as the next
        return found

    def record(self, game: str | int) -> Record:
        """A game as it was played, given its number or its kind in `unusual`."""
        if isinstance(game, str) and game not in self.unusual:
            raise BadSetup(f"No game here is {quote(game)}. {suggest(game, self.unusual)}")
        number = self.unusual[game] if isinstance(game, str) else whole(game)
        if number is None or not 0 <= number < self.games:
            raise BadSetup(f"The games are numbered 0 to {self.games - 1}, not {quote(game)}.")
        moves = self.tally.first_games.get(number, self.tally.notable_games.get(number))
        if moves is not None:
            return replayed(self.variant, self.seed, number, moves).record()
        if not self.variant.repeats:
            raise DozenError(
                f"Game {number} was not kept, and these bots may not play it alike again. "
                f"The first {GAMES_KEPT:,} games and the unusual ones are kept."
            )
        return play_one(self.variant, self.seed, number, Played()).record()


def _opener(state: State) -> int | None:
    """A race that opens a game is nobody's turn."""
    while not state.is_over and state.rules.is_race(state.table):
        state.play(state.legal_moves()[0])
    return state.to_move
