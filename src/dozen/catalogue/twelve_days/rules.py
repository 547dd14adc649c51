"""12 Days of Christmas: the lowest play takes the trick, and only a trick's winner goes out."""

from typing import Final

from mypy_extensions import i64

from dozen.engine import EVERYONE, NONE, Choices, Deck, Rules, Setup, Table
from dozen.engine.words import did, fill, say, say_as, say_n
from dozen.rulebook.families.phrases import OR_PASS, cards_left

from .plays import a_day, a_set, a_straight

DAYS: Final = 12  # the card named n is number n - 1

# The kinds of move. A trick has the kind that was led.
LEADING: Final = 0
SINGLETON: Final = 1
SET: Final = 2
STRAIGHT: Final = 3
PASS: Final = 4
KINDS: Final = [
    "",
    say_as("what was led", "single card"),
    say_as("what was led", "set"),
    say_as("what was led", "straight"),
]
# Translators: what may be played on a trick, as the {wanted} of a prompt.
FOLLOWERS: Final = {
    SINGLETON: say("one card no higher than {number}"),
    SET: say("a set no higher than {number}"),
    STRAIGHT: say("a straight starting no higher than {number}"),
}
REFUSALS: Final = {
    LEADING: say("The leader can't pass."),
    SINGLETON: say("The leader played a single card, so you need {wanted}."),
    SET: say("The leader played a set, so you need {wanted}."),
    STRAIGHT: say("The leader played a straight, so you need {wanted}."),
}
GIFT_TAKEN: Final = say(
    "{seat} went out. Whoever held the most cards, and had a gift, gave one up."
)
NO_GIFT_TAKEN: Final = say("{seat} went out. Whoever held the most cards had no gift to give.")
NEW_GIFT: Final = say_as("score line", "A new gift, for going out")
GAVE_UP: Final = say_as("score line", "Held the most cards, and gave up a gift")
RECEIVED: Final = say_as("score line", "From whoever held the most cards")


class TwelveDays(Rules):
    def __init__(self, setup: Setup) -> None:
        names = [str(day) for day in range(1, DAYS + 1)]
        super().__init__(setup, Deck("carol", names, names, list(range(1, DAYS + 1))))
        self.stacks[0].label, self.stacks[1].label = (
            say_as("zone", "Not dealt"),
            say_as("zone", "Discards"),
        )
        for card, name in enumerate(names):
            self.declare_play(name, a_day(card + 1), [card], SINGLETON)
        self.pass_ = self.move("pass", say_as("button", "Pass"), did("{seat} passed."), kind=PASS)
        # By length: the move for the lowest possible card, with the higher ones after it.
        self.sets = [0, 0]
        self.straights = [0, 0]
        for size in range(2, DAYS + 1):
            self.sets.append(len(self.moves))
            for day in range(size, DAYS + 1):
                self.declare_play(f"{day}x{size}", a_set(day, size), [day - 1] * size, SET)
        for size in range(2, DAYS + 1):
            self.straights.append(len(self.moves))
            for low in range(1, DAYS + 2 - size):
                high = low + size - 1
                cards = list(range(low - 1, high))
                self.declare_play(f"{low}-{high}", a_straight(low, high), cards, STRAIGHT)
        self.played = self.seat_stacks(
            "played", say_as("zone", "Played"), EVERYONE, layout="spread"
        )
        self.kind = self.register("kind", say_as("counter", "Led"), KINDS)
        self.led = self.register("led", say_as("counter", "No higher than"))
        self.leader = self.register("leader", seats=True)
        self.lowest = self.register("lowest")
        self.winning = self.register("winning", seats=True)
        self.trick = self.note("trick", say("{seat} won the trick."))
        self.took_back = self.note(
            "take back", say("{seat} lost the trick, and took the last play back.")
        )
        short = setup.flag("short")
        self.rounds = 3 if short else 12
        self.first_score = 1 if short else 0
        self.score_label = say_as("counter", "Gifts")
        self.score_unit = say_n("{n} gift", "{n} gifts")
        self.goal = say("Collect the most gifts.")

    def declare_play(self, text: str, words: str, cards: list[int], kind: i64) -> None:
        label, said = say("Play {card}", card=words), did("{seat} played {card}.", card=words)
        self.move(text, label, said, cards, kind=kind)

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
        t.award(winner, 1, NEW_GIFT)
        given: i64 = 0
        for seat in range(t.players):
            if t.hands[seat].size == most and t.scores[seat] > 0:
                t.award(seat, -1, GAVE_UP)
                given += 1
        if given:
            t.award(winner, given, RECEIVED)
        t.end_round(GIFT_TAKEN if given else NO_GIFT_TAKEN, winner)
        self.finish_or_deal(t, self.final_leaders(t), dealer=t.right(winner))

    def round_progress_of(self, t: Table, seat: i64) -> str:
        return cards_left(t.hands[seat].size) if t.round == 1 else ""

    def prompt(self, t: Table, seat: i64) -> str:
        if t[self.kind] == LEADING:
            return say("Lead one card, a set of equal cards, or a straight.")
        choices = Choices()
        self.on_turn(t, seat, choices)
        offer, regret = OR_PASS
        return fill(regret if choices.count() == 1 else offer, wanted=self.what_follows(t))

    def zone_of(self, t: Table, seat: i64, move: i64) -> i64:
        return NONE if move == self.pass_ else self.stacks[self.played + seat].number

    def what_follows(self, t: Table) -> str:
        return fill(FOLLOWERS.get(t[self.kind], ""), number=t[self.led])

    def why_not(self, t: Table, seat: i64, move: i64) -> str:
        return fill(REFUSALS[t[self.kind]], wanted=self.what_follows(t))
