"""Finding a moment of a game that has what a test needs."""

import dozen


def find(game, wanted, players=None, within=60, **options):
    """The first state, among bots' games, where `wanted` likes the mover's view."""
    for seed in range(400):
        state = dozen.new(game, players=players, options=options, seed=seed)
        bot = dozen.bot("smart", seed=seed)
        while not state.is_over and state.moves_made <= within:
            view = state.view(state.to_move)
            if wanted(view):
                return state
            state.play(bot.choose(view))
    raise AssertionError(f"No such moment in {game}.")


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
