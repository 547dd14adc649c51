"""Cheat, the traditional bluffing game. Try: dozen play examples/cheat.py"""

from dozen.engine import NOBODY, Game, Option, Rules, cards, standard_deck

PAGE = """# Cheat

The whole deck is dealt. The first player lays one to four cards face down and claims that they are
aces, the next claims twos, and so on round the table. Any claim may be a lie.

Everyone else then says at once whether they doubt it. If anybody does, the cards are shown. A liar
picks up the whole pile. If the claim was true, the doubter nearest to the left picks it up.

The first player with no cards wins. If the claims run out first, the fewest cards win.
"""
LAY, CLAIM, ANSWER = range(3)
RANKS = ["aces", *(f"{number}s" for number in range(2, 11)), "jacks", "queens", "kings"]


class Cheat(Rules):
    def __init__(self, setup):
        super().__init__(setup, standard_deck())
        self.moves_at_once = self.shows_cards = True
        self.stacks[0].always = self.stacks[1].always = False
        self.heap = self.stack("heap", "Pile", seen_by=NOBODY)
        self.laid = self.seat_hands("laid", "Laid")
        self.lay = self.card_moves("lay {}", "Lay {}", "laid {}", kind=LAY)
        self.claim = self.move("done", "Make the claim", role="done", kind=CLAIM)
        self.accept = self.move("accept", "Let it go", "let it go", kind=ANSWER)
        self.doubt = self.move("doubt", "Cheat!", "doubted it", kind=ANSWER, value=1)
        self.rank = self.register("rank", "Claim", RANKS)
        self.claimant = self.register("claimant", seats=True)
        self.doubts = self.seat_registers("doubts", choices=2)
        self.claims_left = self.register("claims_left", "Claims left")
        self.claimed = self.note("claim", "{seat} claimed {cards}.")
        self.caught = self.note("lie caught", "{seat} was lying, and picked up {cards}.")
        self.wronged = self.note("wrong doubt", "{seat} was wrong to doubt, and picked up {cards}.")
        self.claims = setup.number("claims")
        self.score_label, self.score_sign = "Cards left", -1
        self.goal = "Get rid of your cards."

    def start(self, t):
        t.new_round()
        t.shuffle(t.stock)
        t.deal_all()
        t[self.claims_left] = self.claims

    def on_turn(self, t, seat, choices):
        laid = t.hands[self.laid + seat].size
        if t.awaited:
            choices.add(self.accept)
            choices.add(self.doubt)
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
            t.ask_all(~(1 << seat))
        else:
            t[self.doubts + seat] = move.value
            if t.answered(seat):
                self.settle(t, t[self.claimant])

    def settle(self, t, claimant):
        laid, heap = t.hands[self.laid + claimant], t.stacks[self.heap]
        others = [t.after(claimant, steps) for steps in range(1, t.players)]
        doubters = [seat for seat in others if t[self.doubts + seat]]
        is_lie = bool(laid.held & ~cards.of_rank(t[self.rank] + 1))
        for card in laid.cards() if doubters else []:
            t.show_to(-1, card, laid)
        t.move_all(laid, heap)
        if doubters:
            loser = claimant if is_lie else doubters[0]
            t.note(self.caught if is_lie else self.wronged, loser, heap.size)
            t.move_all(heap, t.hands[loser])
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
        if t.awaited:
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
    options=(Option.number("claims", 39, 4, 130, "How many claims there are at most."),),
    quick={"claims": 13},
    page=PAGE,
)
