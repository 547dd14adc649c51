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
    SUIT_WORDS,
    SUITS,
    of_rank,
    of_suit,
    rank_of,
    suit_of,
)
from dozen.engine.text.log_entries import cards_left_words, plural
from dozen.engine.text.prose import listed
from dozen.rulebook.families.matches import NO_RANK, Matches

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
        self.draw = self.move("draw", "Draw", zone=self.stacks[0], kind=DRAW)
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
        self.reshuffled = self.note("reshuffle", "The played cards were shuffled into a new stock.")
        self.nothing_to_draw = self.note("nothing to draw", "{seat} found no card to draw.")
        self.penalized = self.note("penalty", "{seat} had to pick up {cards}.")

    # Parts that a game declares if it has them.

    def use_wild_suits(self) -> None:
        names, is_standard = self.matches.suit_names, self.matches.is_standard
        signs = [f"{SUIT_SIGNS[n]} {name}" if is_standard else name for n, name in enumerate(names)]
        self.suit = self.register("suit", "Suit", [*signs, "any"])
        self.rank = self.register("rank", choices=len(self.matches.rank_names) + 1)
        self.name_suit = len(self.moves)
        for suit, name in enumerate(names):
            text = f"suit {SUITS[suit] if is_standard else name}"
            self.move(text, signs[suit], f"named {name}", role="suit", kind=SUIT, value=suit)

    def use_penalties(self) -> None:
        self.penalty = self.register("penalty", "Penalty")
        self.take = self.move("take", "Take the penalty", zone=self.stacks[0], kind=TAKE)

    def use_done(self) -> None:
        self.done = self.move("done", "Done", role="done", kind=DONE)

    def use_pass(self) -> None:
        self.pass_ = self.move("pass", "Pass", "passed", kind=PASS)

    def use_skips(self) -> None:
        self.skipped = self.note("skip", "{seat} lost a turn.")

    def use_reversals(self) -> None:
        said = "" if self.blind else "{seat} reversed the direction of play."
        self.reversed = self.note("reverse", said)
        self.notes[self.reversed].effect = "reverse"

    def use_blocks(self) -> None:
        self.blocked = self.note("block", "{seat} blocked a penalty of {cards}.")

    def use_passing_hands(self) -> None:
        self.in_passing = self.stack("aside", "Being passed", seen_by=NOBODY, always=False)
        self.switched = self.note("switch", "Every hand passed to the right.")

    def use_calls(self, words: str, penalty: i64, said: str = "") -> None:
        said = said or 'called "' + words.rstrip("!") + '"'
        self.call = self.move("call", words, said, role="call", kind=CALL)
        self.catch = self.move("catch", "Catch!", "caught a missed call", role="catch", kind=CATCH)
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
        t.award(seat, 1, "Won the round")
        t.end_round(self.how_it_ended(t, blocked), seat, blocked)
        t.finish(bits.bit(seat))

    def how_it_ended(self, t: Table, blocked: bool) -> str:
        """The start of a round's summary, in which {seat} is its winner."""
        if not blocked:
            return "{seat} went out."
        left = cards_left_words([t.hands[seat].size for seat in self.seats])
        return f"{self.why_blocked(t)} {{seat}} came nearest to going out. {left}"

    def why_blocked(self, t: Table) -> str:
        return "Play came to a stop, as nobody was playing or drawing any more."

    def why_over(self, t: Table, winners: i64) -> str:
        most = max(t.scores)
        if not self.target or most < self.target:
            return super().why_over(t, winners)
        who = f"{{{t.scores.index(most)}}}"
        if self.score_sign < 0:
            return f"{who} reached the limit of {self.target} with {most}, so the lowest score won."
        return f"{who} reached the target of {self.target}, with {most}."

    def play_to(self, target: i64, rounds: i64) -> None:
        """For `collect`: the score that wins, and the most rounds. Either may be 0."""
        self.target, self.rounds = target, rounds if target else 0
        if not target:
            self.goal = "Be first to go out."
        elif rounds:
            self.goal = f"First to {target} points, or the most after {plural(rounds, 'round')}."
        else:
            self.goal = f"First to {target} points."

    def collect(self, t: Table, seat: i64, blocked: bool, values: list[int], target: i64) -> None:
        """The winner scores the other hands; then the game ends at `target`, or goes on."""
        for other in range(t.players):
            if other != seat:
                t.award_cards(seat, t.hands[other], values, "Left in hand")
        said = " The cards left in the other hands count for the winner."
        t.end_round(self.how_it_ended(t, blocked) + said, seat, blocked)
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
            return "any card"
        by_rank = [] if rank in (NO_RANK, wild) else [self.matches.a_rank(rank)]
        return listed([self.matches.a_suit(suit), *by_rank, *others], "or")

    def playable(self, t: Table, seat: i64) -> i64:
        """The cards that the seat to move may play on the pile."""
        choices = Choices()
        self.on_turn(t, seat, choices)
        return sum([1 << move for move in choices.listed() if move < len(self.deck.names)])

    def play_or(self, t: Table, seat: i64, wanted: str, otherwise: str, must: bool = False) -> str:
        """A prompt that asks for a card only if the seat has one, which it `must` or may play."""
        if not self.playable(t, seat):
            return f"You would need {wanted}, so {otherwise}."
        return f"Play {wanted}." if must else f"Play {wanted}, or {otherwise}."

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
        if self.target:
            limit = " of" if self.score_sign > 0 else ", limit"
            return f"{t.scores[seat]}{limit} {self.target}"
        return "" if self.rounds else f"{plural(-self.merits_of(t, seat)[-1][0])} left"

    def round_progress_of(self, t: Table, seat: i64) -> str:
        is_scoreless = t.round == 1 and (self.target > 0 or self.rounds > 1)
        return f"{plural(t.hands[seat].size)} left" if is_scoreless else ""

    def merits_of(self, t: Table, seat: i64) -> list[tuple[int, str]]:
        if self.target or self.rounds:
            return super().merits_of(t, seat)
        return [(-self.distance_to_go(t, seat), "card")]

    def penalize_moves(self) -> i64:
        first = len(self.moves)
        for seat in range(self.players):
            label, said = f"Penalize {{{seat}}}", f"penalized {{{seat}}}"
            self.move(f"penalize {seat}", label, said, role="penalize", kind=PENALIZE, target=seat)
        return first


def neighbours(card: i64) -> i64:
    """The cards of the same rank, and those of the same suit one rank away."""
    return of_rank(rank_of(card)) | bits.bit(card) << 4 | bits.bit(card) >> 4


def suit_word(suit: i64) -> str:
    return SUIT_WORDS[suit][:-1]


def target_option(default: int) -> Option:
    return Option.number("target", default, 0, 5000, "The score that wins. 0 plays one round.")


def most_rounds_option() -> Option:
    words = "Our limit: after this many rounds the leader wins, short of the target. 0 is none."
    return Option.number("rounds", 0, 0, 100, words)


def decks_option(most: int, crowd: int) -> Option:
    words = f"How many decks. {crowd} or more players need at least two."
    return Option.number("decks", 1, 1, most, words, crowd=(crowd, 2))
