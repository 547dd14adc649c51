"""Stalin: match or do sums, draw after every turn, and claim your win before you are caught."""

from typing import Final

from mypy_extensions import i64

from dozen.engine import NONE, Choices, Move, Setup, Table, bits, standard_deck
from dozen.engine.cards import (
    ACE,
    ALL_CARDS,
    DIAMONDS,
    KING,
    REDS,
    a_rank,
    a_suit,
    card_of,
    matching,
    of_rank,
    rank_of,
    suit_of,
)
from dozen.engine.parts.zones import Stack
from dozen.engine.words import did, either, fill, say, say_as, say_n
from dozen.rulebook.families.eights import (
    CALL,
    DRAW,
    OWN_KINDS,
    PASS,
    PENALIZE,
    PLAY,
    Eights,
)
from dozen.rulebook.families.phrases import CARDS, WON_THE_ROUND

SCRAMBLING: Final = 0
PLAYING: Final = 1
ROGUE_PLAYED: Final = 2
CLAIMING: Final = 3

ROGUE: Final = OWN_KINDS

MOST_THAT_STAY: Final = 3
LONGEST_SEARCHED: Final = 6
RACE: Final = say("Race! Only the first to play a red card gets rid of it, on the rogue pile.")
# Translators: the joke is that it avoids saying "Uno". The player says these very words.
WINNING_CALL: Final = say_as("call", "One in Spanish!")


