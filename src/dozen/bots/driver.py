"""Asking bots for moves, by their views: for the terminal, the server, the lab and Gymnasium."""

from collections.abc import Sequence
from typing import Protocol

from mypy_extensions import i64

from dozen.engine.chance import Rng, fold_seed
from dozen.engine.errors import UnreadableMove, quote
from dozen.engine.layout import NONE
from dozen.engine.state import State, View


class Player(Protocol):
    """Anything with `choose(view)` can take a seat. `react(view)` is optional."""

    def choose(self, view: View) -> str: ...


class Driver:
    """Asks bots for moves. A seat holding None is a person's, and is never asked."""

    def __init__(self, players: Sequence[Player | None], seed: object = None) -> None:
        self.players = list(players)
        self.rng = Rng(fold_seed(seed))

    def next_move(self, state: State) -> tuple[int, str] | None:
        """The next move of a bot, as (seat, move), or None if the game waits for a person.

        Off-turn moves are offered first: to a seat that owes a call, then to the others in a
        seeded random order. The state is only read.
        """
        turn = state.table.turn
        if turn == NONE:
            return None
        for seat in [*self._offer_order(state), *state.waiting_for]:
            player = self.players[seat]
            move = None if player is None else ask(player, state, seat)
            if move is not None:
                return seat, move
        return None

    def step(self, state: State) -> bool:
        """Make the next move of a bot, if there is one."""
        found = self.next_move(state)
        if found is not None:
            state.play(found[1], found[0])
        return found is not None

    def run(self, state: State) -> State:
        """Play on until the game is over, or waits for a person."""
        while self.step(state):
            pass
        return state

    def _offer_order(self, state: State) -> list[int]:
        t = state.table
        debtor: i64 = t.debtor
        if debtor == NONE and not state.rules.has_off_turn_moves:
            return []
        if debtor == t.turn and self.players[debtor] is not None:
            return []  # it is about to be asked, and a call on turn comes before any catch
        others = [seat for seat in range(int(t.players)) if not t.may_move(seat) and seat != debtor]
        self.rng.shuffle(others, len(others))
        return others if debtor == NONE or debtor == t.turn else [debtor, *others]


def ask(player: Player, state: State, seat: int) -> str | None:
    """A bot's move. Off turn it may have none, and one that can't react still makes its calls."""
    method = "choose" if state.table.may_move(seat) else "react"
    if method == "choose" and _catches(player, state, seat):
        return "catch"
    if method == "react" and getattr(player, method, None) is None:
        return "call" if seat == state.table.debtor else None
    if method == "react" and not state.choices(seat).count():
        return None
    move: object = getattr(player, method)(state.view_of(seat))
    if isinstance(move, str) or (move is None and method == "react"):
        return move
    raise UnreadableMove(
        f"The bot in seat {seat} returned {quote(move)} from {method}(view). "
        "A move is text, from view.legal_moves."
    )


def _catches(player: Player, state: State, seat: int) -> bool:
    """Whether the bot on turn, before it moves, catches a rival who has not called."""
    if state.table.debtor in (NONE, seat):
        return False
    react = getattr(player, "react", None)
    return react is not None and bool(react(state.view_of(seat)) == "catch")
