"""Write each game's lengths.py: the lobby's minutes, for every number of players and level."""

import argparse
import sys
from pathlib import Path

import dozen
from dozen import lab
from dozen.catalogue import BUILT_IN
from dozen.lab.stats.measures import SECONDS_A_MOVE, SECONDS_A_ROUND, SECONDS_A_TURN

CATALOGUE = Path(__file__).parents[1] / "src/dozen/catalogue"
COMMAND = "python -m benchmarks.lengths"
GAMES = 100
SLOW = dozen.game("rose-mau")  # its smart bots work out secret rules at every move
SLOW_PART = 10
PERSON = "level:3"
# Level 5 is too slow to survey, and is given level 4's length.
SURVEYED = ("level:1", "level:2", "level:3", "level:4")
# The pauses of the normal pace, for one person alone with bots.
BOT_SECONDS_A_TURN = 0.39
BOT_SECONDS_A_MOVE = 0.16


def median_minutes(report: lab.Report, peoples_share: float) -> int:
    """The lab's median, which is for people only, scaled by the time that bots save."""
    turns, rounds, mean = (report.measures[key].value for key in ("turns", "rounds", "minutes"))
    moves = report.moves / report.games
    people = SECONDS_A_TURN * turns + SECONDS_A_MOVE * moves
    bots = BOT_SECONDS_A_TURN * turns + BOT_SECONDS_A_MOVE * moves
    seconds = peoples_share * people + (1 - peoples_share) * bots + SECONDS_A_ROUND * rounds
    return max(round(report.tails["minutes"]["median"].value * seconds / 60 / mean), 1)


def rows(game: dozen.Game, options: dict, games: int, jobs: int | None) -> str:
    def play(players: int, bots: list[str]) -> lab.Report:
        asked = {"players": players, "options": options, "bots": bots, "seed": 1, "jobs": jobs}
        report = lab.simulate(game, games // SLOW_PART if game == SLOW else games, **asked)
        if report.stopped:
            sys.exit(report.stopped)
        return report

    lines = []
    for players in game.players:
        people = median_minutes(play(players, ["smart"]), 1)
        levels = [median_minutes(play(players, [PERSON, bot]), 1 / players) for bot in SURVEYED]
        lines.append(f"        {players}: Minutes({people}, levels={(*levels, levels[-1])}),\n")
    return "".join(lines)


def lengths_file(game: dozen.Game, games: int, jobs: int | None) -> str:
    full = rows(game, {}, games, jobs)
    quick = rows(game, dict(game.quick), games, jobs) if game.quick else full
    return (
        f'"""Median minutes, by the number of players. Written by `{COMMAND}`."""\n\n'
        "from dozen.rulebook.lengths import Minutes\n\n"
        f'LENGTHS = {{\n    "quick": {{\n{quick}    }},\n    "full": {{\n{full}    }},\n}}\n'
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ids", nargs="*", help="the games; all unless given")
    parser.add_argument("--games", type=int, default=GAMES, help="for each figure")
    parser.add_argument("--jobs", type=int)
    given = parser.parse_args()
    for game in map(dozen.game, given.ids or BUILT_IN):
        print(game.title, file=sys.stderr)
        text = lengths_file(game, max(given.games, SLOW_PART), given.jobs)
        (CATALOGUE / game.id.replace("-", "_") / "lengths.py").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
