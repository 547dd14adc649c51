"""One Left: a duel in which you must play if you can."""

from typing import Final

from mypy_extensions import i64

from dozen.engine import NOBODY, Choices, Move, Setup, Table, standard_deck
from dozen.engine.cards import ACE, KING, a_rank, a_suit, of_rank, of_suit, rank_of
from dozen.engine.words import did, say, say_as
from dozen.rulebook.families.eights import DRAW, OWN_KINDS, PLAY, SUIT, Eights
from dozen.rulebook.families.phrases import MUST_PLAY, NAME_A_SUIT, OR_DRAW, you_need

PLAYING: Final = 0
NAMING: Final = 1
GIVING: Final = 2

GIVE: Final = OWN_KINDS

NOTES: Final = {
    ACE: say_as("card note", "Wild: name a suit"),
    2: say_as("card note", "Rival takes 2 from the pile"),
    3: say_as("card note", "Rival draws 3"),
    KING: say_as("card note", "Give a card away"),
}


class OneLeft(Eights):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, standard_deck())
        self.use_wild_suits()
        self.use_calls(
            say_as("call", "One left!"), penalty=2, said=did('{seat} called "One left".')
        )
        self.give = self.card_moves(
            "give {}",
            say("Give {card}"),
            did("{seat} gave away {card}."),
            secret=did("{seat} gave a card away."),
            kind=GIVE,
        )
        self.aside = self.stack(
            "aside", say_as("zone", "Being shuffled"), seen_by=NOBODY, always=False
        )
        self.phase = self.register("phase", choices=3)
        self.raided = self.note("two")
        self.goal = say("Be first to get rid of your cards.")

    def start(self, t: Table) -> None:
        self.deal(t, 7)
        self.turn_up(t)

    def on_turn(self, t: Table, seat: i64, choices: Choices) -> None:
        held, phase = t.hands[seat].held, t[self.phase]
        if phase == NAMING:
            self.offer_suits(choices)
        elif phase == GIVING:
            choices.add_each(self.give, held)
        else:
            by_rank = self.matching(t) & ~(of_rank(2) | of_rank(3))
            playable = held & (of_rank(ACE) | of_suit(t[self.suit]) | by_rank)
            choices.add_cards(playable)
            if not playable:
                choices.add(self.draw)

    def act(self, t: Table, seat: i64, move: Move) -> None:
        if move.kind == PLAY:
            self.play_card(t, seat, move.card)
        elif move.kind == DRAW:
            self.draw_cards(t, seat, 1)
            self.end_turn(t, 1 - seat)
        elif move.kind == SUIT:
            self.set_suit(t, move.value)
            self.finish_turn(t, seat)
        elif move.kind == GIVE:
            t.move(move.card, t.hands[seat], t.hands[1 - seat])
            self.finish_turn(t, seat)

    def play_card(self, t: Table, seat: i64, card: i64) -> None:
        rank = rank_of(card)
        if self.lay(t, seat, card):
            self.win_round(t, seat)
        elif rank == ACE:
            t[self.phase] = NAMING
        elif rank == KING:
            t[self.phase] = GIVING
        else:
            if rank == 3:
                self.penalize(t, 1 - seat, 3)
            elif rank == 2:
                self.take_two_from_pile(t, 1 - seat)
            self.finish_turn(t, seat)

    def take_two_from_pile(self, t: Table, rival: i64) -> None:
        t.note(self.raided, rival)
        under = t.stacks[self.aside]
        t.move_all(t.pile, under, keep=1)
        t.shuffle(under)
        for _ in range(min(2, under.size)):
            t.draw(under, t.hands[rival])
        if under.size:
            t.tuck(under, t.pile, under.size)
        elif t.stock.size:
            t.tuck(t.stock, t.pile, 1)

    def finish_turn(self, t: Table, seat: i64) -> None:
        t[self.phase] = PLAYING
        if t.hands[seat].size == 0:
            self.win_round(t, seat)
        else:
            self.owe_call_at_one_card(t, seat)
            self.end_turn(t, 1 - seat)

    def prompt(self, t: Table, seat: i64) -> str:
        if t[self.phase] == NAMING:
            return NAME_A_SUIT
        if t[self.phase] == GIVING:
            return say("Give a card to your rival.")
        return self.play_or(t, seat, self.wanted(t), OR_DRAW, must=True)

    def wanted(self, t: Table) -> str:
        rank = t[self.rank]
        return self.to_match(t, rank if rank in (2, 3) else ACE, a_rank(ACE))

    def may_owe_call(self, t: Table, seat: i64) -> bool:
        giving = t[self.phase] == PLAYING and self.playable(t, seat) & of_rank(KING) != 0
        return (giving and t.hands[seat].size == 3) or super().may_owe_call(t, seat)

    def why_not(self, t: Table, seat: i64, number: i64) -> str:
        move = self.moves[number]
        if t[self.phase] != PLAYING:
            return ""
        if move.kind == DRAW:
            return MUST_PLAY
        if move.kind == PLAY and rank_of(move.card) in (2, 3):
            suit = a_suit(t[self.suit])
            return say("A 2 or a 3 must match by suit, so it has to be {suit}.", suit=suit)
        return you_need(self.wanted(t)) if move.kind == PLAY else ""

    def card_note(self, t: Table, seat: i64, card: i64) -> str:
        return NOTES.get(rank_of(card), "")
