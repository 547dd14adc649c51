"""Each level against a field of the one below, in every seat of the same deals; a player who is
right half the time against each level; and Rose Mau's learning.

Nothing here depends on timing, so a run on the same build repeats exactly.
"""

import argparse
import statistics
from collections.abc import Callable, Sequence

from scipy import stats

import dozen
from dozen.bots.bot import Bot
from dozen.bots.driver import Driver
from dozen.bots.playouts import bare_game, can_play_bare
from dozen.bots.policy import Policy
from dozen.bots.smart.catalogue import policy_for
from dozen.engine import Choices, Table
from dozen.engine.chance import Rng
from dozen.engine.rules import rules_for
from dozen.engine.state import View

HALF_RIGHT = "half right"
# For levels 1 to 4, and for level 5. More where the edge is small or a game is cheap.
DEALS = {
    "twelve": (2000, 300),
    "jailbreak": (2000, 60),
    "twelve-days": (1000, 400),
    "random-rummy": (150, 20),
    "damn": (2000, 100),
    "one-left": (3000, 150),
    "crazy-pairs": (1000, 40),
    "advanced-switch": (2000, 300),
    "zodiac": (1000, 200),
    "bitch": (1000, 120),
    "stalin": (250, 25),
    "rose-mau": (40, 8),
}
OTHER_DEALS = (500, 100)
FIRST_DEAL = 1_000_000
RESTRICTIONS = ["invert", "red only black", "black only face", "even only odd", "H only S"]
MAU_DEALS = 60


class HalfRight(Bot):
    """Tosses a coin for each move: `smart`'s, or any at all. It never moves off turn."""

    def decide(self, view: View, choices: Choices) -> int:
        if self.rng.below(2):
            return policy_for(view.rules).decide(view, choices, self.rng)
        return super().decide(view, choices)

    def pick(self, policy: Policy, t: Table, seat: int, choices: Choices) -> int:
        if self.rng.below(2):
            return policy.choose(t, seat, choices, self.rng)
        return super().pick(policy, t, seat, choices)


def played(game: dozen.Game, names: Sequence[str], deal: int) -> Table:
    """The end of the lobby's short game."""
    rules, seeds = rules_for(game.setup(None, game.quick)), range(deal * len(names), 2**62)
    bots = [
        HalfRight(Rng(seed)) if name == HALF_RIGHT else dozen.bot(name, seed)
        for name, seed in zip(names, seeds, strict=False)
    ]
    if can_play_bare(rules, [bot for bot in bots if not isinstance(bot, HalfRight)]):
        return bare_game(rules, Rng(deal), bots)
    return Driver(bots, deal).run(dozen.new(game, options=game.quick, seed=deal)).table


def shares(game: dozen.Game, bot: str, field: str, deals: int) -> list[float]:
    """For each deal, the bot's mean share of the win over one game in each seat."""
    seats = range(game.default_players)
    lineups = [[bot if each == seat else field for each in seats] for seat in seats]
    return [
        statistics.fmean(played(game, lineups[seat], deal).share(seat) for seat in seats)
        for deal in range(FIRST_DEAL, FIRST_DEAL + deals)
    ]


def mean_turns(game: dozen.Game, name: str, deals: int) -> float:
    names = [name] * game.default_players
    return statistics.fmean(played(game, names, FIRST_DEAL + n).turns for n in range(deals))


def margin(values: Sequence[float]) -> float:
    """Half the width of Student's 95% interval."""
    return stats.t.ppf(0.975, len(values) - 1) * stats.sem(values)


def interval(values: Sequence[float]) -> tuple[float, float, float]:
    """The mean, and Student's 95% interval; or if all are alike, the exact binomial bound."""
    mean = statistics.fmean(values)
    reach = margin(values)
    if len(set(values)) == 1:
        reach = 1 - 0.025 ** (1 / len(values))
    return mean, max(mean - reach, 0), min(mean + reach, 1)


