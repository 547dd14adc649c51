"""Bots for `--bots package.module:Name`."""


class Forgetful:
    """Makes its first move that is no call."""

    def choose(self, view):
        return next(move for move in view.legal_moves if move not in ("call", "catch"))

    def react(self, view):
        return None


class Cheat:
    def choose(self, view):
        return "a sleeve ace"
