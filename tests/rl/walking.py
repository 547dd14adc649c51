"""What the environments' tests share."""

import random

import numpy as np
import pytest

import dozen
from dozen.catalogue import BUILT_IN
from dozen.engine import NOBODY, OWNER, Game, Rules, standard_deck
from dozen.rl import aec_env
from dozen.testing import setups

every_game = pytest.mark.parametrize("game", [game.id for game in BUILT_IN])


class Snatch(Rules):
    """A stranger's game, with parts that none of the twelve has: anyone may play a match."""

    def __init__(self, setup):
        super().__init__(setup, standard_deck())
        self.card_moves(zone=self.stacks[1])
        self.sit_out = self.move("decline", "Sit out")
        self.kitty = self.hand("kitty", "Kitty", seen_by=OWNER, owner=1)
        self.debt = self.register("debt")
        self.luck = self.register("luck", seen_by=NOBODY)
        self.last = self.register("last", seen_by=OWNER, owner=0, choices=52)
        self.has_off_turn_moves = True

    def start(self, t):
        t.new_round()
        t.shuffle(t.stock)
        t.deal(4)
        t.draw(t.stock, t.hands[self.kitty])
        t.draw(t.stock, t.pile)
        t[self.debt] = -700

    def on_turn(self, t, seat, choices):
        choices.add_each(0, t.hands[seat].held)
        choices.add(self.sit_out)

    def off_turn(self, t, seat, choices):
        choices.add_each(0, t.hands[seat].held & 15 << (t.pile.top() & ~3))

    def play(self, t, seat, move):
        if move != self.sit_out:
            t.move(move, t.hands[seat], t.pile)
            t[self.last] = move
        if t.hands[seat].size:
            t.next_turn(t.left(seat))
        else:
            t.end_round("{seat} went out.", seat)
            t.finish(1 << seat)


SNATCH = Game("snatch", "Snatch", "Play a match at any time.", "Nobody", range(2, 5), 3, Snatch)


def every_setup(game):
    return [(players, options) for players, options in setups(game) if not options.get("blind")]


def pick(mask, rng):
    return rng.choice(np.flatnonzero(mask).tolist())


def walk(env, steps, seed=0):
    """Play at random from where `env` stands, pausing before each step."""
    rng = random.Random(seed)
    for agent in env.agent_iter(steps):
        observation, _, terminated, truncated, _ = env.last()
        yield agent, observation
        env.step(None if terminated or truncated else pick(observation["action_mask"], rng))


def snapshot(env):
    """All that an AEC environment tells its agents at this moment."""
    seen = [env.observe(agent) for agent in env.possible_agents]
    arrays = [array.tobytes() for each in seen for array in each.values()]
    flags = dict(env.terminations), dict(env.truncations), repr(env.infos)
    return env.agent_selection, arrays, dict(env.rewards), env.last(False)[1], flags


def trace(env, steps, seed=0):
    return [snapshot(env) for _ in walk(env, steps, seed)]


def env_at(state):
    env = aec_env(state.game, state.players, state.options)
    env.reset(options={"state": state})
    return env


def owing_a_call(game, players):
    """A position in which one seat owes a call and another is to move."""
    for seed in range(100):
        state, bot = dozen.new(game, players, {"max_moves": 500}, seed), dozen.bot("random", seed)
        while not state.is_over:
            if state.owes_call not in (None, state.to_move):
                return state
            state.play(bot.choose(state.view(state.to_move)))
    raise AssertionError("Nobody ever owed a call.")
