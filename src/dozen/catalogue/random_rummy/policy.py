"""Random Rummy12: gather for the nearest contracts, lay as many as will go, and then get out."""

from typing import Final

from mypy_extensions import i64

from dozen.bots.policy import Policy, any_card, offered
from dozen.engine import NONE, Choices, Table, bits
from dozen.engine.cards import of_rank, rank_of
from dozen.engine.chance import Rng
from dozen.engine.parts.bag import Bag
from dozen.engine.state import View

from . import menu
from .aims import PRIZES, Aim, copy_of, core, haul, without
from .contracts import additions, next_faces
from .deck import DRAW2, NUMBERED, VALUES, WILD, faces_held
from .rules import ACTING, GETTING, LAYING, RandomRummy

CONTRACT: Final = 1000  # the worth of any contract, beside its prize
POINTS_A_CONTRACT: Final = 500
_NEARLY_OUT: Final = 3  # cards, with which nobody overlooks anything
_WORST: Final = -1_000_000


class RummyPolicy(Policy):
    def __init__(self, rules: RandomRummy) -> None:
        super().__init__(rules)
        self.game = rules
        self.move_cost = 8
        self.swing = 0.55
        self.ambition: i64 = 80  # the percentage of a contract's prize that counts in aiming
        self.aims: i64 = 4  # how many contracts it gathers for at once
        self.wait_for: i64 = 2  # it holds back a smaller number of contracts
        self.safe: i64 = 5  # while every rival who has laid down has this many cards
        self.lapses = [95, 55, 22]
        self.oversight: i64 = 50  # the percentage of slips that miss a card to add

    def choose(self, t: Table, seat: i64, choices: Choices, rng: Rng) -> i64:
        game, phase = self.game, t[self.game.phase]
        if choices.count() == 1:
            return choices.nth(0)
        if phase == LAYING:
            return self.next_face(t, seat, choices)
        if phase == ACTING:
            return self.act(t, seat, choices)
        if phase == GETTING:
            return game.menu.pickup if self.needs(t, seat, t.pile.top()) else game.menu.draw
        return game.menu.buy if self.wants(t, seat, t.pile.top()) else game.menu.pass_

    def slip(self, t: Table, seat: i64, choices: Choices, best: i64, rng: Rng) -> i64:
        """It overlooks a discard, a second contract or a card to add, and plans only one contract.

        It still lays a contract as soon as it can, and never throws a wild away.
        """
        game, hand, kind = self.game, t.hands[seat], self.game.moves[best].kind
        laid_down = t[game.laid_down + seat] != 0
        if kind in (menu.BUY, menu.PICK_UP):
            instead = game.menu.pass_ if kind == menu.BUY else game.menu.draw
            is_plain = t.pile.top() < WILD and hand.size > _NEARLY_OUT
            return instead if is_plain and choices.has(instead) else best
        discards = offered(choices, game.menu.discard, hand.held & NUMBERED)
        if not discards or hand.size <= _NEARLY_OUT:
            return best
        if laid_down:
            misses = kind == menu.CONTRACT or rng.below(100) < self.oversight
            return self.discard(t, seat, choices) if misses else best
        if kind not in (menu.CONTRACT, menu.DISCARD):
            return best
        todo = self.todo(t, seat)
        if ready := offered(choices, game.menu.contract, todo):
            return game.menu.contract + any_card(ready, rng)
        spare = Aim(todo, hand.bag, 0).spare().names
        return game.menu.discard + any_card(discards & spare or discards, rng)

    def todo(self, t: Table, seat: i64) -> i64:
        return (1 << len(self.game.contracts)) - 1 - t[self.game.completed + seat]

    def needs(self, t: Table, seat: i64, card: i64) -> bool:
        """Worth more than a draw. Each such card is real progress, so discards can't circle."""
        if t[self.game.laid_down + seat]:
            return addable(t) != 0 if card == WILD else bits.has(addable(t), card)
        if card >= WILD:
            return True
        aim = Aim(self.todo(t, seat), copy_of(t.hands[seat].bag), self.ambition)
        if aim.missing and aim.wants(card):
            return True
        if aim.missing or not aim.todo:
            return False
        second = Aim(aim.todo, aim.spare(), self.ambition)
        return second.missing == 1 and second.wants(card)

    def wants(self, t: Table, seat: i64, card: i64) -> bool:
        """Worth buying: it brings one of the aims nearer."""
        if card >= WILD:
            return True
        hand, todo = copy_of(t.hands[seat].bag), self.todo(t, seat)
        for _ in range(min(self.aims, bits.count(todo))):
            aim = Aim(todo, hand, self.ambition)
            if aim.wants(card):
                return True
            hand, todo = aim.spare(), aim.todo
        return False

    def has_time(self, t: Table, seat: i64) -> bool:
        """Whether the round is likely to come back to this seat."""
        for other in range(t.players):
            if t[self.game.laid_down + other] and t.hands[other].size < self.safe:
                return False
        return t.stock.size > 3 * t.players

    def act(self, t: Table, seat: i64, choices: Choices) -> i64:
        game, hand = self.game, t.hands[seat]
        laid_down, owed = t[game.laid_down + seat] != 0, t[game.owed] != 0
        if not laid_down and choices.has(game.menu.attack + seat):
            return game.menu.attack + seat
        swap = self.swap(t, seat, choices)
        if swap != NONE and not laid_down:
            return swap
        best: i64 = NONE
        most: i64 = 0
        todo = self.todo(t, seat)
        for index in bits.listed(offered(choices, game.menu.contract, todo)):
            worth = haul(index, todo, hand.bag, CONTRACT)
            if worth > most:
                best, most = game.menu.contract + index, worth
        if best != NONE:
            enough = most // CONTRACT >= min(self.wait_for, bits.count(todo))
            if enough or owed or laid_down or not self.has_time(t, seat):
                return best
        move = self.shed(t, seat, choices, swap) if laid_down else NONE
        return self.discard(t, seat, choices) if move == NONE else move

    def next_face(self, t: Table, seat: i64, choices: Choices) -> i64:
        """A card of the arrangement that was in mind when the contract was begun."""
        game = self.game
        contract, melds = game.contracts[t[game.contract]], t.melds[t[game.first_meld] :]
        whole, laid = copy_of(t.hands[seat].bag), Bag()
        for meld in melds:
            for card in meld.order:
                whole.add(card)
                laid.add(card)
        rest = without(core(contract, whole), laid)
        while rest.count(WILD) < t[game.owed]:
            rest.add(WILD)
        legal = offered(choices, 0, faces_held(t.hands[seat].held))
        return bits.lowest(legal & next_faces(contract, rest, melds, t[game.owed]) or legal)

    def swap(self, t: Table, seat: i64, choices: Choices) -> i64:
        for index, meld in enumerate(t.melds):
            first = self.game.menu.swap[index]
            if WILD in meld.order and (
                cards := offered(choices, first, t.hands[seat].held & NUMBERED)
            ):
                return first + bits.lowest(cards)
        return NONE

    def shed(self, t: Table, seat: i64, choices: Choices, swap: i64) -> i64:
        """Once laid down: numbered cards, then swaps, then wilds, then Draw 2s."""
        game, held = self.game, t.hands[seat].held
        wild: i64 = NONE
        for index, meld in enumerate(t.melds):
            first = game.menu.add[index]
            for face in bits.listed(offered(choices, first, additions(meld))):
                if face < WILD:
                    return first + face
                beside = of_rank(face - WILD + 1) << 4 | of_rank(face - WILD + 1) >> 4
                bridges = meld.numbers[0] != meld.numbers[1] and held & NUMBERED & beside != 0
                wild = first + face if wild == NONE or bridges else wild
        if swap != NONE or wild != NONE or not bits.has(held, DRAW2):
            return wild if swap == NONE else swap
        victim: i64 = NONE
        for other in range(t.players):
            if other != seat and choices.has(game.menu.attack + other):
                worse = victim == NONE or self.menace(t, other) > self.menace(t, victim)
                victim = other if worse else victim
        return NONE if victim == NONE else game.menu.attack + victim

    def menace(self, t: Table, seat: i64) -> i64:
        """Two more cards hurt a rival who has laid down, and help any other."""
        made = bits.count(t[self.game.completed + seat])
        return made + 100 if t[self.game.laid_down + seat] else -made

    def discard(self, t: Table, seat: i64, choices: Choices) -> i64:
        game = self.game
        hand = t.hands[seat].bag
        options = offered(choices, game.menu.discard, hand.names & NUMBERED)
        if not options:
            return choices.nth(0)
        laid_down = t[game.laid_down + seat] != 0
        todo = 0 if laid_down else self.todo(t, seat)
        for _ in range(min(self.aims, bits.count(todo))):
            aim = Aim(todo, hand, self.ambition)
            hand, todo = aim.spare(), aim.todo
            options = options & hand.names or options
        gifts = addable(t) if t[game.laid_down + t.left(seat)] else 0
        best: i64 = NONE
        most: i64 = _WORST
        for card in bits.listed(options):
            company = bits.count(t.hands[seat].held & of_rank(rank_of(card)))
            worth = VALUES[card] - (20 if bits.has(gifts, card) else 0) - 3 * company
            if worth > most:
                best, most = card, worth
        return game.menu.discard + best

    def candidates(self, view: View, choices: Choices) -> list[int]:
        """Playouts are slow here, so only the decisions that shape a round are searched."""
        game, t = self.game, view.table
        if t[game.phase] == LAYING:
            return []
        if t[game.phase] != ACTING:
            return choices.listed()
        contracts = [each for each in choices.listed() if game.moves[each].kind == menu.CONTRACT]
        may_wait = contracts and not t[game.owed] and not t[game.laid_down + view.viewer]
        return [*contracts, self.discard(t, view.viewer, choices)] if may_wait else contracts

    def standing(self, t: Table, seat: i64) -> float:
        """Contracts made. Points only settle it between those who finish together."""
        made: i64 = 0
        for index in bits.listed(t[self.game.completed + seat]):
            made += CONTRACT + 2 * PRIZES[index]
        return float(made) / CONTRACT - float(t.scores[seat]) / POINTS_A_CONTRACT

    def rounds_left(self, t: Table) -> float:
        fewest = bits.count(self.todo(t, 0))
        for seat in range(1, t.players):
            fewest = min(fewest, bits.count(self.todo(t, seat)))
        return float(max(fewest, 1))


def addable(t: Table) -> i64:
    cards: i64 = 0
    for meld in t.melds:
        cards |= additions(meld)
    return cards & NUMBERED
