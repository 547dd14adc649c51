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
from dozen.lab.job import SKILL_GAMES
from dozen.lab.report.figures import MISSING, figure, interval, percent
from dozen.lab.report.sheets import PACE

PAGE = Path(__file__).parents[1] / "docs/games.md"
FIGURES = "## What the lab finds"  # all from this heading on is written here
COMMAND = "python -m benchmarks.games"
SEED = 1
SLOW = dozen.game("rose-mau")  # its smart bots work out secret rules at every move
SLOW_PART = 10


@dataclass(frozen=True)
class Survey:
    game: dozen.Game
    standard: lab.Report
    quick: dict[int, lab.Report]
    """For the fewest players and for the usual number."""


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
        f"{minutes(each.standard):,.0f}",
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


def page(surveys: list[Survey], games: int) -> str:
    def paragraph(text: str) -> str:
        return textwrap.fill(text, 120, break_on_hyphens=False)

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
