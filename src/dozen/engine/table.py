"""A position, and the few things that a game can do to it.

Each of them also keeps the seats' knowledge and the log, unless nobody is watching.
"""

from typing import Final

from mypy_extensions import i64

from dozen.engine import bits
from dozen.engine.arrays import vec
from dozen.engine.chance import Shuffler
from dozen.engine.errors import BadSetup
from dozen.engine.layout import NONE, Layout
from dozen.engine.parts import knowledge
from dozen.engine.parts import log as events
from dozen.engine.parts.log import Log, RoundResult
from dozen.engine.parts.zones import Hand, Meld, Stack, Zone
from dozen.engine.words import fill, sentences, who

_UNKNOWN: Final = -(1 << 62)  # in a register that may not be read


class Table:
    def __init__(
        self,
        layout: Layout,
        shuffler: Shuffler,
        stacks: list[Stack],
        hands: list[Hand],
        registers: vec[i64],
        scores: list[int],
    ) -> None:
        self.layout: Final = layout
        self.players: Final = layout.players
        self.shuffler = shuffler
        self.stacks: Final = stacks
        self.stock: Final = stacks[0]
        self.pile: Final = stacks[1]
        self.hands: Final = hands
        self.melds: list[Meld] = []
        self.registers = registers
        self.scores = scores
        self.turn: i64 = 0  # the seat to move; NONE when the game is over
        self.dealer: i64 = layout.players - 1
        self.direction: i64 = 1  # 1 is left, -1 is right
        self.debtor: i64 = NONE  # the seat that owes a call
        self.awaited: i64 = 0  # the set of seats that are moving at the same time
        self.round: i64 = 0
        self.turns: i64 = 0
        self.moves: i64 = 0
        self.winners: i64 = 0  # a set of seats
        self.cut_off = False
        self.log: Log | None = None
        self.watchers: i64 = 0  # the seats whose knowledge is kept; none in a playout
        # For batches: has hidden information been used, and which seats have gained some?
        self.touched = False
        self.learners: i64 = 0

    def __getitem__(self, register: i64) -> i64:
        value = self.registers[register]
        if value == _UNKNOWN:
            raise LookupError("That value is not known.")
        return value

    def __setitem__(self, register: i64, value: i64) -> None:
        self.registers[register] = value

    def forget(self, register: i64) -> None:
        """Make reading a register raise, on a table that is rebuilt from a seat's memory."""
        self.registers[register] = _UNKNOWN

    def zones(self) -> list[Zone]:
        return [*self.stacks, *self.hands, *self.melds]

    def left(self, seat: i64) -> i64:
        if seat + 1 < self.players:
            return seat + 1
        return 0

    def right(self, seat: i64) -> i64:
        return seat - 1 if seat else self.players - 1

    def after(self, seat: i64, steps: i64 = 1) -> i64:
        """The seat `steps` on from `seat` in the direction of play."""
        seat += steps * self.direction
        return seat if 0 <= seat < self.players else seat % self.players

    def move(self, card: i64, source: Zone, target: Zone) -> None:
        """Move a chosen card."""
        source.remove(card)
        target.put(card)
        if self.watchers:
            self._follow(events.CARD, card, source, target, source.spec.eyes, target.spec.eyes)

    def draw(self, source: Stack, target: Zone, kind: i64 = events.CARD) -> i64:
        """Move the top card, and return it."""
        card = source.pop()
        target.put(card)
        if self.watchers or source.veiled:
            self._follow(kind, card, source, target, self._lift(source), target.spec.eyes)
        return card

    def tuck(self, source: Stack, target: Stack, count: i64) -> None:
        """Move the top `count` cards of a face-down stack, unseen, under a face-up one."""
        source.slide_under(target, count)
        target.veiled += count
        self.touched = True
        if self.watchers:
            for index in range(count):
                self._follow(events.CARD, target.order[index], source, target, 0, 0)

    def turn_up(self, stack: Stack) -> i64:
        """Turn the top card of a face-up stack over, if `tuck` laid it face down. Returns it."""
        card = stack.top()
        if stack.veiled == stack.size:
            stack.veiled -= 1
            stack.tallied = 0
            self.touched = True
            self._follow(events.CARD, card, stack, stack, 0, -1)
        return card

    def move_all(self, source: Zone, target: Zone, keep: i64 = 0) -> None:
        """Move everything, but for the top `keep` cards of a face-up stack."""
        count = source.size - keep
        if count <= 0:
            return
        if self.watchers:
            eyes = target.spec.eyes
            learners = knowledge.follow_all(count, source, target, eyes, self.watchers)
            self.learners |= learners
            self.touched = self.touched or source.spec.eyes >= 0 or source.veiled > 0
            self._log(events.ALL_CARDS, source.spec.number, target.spec.number, count)
            if (
                learners
                and self.log is not None
                and (isinstance(target, Hand) or isinstance(source, Hand))
            ):
                self.log.receive(self.watchers if eyes < 0 else learners, source.cards()[:count])
        source.pour(target, count)

    def shuffle(self, stack: Stack) -> None:
        """Shuffle a face-down stack. Seats still know what is in it, if they did."""
        if stack.size < 2:
            return
        self.shuffler.shuffle_array(stack.order, stack.size, self.layout.deck)
        self.touched = True
        if self.log is not None:
            self.log.shuffles.append(stack.cards()[::-1])
            self._log(events.SHUFFLED, stack.spec.number, 0, stack.size)

    def show(self, card: i64, hand: Hand) -> None:
        """Let everyone see a card that stays in its hand."""
        if self.watchers:
            knowledge.notice(card, hand, self.watchers)
        if self.log is not None:
            self.log.show(card, hand.spec.eyes)

    def show_to(self, seats: i64, card: i64, hand: Hand) -> None:
        """Show a card that stays in its hand to a set of seats, such as `1 << seat`, or -1 for all.

        The others learn only that a card was shown.
        """
        self.learners |= seats & ~hand.spec.eyes
        self.touched = True
        knowledge.notice(card, hand, self.watchers & seats)
        if self.log is not None:
            self.log.show_to(hand.spec.number, seats, card, hand.spec.eyes)

    def consult(self) -> None:
        """Say that this move's result depends on a secret, so that it can't be previewed."""
        self.touched = True
        self.learners = -1

    def open_meld(self, owner: i64, shape: i64) -> Meld:
        meld = Meld(self.layout.melds[len(self.melds)], owner, shape)
        self.melds.append(meld)
        return meld

    def lay(self, card: i64, number: i64, hand: Hand, meld: Meld, index: i64) -> None:
        """Move a card into place `index` of a meld, standing for `number`."""
        hand.remove(card)
        meld.insert(index, card, number)
        self._follow(events.CARD, card, hand, meld, hand.spec.eyes, -1)

    def unlay(self, meld: Meld, index: i64, hand: Hand) -> None:
        card = meld.take(index)
        hand.put(card)
        self._follow(events.CARD, card, meld, hand, -1, hand.spec.eyes)

    def new_round(self) -> None:
        """Gather every card into the stock, and start a round that goes left."""
        for stack in self.stacks:
            stack.clear()
            stack.knowers = 0
        for hand in self.hands:
            hand.clear()
            hand.knowers = 0
        if self.melds:
            self.melds.clear()
        self.stock.fill(self.layout.deck.order[:])
        self.round += 1
        self.direction = 1
        self.debtor, self.awaited = NONE, 0
        self.turn = self.left(self.dealer)
        self._log(events.ROUND_BEGAN, self.dealer, 0, self.round)

    def deal(self, each: i64, stacks: i64 = NONE) -> None:
        """Deal from the dealer's left: into the hands, or onto the seats' `stacks`."""
        seat, stock = self.dealer, self.stock
        if stacks == NONE and self._deals_unnoticed() and 0 <= each * self.players <= stock.size:
            self._deal_quickly(each * self.players)
            return
        for _card in range(each * self.players):
            seat = self.left(seat)
            if stacks == NONE:
                self.draw(self.stock, self.hands[seat], events.DEALT)
            else:
                self.draw(self.stock, self.stacks[stacks + seat], events.DEALT)

    def deal_all(self) -> None:
        """Deal the whole stock into the hands, though some get a card more than others."""
        seat = self.dealer
        if self._deals_unnoticed():
            self._deal_quickly(self.stock.size)
        while self.stock.size:
            seat = self.left(seat)
            self.draw(self.stock, self.hands[seat], events.DEALT)

    def next_turn(self, seat: i64) -> None:
        """End a turn, and give the next one to `seat`."""
        self.turns += 1
        self.turn = seat

    def ask_all(self, seats: i64 = -1) -> None:
        """Let a set of seats, or all, move at the same time: each has its `on_turn` moves."""
        if not self.layout.moves_at_once:
            raise BadSetup("Rules that use ask_all set self.moves_at_once = True.")
        self.awaited = seats & ((1 << self.players) - 1)
        self.turn = bits.lowest(self.awaited)

    def answered(self, seat: i64) -> bool:
        """End the turn of a seat that `ask_all` asked. Returns whether it was the last."""
        self.awaited &= ~(1 << seat)
        if self.awaited:
            self.next_turn(bits.lowest(self.awaited))
        else:
            self.next_turn(seat)
            self.consult()
        return self.awaited == 0

    def may_move(self, seat: i64) -> bool:
        """Whether it is the seat's turn, alone or with others."""
        return seat == self.turn or bits.has(self.awaited, seat)

    def share(self, seat: i64) -> float:
        """The seat's share of the win. Partners each have their side's."""
        if not bits.has(self.winners, seat):
            return 0.0
        return 1.0 / len([side for side in self.layout.sides if side & self.winners])

    def note(self, note: i64, seat: i64, number: i64 = 0) -> None:
        log = self.log
        if log is not None:
            log.tally[note] = log.tally.get(note, 0) + 1
            if self.layout.notes[note].said:
                log.add(events.NOTED, note, seat, number)

    def award(self, seat: i64, points: i64, why: str, number: i64 = 0) -> None:
        """Score for a seat's side as a round ends. Its summary says `why`, with `number` as {n}."""
        self._credit(seat, points)
        if self.log is not None:
            self.log.counts.append((seat, points, why, number, [], []))

    def award_cards(
        self, seat: i64, zone: Zone, values: list[int], why: str, worthless: bool = True
    ) -> i64:
        """Turn a zone's cards over as a round ends, and score `values[card]` for each.

        Unless `worthless`, its summary leaves out the cards that count nothing.
        """
        self.consult()
        if zone.size == 0:
            return 0
        cards = zone.cards() if worthless else [card for card in zone.cards() if values[card]]
        points: i64 = 0
        for card in cards:
            points += values[card]
        self._credit(seat, points)
        if self.log is not None and cards:
            cards.sort()  # the order of a face-down stack stays hidden
            worths = [values[card] for card in cards]
            self.log.counts.append((seat, points, why, zone.spec.owner, cards, worths))
        return points

    def reveal(self, secrets: list[tuple[str, int]]) -> None:
        """Add secrets to the summary of the round just ended. See `RoundResult.revealed`."""
        self.consult()
        if self.log is not None:
            self.log.rounds[-1] = self.log.rounds[-1]._replace(revealed=tuple(secrets))

    def add_to_summary(self, sentence: str) -> None:
        """Say more of the round just ended, such as why the game ends with it."""
        log = self.log
        if log is not None and log.rounds and log.rounds[-1].number == self.round and sentence:
            last = log.rounds[-1]
            log.rounds[-1] = last._replace(said=sentences(last.said, sentence))

    def end_round(self, said: str, winner: i64 = NONE, blocked: bool = False) -> None:
        """End the turn and the round, once it is scored. In `said`, {seat} is the winner."""
        self.turns += 1
        log = self.log
        if log is None:
            return
        before = log.rounds[-1].scores if log.rounds else [self.layout.first_score] * self.players
        result = RoundResult(
            self.round,
            None if winner == NONE else winner,
            blocked,
            said if winner == NONE else fill(said, seat=who(winner)),
            tuple([hand.size for hand in self.hands[: self.players]]),
            tuple([score - before[seat] for seat, score in enumerate(self.scores)]),
            tuple(self.scores),
            tuple(log.counts),
            (),
        )
        log.end_round(result)

    def finish(self, winners: object) -> None:
        """End the game, won by some seats and their partners: `1 << seat`, or `[seat]`."""
        won = seat_set(winners)
        for side in self.layout.sides:
            won |= side if side & won else 0
        self.winners, self.awaited = won, 0
        self.turn = self.debtor = NONE

    def leaders(self, sign: i64 = 1, among: i64 = -1) -> i64:
        """The set of seats with the highest score, or with `sign` -1 the lowest."""
        found: i64 = 0
        best: i64 = 0
        for seat in range(self.players):
            score = sign * self.scores[seat]
            if not bits.has(among, seat) or (found and score < best):
                continue
            found = (found if score == best else 0) | 1 << seat
            best = score
        return found

    def copy(self, shuffler: Shuffler, watchers: i64 = 0) -> "Table":
        """The same position, with no log, and only the knowledge of `watchers`."""
        stacks = [stack.copy(watchers) for stack in self.stacks]
        hands = [hand.copy(watchers) for hand in self.hands]
        twin = Table(self.layout, shuffler, stacks, hands, self.registers[:], self.scores.copy())
        for meld in self.melds:
            twin.melds.append(meld.copy())
        twin.turn, twin.dealer, twin.direction = self.turn, self.dealer, self.direction
        twin.debtor, twin.round, twin.turns = self.debtor, self.round, self.turns
        twin.moves, twin.winners, twin.cut_off = self.moves, self.winners, self.cut_off
        twin.watchers, twin.awaited = watchers, self.awaited
        return twin

    def add_public_values(self, row: list[int]) -> None:
        """Add all that everyone knows and no event tells to a page of the log's trail."""
        first = len(row)
        for value in self.registers:
            row.append(value)
        row.extend(self.scores)
        row.append(self.dealer)
        row.append(self.direction)
        row.append(self.debtor)
        row.append(self.awaited)
        row.append(self.turns)
        row.append(self.moves)
        for register in self.layout.secret_registers:
            row[first + register] = 0

    def count_public_values(self) -> i64:
        return len(self.registers) + len(self.scores) + 6

    def set_public_values(self, row: list[int]) -> None:
        count = len(self.registers)
        self.registers, self.scores = vec[i64](row[:count]), row[count:-6]
        self.dealer, self.direction, self.debtor = row[-6], row[-5], row[-4]
        self.awaited, self.turns, self.moves = row[-3], row[-2], row[-1]

    def _deals_unnoticed(self) -> bool:
        """Whether dealing would leave nothing to log, and change nobody's memory."""
        stock = self.stock
        return self.log is None and not (stock.spec.eyes or stock.knowers or stock.veiled)

    def _deal_quickly(self, count: i64) -> None:
        """Deal `count` cards, filling one hand at a time."""
        stock, seat, players = self.stock, self.dealer, self.players
        order, left = stock.order, stock.size - count
        for place in range(min(count, players)):
            seat = self.left(seat)
            hand, index = self.hands[seat], stock.size - 1 - place
            while index >= left:
                hand.put(order[index])
                index -= players
            if self.watchers:
                self.touched = True
                self.learners |= hand.spec.eyes
        stock.size, stock.tallied = left, 0

    def _credit(self, seat: i64, points: i64) -> None:
        side: i64 = self.layout.allies[seat]
        while side:
            partner = bits.lowest(side)
            score: i64 = self.scores[partner]
            self.scores[partner] = score + points
            side &= side - 1

    def _lift(self, source: Stack) -> i64:
        """The seats that could see the card just taken off `source`."""
        eyes = source.spec.eyes
        if source.veiled > source.size:
            source.veiled = source.size
            eyes = 0
        self.touched = self.touched or eyes >= 0
        return eyes

    def _follow(
        self, kind: i64, card: i64, source: Zone, target: Zone, before: i64, after: i64
    ) -> None:
        if not self.watchers:
            return
        knowledge.follow_card(card, source, target, before, after, self.watchers)
        self.learners |= after & ~before
        if self.log is not None:
            self.log.add_card(kind, source.spec.number, target.spec.number, card, before, after)

    def _log(self, kind: i64, a: i64, b: i64, value: i64) -> None:
        if self.log is not None:
            self.log.add(kind, a, b, value)


def empty_table(layout: Layout, shuffler: Shuffler) -> Table:
    stacks = [Stack(spec) for spec in layout.stacks]
    hands = [Hand(spec) for spec in layout.hands]
    scores = [layout.first_score] * layout.players
    registers = vec[i64]([0] * len(layout.registers))
    return Table(layout, shuffler, stacks, hands, registers, scores)


def seat_set(seats: object) -> i64:
    """Seats as bits, whether they were given so or listed."""
    if isinstance(seats, int):
        return seats
    if not isinstance(seats, (list, tuple, set)):
        raise BadSetup(f"Seats are given as bits, such as 1 << seat, or in a list, not {seats!r}.")
    found: i64 = 0
    for seat in seats:
        found |= bits.bit(seat)
    return found


def everyone(players: i64) -> i64:
    """The set of all seats, and the spectators."""
    return (2 << players) - 1
