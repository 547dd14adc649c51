"""What the eights family shares: matching, drawing, penalties, calls and blocked rounds."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from dozen.engine import (
    DEALER,
    EVERYONE,
    NOBODY,
    NONE,
    Choices,
    Deck,
    Move,
    Option,
    Rules,
    Setup,
    Table,
    bits,
)
from dozen.engine.cards import (
    JOKER,
    SUIT_SIGNS,
    SUITS,
    of_rank,
    of_suit,
    rank_of,
    suit_of,
)
from dozen.engine.text.log_entries import cards_left_words
from dozen.engine.words import did, either, fill, joined, say, say_as, say_n, sentences, who
from dozen.rulebook.families.matches import NO_RANK, Matches
from dozen.rulebook.families.phrases import (
    ANY_CARD,
    CARDS,
    FOR_THE_WINNER,
    LEFT_IN_HAND,
    WENT_OUT,
    WON_THE_ROUND,
    Otherwise,
    cards_left,
)

ANY_SUIT: Final = 4  # in a standard deck

# The kinds of move.
PLAY: Final = 0  # these come first, so a card's number is also that of the move that plays it
DRAW: Final = 1
TAKE: Final = 2
DONE: Final = 3
PASS: Final = 4
SUIT: Final = 5
CALL: Final = 6
CATCH: Final = 7
PENALIZE: Final = 8
OWN_KINDS: Final = 9  # where a game's own begin


@mypyc_attr(allow_interpreted_subclasses=True)
class Eights(Rules):
    """A game of the family defines `start`, `on_turn` and `act`."""

    def __init__(self, setup: Setup, deck: Deck, blind: bool = False) -> None:
        super().__init__(setup, deck)
        self.blind = blind
        self.matches = Matches(deck)
        self.own_deck = bool(deck.faces)  # playouts spare a standard deck the way through `matches`
        self.seats = list(range(setup.players))
        self.sort_by_suit = True
        if deck.faces:
            suits, ranks = self.matches.suit_of, self.matches.rank_of
            self.hand_order = [100 * suits(card) + ranks(card) for card in range(len(deck.names))]
        self.card_moves(zone=self.stacks[1], kind=PLAY)
        self.draw = self.move("draw", say_as("button", "Draw"), zone=self.stacks[0], kind=DRAW)
        self.target: i64 = 0  # the score that ends the game, if there is one
        self.take: i64 = NONE
        self.done: i64 = NONE
        self.pass_: i64 = NONE
        self.name_suit: i64 = NONE
        self.suit: i64 = NONE
        self.rank: i64 = NONE
        self.penalty: i64 = NONE
        self.call_penalty: i64 = 0
        self.skipped: i64 = NONE
        self.reversed: i64 = NONE
        self.blocked: i64 = NONE
        self.switched: i64 = NONE
        self.in_passing: i64 = NONE
        # Idle turns in a row; -1 once this turn has played or drawn a card.
        self.idle = self.register("idle", seen_by=DEALER if blind else EVERYONE)
        self.reshuffled = self.note(
            "reshuffle", say("The played cards were shuffled into a new stock.")
        )
        self.nothing_to_draw = self.note("nothing to draw", say("{seat} found no card to draw."))
        self.penalized = self.note("penalty", say("{seat} had to pick up {cards}."))

    # Parts that a game declares if it has them.

    def use_wild_suits(self) -> None:
        names, is_standard = self.matches.suit_names, self.matches.is_standard
        signs = [
            joined(" ", [SUIT_SIGNS[n], name]) if is_standard else name
            for n, name in enumerate(names)
        ]
        self.suit = self.register(
            "suit", say_as("counter", "Suit"), [*signs, say_as("the suit to follow", "any")]
        )
        self.rank = self.register("rank", choices=len(self.matches.rank_names) + 1)
        self.name_suit = len(self.moves)
        for suit, name in enumerate(names):
            text = f"suit {SUITS[suit] if is_standard else name}"
            said = did("{seat} named {suit}.", suit=name)
            self.move(text, signs[suit], said, role="suit", kind=SUIT, value=suit)

    def use_penalties(self) -> None:
        self.penalty = self.register("penalty", say_as("counter", "Penalty"))
        self.take = self.move(
            "take", say_as("button", "Take the penalty"), zone=self.stacks[0], kind=TAKE
        )

    def use_done(self) -> None:
        self.done = self.move("done", say_as("button", "Done"), role="done", kind=DONE)

    def use_pass(self) -> None:
        self.pass_ = self.move("pass", say_as("button", "Pass"), did("{seat} passed."), kind=PASS)

    def use_skips(self) -> None:
        self.skipped = self.note("skip", say("{seat} lost a turn."))

    def use_reversals(self) -> None:
        said = "" if self.blind else say("{seat} reversed the direction of play.")
        self.reversed = self.note("reverse", said)
        self.notes[self.reversed].effect = say_as("what a tried card did", "reverse")

    def use_blocks(self) -> None:
        self.blocked = self.note("block", say("{seat} blocked a penalty of {cards}."))

    def use_passing_hands(self) -> None:
        self.in_passing = self.stack(
            "aside", say_as("zone", "Being passed"), seen_by=NOBODY, always=False
        )
        self.switched = self.note("switch", say("Every hand passed to the right."))

    def use_calls(self, words: str, penalty: i64, said: str = "") -> None:
        said = said or called(words)
        self.call = self.move("call", words, said, role="call", kind=CALL)
        # Translators: a player who forgets a call, such as "One left!", can be caught by the rest.
        label, said = say_as("button", "Catch!"), did("{seat} caught a missed call.")
        self.catch = self.move("catch", label, said, role="catch", kind=CATCH)
        self.call_penalty = penalty

    # A round.

    def deal(self, t: Table, each: i64) -> None:
        t.new_round()
        t.shuffle(t.stock)
        t.deal(each)
        if self.penalty != NONE:
            t[self.penalty] = 0

    def turn_up(self, t: Table) -> i64:
        card = t.draw(t.stock, t.pile)
        t[self.idle] = 0
        if self.suit != NONE:
            self.put_in_force(t, card)
        return card

    def play(self, t: Table, seat: i64, number: i64) -> None:
        move, debtor = self.moves[number], t.debtor
        t.debtor = NONE
        if move.kind == CATCH:
            self.penalize(t, debtor, self.call_penalty)
        elif move.kind != CALL:
            self.act(t, seat, move)

    def act(self, t: Table, seat: i64, move: Move) -> None:
        """Make any move but a call or a catch."""
        raise NotImplementedError

    def end_turn(self, t: Table, following: i64) -> None:
        """Give the turn to `following`, unless the round is now blocked."""
        idle = t[self.idle] + 1
        t[self.idle] = idle
        if idle < t.players:
            t.next_turn(following)
        else:
            self.win_round(t, self.best_placed(t), True)

    def best_placed(self, t: Table) -> i64:
        """The winner of a blocked round."""
        best = seat = t.left(t.dealer)
        for _ in range(t.players - 1):
            seat = t.left(seat)
            if self.distance_to_go(t, seat) < self.distance_to_go(t, best):
                best = seat
        return best

    def distance_to_go(self, t: Table, seat: i64) -> i64:
        return t.hands[seat].size

    def win_round(self, t: Table, seat: i64, blocked: bool = False) -> None:
        """Unless a game has more rounds, the winner scores 1 and wins the game."""
        t.award(seat, 1, WON_THE_ROUND)
        self.close_round(t, seat, blocked)
        t.finish(bits.bit(seat))

    def close_round(self, t: Table, seat: i64, blocked: bool, counting: str = "") -> None:
        """End the round. Its summary says how it ended, and then how it was counted."""
        said = "" if t.log is None else sentences(self.how_it_ended(t, blocked), counting)
        t.end_round(said, seat, blocked)

    def how_it_ended(self, t: Table, blocked: bool) -> str:
        """The start of a round's summary, in which {seat} is its winner."""
        if not blocked:
            return WENT_OUT
        left = cards_left_words([t.hands[seat].size for seat in self.seats])
        return sentences(self.why_blocked(t), say("{seat} came nearest to going out."), left)

    def why_blocked(self, t: Table) -> str:
        return say("Play came to a stop, as nobody was playing or drawing any more.")

    def why_over(self, t: Table, winners: i64) -> str:
        most = max(t.scores)
        if not self.target or most < self.target:
            return super().why_over(t, winners)
        if self.score_sign < 0:
            words = say(
                "{seat} reached the limit of {target} with {score}, so the lowest score won."
            )
        else:
            words = say("{seat} reached the target of {target}, with {score}.")
        return fill(words, seat=who(t.scores.index(most)), target=self.target, score=most)

    def play_to(self, target: i64, rounds: i64) -> None:
        """For `collect`: the score that wins, and the most rounds. Either may be 0."""
        self.target, self.rounds = target, rounds if target else 0
        if not target:
            self.goal = say("Be first to go out.")
        elif rounds:
            self.goal = say_n(
                "First to {target} points, or the most after {n} round.",
                "First to {target} points, or the most after {n} rounds.",
                n=rounds,
                target=target,
            )
        else:
            self.goal = say_n("First to {n} point.", "First to {n} points.", n=target)

    def collect(self, t: Table, seat: i64, blocked: bool, values: list[int], target: i64) -> None:
        """The winner scores the other hands; then the game ends at `target`, or goes on."""
        for other in range(t.players):
            if other != seat:
                t.award_cards(seat, t.hands[other], values, LEFT_IN_HAND)
        self.close_round(t, seat, blocked, FOR_THE_WINNER)
        self.finish_or_deal(t, bits.bit(seat) if t.scores[seat] >= target else self.sole_leader(t))

    # Matching.

    def matching(self, t: Table) -> i64:
        """The cards with the suit or the rank in force."""
        suit, rank = t[self.suit], t[self.rank]
        if self.own_deck or suit == ANY_SUIT:
            return self.matches.fitting(suit, rank)
        return of_suit(suit) if rank == NO_RANK else of_suit(suit) | of_rank(rank)

    def put_in_force(self, t: Table, card: i64) -> None:
        if self.own_deck or card == JOKER:
            t[self.suit] = self.matches.suit_of(card)
            t[self.rank] = self.matches.rank_of(card)
        else:
            t[self.suit] = suit_of(card)
            t[self.rank] = rank_of(card)

    def lay(self, t: Table, seat: i64, card: i64, in_force: bool = True) -> bool:
        """Play a card on the pile. Returns whether that emptied the hand."""
        hand = t.hands[seat]
        t.move(card, hand, t.pile)
        t[self.idle] = -1
        if in_force:
            self.put_in_force(t, card)
        return hand.size == 0

    def offer_suits(self, choices: Choices) -> None:
        for suit in range(self.matches.any_suit):
            choices.add(self.name_suit + suit)

    def set_suit(self, t: Table, suit: i64) -> None:
        t[self.suit], t[self.rank] = suit, NO_RANK

    def to_match(self, t: Table, wild: i64, *others: str) -> str:
        """What can be played: "a heart, a 7 or an ace". A `wild` rank is left to `others`."""
        suit, rank = t[self.suit], t[self.rank]
        if suit == self.matches.any_suit:
            return ANY_CARD
        by_rank = [] if rank in (NO_RANK, wild) else [self.matches.a_rank(rank)]
        return either([self.matches.a_suit(suit), *by_rank, *others])

    def playable(self, t: Table, seat: i64) -> i64:
        """The cards that the seat to move may play on the pile."""
        choices = Choices()
        self.on_turn(t, seat, choices)
        return sum([1 << move for move in choices.listed() if move < len(self.deck.names)])

    def play_or(
        self, t: Table, seat: i64, wanted: str, otherwise: Otherwise, must: bool = False
    ) -> str:
        """A prompt that asks for a card only if the seat has one, which it `must` or may play.

        In `otherwise`, {n} is the penalty.
        """
        offer, regret = otherwise
        words = regret if not self.playable(t, seat) else say("Play {wanted}.") if must else offer
        return fill(words, wanted=wanted, n=0 if self.penalty == NONE else t[self.penalty])

    # Drawing, and effects.

    def draw_cards(self, t: Table, seat: i64, count: i64) -> i64:
        """Returns the set of cards drawn."""
        hand = t.hands[seat]
        drawn: i64 = 0
        for _card in range(count):
            if t.stock.size == 0:
                self.gather_played(t)
                if t.stock.size == 0:
                    t.note(self.nothing_to_draw, seat)
                    break
                t.note(self.reshuffled, seat)
                t.shuffle(t.stock)
            drawn |= bits.bit(t.draw(t.stock, hand))
            t[self.idle] = -1
        return drawn

    def gather_played(self, t: Table) -> None:
        """Move the cards that a reshuffle takes into the stock."""
        t.move_all(t.pile, t.stock, keep=1)

    def penalize(self, t: Table, seat: i64, count: i64) -> None:
        t.note(self.penalized, seat, count)
        self.draw_cards(t, seat, count)

    def take_penalty(self, t: Table, seat: i64) -> None:
        self.penalize(t, seat, t[self.penalty])
        t[self.penalty] = 0

    def block(self, t: Table, seat: i64) -> None:
        t.note(self.blocked, seat, t[self.penalty])
        t[self.penalty] = 0

    def reverse(self, t: Table, seat: i64) -> None:
        t.direction = -t.direction
        t.note(self.reversed, seat)

    def skip(self, t: Table, seat: i64, count: i64) -> i64:
        """The seat that follows `seat` when `count` players are skipped."""
        for _skip in range(count):
            seat = t.after(seat)
            t.note(self.skipped, seat)
        return t.after(seat)

    def pass_hands(self, t: Table, player: i64) -> None:
        """Every hand goes to the right."""
        t.note(self.switched, player)
        self.pass_along(t, self.seats)

    def pass_along(self, t: Table, seats: list[int]) -> None:
        """Each hand goes to the seat before it, the first by way of a face-down stack."""
        t.move_all(t.hands[seats[0]], t.stacks[self.in_passing])
        for index in range(1, len(seats)):
            t.move_all(t.hands[seats[index]], t.hands[seats[index - 1]])
        t.move_all(t.stacks[self.in_passing], t.hands[seats[-1]])

    def owe_call_at_one_card(self, t: Table, seat: i64) -> None:
        if t.hands[seat].size == 1:
            t.debtor = seat

    def may_owe_call(self, t: Table, seat: i64) -> bool:
        size = t.hands[seat].size
        # A turn that begins with one card either goes out or draws.
        return size == 2 or (size < 2 and t[self.idle] < 0)

    def progress_is_score(self) -> bool:
        return self.target > 0

    def progress_of(self, t: Table, seat: i64) -> str:
        if not self.target:
            return "" if self.rounds else cards_left(-self.merits_of(t, seat)[-1][0])
        if self.score_sign > 0:
            return say("{score} of {target}", score=t.scores[seat], target=self.target)
        return say("{score}, limit {target}", score=t.scores[seat], target=self.target)

    def round_progress_of(self, t: Table, seat: i64) -> str:
        is_scoreless = t.round == 1 and (self.target > 0 or self.rounds > 1)
        return cards_left(t.hands[seat].size) if is_scoreless else ""

    def merits_of(self, t: Table, seat: i64) -> list[tuple[int, str]]:
        if self.target or self.rounds:
            return super().merits_of(t, seat)
        return [(-self.distance_to_go(t, seat), CARDS)]

    def penalize_moves(self) -> i64:
        first = len(self.moves)
        for seat in range(self.players):
            label = say("Penalize {other}", other=who(seat))
            said = did("{seat} penalized {other}.", other=who(seat))
            self.move(f"penalize {seat}", label, said, role="penalize", kind=PENALIZE, target=seat)
        return first


def neighbours(card: i64) -> i64:
    """The cards of the same rank, and those of the same suit one rank away."""
    return of_rank(rank_of(card)) | bits.bit(card) << 4 | bits.bit(card) >> 4


def called(words: str) -> str:
    """What the log says of a call in an inventor's own words."""
    return did('{seat} called "{call}".', call=words.rstrip("!"))


def target_option(default: int) -> Option:
    return Option.number(
        "target",
        default,
        0,
        5000,
        say("The score that wins. 0 plays one round."),
        label=say_as("option", "Target"),
    )


def most_rounds_option() -> Option:
    words = say(
        "Our limit: after this many rounds the leader wins, short of the target. 0 is none."
    )
    return Option.number("rounds", 0, 0, 100, words, label=say_as("option", "Rounds"))


def decks_option(most: int, crowd: int) -> Option:
    words = say("How many decks. {players} or more players need at least two.", players=crowd)
    return Option.number(
        "decks", 1, 1, most, words, crowd=(crowd, 2), label=say_as("option", "Decks")
    )
