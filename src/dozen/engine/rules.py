"""The base of every game's rules."""

from functools import lru_cache
from typing import Final, NamedTuple

from mypy_extensions import i64, mypyc_attr

from dozen.engine import bits
from dozen.engine.cards import Deck
from dozen.engine.chance import Rng, Shuffler
from dozen.engine.errors import BadSetup
from dozen.engine.game import Setup
from dozen.engine.layout import NONE, Layout
from dozen.engine.parts.choices import Choices
from dozen.engine.parts.log import Log, Memory
from dozen.engine.parts.loops import limit_loops
from dozen.engine.table import Table, empty_table, everyone, seat_set
from dozen.engine.words import say, say_as, say_n

_SETUPS_KEPT: Final = 256
_POINTS: Final = say_n("{n} point", "{n} points")


class Row(NamedTuple):
    """A line of a game's sheet, such as a contract with the seats that have made it."""

    label: str
    seats: list[int]
    move: int = NONE
    words_of: int = NONE  # the number, in the game, of a move whose free text belongs here


@mypyc_attr(allow_interpreted_subclasses=True)
class Beliefs:
    """One seat's idea of the secret registers. This one leaves them at 0."""

    def fill(self, t: Table, rng: Rng) -> None:
        """Give a sampled table likely secrets."""


