"""Rose Mau: the dealer writes secret rules, and everyone else learns them the hard way."""

from typing import Final

from mypy_extensions import i64

from dozen.engine import (
    DEALER,
    EVERYONE,
    NOBODY,
    NONE,
    Choices,
    Move,
    Setup,
    Table,
    bits,
    standard_deck,
)
from dozen.engine.parts.log import Memory
from dozen.engine.parts.zones import Stack
from dozen.engine.rules import Beliefs, Row
from dozen.engine.words import did, joined, say, say_as, say_n, who
from dozen.rulebook.families.eights import DRAW, PENALIZE, PLAY, Eights
from dozen.rulebook.families.phrases import ROUNDS, WON_THE_ROUND

from . import language
from .beliefs import GuessedRules, KnownRules, RecalledRules
from .language import FREE, NO_RULE
from .lawbook import PLACES, STRIKE, WRITE, Lawbook
from .round_log import attempts_seen
from .wording import rule_words

STRIKING: Final = 0
WRITING: Final = 1
PLAYING: Final = 2

TALK: Final = WRITE + 1

HAND: Final = 7
SHORT_HAND: Final = 4
TURNS_A_PLAYER: Final = 50
# Translators: keep the word "Mau" as it is, since the game looks for it.
NO_TALKING: Final = say('No talking: a line that does not start with "Mau" costs a card.')


