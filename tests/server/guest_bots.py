"""Bots for `dozen serve --bot`."""

import os


class Drawer:
    """Draws whenever it may, which none of Dozen's bots would."""

    def plays(self, setup):
        return setup.game.id == "crazy-pairs" and setup.players == 2

    def choose(self, view):
        moves = view.legal_moves
        return next((move for move in ("pass", "draw", "take") if move in moves), moves[0])


class Remembers:
    """Fails if it is ever shown a second seat, or the same game from its start."""

    seat, seen = None, 0

    def choose(self, view):
        assert self.seat in (None, view.seat) and view.log_length >= self.seen
        self.seat, self.seen = view.seat, view.log_length
        return view.legal_moves[0]


class Raises:
    def choose(self, view):
        raise ValueError(f"holding {view.hand}")


class Cheats:
    def choose(self, view):
        return f"holding {view.hand}"


class Mumbles:
    def choose(self, view):
        return None


class Quits:
    def choose(self, view):
        os._exit(1)


class Hangs:
    def choose(self, view):
        return 9**9**9  # which holds the GIL
