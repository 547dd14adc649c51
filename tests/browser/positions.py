"""Finding a moment of a game that has what a test needs."""

import dozen
from dozen.bots.driver import ask


def find(game, wanted, players=None, within=60, **options):
    """The first state, among bots' games, where `wanted` likes the mover's view."""
    for seed in range(400):
        state = dozen.new(game, players=players, options=options, seed=seed)
        bot = dozen.bot("smart", seed=seed)
        while not state.is_over and state.moves_made <= within:
            view = state.view(state.to_move)
            if wanted(view):
                return state
            state.play(ask(bot, state, state.to_move))
    raise AssertionError(f"No such moment in {game}.")


def before_a_rounds_end(game):
    """A state of two players, and the move that ends its first round."""
    state = dozen.new(game, players=2, seed=0)
    while True:
        ahead, move = state.clone(), state.legal_moves()[0]
        ahead.play(move)
        if ahead.view(0).to_dict()["round"] > 1:
            return state, move
        state = ahead


def offered(view, start):
    return [move for move in view.legal_moves if move.startswith(start)]


def playable(view):
    return [move for move in view.legal_moves if move in view.hand]


def staged(view):
    """Each move that can be staged, with the view that it leads to."""
    choices = view.to_dict()["choices"]
    return [
        (each["move"], view.after([each["move"]])) for each in choices if not each["ends_batch"]
    ]