class RoseMau(Eights):
    def __init__(self, setup: Setup) -> None:
        decks = setup.number("decks")
        deck = standard_deck(decks, 2 * decks if setup.flag("jokers") else 0)
        super().__init__(setup, deck, setup.flag("blind"))
        self.trial_kind = PLAY
        self.use_reversals()
        self.etiquette = setup.flag("etiquette")
        self.out_of_turn = self.has_off_turn_moves = setup.flag("out_of_turn")
        self.rounds = setup.number("rounds")
        self.short = setup.flag("short")
        if self.short:
            self.rounds += -self.rounds % self.players  # so that all deal equally often
        self.most_turns = 30 + 10 * self.players if self.short else TURNS_A_PLAYER * self.players
        self.plays_off = setup.version > 1
        self.on_pile = [0]  # by pile: the first of the moves that try a card on it
        for pile in range(1, language.MOST_PILES):
            name = say("Pile {number}", number=pile + 1)
            zone = self.stacks[self.stack(f"pile{pile}", name, always=False)]
            text, label = f"{{}} on {pile}", say("Play {card} on pile {number}", number=pile + 1)
            said = did("{seat} played {card}.")
            self.on_pile.append(self.card_moves(text, label, said, zone, "", PLAY, pile))
        self.talk = self.move("talk", NO_TALKING, did("{seat} talked."), role="talk", kind=TALK)
        self.may_say = "Mau"
        self.penalize_seat = self.penalize_moves()
        self.aside = self.stack(
            "aside", say_as("zone", "Being split"), seen_by=NOBODY, always=False
        )
        self.phase = self.register("phase", choices=3)
        self.piles = self.register("piles")
        self.turns = self.register("turns", seen_by=DEALER if self.blind else EVERYONE)
        self.laws = Lawbook(self, free_rules=self.etiquette)
        # Translators: "it" is the card that was just tried and refused.
        said = say("{seat} had to keep it, and draw a penalty card.")
        self.refused = self.note("bad card", said)
        self.triggered = self.note("secret effect")
        self.split = self.note("split", say("The pile was split in two."))
        self.notes[self.split].effect = say_as("what a tried card did", "split")
        self.again = self.turn_note(
            "again", say("{seat} got another turn."), say_as("what a tried card did", "again")
        )
        self.jumped = self.turn_note(
            "skip",
            say("Play skipped ahead to {seat}."),
            say_as("what a tried card did", "skip {n}"),
        )
        self.score_label, self.score_unit = say_as("counter", "Rounds won"), ROUNDS
        self.sheet_title = say("Secret rules")
        self.goal = say("Work out the secret rules, and win the most rounds.")

    def turn_note(self, name: str, said: str, effect: str) -> i64:
        """A change in the order of turns, which a history of moves shows by itself."""
        note = self.note(name, "" if self.blind else said)
        self.notes[note].effect, self.notes[note].in_history = effect, False
        return note

    def start(self, t: Table) -> None:
        t.new_round()
        t.turn = t.dealer
        t[self.phase], t[self.piles], t[self.turns], t[self.idle] = STRIKING, 1, 0, 0

    def on_turn(self, t: Table, seat: i64, choices: Choices) -> None:
        if t[self.phase] == PLAYING:
            self.offer_attempts(t, seat, choices)
            choices.add(self.draw)
        elif seat == t.dealer and t[self.phase] == STRIKING:
            self.laws.offer_strikes(t, choices)
        elif seat == t.dealer:
            self.laws.offer_rules(t, choices)

    def off_turn(self, t: Table, seat: i64, choices: Choices) -> None:
        if self.out_of_turn and t[self.phase] == PLAYING:
            self.offer_attempts(t, seat, choices)
            if self.blind:
                choices.add(self.draw)

    def offer_attempts(self, t: Table, seat: i64, choices: Choices) -> None:
        held = t.hands[seat].held
        choices.add_cards(held)
        for pile in range(1, t[self.piles]):
            choices.add_each(self.on_pile[pile], held)

    def manners(self, t: Table, seat: i64, choices: Choices) -> None:
        if self.etiquette and t[self.phase] == PLAYING:
            if seat == t.dealer:
                choices.add_each(self.penalize_seat, (1 << t.players) - 1 - (1 << seat))
            else:
                choices.add(self.talk)

    def act(self, t: Table, seat: i64, move: Move) -> None:
        if move.kind == PLAY:
            self.attempt(t, seat, move.card, t.stacks[1 + move.target])
        elif move.kind == DRAW:
            self.draw_and_pass(t, seat)
        elif move.kind == TALK:
            self.draw_cards(t, seat, 1)
        elif move.kind == PENALIZE:
            self.draw_cards(t, move.target, 1)
        elif move.kind == STRIKE:
            self.laws.strike_out(t, move.value)
            t[self.phase] = WRITING
        elif move.kind == WRITE:
            self.laws.add(t, move.value)
            self.deal_hands(t, seat)

    def deal_hands(self, t: Table, dealer: i64) -> None:
        t.shuffle(t.stock)
        t.deal(SHORT_HAND if self.short else HAND)
        self.draw_cards(t, dealer, 2)
        self.turn_up(t)
        t[self.phase] = PLAYING
        t.turn = t.left(dealer)

    def attempt(self, t: Table, seat: i64, card: i64, pile: Stack) -> None:
        t.consult()
        code, hand = self.laws.code(t), t.hands[seat]
        good = code.good_cards(pile.top()) if seat == t.turn else code.cards_with(language.ANYTIME)
        if not bits.has(good, card):
            t.show(card, hand)
            t.note(self.refused, seat)
            self.draw_and_pass(t, seat)
            return
        t.move(card, hand, pile)
        t[self.idle] = -1
        if hand.size == 0:
            self.win_round(t, seat)
        elif seat == t.turn:
            self.trigger(t, seat, code.effects(card), pile)

    def trigger(self, t: Table, seat: i64, effects: i64, pile: Stack) -> None:
        if effects:
            t.note(self.triggered, seat)
        if language.splits(effects) and t[self.piles] < language.MOST_PILES:
            self.split_pile(t, seat, pile)
        if language.reverses(effects):
            self.reverse(t, seat)
        following = t.after(seat, language.steps(effects))
        self.draw_cards(t, following, language.draws(effects))
        # Only what shows is told: among three, skipping two looks like another turn.
        steps = language.steps(effects) % t.players
        if steps != 1 and t[self.turns] + 1 < self.most_turns:
            t.note(self.jumped if steps else self.again, following, steps - 1 if steps else 0)
        self.finish_turn(t, following)

    def split_pile(self, t: Table, seat: i64, old: Stack) -> None:
        t.note(self.split, seat)
        cards, new = t.stacks[self.aside], t.stacks[1 + t[self.piles]]
        t[self.piles] += 1
        t.move_all(old, cards)
        t.shuffle(cards)
        for dealt in range(cards.size):
            place = new if dealt % 2 else old
            if cards.size > 2:
                t.tuck(cards, place, 1)
            else:
                t.draw(cards, place)

    def draw_and_pass(self, t: Table, seat: i64) -> None:
        if self.blind:
            t.consult()
        self.draw_cards(t, seat, 1)
        if seat == t.turn:
            self.finish_turn(t, t.after(seat))

    def finish_turn(self, t: Table, following: i64) -> None:
        t[self.turns] += 1
        if t[self.turns] < self.most_turns:
            self.end_turn(t, following)
        else:
            self.win_round(t, self.best_placed(t), True)

    def gather_played(self, t: Table) -> None:
        for pile in range(t[self.piles]):
            t.move_all(t.stacks[1 + pile], t.stock, keep=1)

    def win_round(self, t: Table, seat: i64, blocked: bool = False) -> None:
        t.award(seat, 1, WON_THE_ROUND)
        self.close_round(t, seat, blocked)
        winners = self.sole_leader(t) if self.plays_off else self.final_leaders(t)
        if winners and t.log is not None:
            t.reveal(self.laws.history(self, t.log.made()))
        self.finish_or_deal(t, winners, dealer=NONE if self.short else seat)

    def why_blocked(self, t: Table) -> str:
        if t[self.turns] < self.most_turns:
            return super().why_blocked(t)
        return say("The round reached its limit of {turns} turns.", turns=self.most_turns)

    def beliefs(self, t: Table, seat: i64, memory: Memory) -> Beliefs:
        if seat == t.dealer:
            return KnownRules([self.laws.code(t)])
        written = t.round if t[self.phase] == PLAYING else t.round - 1
        most = min(written, PLACES - 1 if t[self.phase] == WRITING else PLACES)
        dealt_last = seat < t.players and seat == memory.last_dealer()
        recalled = self.laws.recalled(t, seat) if dealt_last else []
        if recalled and t[self.phase] == STRIKING:
            return RecalledRules(self.laws.rule, recalled)
        newest = 1 if t[self.phase] == PLAYING else 0
        return GuessedRules(
            t, self.laws.rule, most, attempts_seen(t, memory), seat, recalled, newest
        )

    def prompt(self, t: Table, seat: i64) -> str:
        if t[self.phase] == PLAYING:
            return say(
                "Try any card, or draw. Matching usually works, unless a secret rule says no."
            )
        if seat != t.dealer:
            return self.prompt_off_turn(t)
        if t[self.phase] == STRIKING:
            count = len(self.laws.in_force(t))
            if count == PLACES:
                return say("Cross out at least one old rule, to make room for yours.")
            return (
                say("Keep the old rules, or cross some out.")
                if count
                else say("You deal, so you write the first secret rule.")
            )
        return say("Write a new secret rule.")

    def prompt_off_turn(self, t: Table) -> str:
        if t[self.phase] != PLAYING:
            return say("{other} is writing a secret rule.", other=who(t.dealer))
        return say("You may try a card out of turn, at your own risk.") if self.out_of_turn else ""

    def label_of(self, t: Table, move: i64) -> str:
        has_nothing_to_keep = move == self.laws.strike and not self.laws.in_force(t)
        return say_as("button", "Write a rule") if has_nothing_to_keep else self.moves[move].label

    def progress_is_score(self) -> bool:
        return True

    def progress_of(self, t: Table, seat: i64) -> str:
        return say_n("{n} round won", "{n} rounds won", n=t.scores[seat])

    def why_not(self, t: Table, seat: i64, number: i64) -> str:
        move = self.moves[number]
        if move.kind == WRITE and t[self.phase] == WRITING and seat == t.dealer:
            return say("That is already one of the rules.")
        is_attempt = move.kind == PLAY
        return say("There is no such pile yet.") if is_attempt and t[self.phase] == PLAYING else ""

    def sheet(self, t: Table, seat: i64) -> list[Row]:
        rows: list[Row] = []
        for place in range(PLACES if seat < t.players else 0):
            rule = t[self.laws.rule + place]
            remembered = self.laws.recalled(t, seat)[place]
            if rule != NO_RULE:
                words_of = t[self.laws.written_at + place] if rule == FREE else NONE
                label = joined(". ", [str(place + 1), rule_words(rule)])
                rows.append(Row(label, [], NONE, words_of))
            elif remembered != NO_RULE and seat != t.dealer:
                label = say("When you dealt: {rule}", rule=rule_words(remembered))
                rows.append(Row(label, [], NONE, NONE))
        return rows