def rung(game: dozen.Game, bot: str, field: str, deals: int) -> str:
    mean, low, high = interval(shares(game, bot, field, deals))
    return f"{mean:.1%} ({100 * low:.1f} to {100 * high:.1f})"


def lower_levels(game: dozen.Game, deals: int) -> list[str]:
    return [rung(game, f"level:{n + 1}", f"level:{n}", deals) for n in (1, 2, 3)]


def level_5(game: dozen.Game, deals: int) -> list[str]:
    return [rung(game, "level:5", "level:4", deals)]


def half_right(game: dozen.Game, deals: int) -> list[str]:
    slowness = mean_turns(game, "level:1", deals) / mean_turns(game, "level:4", deals)
    rungs = [rung(game, HALF_RIGHT, f"level:{n}", max(deals // 4, 3)) for n in (1, 2, 3, 4)]
    return [*rungs, f"{slowness:.1f}"]


TABLES: dict[str, tuple[Callable[[dozen.Game, int], list[str]], list[str]]] = {
    "lower": (lower_levels, ["2 against 1", "3 against 2", "4 against 3"]),
    "half": (half_right, [*(f"against {n}" for n in (1, 2, 3, 4)), "level 1's length"]),
    "search": (level_5, ["5 against 4"]),
}


def ladder(name: str, games: list[dozen.Game], scaled: Callable[[int], int]) -> None:
    cells, columns = TABLES[name]
    print(f"\n{heading('game', 'deals', 'fair share', *columns)}")
    for game in games:
        deals = scaled(DEALS.get(game.id, OTHER_DEALS)[name == "search"])
        fair = f"{1 / game.default_players:.1%}"
        print(row(game.title, deals, fair, *cells(game, deals)), flush=True)


def refusals(rule: str, bot: str, deal: int) -> list[list[bool]]:
    """For each quarter of a round, whether each card tried by a seat but the dealer was refused."""
    state = dozen.new("rose-mau", options={"rounds": 1}, seed=deal)
    dealer = state.to_move
    state.play_batch(["strike none", f"rule {rule}"])
    driver = Driver([dozen.bot(bot, deal + seat) for seat in range(state.players)], deal)
    turns: list[bool | None] = []
    while found := driver.next_move(state):
        seat, move = found
        held = len(state.view(seat).hand)
        state.play(move, seat)
        tried = seat != dealer and move != "draw"
        turns.append(len(state.view(seat).hand) >= held if tried else None)
    quarters = [turns[n * len(turns) // 4 : (n + 1) * len(turns) // 4] for n in range(4)]
    return [[refused for refused in quarter if refused is not None] for quarter in quarters]


def learning(deals: int) -> None:
    print("\nCards refused to `smart` in Rose Mau, by quarter of the round\n")
    print(heading("secret rule", "refused, 1st quarter", "2nd", "3rd", "4th", "4th / 1st"))
    for rule in RESTRICTIONS:
        rounds = [refusals(rule, "smart", deal) for deal in range(deals)]
        rates = [
            statistics.fmean(refused for quarters in rounds for refused in quarters[n])
            for n in range(4)
        ]
        print(row(f"`{rule}`", *[f"{rate:.1%}" for rate in rates], f"{rates[3] / rates[0]:.2f}"))


def row(*cells: object) -> str:
    return "| " + " | ".join(map(str, cells)) + " |"


def heading(*cells: str) -> str:
    return row(*cells) + "\n" + "|---" * len(cells) + "|"


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", type=dozen.game, default=dozen.games())
    parser.add_argument("--scale", type=float, default=0.05, help="1 plays the manual's deals")
    parser.add_argument("--only", choices=[*TABLES, "learning"], help="print just this table")
    given = parser.parse_args(arguments)

    def scaled(deals: int) -> int:
        return max(round(deals * given.scale), 3)

    for name in TABLES:
        if given.only in (None, name):
            ladder(name, given.games, scaled)
    if given.only in (None, "learning") and dozen.game("rose-mau") in given.games:
        learning(scaled(MAU_DEALS))


if __name__ == "__main__":
    main()
