"""Playtest every game, and write the figures of docs/playing/games.md."""

import argparse
import sys
import textwrap
from dataclasses import dataclass
from pathlib import Path

import dozen
from dozen import lab
from dozen.catalogue import BUILT_IN
from dozen.lab.report.figures import MISSING, figure, interval
from dozen.lab.report.sheets import PACE

PAGE = Path(__file__).parents[1] / "docs/playing/games.md"
FIGURES = "## Length, fairness and skill"  # all from this heading on is written here
COMMAND = "python -m benchmarks.games"
SEED = 1
SLOW = dozen.game("rose-mau")  # its smart bots work out secret rules at every move
SLOW_PART = 10


@dataclass(frozen=True)
class Survey:
    game: dozen.Game
    standard: lab.Report
    quick: lab.Report


def survey(game: dozen.Game, games: int, jobs: int | None) -> Survey:
    def play(**more: object) -> lab.Report:
        count = games // SLOW_PART if game == SLOW else games
        report = lab.simulate(game, count, bots="smart", seed=SEED, jobs=jobs, **more)
        if report.stopped:
            sys.exit(report.stopped)
        return report

    print(game.title, file=sys.stderr)
    return Survey(game, play(full=True), play(options=game.quick))


def minutes(report: lab.Report) -> float:
    return report.tails["minutes"]["median"].value or 0.0


def cell(estimate: lab.Estimate | None, kind: str = "mean") -> str:
    if estimate is None or estimate.value is None:
        return MISSING
    return f"{figure(estimate.value, kind)} ({interval(estimate, kind).replace('%', '')})"


def table(header: list[str], rows: list[list[str]]) -> str:
    lines = [header, ["---", *["--:"] * (len(header) - 1)], *rows]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def row(each: Survey) -> list[str]:
    measures = each.standard.measures
    return [
        each.game.title,
        str(each.game.default_players),
        f"{minutes(each.quick):,.0f}",
        f"{minutes(each.standard):,.0f}",
        cell(measures.get(f"seat:{each.standard.first_player}"), "share"),
        cell(measures["skill"], "share"),
    ]


def page(surveys: list[Survey], games: int) -> str:
    method = (
        f"`{COMMAND}` writes this table, from {games:,} games of each among level 4 bots "
        f"({games // SLOW_PART:,} of {SLOW.title}). {PACE} They are medians, and no people were "
        "timed. The last column is the share of full games that one such bot wins against random "
        "players. With no skill, and with no advantage in going first, both shares would be one "
        "in the number of players. Brackets hold 95% intervals."
    )
    header = ["Game", "Players", "Quick minutes", "Full minutes", "First player wins", "Skill wins"]
    words = textwrap.fill(method, 120, break_on_hyphens=False)
    return "\n\n".join([FIGURES, words, table(header, [row(each) for each in surveys])]) + "\n"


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
