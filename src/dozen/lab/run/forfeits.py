"""Somebody's own bot that fails loses the game in hand, and the study goes on."""

import traceback
from collections.abc import Callable, Collection
from functools import partial

from dozen.bots.driver import Driver, Player
from dozen.engine.state import State, View
from dozen.engine.text.prose import harmless
from dozen.lab.stats.tally import Forfeits

_LONGEST_ERROR = 300  # letters


class _Failed(Exception):
    """Its one argument is the seat."""


class Referee:
    """Drives one game. If an `own` seat's bot fails, it ends there, and the other sides win."""

    def __init__(self, players: list[Player], own: Collection[int], seed: int) -> None:
        seated = [_Checked(each, n) if n in own else each for n, each in enumerate(players)]
        self._driver = Driver(seated, seed)
        self.offender: int | None = None
        self._cause: BaseException | None = None

    def step(self, state: State) -> bool:
        try:
            return self._driver.step(state)
        except _Failed as failed:
            self.offender, self._cause = failed.args[0], failed.__cause__
            state.table.finish(sum(state.rules.sides) - state.rules.allies[failed.args[0]])
            return False

    def forfeit(self, number: int) -> Forfeits:
        cause = self._cause
        error = harmless(" ".join(f"{type(cause).__name__}: {cause}".split()))[:_LONGEST_ERROR]
        return Forfeits(1, number, error, "".join(traceback.format_exception(cause)))


class _Checked:
    def __init__(self, player: Player, seat: int) -> None:
        self._player, self._seat = player, seat
        react = getattr(player, "react", None)
        self.react = react and partial(self._ask, react, may_pass=True)

    def choose(self, view: View) -> str:
        return self._ask(self._player.choose, view) or ""

    def _ask(
        self, method: Callable[[View], object], view: View, may_pass: bool = False
    ) -> str | None:
        try:
            answer = method(view)
            if answer is None and may_pass:
                return None
            move = view.rules.read_move(answer)
            if not view.choices().has(move):
                view.check([answer])  # which gives the reason
        except (Exception, SystemExit) as error:
            raise _Failed(self._seat) from error
        return view.rules.texts[move]
