"""One table, game after game: dealing, asking, letting bots play, and paying rewards.

Every environment but OpenSpiel's is made of these, so that they agree step for step.
"""

from collections.abc import Mapping
from typing import Any, Final

from mypy_extensions import i64

from dozen.bots.bot import Bot
from dozen.bots.catalogue import load_bot
from dozen.bots.driver import Player, ask
from dozen.bots.playouts import BotPlayout, can_play_bare
from dozen.engine.agents.offers import Offers
from dozen.engine.chance import Rng, fold_seed, shuffler_for
from dozen.engine.errors import BadSetup, DozenError, IllegalMove, quote, suggest
from dozen.engine.game import Setup
from dozen.engine.hidden.concealment import conceal
from dozen.engine.layout import NONE
from dozen.engine.parts.choices import Choices
from dozen.engine.parts.log import Log
from dozen.engine.records.record import Record
from dozen.engine.rules import Rules, rules_for
from dozen.engine.state import State
from dozen.engine.table import Table, empty_table, everyone
from dozen.engine.text.refusals import refusal

REWARDS: Final = ("win", "score")


class Episodes:
    """`seat` is being asked for one of `choices`. With `opponents`, that is always `agent`.

    Once a game is over, `seat` is NONE and the one choice is to decline. A game that ends before
    the caller is asked anything takes that one action, so that its result is counted.
    """

    def __init__(
        self,
        offers: Offers,
        reward: object,
        opponents: list[str | Player] | None = None,
        fixed_seat: i64 = NONE,
        logged: bool = True,
        skips_forced: bool = False,
    ) -> None:
        if reward not in REWARDS:
            raise BadSetup(f"There is no reward {quote(reward)}. {suggest(reward, REWARDS)}")
        self.offers = offers
        self.rules: Rules = offers.rules
        self.reward = reward
        self.pays_scores = reward == "score"
        self.opponents = opponents
        self.fixed_seat = fixed_seat
        self.skips_forced = skips_forced  # whether the caller is only ever asked to choose
        self.spares_chores = False  # whether its calls, catches and choices of one are made for it
        self.finished: list[Record] | None = None  # the games that have ended, if they are kept
        self.seeds = Rng(fold_seed(None))
        self.bots = self._make_bots()  # a wrong name is an error now, not at the first deal
        self._needs_views = len(self.bots) > 0 and not can_play_bare(self.rules, self.bots)
        self.logged = logged or self._needs_views
        self.table = empty_table(self.rules, shuffler_for(0))
        self.dealt = False
        self.agent: i64 = NONE
        self.seat: i64 = NONE
        self.choices = Choices()
        self.asked: i64 = 0
        self.scores_paid: list[int] = []
        self._bare: BotPlayout | None = None

    @property
    def state(self) -> State:
        if not self.dealt:
            raise DozenError("The environment has no game yet: call reset() first.")
        return State(self.rules, self.table)

    @property
    def logged_state(self) -> State:
        state = self.state
        if not self.logged:
            raise DozenError("This table keeps no log. Make the environment with records=True.")
        return state

    def begin(self, seed: object, options: object) -> None:
        """Deal as `dozen.new` does with this seed. Without one, go on from the last seed given."""
        rules = self.rules
        given: object = options.get("state") if isinstance(options, Mapping) else None
        if given is not None:
            if not isinstance(given, State) or given.rules.setup != rules.setup:
                raise BadSetup("The state to start from must have this game, players and options.")
            if given.is_over:
                raise BadSetup("The state to start from is over.")
        if seed is None:
            seed = self.seeds.seed()
        else:
            self.seeds = Rng(fold_seed(seed), stream=1)
        shuffler = shuffler_for(seed)
        if isinstance(given, State):
            t = given.clone().table
            t.shuffler = shuffler
        else:
            t = empty_table(rules, shuffler)
            t.watchers = (1 << rules.players) - 1
            if self.logged:
                t.watchers, t.log = everyone(rules.players), Log(rules.players)
            rules.start(t)
        self.table, self.dealt, self.asked, self.scores_paid = t, True, 0, t.scores.copy()
        if self.opponents is not None:
            fixed = self.fixed_seat
            self.agent = self.seeds.below(rules.players) if fixed == NONE else fixed
            self.bots, self._bare = self._make_bots(), None
        self.play_on()

    def act(self, action: i64) -> None:
        """Take one of `choices`."""
        if self.seat != NONE:
            self.asked = self.offers.step(self.table, self.asked, self.seat, action)
            self.play_on()
        if self.seat == NONE and self.finished is not None:
            self.finished.append(self.state.record())

    def abandon(self) -> None:
        """No game is left to see or play, until the next `begin`."""
        self.dealt, self.seat = False, NONE
        self.choices.clear()
        self.choices.add(self.offers.decline)

    def refuse(self, action: i64) -> IllegalMove:
        """The error for an action that is not among `choices`."""
        return refused(self.offers, self.table, self.observer(), action)

    def observer(self) -> i64:
        """The seat whose observation goes with `choices`."""
        return self.seat if self.seat != NONE else max(self.agent, 0)

    def collect(self) -> list[float] | None:
        """Each seat's reward since this was last called, or None if nothing has been earned."""
        if not self.pays_scores:
            return win_rewards(self.table) if self.seat == NONE else None
        paid, scores = self.scores_paid, self.table.scores
        if scores == paid:
            return None
        self.scores_paid, sign = scores.copy(), self.rules.score_sign
        return [float(sign * (scores[seat] - paid[seat])) for seat in range(len(paid))]

    def play_on(self) -> None:
        """Until the caller is to act."""
        t, offers, choices = self.table, self.offers, self.choices
        while True:
            self.seat = seat = offers.acting(t, self.asked)
            offers.gather(t, seat, choices)
            if seat == NONE:
                choices.add(offers.decline)
                return
            if self.agent != NONE and seat != self.agent:
                action = self._bots_action(seat)
            elif self.spares_chores and t.debtor != NONE:
                action = self._call_or_catch(seat)
            elif (self.skips_forced or self.spares_chores) and choices.count() == 1:
                action = choices.nth(0)
            else:
                return
            self.asked = offers.step(t, self.asked, seat, action)

    def _bots_action(self, seat: i64) -> i64:
        t, choices, decline = self.table, self.choices, self.offers.decline
        if choices.count() == 1 and choices.has(decline):
            return decline
        if self._needs_views:
            return self._action_from_view(seat)
        if self._bare is None:
            self._bare = BotPlayout(self.rules, [bot for bot in self.bots if isinstance(bot, Bot)])
        bot = self._bare.bots[self._place(seat)]
        action = bot.call_or_catch(self.rules, t, seat)
        if action != NONE or not t.may_move(seat):
            return decline if action == NONE else action
        if t.debtor != NONE:  # it has missed the catch, which is no part of its turn
            choices.clear()
            self.rules.on_turn(t, seat, choices)
        return self._bare.move_of(bot, t, seat, choices)

    def _action_from_view(self, seat: i64) -> int:
        try:
            move = ask(self.bots[self._place(seat)], State(self.rules, self.table), seat)
            action: int = self.offers.decline if move is None else self.rules.read_move(move)
            if not self.choices.has(action):
                raise refused(self.offers, self.table, seat, action)
        except BaseException:
            self.abandon()  # or the agent would be shown this bot's choices, and make its move
            raise
        return action

    def _call_or_catch(self, seat: i64) -> i64:
        return self.rules.call if seat == self.table.debtor else self.rules.catch

    def _place(self, seat: i64) -> i64:
        return (seat - self.agent) % self.rules.players - 1

    def _make_bots(self) -> list[Player]:
        return [
            load_bot(each, self.seeds.seed()) if isinstance(each, str) else each
            for each in self.opponents or []
        ]

    def __reduce__(self) -> tuple[Any, ...]:
        made = self.reward, self.opponents, self.fixed_seat, self.logged, self.skips_forced
        state = self.state if self.dealt else None
        now = self.seeds, self.bots, self.agent, self.asked, self.scores_paid
        return _load, (self.rules.setup, made, state, now, self.finished)