class Stalin(Eights):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, standard_deck(setup.number("decks")))
        if setup.flag("communism"):
            self.use_calls(
                say_as("button: make the call that is owed", "Call!"),
                1,
                did("{seat} made the call."),
            )
        else:
            self.use_calls(WINNING_CALL, 1, did('{seat} called "One in Spanish".'))
        self.use_pass()
        self.use_reversals()
        self.rogue_pile = self.stack("rogue", say_as("zone", "Rogue pile"))
        rogue = self.stacks[self.rogue_pile]
        # Translators: "Rogue" is a verb here, on a button: put this card on the rogue pile.
        label, said = say("Rogue {card}"), did("{seat} put {card} on the rogue pile.")
        self.rogue = self.card_moves("rogue {}", label, said, rogue, kind=ROGUE)
        self.penalize_seat = self.penalize_moves()
        self.stacks[1].label = say_as("zone", "Play pile")
        self.stacks[1].depth = rogue.depth = 2
        self.phase = self.register("phase", choices=4)
        self.played = self.register("played")  # this turn's cards, on either pile
        self.reversals = self.register("reversals")
        self.took_back = self.note(
            "take back", say("{seat} played too many, and took back {cards}.")
        )
        self.claimed = self.note(
            "claim", say('{seat} played every card, and had to call "One in Spanish".')
        )
        self.false_win = self.note("false win", say("{seat} lost the win by not calling."))
        self.ace_on_two = self.note(
            "communism", say('{seat} put an ace on a 2: "Communism works!"')
        )
        self.emily_first = self.note("emily", say("Emily plays first, so play went to {seat}."))
        self.ace_reverses = setup.flag("ace_reverses")
        self.communism = setup.flag("communism")
        self.etiquette = setup.flag("etiquette")
        self.strict = setup.flag("strict")
        self.misfit: i64 = NONE
        if self.strict:
            self.trial_kind = PLAY
            self.misfit = self.note(
                "misfit", say("A card that doesn't fit cost {seat} a penalty card.")
            )
        self.emily: i64 = setup.number("emily")
        self.has_off_turn_moves = True
        self.goal = say("Play every card, draw, and shout.")
        if setup.number("wins") > 1:
            self.target = setup.number("wins")
            self.score_label = say_as("counter", "Deals won")
            self.score_unit = say_n("{n} deal", "{n} deals")
            self.goal = say_n(
                "Go out and shout. First to win {n} deal.",
                "Go out and shout. First to win {n} deals.",
                n=self.target,
            )

    def start(self, t: Table) -> None:
        self.deal(t, 5)
        t[self.phase], t[self.played], t[self.reversals] = SCRAMBLING, 0, 0

    def on_turn(self, t: Table, seat: i64, choices: Choices) -> None:
        held, phase = t.hands[seat].held, t[self.phase]
        if phase == SCRAMBLING:
            choices.add(self.pass_)
            choices.add_each(self.rogue, held & REDS)
        elif phase != CLAIMING:
            choices.add(self.draw)
            if phase == PLAYING:
                playable = held & fitting(t.pile)
                choices.add_cards(held if self.strict else playable)
                if not playable and not t[self.played]:
                    choices.add_each(self.rogue, held & REDS & fitting(t.stacks[self.rogue_pile]))

    def off_turn(self, t: Table, seat: i64, choices: Choices) -> None:
        if t[self.phase] == SCRAMBLING:
            choices.add_each(self.rogue, t.hands[seat].held & REDS)

    def is_race(self, t: Table) -> bool:
        return t[self.phase] == SCRAMBLING

    def manners(self, t: Table, seat: i64, choices: Choices) -> None:
        if self.etiquette and t[self.phase] == PLAYING and not t[self.played]:
            choices.add_each(self.penalize_seat, (1 << t.players) - 1 - (1 << seat))

    def play(self, t: Table, seat: i64, number: i64) -> None:
        if t[self.phase] != CLAIMING:
            super().play(t, seat, number)
        elif self.moves[number].kind == CALL:
            self.win_round(t, seat)
        else:
            self.fail_claim(t, t.turn)

    def act(self, t: Table, seat: i64, move: Move) -> None:
        if move.kind == PLAY:
            self.play_card(t, seat, move.card)
        elif move.kind == DRAW:
            self.close_turn(t, seat, penalty=0)
        elif move.kind == PASS:
            t.turn = t.left(seat)
            if seat == t.dealer:
                self.end_scramble(t)
        elif move.kind == PENALIZE:
            self.draw_cards(t, move.target, 1)
        elif move.kind == ROGUE:
            t.move(move.card, t.hands[seat], t.stacks[self.rogue_pile])
            if t[self.phase] == SCRAMBLING:
                self.end_scramble(t)
            else:
                t[self.phase], t[self.played], t[self.idle] = ROGUE_PLAYED, 1, -1

    def play_card(self, t: Table, seat: i64, card: i64) -> None:
        if self.strict:
            t.consult()  # a preview, or a batch that goes on, would be a sign that the card fits
            if not bits.has(fitting(t.pile), card):
                t.show(card, t.hands[seat])
                t.note(self.misfit, seat)
                self.close_turn(t, seat, penalty=1)
                return
        self.lay(t, seat, card, in_force=False)
        t[self.played] += 1

    def end_scramble(self, t: Table) -> None:
        self.turn_up(t)
        t[self.phase] = PLAYING
        t.turn = t.left(t.dealer)
        if self.emily != NONE:
            t.note(self.emily_first, self.emily)
            t.turn = self.emily
            t.direction = 1 if 2 * ((self.emily - t.dealer) % t.players) <= t.players else -1

    def close_turn(self, t: Table, seat: i64, penalty: i64) -> None:
        hand, stayed = t.hands[seat], t[self.played]
        emptied = stayed > 0 and hand.size == 0
        too_many = stayed > MOST_THAT_STAY and not emptied
        if too_many:
            t.note(self.took_back, seat, stayed - MOST_THAT_STAY)
            for _ in range(stayed - MOST_THAT_STAY):
                t.draw(t.pile, hand)
            stayed = MOST_THAT_STAY
        # Aces are looked for before the draw, whose reshuffle could take them off the pile.
        pile = t.stacks[self.rogue_pile] if t[self.phase] == ROGUE_PLAYED else t.pile
        for under in range(stayed if self.ace_reverses or self.communism else i64(0)):
            card = pile.top(under)
            if self.ace_reverses and card == card_of(ACE, DIAMONDS):
                t[self.reversals] += 1
            on_two = under + 1 < pile.size and rank_of(pile.top(under + 1)) == 2
            if self.communism and rank_of(card) == ACE and on_two and not emptied:
                t.note(self.ace_on_two, seat)
                t.debtor = seat
        self.draw_cards(t, seat, penalty + (2 if too_many else 1))
        if emptied:
            t.note(self.claimed, seat)
            t[self.phase] = CLAIMING
            t.debtor = seat
        else:
            self.finish_turn(t, seat)

    def fail_claim(self, t: Table, seat: i64) -> None:
        t.note(self.false_win, seat)
        t.debtor = NONE
        self.draw_cards(t, seat, 1)
        t.move_all(t.pile, t.stock, keep=2)
        t.shuffle(t.stock)
        self.draw_cards(t, seat, 1)
        self.finish_turn(t, seat)

    def finish_turn(self, t: Table, seat: i64) -> None:
        for _ in range(t[self.reversals]):
            self.reverse(t, seat)
        t[self.phase] = PLAYING
        t[self.played] = t[self.reversals] = 0
        self.end_turn(t, t.after(seat))

    def win_round(self, t: Table, seat: i64, blocked: bool = False) -> None:
        t.award(seat, 1, WON_THE_ROUND)
        self.close_round(t, seat, blocked)
        self.finish_or_deal(t, bits.bit(seat) if t.scores[seat] >= self.target else 0)

    def why_over(self, t: Table, winners: i64) -> str:
        words = say_n(
            "That made {n} deal won, enough for the match.",
            "That made {n} deals won, enough for the match.",
        )
        return fill(words, n=self.target) if self.target else ""

    def gather_played(self, t: Table) -> None:
        t.move_all(t.pile, t.stock, keep=2)
        t.move_all(t.stacks[self.rogue_pile], t.stock, keep=2)

    def prompt(self, t: Table, seat: i64) -> str:
        phase, played = t[self.phase], t[self.played]
        if phase == SCRAMBLING:
            return (
                RACE
                if t.hands[seat].held & REDS
                else say("You have no red card to race with, so pass.")
            )
        if phase == CLAIMING:
            return say('Call "One in Spanish" to win!')
        if phase == ROGUE_PLAYED or t.hands[seat].size == 0:
            return say("Draw to end your turn.")
        if played >= MOST_THAT_STAY:
            return say(
                "Draw to end your turn. More than three cards stay only if you empty your hand."
            )
        if self.strict:
            return say("Play cards that match, or that the top two add or multiply to. Then draw.")
        wanted = fitting_words(t.pile)
        if self.playable(t, seat):
            return say("Play {wanted}, or draw to end your turn.", wanted=wanted)
        if not played and t.hands[seat].held & REDS & fitting(t.stacks[self.rogue_pile]):
            return say(
                "Nothing fits the play pile. You may put one card on the rogue pile, or just draw."
            )
        return say("You would need {wanted}, so draw to end your turn.", wanted=wanted)

    def prompt_off_turn(self, t: Table) -> str:
        return RACE if self.is_race(t) else ""

    def may_owe_call(self, t: Table, seat: i64) -> bool:
        held, size = t.hands[seat].held, t.hands[seat].size
        if t[self.phase] == SCRAMBLING:
            return False
        if size == 0 or (self.communism and (t[self.played] or held & of_rank(ACE))):
            return True
        if t[self.phase] != PLAYING:
            return False
        # A strict table must give no sign of what fits.
        return self.strict or size == 1 or can_shed(t.hands[seat].cards(), t.pile.cards()[-2:])

    def merits_of(self, t: Table, seat: i64) -> list[tuple[int, str]]:
        """The card drawn after going out does not count."""
        is_out = not self.target and bits.has(t.winners, seat) and t[self.phase] == CLAIMING
        return [(0, CARDS)] if is_out else super().merits_of(t, seat)

    def label_of(self, t: Table, move: i64) -> str:
        if move == self.call and t.debtor != NONE:
            return WINNING_CALL if t[self.phase] == CLAIMING else say_as("call", "Communism works!")
        return self.moves[move].label

    def why_not(self, t: Table, seat: i64, number: i64) -> str:
        move = self.moves[number]
        if move.kind == ROGUE and not bits.has(REDS, move.card):
            return say("Only a red card goes on the rogue pile.")
        if t[self.phase] != PLAYING or move.kind not in (PLAY, ROGUE):
            return ""
        if move.kind == ROGUE and (t[self.played] or t.hands[seat].held & fitting(t.pile)):
            return say(
                "The rogue pile is only for a turn in which no card of yours fits the play pile."
            )
        return say(
            "A card needs the top card's suit or rank, or to be the top two's sum or product."
        )

    def card_note(self, t: Table, seat: i64, card: i64) -> str:
        if self.ace_reverses and card == card_of(ACE, DIAMONDS):
            return say_as("card note", "Reverses play")
        return (
            say_as("card note", "On a 2: call!") if self.communism and rank_of(card) == ACE else ""
        )


