"""Playtest every game, and write the figures of docs/games.md."""

import argparse
import sys
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import dozen
from dozen import lab
from dozen.catalogue import BUILT_IN
from dozen.engine.text.prose import listed
from dozen.lab.job import SKILL_GAMES
from dozen.lab.report import verdict
from dozen.lab.report.figures import MISSING, duration, figure, interval, percent
from dozen.lab.report.sheets import PACE
from dozen.lab.stats.intervals import UNKNOWN

PAGE = Path(__file__).parents[1] / "docs/games.md"
FIGURES = "## What the lab finds"  # all from this heading on is written here
COMMAND = "python -m benchmarks.games"
SEED = 1
SLOW = dozen.game("rose-mau")  # its smart bots work out secret rules at every move
SLOW_PART = 10
SURE = 0.95


@dataclass(frozen=True)
class Survey:
    game: dozen.Game
    standard: lab.Report
    quick: dict[int, lab.Report]
    """For the fewest players and for the usual number."""

    def value(self, key: str) -> float:
        return self.standard.measures.get(key, UNKNOWN).value or 0.0

    @property
    def minutes(self) -> float:
        return minutes(self.standard)

    @property
    def skill(self) -> float:
        """How far a smart bot gets from a fair share to winning every game."""
        fair = 1 / self.game.default_players
        return (self.value("skill") - fair) / (1 - fair)


def survey(game: dozen.Game, games: int, jobs: int | None) -> Survey:
    def play(**more: object) -> lab.Report:
        count = games // SLOW_PART if game == SLOW else games
        report = lab.simulate(game, count, bots="smart", seed=SEED, jobs=jobs, **more)
        if report.stopped:
            sys.exit(report.stopped)
        return report

    print(game.title, file=sys.stderr)
    counts = sorted({game.players[0], game.default_players})
    return Survey(game, play(full=True), {n: play(players=n, options=game.quick) for n in counts})


def minutes(report: lab.Report) -> float:
    return report.tails["minutes"]["median"].value or 0.0


def cell(estimate: lab.Estimate | None, kind: str = "mean") -> str:
    if estimate is None or estimate.value is None:
        return MISSING
    return f"{figure(estimate.value, kind)} ({interval(estimate, kind).replace('%', '')})"


def table(header: list[str], rows: list[list[str]]) -> str:
    lines = [header, ["---", *["--:"] * (len(header) - 1)], *rows]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def length_row(each: Survey) -> list[str]:
    turns = each.standard.tails["turns"]
    return [
        each.game.title,
        str(each.game.default_players),
        cell(turns["median"]),
        cell(turns["p90"]),
        f"{each.minutes:,.0f}",
    ]


def quick_rows(each: Survey) -> Iterator[list[str]]:
    for players, report in each.quick.items():
        yield [
            each.game.title,
            str(players),
            f"{minutes(report):,.0f}",
            f"{report.tails['minutes']['p90'].value:,.0f}",
            figure(report.measures["rounds"].value),
            cell(report.measures["ties"], "share"),
            f"{report.cut_off:,}",
        ]


def fairness_row(each: Survey) -> list[str]:
    report, first = each.standard, each.standard.first_player
    return [
        each.game.title,
        percent(1 / each.game.default_players),
        cell(report.measures.get(f"seat:{first}"), "share"),
        cell(each.standard.measures["skill"], "share"),
        cell(report.measures["ties"], "share"),
        f"{report.cut_off:,}",
    ]


def play_row(each: Survey) -> list[str]:
    measures = each.standard.measures
    kinds = {"choices": "mean", "forced": "share", "blocked": "share"}
    kinds |= {"lead_changes": "mean", "comebacks": "share"}
    return [each.game.title, *(cell(measures.get(key), kind) for key, kind in kinds.items())]


