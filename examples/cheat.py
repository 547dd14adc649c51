"""Cheat, the traditional bluffing game. Try: dozen play examples/cheat.py"""

from dozen.engine import NOBODY, NONE, Game, Option, Rules, cards, standard_deck

PAGE = """# Cheat

The whole deck is dealt. The first player lays one to four cards face down and claims that they are
aces, the next claims twos, and so on round the table. Any claim may be a lie.

Before play goes on, anyone else may call "Cheat!", and the cards are shown. A liar picks up the
whole pile. If the claim was true, the caller picks it up.

The first player with no cards wins. If the claims run out first, the fewest cards win.
"""
LAY, CLAIM, DOUBT = range(3)
RANKS = ["aces", *(f"{number}s" for number in range(2, 11)), "jacks", "queens", "kings"]


class Cheat(Rules):
    def __init__(self, setup):
        super().__init__(setup, standard_deck())
        self.shows_cards = True
        self.stacks[0].always = self.stacks[1].always = False
        self.heap = self.stack("heap", "Pile", seen_by=NOBODY)
        self.laid = self.seat_hands("laid", "Laid")
        self.lay = self.card_moves("lay {}", "Lay {}", "laid {}", kind=LAY)
        self.claim = self.move("done", "Make the claim", role="done", kind=CLAIM)
        self.doubt = self.move("doubt", "Cheat!", "called cheat", kind=DOUBT)
        self.allow_challenges()
        self.rank = self.register("rank", "Claim", RANKS)
        self.claimant = self.register("claimant", seats=True)
        self.claims_left = self.register("claims_left", "Claims left")
        self.claimed = self.note("claim", "{seat} claimed {cards}.")
        self.caught = self.note("lie caught", "{seat} lied, and picked up {cards}.")
        self.wronged = self.note("wrong doubt", "{seat} doubted the truth, and picked up {cards}.")
        self.claims = setup.number("claims")
        self.score_label, self.score_sign = "Cards left", -1
        self.goal = "Get rid of your cards."

    def start(self, t):
        t.new_round()
        t.shuffle(t.stock)
        t.deal_all()
        t[self.claims_left] = self.claims * t.players

    def on_turn(self, t, seat, choices):
        laid = t.hands[self.laid + seat].size
        if self.challenged(t) != NONE:
            choices.add(self.doubt)
            choices.add(self.let_go)
            return
        if laid < 4:
            choices.add_each(self.lay, t.hands[seat].held)
        if laid:
            choices.add(self.claim)

    def play(self, t, seat, number):
        move, laid = self.moves[number], t.hands[self.laid + seat]
        if move.kind == LAY:
            t.move(move.card, t.hands[seat], laid)
        elif move.kind == CLAIM:
            t[self.claimant] = seat
            t.note(self.claimed, seat, laid.size)
            self.open_challenge(t, seat)
        else:
            self.settle(t, t[self.claimant], seat)

    def unchallenged(self, t, seat):
        t.move_all(t.hands[self.laid + seat], t.stacks[self.heap])
        self.go_on(t, seat)

    def settle(self, t, claimant, doubter):
        laid, heap = t.hands[self.laid + claimant], t.stacks[self.heap]
        is_lie = bool(laid.held & ~cards.of_rank(t[self.rank] + 1))
        for card in laid.cards():
            t.show_to(-1, card, laid)
        t.move_all(laid, heap)
        loser = claimant if is_lie else doubter
        t.note(self.caught if is_lie else self.wronged, loser, heap.size)
        t.move_all(heap, t.hands[loser])
        self.go_on(t, claimant)

    def go_on(self, t, claimant):
        t[self.rank] = (t[self.rank] + 1) % len(RANKS)
        t[self.claims_left] -= 1
        if t.hands[claimant].size and t[self.claims_left]:
            t.next_turn(t.left(claimant))
            return
        for seat in range(t.players):
            t.award(seat, t.hands[seat].size, "Cards left")
        t.end_round("The claims ran out." if t.hands[claimant].size else "A hand was empty.")
        t.finish(t.leaders(self.score_sign))

    def round_progress_of(self, t, seat):
        return f"{t.hands[seat].size} in hand"

    def prompt(self, t, seat):
        rank, claimant = RANKS[t[self.rank]], t[self.claimant]
        if self.challenged(t) != NONE:
            count = t.hands[self.laid + claimant].size
            return f"{{{claimant}}} claims {count} of the {rank}. Do you doubt it?"
        return f"Lay one to four cards, and claim that they are {rank}."


GAME = Game(
    id="cheat",
    title="Cheat",
    pitch="Say what you like about the cards that you lay, but don't get caught.",
    inventor="",
    players=range(3, 7),
    default_players=4,
    rules=Cheat,
    options=(Option.number("claims", 13, 1, 40, "How many claims each player makes at most."),),
    quick={"claims": 4},
    page=PAGE,
)
