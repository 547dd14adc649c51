"""Toys in which no card or choice is better than another, but for what the options plant."""

from dataclasses import replace

from lab.toys import CUT

from dozen.engine import Card, Option, Rules, own_deck, standard_deck

NAMES = ["Dragon", "Gold", "Old Boot", "Apple", "Bell", "Cup", "Drum", "Egg", "Fig", "Gem"]
DRAGON = 0
ROUTES = ("dealt", "drawn", "market", "slots", "passed", "offer", "auction")
TURNS = 3  # for each seat, after its bid


class Bazaar(Rules):
    """Cards reach the players by any of seven routes, and chance picks the winner."""

    def __init__(self, setup):
        copies = [1] + [3] * (len(NAMES) - 1)
        super().__init__(
            setup, own_deck([Card(n, copies=c) for n, c in zip(NAMES, copies, strict=True)])
        )
        if setup.flag("partners"):
            self.use_sides(2)
        self.route, self.planted = setup.text("route"), setup.text("planted")
        self.kept = self.seat_stacks("kept", "Kept")
        self.waste = self.stack("waste", "Waste")
        self.aside = self.seat_hands("aside", "Aside")
        self.name = self.card_moves("{}" if self.route == "dealt" else "take {}")
        self.slot = min(self.move(f"slot {at}", "Take") for at in range(4))
        self.bid = min(self.move(f"bid {size}", "Bid") for size in range(4))
        self.draw, self.leave = self.move("draw", "Draw"), self.move("leave", "Leave")
        self.bids = self.seat_registers("bid")

    def start(self, t):
        t.new_round()
        t.shuffle(t.stock)
        if self.route in ("dealt", "passed"):
            t.deal(TURNS + 1)
        self.refill(t)

    def refill(self, t):
        size = {"market": 4, "slots": 4, "offer": 1, "auction": 1}.get(self.route, 0)
        while t.pile.size < size:
            t.draw(t.stock, t.pile)

    def on_turn(self, t, seat, choices):
        if t.turns < t.players or self.route == "auction":
            choices.add_each(self.bid, 0b1111)
        elif self.route in ("dealt", "passed"):
            choices.add_each(self.name, t.hands[seat].held)
        elif self.route == "slots":
            choices.add_each(self.slot, 0b1111)
        elif self.route == "drawn":
            choices.add_each(self.draw, 0b11)
        else:
            choices.add_each(self.name, sum(1 << card for card in set(t.pile.cards())))
            if self.route == "offer":
                choices.add(self.leave)

    def play(self, t, seat, move):
        kept = t.stacks[self.kept + seat]
        if self.bid <= move < self.draw:
            t[self.bids + seat] = move - self.bid
        elif move == self.draw:
            t.draw(t.stock, t.hands[seat])
        elif move == self.leave:
            t.move_all(t.pile, t.stacks[self.waste])
        elif move >= self.slot:
            t.move(t.pile.top(move - self.slot), t.pile, kept)
        else:
            t.move(move, t.pile if t.pile.size else t.hands[seat], kept)
        if seat == t.players - 1:
            self.end_lap(t)
        self.refill(t)
        t.next_turn(t.left(seat))
        if t.turns == (TURNS + 1) * t.players:
            self.score(t)

    def end_lap(self, t):
        seats = range(t.players)
        if self.route == "auction":
            buyer = max(seats, key=lambda seat: t[self.bids + seat])
            t.move(t.pile.top(), t.pile, t.stacks[self.kept + buyer])
        if self.route == "passed" and t.turns >= t.players:
            for seat in seats:
                t.move_all(t.hands[seat], t.hands[self.aside + seat])
            for seat in seats:
                t.move_all(t.hands[self.aside + seat], t.hands[t.left(seat)])

    def score(self, t):
        for seat in range(t.players):
            own = t.stacks[self.kept + seat].cards()
            own += [] if self.route == "passed" else t.hands[seat].cards()
            t.award(seat, 2 * (self.planted == "card" and DRAGON in own), "The Dragon")
            t.award(seat, 2 * (self.planted == "bid" and t[self.bids + seat] == 0), "Bid {n}", 0)
        t.end_round("Counted.")
        t.new_round()
        t.shuffle(t.stock)
        # The last seat is the luckiest, which must not be taken for the work of a card.
        t.award(min(t.stock.cards().index(DRAGON) // 5, t.players - 1), 1, "Luck")
        t.finish(t.leaders())


BAZAAR = replace(
    CUT,
    id="bazaar",
    title="Bazaar",
    players=range(2, 5),
    default_players=3,
    rules=Bazaar,
    options=(
        Option.choice("route", "dealt", ROUTES, ""),
        Option.choice("planted", "nothing", ("nothing", "card", "bid"), ""),
        Option.flag("partners", False, ""),
    ),
)


class Expert:
    """Wins by bidding 0, and happens to be fond of Gold."""

    def choose(self, view):
        moves = view.legal_moves
        return next((move for move in moves if move in ("bid 0", "take Gold")), moves[-1])


class Throws(Rules):
    """Rock, paper, scissors, with cards: choices decide the game, and none is better."""

    def __init__(self, setup):
        super().__init__(setup, own_deck([Card(name, copies=2) for name in NAMES[:3]]))
        self.moves_at_once = True
        self.thrown = self.seat_hands("thrown", "Thrown")
        self.card_moves("throw {}")

    def start(self, t):
        t.new_round()
        for card in range(3):
            for hand in t.hands[:2]:
                t.move(card, t.stock, hand)
        t.ask_all()

    def on_turn(self, t, seat, choices):
        choices.add_cards(t.hands[seat].held)

    def play(self, t, seat, move):
        t.move(move, t.hands[seat], t.hands[self.thrown + seat])
        if t.answered(seat):
            first, second = (hand.cards()[0] for hand in t.hands[self.thrown :])
            t.finish([0b11, 0b01, 0b10][(first - second) % 3])


THROWS = replace(CUT, id="throws", title="Throws", rules=Throws, options=())


class Pointless(Rules):
    """Forty plays and draws from a standard deck, and then a cut for the winner."""

    def __init__(self, setup):
        super().__init__(setup, standard_deck())
        self.card_moves()

    def start(self, t):
        t.new_round()
        t.shuffle(t.stock)
        t.deal(3)

    def on_turn(self, t, seat, choices):
        choices.add_cards(t.hands[seat].held)

    def play(self, t, seat, card):
        t.move(card, t.hands[seat], t.pile)
        t.draw(t.stock, t.hands[seat])
        t.next_turn(t.left(seat))
        if not t.stock.size:
            t.new_round()
            t.shuffle(t.stock)
            t.finish(1 << t.stock.top() % t.players)


POINTLESS = replace(
    CUT, id="pointless", players=range(4, 5), default_players=4, rules=Pointless, options=()
)