def _load(setup: Setup, made: Any, state: State | None, now: Any, finished: Any) -> Episodes:
    episodes = Episodes(Offers(rules_for(setup)), made[0], made[1], made[2], made[3], made[4])
    episodes.finished = finished
    episodes.seeds, episodes.bots, episodes.agent, episodes.asked, episodes.scores_paid = now
    if state is not None:
        episodes.table, episodes.dealt = state.table, True
        episodes.play_on()
    return episodes


def refused(offers: Offers, t: Table, seat: i64, action: i64) -> IllegalMove:
    """The error for an action that the mask rules out."""
    rules = offers.rules
    if t.turn == NONE:
        reason = "The game is over."
    elif action == offers.decline:
        reason = "The seat to move has to move."
    elif rules.moves[action].role in ("talk", "penalize"):
        reason = "Table manners are for people only."
    else:
        reason = refusal(rules, conceal(t, seat)[0], seat, action)
    text = offers.text(action)
    return IllegalMove(f"Seat {seat} can't take action {action}, {text!r}. {reason}")


def win_rewards(t: Table) -> list[float]:
    """Each seat's share of the win, less an even share. Without winners, nothing."""
    if not t.winners:
        return [0.0] * t.players
    return [t.share(seat) - 1 / len(t.layout.sides) for seat in range(t.players)]
