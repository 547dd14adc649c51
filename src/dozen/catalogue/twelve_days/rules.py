"""12 Days of Christmas: the lowest play takes the trick, and only a trick's winner goes out."""

from typing import Final

from mypy_extensions import i64

from dozen.engine import EVERYONE, NONE, Choices, Deck, Rules, Setup, Table
from dozen.engine.text.log_entries import plural

DAYS: Final = 12  # the card named n is number n - 1

# The kinds of move. A trick has the kind that was led.
LEADING: Final = 0
SINGLETON: Final = 1
SET: Final = 2
STRAIGHT: Final = 3
PASS: Final = 4
KINDS: Final = ["", "single card", "set", "straight"]
GIFT_TAKEN: Final = "{seat} went out. Whoever held the most cards, and had a gift, gave one up."
NO_GIFT_TAKEN: Final = "{seat} went out. Whoever held the most cards had no gift to give."
COUNTS: Final = "two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905


class TwelveDays(Rules):
    def __init__(self, setup: Setup) -> None:
        names = [str(day) for day in range(1, DAYS + 1)]
        super().__init__(setup, Deck("carol", names, names, list(range(1, DAYS + 1))))
        self.stacks[0].label, self.stacks[1].label = "Not dealt", "Discards"
        for card, name in enumerate(names):
            words = f"an {name}" if name in ("8", "11") else f"a {name}"
            self.move(name, f"Play {words}", f"played {words}", [card], kind=SINGLETON)
        self.pass_ = self.move("pass", "Pass", "passed", kind=PASS)
        # By length: the move for the lowest possible card, with the higher ones after it.
        self.sets = [0, 0]
        self.straights = [0, 0]
        for size in range(2, DAYS + 1):
            self.sets.append(len(self.moves))
            for day in range(size, DAYS + 1):
                words, cards = f"{COUNTS[size - 2]} {day}s", [day - 1] * size
                self.move(f"{day}x{size}", f"Play {words}", f"played {words}", cards, kind=SET)
        for size in range(2, DAYS + 1):
            self.straights.append(len(self.moves))
            for low in range(1, DAYS + 2 - size):
                text, cards = f"{low}-{low + size - 1}", list(range(low - 1, low - 1 + size))
                words = text.replace("-", " to ")
                self.move(text, f"Play {words}", f"played {words}", cards, kind=STRAIGHT)
        self.played = self.seat_stacks("played", "Played", EVERYONE, layout="spread")
        self.kind = self.register("kind", "Led", KINDS)
        self.led = self.register("led", "No higher than")
        self.leader = self.register("leader", seats=True)
        self.lowest = self.register("lowest")
        self.winning = self.register("winning", seats=True)
        self.trick = self.note("trick", "{seat} won the trick.")
        self.took_back = self.note(
            "take back", "{seat} lost the trick, and took the last play back."
        )
        short = setup.flag("short")
        self.rounds = 3 if short else 12
        self.first_score = 1 if short else 0
        self.score_label = "Gifts"
        self.goal = "Collect the most gifts."

    def start(self, t: Table) -> None:
        t.new_round()
        t.shuffle(t.stock)
        t.deal(9 if t.players == 8 else 11 if t.players == 7 else 12)

    def on_turn(self, t: Table, seat: i64, choices: Choices) -> None:
        bag, kind = t.hands[seat].bag, t[self.kind]
        low_enough = i64(-1) if kind == LEADING else (1 << t[self.led]) - 1
        if kind != LEADING:
            choices.add(self.pass_)
        if kind in (LEADING, SINGLETON):
            choices.add_cards(bag.names & low_enough)
        if kind in (LEADING, SET):
            size: i64 = 2
            while days := bag.at_least(size) & low_enough:
                choices.add_each(self.sets[size], days >> (size - 1))
                size += 1
        if kind in (LEADING, STRAIGHT):
            size, days = 2, bag.names & low_enough
            while days := days & (bag.names >> (size - 1)):
                choices.add_each(self.straights[size], days)
                size += 1

    def play(self, t: Table, seat: i64, number: i64) -> None:
        move = self.moves[number]
        if move.kind != PASS:
            for card in move.cards:
                t.move(card, t.hands[seat], t.stacks[self.played + seat])
            day = move.card + 1
            if t[self.kind] == LEADING:
                t[self.kind] = move.kind
                t[self.leader], t[self.led], t[self.lowest] = seat, day, day
            if day <= t[self.lowest]:
                t[self.winning], t[self.lowest] = seat, day
        if t.left(seat) == t[self.leader]:
            self.end_trick(t, t[self.winning])
        else:
            t.next_turn(t.left(seat))

    def end_trick(self, t: Table, winner: i64) -> None:
        t.note(self.trick, winner)
        for seat in range(t.players):
            hand, played = t.hands[seat], t.stacks[self.played + seat]
            if hand.size == 0 and seat != winner:
                t.note(self.took_back, seat)
                t.move_all(played, hand)
            else:
                t.move_all(played, t.pile)
        t[self.kind], t[self.led], t[self.lowest] = LEADING, 0, 0
        if t.hands[winner].size:
            t.next_turn(winner)
        else:
            self.give_gifts(t, winner)

    def give_gifts(self, t: Table, winner: i64) -> None:
        most: i64 = 0
        for seat in range(t.players):
            most = max(most, t.hands[seat].size)
        t.award(winner, 1, "A new gift, for going out")
        given: i64 = 0
        for seat in range(t.players):
            if t.hands[seat].size == most and t.scores[seat] > 0:
                t.award(seat, -1, "Held the most cards, and gave up a gift")
                given += 1
        if given:
            t.award(winner, given, "From whoever held the most cards")
        t.end_round(GIFT_TAKEN if given else NO_GIFT_TAKEN, winner)
        self.finish_or_deal(t, self.final_leaders(t), dealer=t.right(winner))

    def round_progress_of(self, t: Table, seat: i64) -> str:
        return f"{plural(t.hands[seat].size)} left" if t.round == 1 else ""

    def prompt(self, t: Table, seat: i64) -> str:
        if t[self.kind] == LEADING:
            return "Lead one card, a set of equal cards, or a straight."
        choices = Choices()
        self.on_turn(t, seat, choices)
        if choices.count() == 1:
            return f"You would need {self.what_follows(t)}, so pass."
        return f"Play {self.what_follows(t)}, or pass."

    def zone_of(self, t: Table, seat: i64, move: i64) -> i64:
        return NONE if move == self.pass_ else self.stacks[self.played + seat].number

    def what_follows(self, t: Table) -> str:
        kind = ["", "one card", "a set", "a straight starting"][t[self.kind]]
        return f"{kind} no higher than {t[self.led]}"

    def why_not(self, t: Table, seat: i64, move: i64) -> str:
        if t[self.kind] == LEADING:
            return "The leader can't pass."
        return f"The leader played a {KINDS[t[self.kind]]}, so you need {self.what_follows(t)}."
