"""Square, a game of face-down cards in a grid. Try: dozen play examples/square.py"""

from dozen.engine import Game, Option, Rules, cards, standard_deck

PAGE = """# Square

Everyone has four cards face down, in a square, and four more lie face up in the middle.

On your turn choose one of your face-down cards. Either turn it up and keep it, or swap it unseen
for a card from the middle, where yours then lies face up. A face-up card in your square stays.

When every square is face up, each card scores its number: an ace is 1, and a picture 10. A row or
a column of one rank scores 20 more, and of one suit 5 more. The highest total wins.
"""
TURN, TAKE, PLACE = range(3)
CORNERS = ["top left", "top right", "bottom left", "bottom right"]
LINES = [(0, 1), (2, 3), (0, 2), (1, 3)]


class Square(Rules):
    def __init__(self, setup):
        super().__init__(setup, standard_deck())
        self.stacks[1].always = False
        for hand in self.hands:
            hand.always = False
        self.middle = self.stack("middle", "Middle", layout="spread")
        self.squares = [
            self.grid(f"square{seat}-", "Card", 2, 2, seat) for seat in range(self.players)
        ]
        self.take = self.card_moves("take {}", "Take {}", "took {}", kind=TAKE)
        # The table works out which of a seat's own places each of these is about.
        self.turn, self.place = [], []
        for at, corner in enumerate(CORNERS):
            self.turn.append(self.move(f"turn {at + 1}", f"Turn up {corner}", kind=TURN, value=at))
            said = f"gave up the {corner} card"
            self.place.append(
                self.move(f"put {at + 1}", f"Put it {corner}", said, kind=PLACE, value=at)
            )
        self.rounds = setup.number("rounds")
        self.goal = "Build the square that scores the most."

    def start(self, t):
        t.new_round()
        t.shuffle(t.stock)
        for square in self.squares:
            for place in square:
                t.tuck(t.stock, t.stacks[place], 1)
        for _ in range(4):
            t.draw(t.stock, t.stacks[self.middle])

    def face_down(self, t, seat):
        return [at for at, place in enumerate(self.squares[seat]) if t.stacks[place].veiled]

    def on_turn(self, t, seat, choices):
        has_taken = t.hands[seat].size > 0
        for at in self.face_down(t, seat):
            choices.add(self.place[at] if has_taken else self.turn[at])
        if not has_taken:
            for card in t.stacks[self.middle].cards():
                choices.add(self.take + card)

    def play(self, t, seat, number):
        move, hand, middle = self.moves[number], t.hands[seat], t.stacks[self.middle]
        place = t.stacks[self.squares[seat][move.value]]
        if move.kind == TAKE:
            t.move(move.card, middle, hand)
            return
        if move.kind == TURN:
            t.turn_up(place)
        else:
            t.draw(place, middle)
            t.move(hand.cards()[0], hand, place)
        if self.face_down(t, t.left(seat)):
            t.next_turn(t.left(seat))
        else:
            self.score(t)

    def score(self, t):
        for seat, places in enumerate(self.squares):
            square = [t.stacks[place].top() for place in places]
            t.award(seat, sum(min(cards.rank_of(card), 10) for card in square), "The four cards")
            for one, other in ((square[a], square[b]) for a, b in LINES):
                if cards.rank_of(one) == cards.rank_of(other):
                    t.award(seat, 20, "A line of one rank")
                elif cards.suit_of(one) == cards.suit_of(other):
                    t.award(seat, 5, "A line of one suit")
        t.end_round("Every square was face up.")
        self.finish_or_deal(t, self.final_leaders(t))

    def prompt(self, t, seat):
        if t.hands[seat].size:
            return "Put it in place of one of your face-down cards."
        return "Turn up one of your cards, or take one from the middle."


GAME = Game(
    id="square",
    title="Square",
    pitch="Trust your face-down cards, or swap them for the ones on show.",
    inventor="",
    players=range(2, 7),
    default_players=3,
    rules=Square,
    options=(Option.number("rounds", 4, 1, 12, "How many squares each player builds."),),
    quick={"rounds": 1},
    page=PAGE,
)
