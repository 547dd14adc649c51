"""A round of tricks: pass cards, bid, name trumps, and play, as far as the house has each."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from dozen.engine import NOBODY, NONE, Choices, Deck, Rules, Setup, Table, bits
from dozen.engine.cards import ACE, KING, SUITS
from dozen.engine.words import capital, did, fill, say, say_as, say_n, sentences, who
from dozen.rulebook.families.phrases import n_points, points_goal, suit_cards
from dozen.rulebook.families.tricks import scoring
from dozen.rulebook.families.tricks.house import House

PLAYING: Final = 0
PASSING: Final = 1
BIDDING: Final = 2
NAMING: Final = 3

PLAY: Final = 0
PASS: Final = 1
BID: Final = 2
NAME: Final = 3

# Added to a card's place in the order of ranks. A card with no suit beats even a trump.
_LED: Final = 1000
_TRUMP: Final = 2000
_SUITLESS: Final = 3000

_LAST_TRICK: Final = say("The last trick was played.")
_BAGS: Final = say_as("score line", "Extra tricks have come to {n}")


@mypyc_attr(allow_interpreted_subclasses=True)
class Tricks(Rules):
    """For a twist, override `playable`, `strength` or `score_side`."""

    def __init__(self, setup: Setup, deck: Deck, house: House) -> None:
        super().__init__(setup, deck)
        self.house = house
        if house.partners:
            self.use_sides(2)
        self.suits = [deck.in_suit(suit) for suit in range(len(deck.suit_names))]
        self.suitless: i64 = deck.in_suit(NONE)
        self.heights = _heights(deck, house.order)
        self.values = list(house.values) or [0] * len(deck.names)
        most = len(deck.cards) // setup.players
        self.hand_sizes = [min(size, most) for size in house.hands] or [most]
        # The house is ordinary Python, and these are read at every card.
        self.must_follow: bool = house.following != "free"
        self.must_beat: bool = house.following == "suit and beat"
        self.must_trump: bool = self.must_beat or house.following == "suit, else trump"
        self.first_cards: i64 = house.first_card
        self.not_first: i64 = house.not_first_trick
        self.unbroken: i64 = house.unbroken
        self.breakers: i64 = house.breakers or house.unbroken

        self.stacks[0].always = self.stacks[1].always = False
        self.stacks[0].label, self.stacks[1].label = (
            say_as("zone", "Not dealt"),
            say_as("zone", "Trumps"),
        )
        self.played = self.seat_stacks("played", say_as("zone", "Played"), layout="trick")
        self.won = self.seat_stacks("won", say_as("zone", "Won"), seen_by=NOBODY)
        for spec in self.stacks[self.won :]:
            spec.always = False
        self.card_moves(kind=PLAY)
        self.passing: i64 = NONE
        self.pass_card: i64 = NONE
        if house.passed:
            self.moves_at_once = True
            self.passing = self.seat_hands("passing", say_as("zone", "Passing"))
            # Translators: the card is handed to another player.
            label, said = say("Pass {card}"), did("{seat} passed {card}.")
            self.pass_card = self.card_moves("pass {}", label, said, kind=PASS)
        bids = [str(bid) for bid in range(max(self.hand_sizes) + 1)] if house.contract else []
        self.bid: i64 = len(self.moves)
        for bid in bids:
            label, said = say("Bid {tricks}", tricks=bid), did("{seat} bid {tricks}.", tricks=bid)
            self.move(f"bid {bid}", label, said, role="bid", kind=BID, value=int(bid))
            self.moves[-1].short = bid
        self.name_suit: i64 = len(self.moves)
        for suit, word in enumerate(deck.suit_names if house.trumps == "named" else []):
            text = f"suit {word if deck.faces else SUITS[suit]}"
            said = did("{seat} made {suit} trumps.", suit=word)
            self.move(text, capital(word), said, role="suit", kind=NAME, value=suit)

        self.phase = self.register("phase", choices=4)
        # These three hold one more than a suit or a bid, or 0.
        self.trump = self.register("trump", say_as("counter", "Trumps"), ["", *deck.suit_names])
        self.led = self.register("led", choices=len(deck.suit_names) + 1)
        self.bids = self.seat_registers("bid", say_as("counter", "Bid"), ["", *bids])
        self.tricks = self.seat_registers("tricks", say_as("counter", "Tricks"))
        self.taken = self.seat_registers("taken", say_as("counter", "Points taken"))
        # Translators: bags are tricks taken beyond a bid, which add up to a penalty.
        self.bags = self.seat_registers("bags", say_as("counter", "Bags"))
        self.count = self.register("count")  # of the cards in this trick
        self.winning = self.register("winning", seats=True)
        self.done = self.register("done")  # tricks, in this round
        self.broken = self.register("broken", choices=2)
        self.took = self.note("trick", say("{seat} took the trick."))
        self.shows_cards = house.trumps == "turned up"
        self.hand_order = [
            _LED * _suit_place(deck, card) + at for card, at in enumerate(self.heights)
        ]
        self.rounds = house.rounds or (0 if house.target else 1)
        self.score_sign = -1 if house.low_wins else 1
        self.goal = points_goal(house.low_wins, house.target)

    def start(self, t: Table) -> None:
        t.new_round()
        t.shuffle(t.stock)
        last: i64 = t.stock.order[0]
        t.deal(self.hand_size(t))
        for seat in range(t.players):
            t[self.bids + seat] = t[self.tricks + seat] = t[self.taken + seat] = 0
        t[self.done] = t[self.broken] = 0
        t[self.trump] = self.house.trump_suit + 1 if self.house.trumps == "fixed" else 0
        if self.house.trumps == "turned up":
            if t.stock.size:
                last = t.draw(t.stock, t.pile)
            else:
                t.show_to(-1, last, t.hands[t.dealer])
            t[self.trump] = self.deck.suits[last] + 1
        if self.pass_steps(t):
            t[self.phase] = PASSING
            t.ask_all()
        else:
            self.begin_bids(t)

    def hand_size(self, t: Table) -> i64:
        return self.hand_sizes[(t.round - 1) % len(self.hand_sizes)]

    def pass_steps(self, t: Table) -> i64:
        """How many seats to the left this round's cards are passed."""
        way = self.house.directions[(t.round - 1) % len(self.house.directions)]
        steps = {"left": 1, "right": t.players - 1, "across": t.players // 2, "none": 0}[way]
        return steps if self.house.passed else 0

    def begin_bids(self, t: Table) -> None:
        if self.house.contract:
            t[self.phase], t.turn = BIDDING, t.left(t.dealer)
        else:
            self.begin_naming(t)

    def begin_naming(self, t: Table) -> None:
        if self.house.trumps != "named":
            self.begin_play(t)
            return
        t[self.phase], t.turn = NAMING, t.left(t.dealer)
        for steps in range(2, t.players + 1):
            if t[self.bids + t.after(t.dealer, steps)] > t[self.bids + t.turn]:
                t.turn = t.after(t.dealer, steps)

    def begin_play(self, t: Table) -> None:
        t[self.phase], t.turn = PLAYING, t.left(t.dealer)
        if self.first_cards:
            t.consult()
        for card in sorted(bits.listed(self.first_cards), key=self.heights.__getitem__):
            for steps in range(1, t.players + 1):
                seat = t.after(t.dealer, steps)
                if bits.has(t.hands[seat].held, card):
                    t.show(card, t.hands[seat])  # as everyone can tell from whose turn it is
                    t.turn = seat
                    return

    def on_turn(self, t: Table, seat: i64, choices: Choices) -> None:
        phase = t[self.phase]
        if phase == PLAYING:
            choices.add_cards(self.playable(t, seat))
        elif phase == PASSING:
            choices.add_each(self.pass_card, t.hands[seat].held)
        elif phase == BIDDING:
            choices.add_each(self.bid, self.biddable(t, seat))
        else:
            choices.add_each(self.name_suit, (1 << len(self.suits)) - 1)

    def biddable(self, t: Table, seat: i64) -> i64:
        tricks, contract = self.hand_size(t), self.house.contract
        made = [max(t[self.bids + other] - 1, 0) for other in range(t.players)]
        most = tricks - sum([made[ally] for ally in bits.listed(self.allies[seat])])
        bids: i64 = (2 << most) - 1
        if contract and contract.hook and seat == t.dealer and sum(made) <= tricks:
            return bids & ~(1 << (tricks - sum(made))) or bids
        return bids

    def playable(self, t: Table, seat: i64) -> i64:
        """The set of cards that may go on the trick. Each demand gives way if it leaves none."""
        cards = t.hands[seat].held
        if t[self.count] == 0:
            if t[self.done] == 0 and cards & self.first_cards:
                return 1 << min(bits.listed(cards & self.first_cards), key=self.heights.__getitem__)
            if not t[self.broken]:
                cards = cards & ~self.unbroken or cards
        elif self.must_follow and t[self.led]:
            following = cards & self.suits[t[self.led] - 1]
            if not following and self.must_trump and t[self.trump]:
                following = cards & self.suits[t[self.trump] - 1]
            if self.must_beat:
                following = self.beating(t, following) or following
            cards = following | (cards & self.suitless) if following else cards
        return cards & ~self.not_first or cards if t[self.done] == 0 else cards

    def strength(self, t: Table, card: i64) -> i64:
        """The strongest card takes the trick, and of equals the first."""
        suit: i64 = self.deck.suits[card] + 1
        if suit == 0:
            return _SUITLESS + self.heights[card]
        return self.heights[card] + (
            _TRUMP if suit == t[self.trump] else _LED if suit == t[self.led] else 0
        )

    def beating(self, t: Table, cards: i64) -> i64:
        """Those of the cards that would be winning this trick, which has been led."""
        best = self.strength(t, t.stacks[self.played + t[self.winning]].top())
        return sum([1 << card for card in bits.listed(cards) if self.strength(t, card) > best])

    def play(self, t: Table, seat: i64, number: i64) -> None:
        move = self.moves[number]
        if move.kind == PLAY:
            self.play_card(t, seat, move.card)
        elif move.kind == PASS:
            t.move(move.card, t.hands[seat], t.hands[self.passing + seat])
            if self.left_to_pass(t, seat) == 0 and t.answered(seat):
                self.pass_cards(t)
        elif move.kind == BID:
            t[self.bids + seat] = move.value + 1
            t.next_turn(t.left(seat))
            if seat == t.dealer:
                self.begin_naming(t)
        elif move.kind == NAME:
            t[self.trump] = move.value + 1
            t.next_turn(seat)
            self.begin_play(t)

    def left_to_pass(self, t: Table, seat: i64) -> i64:
        return min(self.house.passed, self.hand_size(t)) - t.hands[self.passing + seat].size

    def pass_cards(self, t: Table) -> None:
        for seat in range(t.players):
            passed = t.hands[self.passing + seat]
            for card in passed.cards():
                t.move(card, passed, t.hands[t.after(seat, self.pass_steps(t))])
        self.begin_bids(t)

    def play_card(self, t: Table, seat: i64, card: i64) -> None:
        if t[self.count] == 0:
            self.gather_trick(t)  # it stayed in view until now
            t[self.winning] = seat
        t.move(card, t.hands[seat], t.stacks[self.played + seat])
        t[self.led] = t[self.led] or self.deck.suits[card] + 1
        if self.strength(t, card) > self.strength(t, t.stacks[self.played + t[self.winning]].top()):
            t[self.winning] = seat
        if bits.has(self.breakers, card):
            t[self.broken] = 1
        t[self.count] += 1
        if t[self.count] < t.players:
            t.next_turn(t.left(seat))
        else:
            self.end_trick(t, t[self.winning])

    def end_trick(self, t: Table, winner: i64) -> None:
        t.note(self.took, winner)
        t[self.tricks + winner] += 1
        t[self.taken + winner] += self.points_in_trick(t)
        t[self.done] += 1
        t[self.led] = t[self.count] = 0
        if t.hands[winner].size:
            t.next_turn(winner)
        else:
            self.gather_trick(t)
            self.score(t)

    def points_in_trick(self, t: Table) -> i64:
        points: i64 = 0
        for seat in range(t.players):
            played = t.stacks[self.played + seat]
            points += self.values[played.top()] if played.size else 0
        return points

    def gather_trick(self, t: Table) -> None:
        for seat in range(t.players):
            t.move_all(t.stacks[self.played + seat], t.stacks[self.won + t[self.winning]])

    def score(self, t: Table) -> None:
        if self.house.values:
            scoring.score_cards(t, self.house, t.stacks[self.won : self.won + t.players])
        for side in self.sides:
            self.score_side(t, bits.listed(side))
        t.end_round(_LAST_TRICK)
        # Where scores can fall, sinking as far below nothing ends the game too.
        reached = 0 < self.house.target <= max([abs(score) for score in t.scores])
        self.finish_or_deal(t, t.leaders(self.score_sign) if reached else self.final_leaders(t))

    def why_over(self, t: Table, winners: i64) -> str:
        furthest = max(t.scores, key=abs)
        if not 0 < self.house.target <= abs(furthest):
            return super().why_over(t, winners)
        return say(
            "The game ends at {target}, and {seat} had {score}.",
            target=self.house.target if furthest > 0 else -self.house.target,
            seat=who(t.scores.index(furthest)),
            score=furthest,
        )

    def score_side(self, t: Table, seats: list[int]) -> None:
        """Score a side's tricks and bids. `t.award` to any of its seats counts for them all."""
        tricks: list[int] = [t[self.tricks + seat] for seat in seats]
        contract = self.house.contract
        scoring.score_tricks(t, self.house, seats[0], sum(tricks))
        if contract is None:
            return
        bids: list[int] = [t[self.bids + seat] - 1 for seat in seats]
        bags = t[self.bags + seats[0]] + scoring.score_bids(t, contract, seats[0], bids, tricks)
        if contract.bags:
            if bags >= contract.bags:
                lost = contract.bag_penalty * (bags // contract.bags)
                t.award(seats[0], -lost, _BAGS, bags)
            for seat in seats:
                t[self.bags + seat] = bags % contract.bags

    def prompt(self, t: Table, seat: i64) -> str:
        phase = t[self.phase]
        if phase == PASSING:
            return say_n(
                "Choose {n} card to pass to {other}.",
                "Choose {n} cards to pass to {other}.",
                n=self.left_to_pass(t, seat),
                other=who(t.after(seat, self.pass_steps(t))),
            )
        if phase == BIDDING:
            return say("Bid: how many tricks will you take?")
        if phase == NAMING:
            return say("Name the trump suit.")
        held, playable = t.hands[seat].held, self.playable(t, seat)
        leads = t[self.count] == 0
        if playable == held:
            # Translators: to lead is to play the first card of a trick.
            return say("Lead any card.") if leads else say("Play any card.")
        if playable & (playable - 1) == 0:
            words = say("Lead {card}.") if leads else say("Play {card}.")
            return fill(words, card=self.deck.labels[bits.lowest(playable)])
        for suit, cards in enumerate(self.suits):
            if playable == held & cards:
                words = (
                    say("Lead one of your {suit}.") if leads else say("Play one of your {suit}.")
                )
                return fill(words, suit=self.suit_words(suit))
        why = self.why_not(t, seat, bits.lowest(held & ~playable))
        return sentences(say("Lead a card.") if leads else say("Play a card."), why)

    def prompt_off_turn(self, t: Table) -> str:
        return say("Your new cards come when all have passed.") if t[self.phase] == PASSING else ""

    def suit_words(self, suit: i64) -> str:
        name = self.deck.suit_names[suit]
        return suit_cards(name) if self.deck.faces else name

    def why_not(self, t: Table, seat: i64, number: i64) -> str:
        move, held = self.moves[number], t.hands[seat].held
        if move.kind == BID and t[self.phase] == BIDDING:
            if bits.has(self.biddable(t, seat) >> 1, move.value) or not self.house.partners:
                return say("The dealer's bid can't make the bids add up to the number of tricks.")
            return say("That bid is not open to you, after those already made.")
        if move.kind != PLAY or t[self.phase] != PLAYING:
            return ""
        if t[self.count] == 0 and t[self.done] == 0 and held & self.first_cards:
            first = self.deck.labels[bits.lowest(self.playable(t, seat))]
            return say("{card} leads the first trick.", card=first)
        label = self.deck.labels[move.card]
        if t[self.count] == 0 and not t[self.broken] and bits.has(self.unbroken, move.card):
            return say("{card} can't be led until one like it has been played.", card=label)
        for suit, must in (
            (t[self.led] - 1, self.must_follow),
            (t[self.trump] - 1, self.must_trump),
        ):
            if must and t[self.led] and suit != NONE and held & self.suits[suit]:
                if not bits.has(self.suits[suit] | self.suitless, move.card):
                    return say("You must play one of your {suit}.", suit=self.suit_words(suit))
                break
        if t[self.done] == 0 and bits.has(self.not_first, move.card):
            return say("{card} can't go on the first trick.", card=label)
        return say("You must beat the winning card if you can.")

    def card_note(self, t: Table, seat: i64, card: i64) -> str:
        return n_points(self.values[card]) if self.values[card] else ""

    def zone_of(self, t: Table, seat: i64, move: i64) -> i64:
        return self.stacks[self.played + seat].number if self.moves[move].kind == PLAY else NONE


def _heights(deck: Deck, order: tuple[int, ...]) -> list[int]:
    """By card, its place among the ranks. One that the order leaves out is below them all."""
    ranks = list(order) or (sorted(set(deck.ranks)) if deck.faces else [*range(2, KING + 1), ACE])
    return [ranks.index(rank) + 1 if rank in ranks else 0 for rank in deck.ranks]


def _suit_place(deck: Deck, card: int) -> int:
    """Standard suits lie so that their colours alternate, and cards with no suit come last."""
    suit = deck.suits[card]
    return len(deck.suit_names) if suit == NONE else suit if deck.faces else (0, 1, 3, 2)[suit]
