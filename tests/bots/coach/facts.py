"""What a turn really does to the true game, worked out without the coach."""

import re
from collections import Counter
from functools import cache
from itertools import combinations

from dozen.catalogue.random_rummy.aims import core
from dozen.catalogue.random_rummy.contracts import CONTRACTS, additions, shortfall
from dozen.catalogue.rose_mau.language import ANYTIME
from dozen.engine.parts.bag import Bag

NUMBERS = "no one two three four five six seven eight nine ten".split()  # noqa: SIM905
WILD_RANKS = {"one-left": 1, "advanced-switch": 1, "zodiac": 8, "crazy-pairs": 8}
WILD = 48  # in Rummy


class Case:
    """A position, and what a turn really does to it."""

    def __init__(self, state, seat, moves):
        self.state, self.seat, self.moves, self.rules = state, seat, moves, state.rules
        self.view, self.t, self.end = state.view(seat), state.table, state.clone()
        for move in moves:
            self.end.play(move, seat)
        self.after = self.end.table
        self.log = self.end.view(seat).log(self.view.log_length)
        self.result = next((entry for entry in self.log if entry["kind"] == "round"), None)
        self.log = self.log[: self.log.index(self.result)] if self.result else self.log
        self.played = [card for move in moves for card in self.cards_of(move)]
        self.hand = self.t.hands[seat].cards()
        self.kept = sorted((Counter(self.hand) - Counter(self.played)).elements())
        self.top = self.t.pile.top() if self.t.pile.size else None
        self.rivals = [other for other in range(state.players) if other != seat]

    def cards_of(self, move):
        return self.rules.moves[self.rules.numbers[move]].cards

    def named(self, words):
        seats = [int(seat) for seat in re.findall(r"\d+", words)] or self.rivals
        if left := re.search(r"\((\w+)", words):
            assert self.t.hands[seats[0]].size == NUMBERS.index(left[1])
        return seats

    def moved(self, source, target):
        moves = [e for e in self.log if e["kind"] == "cards" and e["to"].startswith(target)]
        return sum(entry["count"] for entry in moves if entry["from"].startswith(source))

    def drew(self, seat):
        return self.moved("stock", f"hand{seat}") + self.moved("aside", f"hand{seat}") * (
            not self.noted("switch")
        )

    def noted(self, *names):
        return [e["seat"] for e in self.log if e["kind"] == "note" and e["name"] in names]

    def did(self, word):
        return sum(move.split()[0] == word for move in self.moves)

    def zone(self, name, seat=""):
        return next(z for z in self.t.zones() if z.spec.name == f"{name}{seat}").cards()

    @property
    def shed(self):
        return self.moved(f"hand{self.seat}", "") - self.moved("pile", f"hand{self.seat}")

    @property
    def wilds(self):
        game = self.state.game.id
        if self.state.game.definition:
            return [card for card in self.kept if card == 52 or self.rules.wild >> card & 1]
        wild = self.state.scores[self.seat] if game == "bitch" else WILD_RANKS.get(game)
        return [card for card in self.kept if card == 52 or rank(card) == wild]

    def plain(self, suit):
        return [card for card in self.kept if card not in self.wilds and card % 4 == suit]

    @property
    def suit(self):
        return self.after.pile.top() % 4 if self.rules.suit < 0 else self.after[self.rules.suit]

    @property
    def unseen(self):
        zones = [zone for zone in self.t.zones() if zone.hidden_from(self.seat)]
        return [card for zone in zones for card in zone.cards()]

    @property
    def hunted(self):
        return [card for seat in range(self.state.players) for card in self.zone("hunted", seat)]

    def jack_odds_are(self, one_in):
        tops = [self.view.sample(seed).table.stock.top() for seed in range(150)]
        expected = 150 / one_in
        return (
            abs(sum(top in (41, 42) for top in tops) - expected) < 4 * expected**0.5 + expected / 3
        )

    def votes(self):
        card, move = self.played[0], self.rules.moves[self.rules.numbers[self.moves[0]]]
        top, codes = self.t.stacks[1 + move.target].top(), self.view.beliefs().codes
        on_turn = self.seat == self.state.to_move
        good = [c.good_cards(top) if on_turn else c.cards_with(ANYTIME) for c in codes]
        return sum(cards >> card & 1 for cards in good) / len(codes)

    def fits_no_guess(self):
        tops = [self.t.stacks[1 + pile].top() for pile in range(self.t[self.rules.piles])]
        goods = [code.good_cards(top) for code in self.view.beliefs().codes for top in tops]
        return not any(good >> card & 1 for good in goods for card in self.hand)

    def accepts(self, *moves):
        trial = self.state.clone()
        trial.play(moves[0], self.seat)
        return (
            trial.table.hands[self.seat].size < len(self.hand)
            or trial.table.round > self.t.round
            or trial.is_over
        )

    @property
    def todo(self):
        rows = self.view.to_dict()["sheet"]["rows"]
        return [
            each
            for each, row in zip(CONTRACTS, rows, strict=False)
            if self.seat not in row["seats"]
        ]

    def spare_cards(self):
        first = min(self.todo, key=lambda contract: lacking(contract, self.kept))
        return list((Counter(self.kept) - Counter(core(first, bag(self.kept)).cards())).elements())

    @property
    def offered(self):
        return [*self.kept, self.top]