def fitting(pile: Stack) -> i64:
    if pile.size == 0:
        return ALL_CARDS
    return fitting_on(pile.top(), pile.top(1) if pile.size > 1 else i64(NONE))


def fitting_words(pile: Stack) -> str:
    top, fits = pile.top(), fitting(pile)
    ranks = [rank for rank in range(ACE, KING + 1) if fits & of_rank(rank) == of_rank(rank)]
    return either([a_suit(suit_of(top)), *[a_rank(rank) for rank in ranks]])


def can_shed(cards: list[int], pile: list[int]) -> bool:
    """Whether the cards can all be played in a row. A long hand is assumed to have a way."""
    if not cards or len(cards) > LONGEST_SEARCHED:
        return True
    fits = fitting_on(pile[-1], pile[-2] if len(pile) > 1 else NONE)
    for index, card in enumerate(cards):
        if bits.has(fits, card) and can_shed(cards[:index] + cards[index + 1 :], [pile[-1], card]):
            return True
    return False


def fitting_on(top: i64, under: i64) -> i64:
    cards = matching(top)
    if under != NONE:
        upper, lower = rank_of(top), rank_of(under)
        # A picture is above 10, so it can be no part of a result up to 10.
        if upper + lower <= 10:
            cards |= of_rank(upper + lower)
        if upper * lower <= 10:
            cards |= of_rank(upper * lower)
    return cards
