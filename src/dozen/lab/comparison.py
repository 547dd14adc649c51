"""What changed between sets of rules that were played on the same deals."""

from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from dozen.lab import intervals, rows, tables, verdict
from dozen.lab.measures import describe
from dozen.lab.report import VERSION, Report
from dozen.lab.showing import Shown

if TYPE_CHECKING:
    import pandas


class Difference(NamedTuple):
    """A variant's figure less the first variant's."""

    value: float | None
    low: float | None
    high: float | None
    clear: bool
    """Whether it stands, allowing for how many differences were looked at."""


class Comparison(Shown):
    """The findings of `compare` or `sweep`."""

    def __init__(self, reports: list[Report]) -> None:
        self.reports = {report.variant.label: report for report in reports}
        self.first = reports[0]
        self.seed = self.first.seed
        self.stopped = self.first.stopped

    @cached_property
    def differences(self) -> dict[str, dict[str, Difference]]:
        """For each variant but the first, by measure."""
        return {
            label: {key: Difference(*found, p < self._level) for key, (found, p) in tests.items()}
            for label, tests in self._tested.items()
        }

    @property
    def has_too_few_deals(self) -> bool:
        """Whether no difference, however large, could be called clear."""
        return intervals.least_p(self.first.deals) >= self._level

    @cached_property
    def _tested(self) -> dict[str, dict[str, tuple[intervals.Estimate, float]]]:
        return {
            label: _tests(report, self.first)
            for label, report in self.reports.items()
            if report is not self.first
        }

    @cached_property
    def _level(self) -> float:
        """Bonferroni's: equal rules show any clear difference at most one time in 20."""
        return intervals.ALPHA / sum(map(len, self._tested.values()))

    @cached_property
    def verdict(self) -> list[str]:
        return verdict.of_comparison(self)

    def frame(self) -> "pandas.DataFrame":
        """A row for each game of each variant."""
        return rows.frame([part for each in self.reports.values() for part in each.kept_rows()])

    def to_dict(self) -> dict[str, Any]:
        variants = [{"label": label, **each.to_dict()} for label, each in self.reports.items()]
        for variant in variants:
            del variant["timing"]
        return {
            "format": "dozen-comparison",
            "version": VERSION,
            "seed": self.seed,
            "stopped": self.stopped,
            "verdict": list(self.verdict),
            "variants": variants,
            "differences": [
                {"variant": label, "measure": key, **difference._asdict()}
                for label, differences in self.differences.items()
                for key, difference in differences.items()
            ],
            "timing": {"seconds": self.first.seconds},
        }

    def sheet(self) -> tables.Sheet:
        return tables.of_comparison(self)

    def __repr__(self) -> str:
        return f"<Comparison of {', '.join(self.reports)}, seed {self.seed}>"


def _tests(report: Report, first: Report) -> dict[str, tuple[intervals.Estimate, float]]:
    unlike = []
    if report.variant.setup.players != first.variant.setup.players:
        unlike += ["seat", "bot", "skill"]  # a fair share is not the same
    if report.lead != first.lead:
        unlike += ["lead_changes", "comebacks"]
    if len(report.variant.bots) == 1:
        unlike += ["bot"]
    return {
        key: intervals.difference(
            tally.sums[key],
            first.sources[key].sums[key],
            tally.crossed[key],
            of_shares=describe(key).kind == "share",
        )
        for key, tally in report.sources.items()
        if key in first.sources and key.partition(":")[0] not in unlike
    }
