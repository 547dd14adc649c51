"""Jailbreak: hunt for convicts, and hope that no liberator empties your prison."""

from typing import Final

from mypy_extensions import i64

from dozen.engine import NOBODY, NONE, Choices, Rules, Setup, Table, bits, standard_deck
from dozen.engine.cards import ACE, BLACKS, JACK, JOKER, KING, REDS, of_rank, rank_of
from dozen.engine.parts.zones import Stack
from dozen.engine.words import did, say, say_as, say_n
from dozen.rulebook.families.phrases import CARDS

LIBERATORS: Final[i64] = of_rank(JACK) & REDS
INSPECTORS: Final[i64] = of_rank(ACE) & REDS
ATTORNEYS: Final[i64] = of_rank(KING) & BLACKS
SPECIALS: Final[i64] = LIBERATORS | INSPECTORS | ATTORNEYS
FULL_PRISON: Final = 12

IN_PRISON: Final = say_as("score line", "In prison")
STUCK: Final = say_as("score line", "Stuck in prison")
NOBODY_HUNTED: Final = say("Nobody would hunt, and the prisons were opened.")
STOCK_RAN_OUT: Final = say("The stock ran out, and the prisons were opened.")

Dealt = list[tuple[int, int]]  # a hunt's special cards, in order: (seat, card)