def rank(card):
    return card // 4 + 1


def captures(one, other):
    return one == other or min(one, 11) + min(other, 11) == 12


def follows(one, other):
    return (one - other) % 13 in (1, 12)


def covers(cards, fits):
    return sum(any(fits(rank(card), top) for card in cards) for top in range(1, 14))


@cache
def fewest_plays(hand):
    """By brute force, over every group that holds the lowest card."""
    groups = {(hand[0], *rest) for n in range(len(hand)) for rest in combinations(hand[1:], n)}
    plays = [g for g in groups if len(set(g)) == 1 or g == tuple(range(g[0], g[0] + len(g)))]
    rests = [tuple(sorted((Counter(hand) - Counter(play)).elements())) for play in plays]
    return 1 + min((fewest_plays(rest) if rest else 0 for rest in rests), default=-1)


def breaks_up(c, move):
    rest = tuple(sorted((Counter(c.hand) - Counter(c.cards_of(move))).elements()))
    return bool(rest) and fewest_plays(rest) >= fewest_plays(tuple(c.hand))


def lowest_so_far(c):
    rivals = [min(cards) for seat in c.rivals if (cards := c.zone("played", seat))]
    return all(c.played[0] <= low for low in rivals)


def bag(cards):
    held = Bag()
    for card in cards:
        held.add(card)
    return held


def lacking(contract, cards):
    wilds = min(cards.count(WILD), contract.size - 1)
    return max(shortfall(contract, bag(cards), contract.size) - wilds, 0)


def fits_a_meld(t, card):
    return any(additions(meld) >> card & 1 for meld in t.melds)


def go_together(c, one, other):
    same_suit = one % 4 == other % 4 and (abs(one - other) == 4 or c.state.game.id == "stalin")
    return {one, other} <= set(c.kept) and (rank(one) == rank(other) or same_suit)


def is_only_move(c):
    trial = c.state.clone()
    for move in c.moves:
        if [m for m in trial.legal_moves(c.seat) if not m.startswith(("penalize", "talk"))] != [
            move
        ]:
            return False
        trial.play(move, c.seat)
    return True


def is_stuck(c):
    return not any(map(c.cards_of, c.view.legal_moves))


def went_out(c):
    return c.result["winner"] == c.seat and c.result["cards_left"][c.seat] == 0


def wins_by_calling(c):
    return c.end.clone().play_batch(["call"], c.seat) and c.end.owes_call == c.seat


def loses_a_turn(c, seats):
    return set(seats) <= set(c.noted("skip", "zodiac card"))


def is_fair(c):
    code = c.rules.laws.code(c.after)
    return all(code.good_cards(top) & ~(1 << top) for top in range(52))


def tops(c):
    return [c.t.stacks[1 + c.rules.moves[c.rules.numbers[c.moves[0]]].target].top()]


def last_drawn(c, seat):
    """In Twelve, a miss is followed by a draw, of which nobody can know anything."""
    draws = [
        e for e in c.state.view(seat).log() if e["kind"] == "cards" and e["to"] == f"hand{seat}"
    ]
    return [c.rules.deck.numbers[name] for name in draws[-1]["cards"]] if draws else []


def not_placed(c):
    """In Damn, the hidden cards but for those that the seat saw go into its own support pile."""
    memo = c.t.stacks[c.rules.supports + c.seat].memo(c.seat)
    return set(c.unseen) - set(memo.cards() if memo else [])