def findings(surveys: list[Survey]) -> Iterator[str]:
    shortest, *_, second, longest = sorted(surveys, key=lambda each: each.minutes)
    for each, rank in ((longest, "longest"), (second, "next longest"), (shortest, "shortest")):
        turns = each.standard.tails["turns"]
        yield (
            f"**{each.game.title}** is the {rank}: a typical game takes "
            f"{figure(turns['median'].value)} turns, about {duration(each.minutes)}, "
            f"and one in ten takes {figure(turns['p90'].value)} or more."
        )
    for each in surveys:
        if each.standard.cut_off:
            share = percent(each.standard.measures["cut_off"].value)
            yield f"**{each.game.title}** does not always end: {share} of games are cut off."
    for each in surveys:
        if unfair := verdict.unfairness(each.standard, len(surveys)):
            yield f"In **{each.game.title}**, {unfair}."
    luckiest = min(surveys, key=lambda each: each.skill)
    yield (
        f"Skill gains least in **{luckiest.game.title}**: a smart bot among random ones wins "
        f"{percent(luckiest.value('skill'))} of games, against a fair "
        f"{percent(1 / luckiest.game.default_players)}."
    )
    if sure := [f"**{each.game.title}**" for each in surveys if each.value("skill") > SURE]:
        yield f"Luck can't save random play in {listed(sure)}: a smart bot wins over {SURE:.0%}."
    for key, sentence in (
        ("forced", "leaves the least choice: {} of moves are forced"),
        ("comebacks", "stays open longest: the winner is behind at half time in {} of games"),
        ("ties", "is tied most often: the win is shared in {} of games"),
    ):
        most = max(surveys, key=lambda each, key=key: each.value(key))
        yield f"**{most.game.title}** {sentence.format(percent(most.value(key)))}."


def page(surveys: list[Survey], games: int) -> str:
    def paragraph(text: str, bullet: str = "") -> str:
        indent = " " * len(bullet)
        return textwrap.fill(
            text, 120, initial_indent=bullet, subsequent_indent=indent, break_on_hyphens=False
        )

    lengths = ["Game", "Players", "Median turns", "90th percentile", "Minutes"]
    quick = ["Game", "Players", "Minutes", "90th percentile", "Rounds", "Shared wins", "Cut off"]
    fairness = ["Game", "Fair share", "First player wins", "Smart bot among random ones"]
    fairness += ["Shared wins", "Games cut off"]
    play = ["Game", "Choices a turn", "Moves forced", "Rounds blocked", "Lead changes", "Comebacks"]
    parts = [
        FIGURES,
        paragraph(
            f"`{COMMAND}` writes the rest of this page. Smart bots play "
            f"{games:,} games of each ({games // SLOW_PART:,} of {SLOW.title}) with seed {SEED}. "
            "Full games have the default options and the usual number of players. "
            "Skill comes from up to "
            f"{SKILL_GAMES} more. "
            "Brackets hold 95% intervals; [the lab's manual](lab.md) defines each measure."
        ),
        "\n".join(paragraph(sentence, "- ") for sentence in findings(surveys)),
        "### Quick games",
        paragraph(f"{PACE} They are medians for a table of people, and no people were timed."),
        table(quick, [row for each in surveys for row in quick_rows(each)]),
        "### The length of full games",
        table(lengths, [length_row(each) for each in surveys]),
        "### Fairness and skill",
        table(fairness, [fairness_row(each) for each in surveys]),
        "### Play",
        table(play, [play_row(each) for each in surveys]),
    ]
    return "\n\n".join(parts) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400, help="of each game")
    parser.add_argument("--jobs", type=int)
    given = parser.parse_args()
    games = max(given.games, SLOW_PART)
    surveys = [survey(game, games, given.jobs) for game in BUILT_IN]
    opening = PAGE.read_text("utf-8").partition(FIGURES)[0]
    PAGE.write_text(opening + page(surveys, games), encoding="utf-8")


if __name__ == "__main__":
    main()