@mypyc_attr(allow_interpreted_subclasses=True)
class Rules(Layout):
    """One setup's rules. They hold no state: all of that is on the `Table` they are given.

    A game declares its parts in `__init__`, and defines `start`, `on_turn` and `play`.
    """

    def __init__(self, setup: Setup, deck: Deck) -> None:
        super().__init__(setup.players, deck)
        self.setup = setup
        self.max_moves: i64 = setup.number("max_moves")
        self.call: i64 = NONE  # a game with calls declares these two moves
        self.catch: i64 = NONE
        self.let_go: i64 = NONE  # a game with challenges declares this move
        self._challenged: i64 = NONE  # its register: 1 + the seat that may be doubted, or else 0
        self.score_label = say_as("heading of the scores", "Points")
        self.score_unit = ""  # such as "trick", if that is not the label less its s
        self.score_sign: i64 = 1  # -1 where a low score is good
        self.rounds: i64 = 0  # how many the game has, if that is fixed
        self.goal = ""
        self.sheet_title = ""
        self.sort_by_suit = False
        self.has_off_turn_moves = False  # calls and table manners aside
        self.moves_tell = True  # whether samples infer, from a move, what its maker lacked
        self.may_say = ""  # a chat line that starts with this word is not the `talk` move

    def start(self, t: Table) -> None:
        """Begin the first round."""
        raise NotImplementedError

    def on_turn(self, t: Table, seat: i64, choices: Choices) -> None:
        """Add the moves of the seat to move. They must not depend on what it can't see."""
        raise NotImplementedError

    def off_turn(self, t: Table, seat: i64, choices: Choices) -> None:
        """Add the moves of any other seat."""

    def manners(self, t: Table, seat: i64, choices: Choices) -> None:
        """Add the talk and penalize moves, which are for people only."""

    def play(self, t: Table, seat: i64, move: i64) -> None:
        """Make a legal move, given by its number. `self.moves[move]` has its kind and arguments."""
        raise NotImplementedError

    def allow_challenges(self) -> None:
        """Declare `self.let_go`, the move of a seat that does not doubt. See `open_challenge`."""
        self.moves_at_once = True
        self._challenged = self.register("challenged", choices=self.players + 1)
        self.let_go = self.move("let go", say_as("do not doubt", "Let it go"), role="let go")
        self.moves[self.let_go].always_ends_batch = True

    def open_challenge(self, t: Table, seat: i64, among: i64 = -1) -> None:
        """Hold play while the others, or the set of seats `among`, may doubt what `seat` did.

        Each has its `on_turn` moves, which include `self.let_go`. The first other move closes the
        challenge, and goes to `play`. If all let it go, which a person does by saying nothing for
        a few seconds, `unchallenged` is called.
        """
        if self.let_go == NONE:
            raise BadSetup("Rules that use open_challenge call self.allow_challenges().")
        t[self._challenged] = seat + 1
        t.awaited = among & ((1 << t.players) - 1) & ~(1 << seat)
        self._ask_next(t, seat)

    def challenged(self, t: Table) -> i64:
        """The seat whose move is open to a challenge, or NONE."""
        return NONE if self.let_go == NONE or not t.awaited else t[self._challenged] - 1

    def unchallenged(self, t: Table, seat: i64) -> None:
        """Go on with the game: nobody doubted `seat`."""
        raise NotImplementedError("Rules that use open_challenge define unchallenged(t, seat).")

    def finish_or_deal(self, t: Table, winners: object, dealer: i64 = NONE) -> None:
        """After a round: a set of `winners` ends the game, and with none the deal passes on."""
        won = seat_set(winners)
        if won:
            if t.log is not None:
                t.add_to_summary(self.why_over(t, won))
            t.finish(won)
        else:
            t.dealer = t.left(t.dealer) if dealer == NONE else dealer
            self.start(t)

    def final_leaders(self, t: Table) -> i64:
        """The seats with the best score if this is the last of `rounds`, and else none."""
        return t.leaders(self.score_sign) if t.round == self.rounds else 0

    def sole_leader(self, t: Table) -> i64:
        """Like `final_leaders`, but a shared lead is played off, in as many rounds as it takes."""
        leaders = t.leaders(self.score_sign) if 0 < self.rounds <= t.round else 0
        if leaders & (leaders - 1):
            t.add_to_summary(say("The lead is shared, so another round is played."))
            return 0
        return leaders

    def why_over(self, t: Table, winners: i64) -> str:
        """Why the game ends with the round just scored, for `finish_or_deal`. All are told."""
        if 0 < self.rounds < t.round:
            return say("That settled the play-off.")
        if 1 < self.rounds == t.round:
            return say("That was the last of {rounds} rounds.", rounds=t.round)
        return ""

    def is_race(self, t: Table) -> bool:
        """Whether, as everyone knows, the seats are racing to move. Bots then wait for people."""
        return self.challenged(t) != NONE

    def beliefs(self, t: Table, seat: i64, memory: Memory) -> Beliefs:
        """What `seat` can work out about the secret registers."""
        return Beliefs()

    # The rest put things into words. They are only ever given a table with nothing hidden on it.

    def prompt(self, t: Table, seat: i64) -> str:
        """What the seat to move may do."""
        return say("Play a card.")

    def prompt_off_turn(self, t: Table) -> str:
        """What the other seats may do, if anything."""
        return ""

    def progress_of(self, t: Table, seat: i64) -> str:
        """How far a seat has come, in about 16 letters. The score serves if it is empty."""
        return ""

    def round_progress_of(self, t: Table, seat: i64) -> str:
        """What a seat shows in place of its progress during a round, if that would say more."""
        return ""

    def progress_is_score(self) -> bool:
        """Whether `progress_of` only words the score, and so is left out beside it."""
        return False

    def merits_of(self, t: Table, seat: i64) -> list[tuple[int, str]]:
        """What ranks a seat, the weightiest first: an amount (more is better) and its unit."""
        unit = self.score_unit
        if not unit:
            word = self.score_label.lower().partition(" ")[0]
            unit = word[:-1] if word.endswith("s") and word != "points" else _POINTS
        return [(self.score_sign * t.scores[seat], unit)]

    def may_owe_call(self, t: Table, seat: i64) -> bool:
        """Whether the seat to move could owe the call when this turn ends."""
        return True

    def label_of(self, t: Table, move: i64) -> str:
        return self.moves[move].label

    def why_not(self, t: Table, seat: i64, move: i64) -> str:
        """The rule that forbids a move of the seat to move. The prompt serves if it is empty."""
        return ""

    def card_note(self, t: Table, seat: i64, card: i64) -> str:
        """A few words on what a special card does."""
        return ""

    def zone_of(self, t: Table, seat: i64, move: i64) -> i64:
        """The number of the zone that a move concerns."""
        return self.moves[move].zone

    def sheet(self, t: Table, seat: i64) -> list[Row]:
        return []

    def suggest(self, t: Table, seat: i64) -> list[int]:
        """A ready way through a long sequence of moves."""
        return []

    # The engine's side.

    def new_table(self, shuffler: Shuffler, watched: bool) -> Table:
        """A started game. Unless `watched` it keeps no knowledge and no log, and is faster."""
        t = empty_table(self, shuffler)
        if watched:
            t.watchers = everyone(self.players)
            t.log = Log(self.players)
        self.start(t)
        return t

    def legal(self, t: Table, seat: i64, choices: Choices) -> None:
        """Make `choices` the legal moves of `seat`: the one check behind asking and acting."""
        choices.clear()
        if t.turn == NONE or seat >= self.players:
            return
        if t.debtor != NONE:
            choices.add(self.call if seat == t.debtor else self.catch)
        if t.may_move(seat):
            self.on_turn(t, seat, choices)
        else:
            self.off_turn(t, seat, choices)
        self.manners(t, seat, choices)

    def step(self, t: Table, seat: i64, move: i64) -> None:
        """Make a move that is known to be legal."""
        log = t.log
        if log is not None and self.moves_tell and not self.blind:
            t.add_public_values(log.trail_page(t.count_public_values()))
        t.moves += 1
        if log is None and not t.awaited:
            self.play(t, seat, move)  # a playout's commonest case is spared a call
        elif log is None:
            self._make(t, seat, move)
        else:
            made = self.moves[move]
            to_move = NONE if self.blind else seat if t.may_move(seat) else t.turn
            log.begin_move(seat, to_move, move, made)
            self._make(t, seat, move)
            log.end_move(made)
        if t.moves >= self.max_moves and t.turn != NONE:
            t.finish(0)
            t.cut_off = True

    def _make(self, t: Table, seat: i64, move: i64) -> None:
        if t.awaited and self.challenged(t) != NONE and bits.has(t.awaited, seat):
            self._answer(t, seat, move)
        else:
            self.play(t, seat, move)

    def _answer(self, t: Table, seat: i64, move: i64) -> None:
        challenged = self.challenged(t)
        if move == self.let_go:
            t.awaited &= ~(1 << seat)
            self._ask_next(t, challenged)
            return
        if move != self.call and move != self.catch:
            t[self._challenged] = t.awaited = 0
            t.next_turn(seat)
            t.consult()  # what a doubt turns up can't be previewed
        self.play(t, seat, move)

    def _ask_next(self, t: Table, challenged: i64) -> None:
        """Where seats can't race, as among bots, they answer in the order of play."""
        for steps in range(1, t.players):
            if bits.has(t.awaited, t.after(challenged, steps)):
                t.turn = t.after(challenged, steps)
                return
        t[self._challenged], t.turn = 0, challenged
        t.consult()
        self.unchallenged(t, challenged)


@lru_cache(maxsize=_SETUPS_KEPT)
def rules_for(setup: Setup) -> Rules:
    rules: Rules = setup.game.rules(setup)
    kind: type = type(rules)
    limit_loops(kind)
    return rules
