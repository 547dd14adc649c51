import numpy as np
import pytest
from rl.walking import every_game, owing_a_call

import dozen
from dozen.bots.catalogue import load_bot
from dozen.bots.driver import Driver
from dozen.rl import PolicyBot, aec_env


def arbitrary(observation, mask):
    """Every entry of the observation has a say in the action."""
    actions = np.flatnonzero(mask)
    return actions[
        int(100 * observation.astype(float) @ np.arange(len(observation))) % len(actions)
    ]


class Arbitrary(PolicyBot):
    def __init__(self):
        super().__init__(arbitrary)


@every_game
def test_a_policy_makes_the_same_moves_as_a_bot_as_it_does_as_an_agent(game):
    env, bot = aec_env(game, options={"max_moves": 60}), Arbitrary()
    env.reset(seed=1)
    while not (view := env.view(env.agent_selection)).is_over:
        action = arbitrary(*env.last()[0].values())
        move = bot.choose(view) if view.seat == view.to_move else bot.react(view)
        assert (move or "decline") == env.encoding.move(action)
        env.step(action)


def test_one_policy_bot_loads_by_name_and_plays_any_game_to_its_end():
    bot = load_bot("rl.test_policy:Arbitrary")
    for game in ("twelve", "jailbreak"):
        state = dozen.new(game, 2, seed=1)
        assert Driver([bot, dozen.bot("smart", 1)], 1).run(state).is_over


def test_a_policy_may_call_or_decline():
    state = owing_a_call("one-left", 2)
    view = state.view(state.owes_call)
    assert PolicyBot(lambda _, mask: mask.argmax()).react(view) == "call"
    assert PolicyBot(lambda _, mask: len(mask) - 1).react(view) is None


def test_a_policy_that_never_declines_can_not_hold_up_a_table():
    state = dozen.new("rose-mau", 3, {"rounds": 1, "max_moves": 2000}, seed=1)
    Driver([PolicyBot(lambda _, mask: mask.argmax())] * 3, 1).run(state)
    assert state.winners


def test_an_illegal_action_or_a_wrong_moment_is_explained():
    state = dozen.new("one-left", seed=1)
    with pytest.raises(dozen.IllegalMove, match="has to move"):
        PolicyBot(lambda _, mask: len(mask) - 1).choose(state.view(0))
    for seat in (1, None):
        with pytest.raises(dozen.IllegalMove, match="not this seat's turn"):
            Arbitrary().choose(state.view(seat))
        assert Arbitrary().react(state.view(seat)) is None