class Jailbreak(Rules):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, standard_deck())
        for unused in [self.stacks[1], *self.hands]:
            unused.always = False
        self.hunt = self.move("hunt", say_as("button", "Hunt"), zone=self.stacks[0])
        self.pass_ = self.move("pass", say_as("button", "Pass"), did("{seat} passed."))
        self.prisons = self.seat_stacks("prison", say_as("zone", "Prison"), seen_by=NOBODY)
        self.face_up = self.seat_stacks("hunted", say_as("zone", "Hunted"), layout="spread")
        # By rules 1 a liberator was imprisoned face down, and an inspector could move him.
        self.stuck_jacks = self.seat_stacks("stuck", say_as("zone", "Stuck"), layout="spread")
        self.jacks_go_to = self.stuck_jacks if setup.version > 1 else self.prisons
        for seat in range(self.players):
            spec = self.stacks[self.stuck_jacks + seat]
            spec.always, spec.part_of = False, self.prisons + seat
        self.quiet_hunts = self.register("quiet_hunts", say_as("counter", "Times everyone passed"))
        self.won = self.note("hunt won", say("{seat} won the hunt, and imprisoned {cards}."))
        self.began = self.note("hunt", say("{seat} began a new hunt."))
        self.stopped = self.note("hunt stopped", say("That special card stopped the hunt."))
        self.tied = self.note(
            "tie-break",
            say_n("A tie! {n} player got another card.", "A tie! {n} players got another card."),
        )
        self.liberated = self.note(
            "liberator", say("Jailbreak! {seat} lost {cards} to a red jack.")
        )
        self.released = self.note(
            "inspector releases", say("An inspector made {seat} release {cards}.")
        )
        self.filled = self.note(
            "inspector fills", say("An inspector sent {seat} {cards} from rivals.")
        )
        self.charged = self.note(
            "district attorney", say("The district attorney sent {seat} {cards}.")
        )
        self.goal = say("Finish with the best prison.")

    def prison(self, t: Table, seat: i64) -> Stack:
        """The loose convicts, who lie face down."""
        return t.stacks[self.prisons + seat]

    def stuck(self, t: Table, seat: i64) -> Stack:
        """The red jacks in the seat's prison whom only a liberator can free."""
        return t.stacks[self.stuck_jacks + seat]

    def convicts(self, t: Table, seat: i64) -> i64:
        return self.prison(t, seat).size + self.stuck(t, seat).size

    def hunted(self, t: Table, seat: i64) -> Stack:
        return t.stacks[self.face_up + seat]

    def start(self, t: Table) -> None:
        t.new_round()
        t.shuffle(t.stock)
        t.deal(1, self.prisons)
        t.turn = t.dealer

    def on_turn(self, t: Table, seat: i64, choices: Choices) -> None:
        choices.add(self.hunt)
        choices.add(self.pass_)

    def play(self, t: Table, seat: i64, move: i64) -> None:
        card = t.draw(t.stock, self.hunted(t, seat)) if move == self.hunt else i64(NONE)
        if card != NONE and bits.has(SPECIALS, card):
            t.note(self.stopped, seat)
            self.settle_hunt(t, [(seat, card)])
        elif t.stock.size == 0 or t.left(seat) == t.dealer:
            self.settle_hunt(t, [])
        else:
            t.next_turn(t.left(seat))

    def settle_hunt(self, t: Table, specials: Dealt) -> None:
        hunters: i64 = 0
        for seat in range(t.players):
            hunters |= self.hunted(t, seat).size << seat
        t[self.quiet_hunts] = i64(0) if hunters else t[self.quiet_hunts] + 1
        if hunters:
            self.imprison(t, self.find_winner(t, hunters, specials))
        for seat, card in specials:
            if bits.has(LIBERATORS, card):
                self.liberate(t, seat, card)
            elif bits.has(INSPECTORS, card):
                self.inspect(t, seat)
            else:
                count = min(5, t.stock.size)
                t.note(self.charged, seat, count)
                transfer(t, t.stock, self.prison(t, seat), count)
        if t.stock.size == 0 or t[self.quiet_hunts] == t.players:
            self.score(t)
        else:
            t.dealer = t.left(t.dealer)
            t.note(self.began, t.dealer)
            t.next_turn(t.dealer)

    def find_winner(self, t: Table, hunters: i64, specials: Dealt) -> i64:
        tied = self.highest(t, hunters)
        while bits.count(tied) > 1 and t.stock.size:
            t.note(self.tied, t.dealer, bits.count(tied))
            dealt: i64 = 0
            for steps in range(t.players):
                seat = t.after(t.dealer, steps)
                if bits.has(tied, seat) and t.stock.size:
                    card = t.draw(t.stock, self.hunted(t, seat))
                    dealt |= 1 << seat
                    if bits.has(SPECIALS, card):
                        specials.append((seat, card))
                    if bits.has(ATTORNEYS, card):
                        return seat
            tied = self.highest(t, dealt)
        seat = t.dealer
        while not bits.has(tied, seat):
            seat = t.left(seat)
        return seat

    def highest(self, t: Table, seats: i64) -> i64:
        """Of these seats, those whose last card is highest. A black king beats everything."""
        found: i64 = 0
        best: i64 = 0
        while seats:
            seat = bits.lowest(seats)
            seats &= seats - 1
            card = self.hunted(t, seat).top()
            rank = i64(KING + 1) if bits.has(ATTORNEYS, card) else rank_of(card)
            if rank > best:
                found, best = 0, rank
            if rank == best:
                found |= 1 << seat
        return found

    def imprison(self, t: Table, winner: i64) -> None:
        prison = self.prison(t, winner)
        before = prison.size
        for seat in range(t.players):
            hunted = self.hunted(t, seat)
            for index in range(hunted.size - 1, -1, -1):
                if not bits.has(LIBERATORS, hunted.order[index]):
                    t.move(hunted.order[index], hunted, prison)
        t.note(self.won, winner, prison.size - before)

    def liberate(self, t: Table, seat: i64, jack: i64) -> None:
        smallest = t.left(seat)
        for steps in range(2, t.players + 1):
            if self.convicts(t, t.after(seat, steps)) < self.convicts(t, smallest):
                smallest = t.after(seat, steps)
        t.note(self.liberated, seat, self.convicts(t, seat))
        if self.convicts(t, seat):
            t.move_all(self.prison(t, seat), t.stock)
            t.move_all(self.stuck(t, seat), t.stock)
            t.shuffle(t.stock)
        t.move(jack, self.hunted(t, seat), t.stacks[self.jacks_go_to + smallest])

    def inspect(self, t: Table, seat: i64) -> None:
        prison, size = self.prison(t, seat), self.convicts(t, seat)
        if size > FULL_PRISON:
            t.note(self.released, seat, (size + 1) // 2)
            t.shuffle(prison)
            transfer(t, prison, t.stock, (size + 1) // 2)
            t.shuffle(t.stock)
        elif size < FULL_PRISON:
            others = [self.prison(t, t.after(seat, steps)) for steps in range(1, t.players)]
            losses = shares([other.size for other in others], FULL_PRISON - size)
            t.note(self.filled, seat, sum(losses))
            for index, other in enumerate(others):
                if losses[index]:
                    t.shuffle(other)
                    transfer(t, other, prison, losses[index])

    def score(self, t: Table) -> None:
        for seat in range(t.players):
            t.award_cards(seat, self.prison(t, seat), WORTHS, IN_PRISON)
            t.award_cards(seat, self.stuck(t, seat), WORTHS, STUCK)
        t.end_round(NOBODY_HUNTED if t.stock.size else STOCK_RAN_OUT)
        t.finish(t.leaders())

    def prompt(self, t: Table, seat: i64) -> str:
        return say("Hunt: turn up a card, and the highest jails them all. Or pass, and stay safe.")

    def progress_of(self, t: Table, seat: i64) -> str:
        count = self.convicts(t, seat)
        return "" if t.winners else say_n("{n} in prison", "{n} in prison", n=count)

    def merits_of(self, t: Table, seat: i64) -> list[tuple[int, str]]:
        return super().merits_of(t, seat) if t.winners else [(self.convicts(t, seat), CARDS)]

    def card_note(self, t: Table, seat: i64, card: i64) -> str:
        if bits.has(LIBERATORS, card):
            is_stuck = any(card in self.stuck(t, other).cards() for other in range(int(t.players)))
            if is_stuck:
                return say_as("card note", "Worth 3: no inspector moves him")
            return say_as("card note", "Liberator: empties your prison")
        if bits.has(INSPECTORS, card):
            # Translators: a prison of under 12 cards is filled to 12, and one of more is halved.
            return say_as("card note", "Inspector: fills to 12, or halves more")
        if bits.has(ATTORNEYS, card):
            # Translators: it wins the hunt, and brings 5 more cards.
            return say_as("card note", "Attorney: wins, plus 5")
        return say_as("card note", "Worth 4") if rank_of(card) == 2 else ""


def worth(card: i64) -> i64:
    if rank_of(card) == 2:
        return 4
    return 3 if bits.has(LIBERATORS, card) else 2 if bits.has(INSPECTORS, card) else 1


WORTHS: Final = [int(worth(card)) for card in range(JOKER)]


def transfer(t: Table, source: Stack, target: Stack, count: i64) -> None:
    for _card in range(count):
        t.draw(source, target)


def shares(sizes: list[int], needed: i64) -> list[int]:
    """How many each prison gives up: one each in turn, the largest first, the earliest on a tie."""
    losses = [0] * len(sizes)
    for _ in range(min(needed, sum(sizes))):
        best = NONE
        for index, size in enumerate(sizes):
            if losses[index] < size and (
                best == NONE
                or losses[index] < losses[best]
                or (losses[index] == losses[best] and size > sizes[best])
            ):
                best = index
        losses[best] += 1
    return losses
