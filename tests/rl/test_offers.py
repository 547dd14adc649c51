import pytest
from rl.walking import SNATCH, env_at, owing_a_call, walk

import dozen
from dozen.rl import aec_env

RACING = [
    ("stalin", {"communism": True}),
    ("rose-mau", {}),
    ("advanced-switch", {}),
    ("one-left", {}),
    (SNATCH, {}),
]


def offered(env):
    mask = env.last()[0]["action_mask"]
    return env.agent_selection, [env.encoding.move(action) for action in mask.nonzero()[0]]


def decline_all(env):
    """The seats that are asked before the seat to move is."""
    asked = []
    while env.last()[0]["action_mask"][-1]:
        asked.append(env.view(env.agent_selection).seat)
        env.step(len(env.encoding.moves) - 1)
    return asked


def test_a_call_is_offered_first_and_then_a_catch_to_each_of_the_others():
    state = owing_a_call("advanced-switch", 4)
    env, debtor, turn = env_at(state), state.owes_call, state.to_move
    others = [seat % 4 for seat in range(turn + 1, turn + 4) if seat % 4 != debtor]
    for seat, move in zip([debtor, *others], ["call", "catch", "catch"], strict=True):
        assert offered(env) == (f"player_{seat}", [move, "decline"])
        env.step(env.encoding.action("decline"))
    assert offered(env)[0] == f"player_{turn}"
    assert sorted(offered(env)[1]) == sorted(state.legal_moves())
    assert "catch" in offered(env)[1]


@pytest.mark.parametrize(("moves", "cards"), [(["call"], 1), (["decline", "catch"], 3)])
def test_a_call_or_a_catch_ends_the_offers(moves, cards):
    state = owing_a_call("one-left", 2)
    env = env_at(state)
    for move in moves:
        env.step(env.encoding.action(move))
    assert len(env.view(f"player_{state.owes_call}").hand) == cards
    assert (env.agent_selection, decline_all(env)) == (f"player_{state.to_move}", [])


@pytest.mark.parametrize(("game", "options"), RACING, ids=lambda value: getattr(value, "id", None))
def test_whoever_can_move_is_asked_and_hidden_cards_do_not_change_who_is(game, options):
    asks = 0
    for seed in range(8):
        state, bot = dozen.new(game, None, options, seed), dozen.bot("smart", seed)
        env = env_at(state)
        while not state.is_over and state.moves_made < 50:
            orders = []
            for position in (state, state.view(None).sample(seed)):
                env.reset(options={"state": position})
                orders.append(decline_all(env))
            assert orders[0] == orders[1]
            assert len(set(orders[0])) == len(orders[0])
            if state.owes_call != state.to_move:
                able = {seat for seat in range(state.players) if state.legal_moves(seat)}
                assert able <= {*orders[0], state.to_move}
            asks += len(orders[0])
            state.play(bot.choose(state.view(state.to_move)))
    assert asks


def test_a_seat_without_a_red_card_is_asked_in_the_scramble_and_nobody_is_after_it():
    hands = (dozen.new("stalin", seed=seed) for seed in range(1000))
    state = next(each for each in hands if not each.legal_moves(1))
    env = env_at(state)
    assert offered(env) == ("player_1", ["decline"])
    while state.rules.is_race(state.table):
        state.play("pass")
    assert decline_all(env_at(state)) == []


def test_agents_that_never_decline_can_not_hold_up_the_turn():
    env = aec_env("rose-mau")
    env.reset(seed=1)
    list(walk(env, 2))
    for _ in range(10):
        env.step(env.last()[0]["action_mask"].argmax())
    assert [seat for seat, _ in env.record().moves[2:7]] == [1, 2, 3, 4, 0]
