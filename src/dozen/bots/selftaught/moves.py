"""The features of a move, which are the same for every game. They read only what its seat sees."""

from mypy_extensions import i64

from dozen.bots.selftaught import questions as q
from dozen.bots.selftaught.asks import Asks
from dozen.bots.selftaught.outline import FEW, MOST_ROWS, Outline
from dozen.bots.selftaught.weights import clip, rough
from dozen.engine import bits
from dozen.engine.layout import NONE
from dozen.engine.parts.zones import Hand, Stack, Zone
from dozen.engine.table import Table


class Sight:
    """A position as one seat sees it, gathered once for all its moves."""

    def __init__(self, outline: Outline, t: Table, seat: i64, asks: Asks) -> None:
        self.outline = outline
        self.likeness = outline.cards
        self.t = t
        self.seat = seat
        self.asks = asks
        self.zones = zones = t.zones()
        self.hand = hand = t.hands[seat]
        self.held: i64 = 0 if hand.hidden_from(seat) else hand.held
        self.groups: list[int] = []  # where the questions about each begin
        self.shown: list[int] = []  # the cards of each
        self.gaps: i64 = 0  # the seat's places that show no card
        pattern: i64 = 0  # which shared things are empty, as they are between tricks
        for row, at in enumerate(outline.own[seat]):
            if row and not self._add(row, _shown(zones[at], seat)) and outline.is_place[row]:
                self.gaps += 1
        self.mine: i64 = 0  # the cards that it has on show
        for each in self.shown:
            self.mine |= each
        for index, at in enumerate(outline.shared):
            self._add(MOST_ROWS + index, _shown(zones[at], seat))
            pattern = (2 * pattern + int(zones[at].size > 0)) % 13
        for index, row in enumerate(outline.rival_rows):
            cards: i64 = 0
            for other in range(t.players if row else 0):
                if other != seat:
                    cards |= _shown(zones[outline.own[other][row]], seat)
            self._add(q.RIVALS + index, cards)
        melded: i64 = 0
        for meld in t.melds:
            for card in meld.order:
                melded |= bits.bit(card)
        self._add(q.GROUPS - 1, melded)
        self.values: list[int] = [int(t[register]) for register in outline.registers[seat]]
        for index, register in enumerate(outline.registers[seat]):
            if not t.layout.registers[register].seats:
                pattern = (2 * pattern + int(self.values[index] != 0)) % 13
        self.pattern = pattern
        self.heaviest = self.likeness.heaviest(self.held) if hand.size <= FEW else 0
        self.wanting = self._wanting()
        self.stage = rough(hand.size)

    def _wanting(self) -> i64:
        """How the seat's last two registers compare, as a bid does with the tricks won so far."""
        own = self.outline.registers[self.seat]
        if len(own) < 2 or self.t.layout.registers[own[-2]].owner == NONE:
            return 0
        return clip(self.values[-2] - self.values[-1], -2, 2)

    def _add(self, group: i64, cards: i64) -> bool:
        if cards:
            self.groups.append(q.BY_GROUP + group * q.GROUP)
            self.shown.append(cards)
        return cards != 0

    def of_move(self, number: i64) -> list[int]:
        """What sets a move apart from the others of its band. NONE lets a chance go by."""
        if number == NONE:
            return []
        outline = self.outline
        move = outline.rules.moves[number]
        at: i64 = outline.sorts[number] * q.PER_SORT
        found: list[int] = []
        card = move.card
        if card != NONE:
            self._of_cards(found, at, card, move.card_set, len(move.cards))
        elif self.hand.size == 1 and self.held:
            card = bits.lowest(self.held)
        if outline.aims[number] == NONE:
            found.append(at + outline.turns[number])
        else:
            self._of_aim(found, at, outline.aims[number], move.value)
            if move.card != NONE and outline.asks:
                self._of_guess(found, at, move.value)
        if outline.places[number] != NONE:
            self._of_place(found, at, outline.places[number], outline.turns[number], card)
        elif move.card == NONE:
            self._of_value(found, at, move.value)
        return found

    def _of_cards(self, found: list[int], at: i64, card: i64, cards: i64, count: i64) -> None:
        like, rest = self.likeness, self.held & ~cards
        rank: i64 = like.ranks[card]
        quarter: i64 = like.quarters[card]
        same_rank: i64 = like.same_rank[card]
        same_suit: i64 = like.same_suit[card]
        above: i64 = like.above[card]
        next_to: i64 = like.next_to[card]
        fellows = min(bits.count(rest & same_rank) + self.hand.bag.count(card) // 2, 3)
        run = bits.count(rest & next_to) * 2 + int(rest & like.near[card] != 0)
        ends = int(rest & above == 0) + 2 * int(rest & ~above & ~same_rank == 0)
        found.append(at + q.RANK + rank)
        found.append(at + q.SUIT + like.suits[card])
        found.append(at + q.CARD + card)
        found.append(at + q.HEIGHT_BY_STAGE + 4 * self.stage + quarter)
        found.append(at + q.HEIGHT_BY_PATTERN + 4 * self.pattern + quarter)
        found.append(at + q.FELLOWS + 4 * min(count, 15) + fellows)
        found.append(at + q.SUIT_LENGTH + rough(bits.count(rest & same_suit)))
        over, under = rest & same_suit & like.higher[card], rest & same_suit & ~like.higher[card]
        found.append(at + q.REST_OF_SUIT + 4 * min(bits.count(over), 7) + quarter)
        found.append(at + q.REST_OF_SUIT + 32 + 4 * min(bits.count(under), 7) + quarter)
        if bits.has(self.heaviest, card):
            found.append(at + q.OF_HEAVIEST + quarter)
            found.append(at + q.OF_HEAVIEST + 4)
        found.append(at + q.RUN + min(run, 15))
        found.append(at + q.ENDS + 4 * self.pattern + ends)
        if self.hand.size == 2 and rest and len(like.of_number) <= 8:
            found.append(at + q.KEPT + 8 * rank + like.ranks[bits.lowest(rest)])
        found.append(at + q.WANTING + 8 * self.wanting + quarter)
        for index, group in enumerate(self.groups):
            shown: i64 = self.shown[index]
            suited = shown & same_suit
            tie = 0 if not suited else 1 if suited & above else 2
            found.append(
                at + group + 4 * tie + int(shown & same_rank != 0) + 2 * int(shown & next_to != 0)
            )
            if shown & (shown - 1) == 0 or shown & ~like.same_rank[bits.lowest(shown)] == 0:
                gap = rank - like.ranks[bits.lowest(shown)]
                found.append(at + group + q.GAP + clip(gap, -5, 5))
            else:
                found.append(at + group + q.GAP + 16 + 4 * tie + quarter)
        for index, value in enumerate(self.values):
            register = at + q.BY_REGISTER + index * q.REGISTER
            found.append(register + clip(like.numbers[card] - value, -4, 5))
            if 0 <= value <= 4:
                found.append(register + q.AS_SUIT + clip(like.suits[card] - value, -1, 2))
        if self.outline.rules.let_go != NONE:
            self._of_claim(found, at, cards)

    def _of_claim(self, found: list[int], at: i64, cards: i64) -> None:
        """A register may name a rank. Would these cards, and those laid so far, bear it out?"""
        for index, value in enumerate(self.values):
            for step in range(2):
                named: i64 = self.likeness.of_number.get(value + step, 0)
                if named and not (cards | self.mine) & ~named:
                    truth = at + q.BY_REGISTER + index * q.REGISTER + q.TRUE_CLAIM + 4 * step
                    found.append(truth)
                    found.append(truth + 1 + int(self.mine != 0))

    def _of_aim(self, found: list[int], at: i64, aim: i64, value: i64) -> None:
        t, seat = self.t, self.seat
        found.append(at + q.AIM + (aim - seat) % t.players)
        found.append(at + q.AIMED_HAND + rough(t.hands[aim].size))
        found.append(at + q.AIMED_SCORE + clip(t.scores[aim] - t.scores[seat], -1, 1))
        if self.outline.asks:
            found.append(at + q.ASKED + self.asks.part_of(aim, value))

    def _of_guess(self, found: list[int], at: i64, card: i64) -> None:
        """A card that is played at a seat may name another: how many of that are out of sight."""
        copies = self.t.layout.deck.copies
        if 0 <= card < len(copies):
            left: i64 = copies[card] - self.hand.bag.count(card)
            for zone in self.zones:
                if isinstance(zone, Stack) and zone.hidden_from(self.seat) < zone.size:
                    left -= zone.tally().count(card)
            found.append(at + q.GUESS_LEFT + rough(left))
            found.append(at + q.GUESS + card)

    def _of_value(self, found: list[int], at: i64, value: i64) -> None:
        """A value may name a rank or a suit, counted from 0 or from 1."""
        like, held = self.likeness, self.held
        found.append(at + q.NAMED_RANK + rough(bits.count(held & like.of_number.get(value, 0))))
        found.append(
            at + q.NAMED_NEXT_RANK + rough(bits.count(held & like.of_number.get(value + 1, 0)))
        )
        if 0 <= value < 8:
            found.append(at + q.NAMED_SUIT + rough(bits.count(held & like.of_suit[value + 1])))

    def _of_place(self, found: list[int], at: i64, place: i64, turn: i64, card: i64) -> None:
        """What the move covers or takes, and how `card` would fit those around it."""
        outline, like = self.outline, self.likeness
        index = (
            outline.own[self.seat][place]
            if place < MOST_ROWS
            else outline.shared[place - MOST_ROWS]
        )
        zone = self.zones[index]
        there = _shown(zone, self.seat)
        top = bits.lowest(there) if there else NONE
        found.append(at + q.COVERED + (like.ranks[top] + 1 if there else 0))
        found.append(at + q.FILLS_GAP + 2 * rough(self.gaps) + int(there != 0))
        found.append(at + q.PLACE_SIZE + rough(zone.size))
        if card != NONE:
            quarter = like.quarters[top] + 1 if there else 0
            found.append(at + q.HEIGHTS + 4 * quarter + like.quarters[card])
            if there:
                found.append(at + q.STEP + clip(like.ranks[card] - like.ranks[top], -6, 6))
            else:
                found.append(at + q.RANK_IN_GAP + like.ranks[card])
        for index, group in enumerate(self.groups):
            shown: i64 = self.shown[index]
            if card != NONE and shown & like.same_rank[card]:
                found.append(at + group + q.PAIRS + turn % 16)
                self._of_pair(found, at + q.MAKES_PAIR, place, group, card)
            if card != NONE and shown & like.same_suit[card]:
                found.append(at + group + q.PAIRS + 16 + turn % 16)
            if there and shown != there and shown & like.same_rank[top]:
                found.append(at + group + q.PAIRS + 32 + turn % 16)
                self._of_pair(found, at + q.BREAKS_PAIR, place, group, top)

    def _of_pair(self, found: list[int], at: i64, place: i64, group: i64, card: i64) -> None:
        """In a grid, two cards of a rank tend to count by how far apart they are."""
        row, outline = (group - q.BY_GROUP) // q.GROUP, self.outline
        if place < MOST_ROWS and row < MOST_ROWS and outline.is_place[row]:
            apart = abs(outline.spots[row] - outline.spots[place])
            found.append(at + (16 * apart + self.likeness.ranks[card]) % q.PAIR_SPAN)
            found.append(at + q.PAIR_SPAN - 1 - apart)

    def of_position(self) -> list[int]:
        """What may favour one band of moves over another, as offsets within the band."""
        t, seat, outline, like, held = self.t, self.seat, self.outline, self.likeness, self.held
        total: i64 = 0
        pips: i64 = 0
        for card in bits.listed(held):
            total += like.ranks[card] + 1
            pips += min(like.numbers[card], 10)
        high = bits.count(held & like.high)
        found: list[int] = [q.ALWAYS, q.STAGE + self.stage, q.PATTERN + self.pattern]
        found.append(q.LONE_CARD + (clip(total, 0, 62) if self.hand.size == 1 else 63))
        found.append(q.PIPS + clip(pips // 2, 0, 40))
        found.append(q.HEAVIEST_PIPS + clip(like.pips(self.heaviest) // 2, 0, 40))
        found.append(q.HIGH_CARDS + rough(high))
        found.append(q.GAPS + rough(self.gaps))
        found.append(q.UNMATCHED + rough(self.hand.size - like.matched(held)))
        for index, group in enumerate(self.groups):
            shown: i64 = self.shown[index]
            if group >= q.BY_GROUP + MOST_ROWS * q.GROUP and shown & (shown - 1) == 0:
                top = bits.lowest(shown)
                fit = min(bits.count(held & like.same_rank[top]), 3)
                found.append(group + q.TOP + like.ranks[top])
                if self.heaviest & like.same_suit[top]:
                    found.append(group + q.SUITS_ME + 4 + clip(like.faces[top] // 3, 0, 3))
                if self.mine & like.same_rank[top]:
                    found.append(group + q.PAIRS_MINE + like.ranks[top] % 48)
                    found.append(group + q.SUITS_ME)
                found.append(group + q.FIT + 4 * fit + min(bits.count(held & like.next_to[top]), 3))
        for index, at in enumerate(outline.shared):
            group = q.BY_GROUP + (MOST_ROWS + index) * q.GROUP
            zone = self.zones[at]
            found.append(group + q.SIZE + rough(zone.size))
            if isinstance(zone, Stack) and zone.size - zone.hidden_from(seat) > 1:
                found.append(group + q.SIZE + 16 + self._echo(zone))
        aside: i64 = 0  # the most cards that a rival has face down, apart from its hand
        for index, row in enumerate(outline.rival_rows):
            sizes = [self.zones[own[row]].size for own in outline.own]
            group = q.BY_GROUP + (q.RIVALS + index) * q.GROUP
            found.append(group + q.SIZE + rough(sizes.pop(seat)))
            if sizes:
                found.append(group + q.LEAST + rough(min(sizes)))
                found.append(group + q.MOST + rough(max(sizes)))
                if row and outline.specs[outline.own[seat][row]].eyes >= 0:
                    aside = max(aside, max(sizes))
        for index, value in enumerate(self.values):
            register = q.BY_REGISTER + index * q.REGISTER
            if t.layout.registers[outline.registers[seat][index]].seats:
                found.append(register + q.VALUE + (value - seat) % t.players)
                continue
            found.append(register + q.VALUE + rough(value))
            self._of_named(found, register + q.AS_RANK, value, aside)
            self._of_named(found, register + q.AS_NEXT_RANK, value + 1, aside)
        return found

    def _of_named(self, found: list[int], at: i64, number: i64, aside: i64) -> None:
        """How many of a rank the seat holds, and whether the rest could all be `aside`."""
        fellows: i64 = self.likeness.of_number.get(number, 0)
        held = count = 0
        for card in bits.listed(fellows):
            held += int(self.hand.bag.count(card)) if self.held else 0
            count += self.t.layout.deck.copies[card]
        found.append(at + rough(held))
        if fellows and aside:
            over = held + aside - count
            found.append(at + 16 + clip(over, -3, 1))
            found.append(at + 24 + int(over > 0))

    def _echo(self, stack: Stack) -> i64:
        """Whether the top card has the rank of the one under it, or of the one under that."""
        fellows: i64 = self.likeness.same_rank[stack.top()]
        if bits.has(fellows, stack.top(1)):
            return 1
        return 2 if stack.size - stack.veiled > 2 and bits.has(fellows, stack.top(2)) else 0


def _shown(zone: Zone, seat: i64) -> i64:
    """The set of a zone's cards that are in plain sight."""
    if zone.hidden_from(seat) >= zone.size:
        return 0
    if isinstance(zone, Stack):
        return bits.bit(zone.top()) if zone.spec.layout == "stack" else zone.tally().names
    return zone.held if isinstance(zone, Hand) else 0
