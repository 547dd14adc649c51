"""What a design declares: its registers, moves and notes, and its settings in a form that is fast.

A rule that a file does not use declares nothing, so that older files keep their numbering.
"""

from typing import Final

from mypy_extensions import i64

from dozen.engine import NONE, OWNER, Setup, Table
from dozen.engine.words import did, say, say_as
from dozen.engine.words.cards import CORNERS
from dozen.gamefile.eights import effects, settings
from dozen.gamefile.eights.design import LONGEST_ROUND, EightsDesign
from dozen.gamefile.eights.powers import PASS_LEFT, Power
from dozen.gamefile.language.settings import NO
from dozen.rulebook.families.eights import OWN_KINDS, Eights, called

# The phases of a turn.
STARTING: Final = 0
GOING_ON: Final = 1  # has played, and may add cards
NAMING: Final = 2
OPENING: Final = 3  # the first player names a suit or a rank for the up-card
CLAIMING: Final = 4  # has played the last card, and owes the call for that

RANK: Final = OWN_KINDS
CHALLENGE: Final = OWN_KINDS + 1
ANNOUNCE: Final = OWN_KINDS + 2
FALSE_CALL: Final = OWN_KINDS + 3

# How a seat's call ahead stands.
JUST_MADE: Final = 1
DUE: Final = 2

NO_LIMIT: Final = 1000
PLACES: Final = [
    "",
    say_as("place", "1st"),
    say_as("place", "2nd"),
    say_as("place", "3rd"),
    *[say_as("place", "{number}th", number=place) for place in range(4, 11)],
]

_PENALTY_KEYS: Final = ["call.words", "call.going_out", "call.ahead", "going_out.penalty"]


class Parts(Eights):
    def __init__(self, setup: Setup) -> None:
        design = EightsDesign(setup.game.definition or {})
        super().__init__(setup, design.deck)
        self.use_wild_suits()
        self.use_penalties()
        self.use_done()
        self.use_pass()
        if design.having(effects.SKIP):
            self.use_skips()
        if design.having(effects.REVERSE):
            self.use_reversals()
        if design.having(effects.BLOCK):
            self.use_blocks()
        if design.passes_hands:
            self.use_passing_hands()
        self.one_card_words: str = design["call.words"]
        self.last_card_words: str = design["call.going_out"]
        if self.one_card_words or self.last_card_words:
            said = (
                did("{seat} made the call.") if self.one_card_words and self.last_card_words else ""
            )
            self.use_calls(self.one_card_words or self.last_card_words, 0, said)
        self.call_penalty = design["call.penalty"]

        # The cards.
        self.names: i64 = len(self.deck.names)
        self.powers = [Power(design, card, setup.version) for card in range(int(self.names))]
        self.special: i64 = sum([1 << card for card, does in enumerate(design.effects) if does])
        self.wild: i64 = design.having(effects.WILD)
        self.askers: i64 = design.having(effects.ASK)
        self.blockers: i64 = design.having(effects.BLOCK)
        self.skippers: i64 = design.having(effects.SKIP)
        self.must_match: i64 = design.having(effects.MUST_MATCH)
        self.choosy: i64 = design.having(effects.GOES_ON)
        self.last_resorts: i64 = design.having(effects.LAST_RESORT)
        self.loners: i64 = design.having(effects.ALONE)
        self.never_up: i64 = design.members("deal.never_up")
        self.never_last: i64 = design.never_last(setup.players)
        self.values = design.worth

        # The settings.
        self.hand_sizes = design.hand_sizes(setup.players)
        self.up_card: str = design["deal.up_card"]
        self.draws_one: bool = design["draw.cards"] == settings.ONE
        self.most_draws: i64 = 1 if self.draws_one else design["draw.limit"] or NO_LIMIT
        self.must_play: bool = design["draw.must_play"]
        self.play_drawn: bool = design["draw.play_drawn"]
        self.reshuffles: bool = design["draw.reshuffle"]
        self.several: bool = design["turn.several"] != NO
        self.following_words = settings.FOLLOWERS.get(design["turn.several"], "")
        self.goes_right: bool = design["turn.direction"] == settings.RIGHT
        self.reverse_repeats: bool = design["turn.reverse_for_two"]
        self.then_play: bool = design["pick_up.then_play"]
        self.challenge_penalty: i64 = design["pick_up.challenge"]
        self.false_call_penalty: i64 = design["call.if_false"]
        self.last_card_penalty: i64 = design["going_out.penalty"]
        self.last_must_match: bool = design["going_out.must_match"]
        self.last_acts: bool = design["going_out.acts"]
        self.level_is_wild: bool = design["going_out.countdown"] == settings.WILD_LEVEL
        self.target = setup.number("target")
        self.rounds = design.rounds(setup)
        self.score_sign = -1 if design["score.counts"] == settings.AGAINST_HOLDER else 1
        self.goal = design.goal(setup)
        self.has_conditions: bool = self.last_must_match or bool(
            self.choosy | self.last_resorts | self.never_last
        )

        has_late_phases = self.up_card == settings.MEETS or self.last_card_words != ""
        self.phase = self.register("phase", choices=CLAIMING + 1 if has_late_phases else OPENING)
        self.draws = self.register("draws")
        self.just_drawn = self.seat_registers("just_drawn", flags=self.names, seen_by=OWNER)
        limits = ["", *[power.limit_words for power in self.powers]]
        demands = ["", *[power.demand_words for power in self.powers]]
        # These three hold one more than the card that is behind them, or 0.
        self.limit = self.register("limit", say_as("counter", "Next card"), limits)
        self.demand = self.register("demand", say_as("counter", "Demanded"), demands)
        self.threat = self.register("threat", choices=self.names + 1)
        # What this turn's cards will do as it ends.
        self.skips = self.register("skips")
        self.reversals = self.register("reversals")
        self.again = self.register("again", choices=2)
        passes_left = design.having(effects.PASS_LEFT) != 0
        self.passes = self.register("passes", choices=PASS_LEFT + 1 if passes_left else PASS_LEFT)
        self.pick_up = self.register("pick_up")

        self.first_optional: i64 = len(self.registers)  # from here on, a deal clears them all
        self.others_draw: i64 = NONE
        if design.having(effects.OTHERS_DRAW):
            self.others_draw = self.register("others_draw")
        self.switched_left: i64 = NONE
        if passes_left:
            self.switched_left = self.note("switch left", say("Every hand passed to the left."))

        self.asked: i64 = NONE
        self.name_rank: i64 = NONE
        if self.askers:
            ranks = self.matches.rank_names
            shown = CORNERS if self.matches.is_standard else ranks
            self.asked = self.register("asked", say_as("counter", "Asked for"), ["", *shown])
            self.name_rank = len(self.moves)
            for rank, name in enumerate(ranks, 1):
                said = did("{seat} asked for {rank}.", rank=self.matches.a_rank(rank))
                self.move(f"rank {name}", shown[rank - 1], said, role="suit", kind=RANK, value=rank)

        self.skips_faced: i64 = NONE  # by the seat to move, who may answer them
        self.sitting_out: i64 = NONE
        if design["turn.skips"] != settings.AT_ONCE:
            self.skips_faced = self.register("skips_faced", say_as("counter", "Skips"))
        if design["turn.skips"] == settings.ADD_UP:
            self.sitting_out = self.seat_registers(
                "sitting_out", say_as("counter", "Turns to miss")
            )

        self.suspect: i64 = NONE  # one more than the seat that can be challenged, or 0
        self.bluffed: i64 = NONE
        self.challenge: i64 = NONE
        self.caught_bluffing: i64 = NONE
        self.was_honest: i64 = NONE
        if self.challenge_penalty:
            self.shows_cards = True
            self.suspect = self.register("suspect", choices=setup.players + 1)
            self.bluffed = self.seat_registers("bluffed", choices=2, seen_by=OWNER)
            self.challenge = self.move(
                "challenge",
                say_as("button", "Challenge"),
                did("{seat} challenged."),
                kind=CHALLENGE,
            )
            self.caught_bluffing = self.note("bluff", say("{seat} had held a card of the suit."))
            self.was_honest = self.note("no bluff", say("{seat} had held no card of the suit."))

        self.promise: i64 = NONE
        self.announce: i64 = NONE
        if words := design["call.ahead"]:
            self.promise = self.seat_registers(
                "promise", say_as("counter", "Called"), ["", words, words]
            )
            said = called(words)
            self.announce = self.move("announce", words, said, kind=ANNOUNCE)
        self.false_call: i64 = NONE
        if self.false_call_penalty:
            words = self.one_card_words
            self.false_call = self.move(
                "false call", words, did("{seat} called too soon."), kind=FALSE_CALL
            )

        self.place: i64 = NONE
        self.went_out: i64 = NONE
        if design["going_out.play_on"]:
            self.place = self.seat_registers(
                "place",
                say_as("counter: the place in which a player went out", "Out"),
                PLACES[: setup.players + 1],
            )
            self.went_out = self.note("out", say("{seat} went out, and play went on."))
        self.level: i64 = NONE
        self.level_cards: list[int] = []
        self.went_down: i64 = NONE
        if design["going_out.countdown"] != NO:
            self.level_cards = [0, *[design.numbered(n + 1) for n in range(max(self.hand_sizes))]]
            self.level = self.seat_registers("level", say_as("counter", "Level"))
            self.went_down = self.note("level down", say("{seat} went down to level {n}."))
        has_penalties = bool(
            design.having(effects.PICK_UP) | design.having(effects.OTHERS_DRAW)
        ) or any(design[key] for key in _PENALTY_KEYS)
        self.notes[self.reshuffled].can_fire = self.reshuffles
        self.notes[self.penalized].can_fire = has_penalties
        self.notes[self.nothing_to_draw].can_fire = has_penalties or self.level != NONE
        self.longest_round: i64 = design.longest_round
        self.deadline: i64 = self.register("deadline") if self.longest_round else NONE
        is_limited = design.limits_all_rounds and setup.version > 2
        self.moves_a_round: i64 = LONGEST_ROUND if is_limited else 0
        # With none of these parts, a turn takes the short ways through the rules.
        self.is_plain: bool = len(self.registers) == self.first_optional and not self.has_conditions
        self.anywhere: i64 = self.wild & ~self.must_match | self.matches.suitless
        self.ends_simply: bool = not (
            self.last_acts or self.never_last or self.last_card_words
        ) and (self.place == NONE and self.level == NONE)

    # Who is in play.

    def following(self, t: Table, seat: i64) -> i64:
        seat = t.after(seat)
        while self.place != NONE and t[self.place + seat]:
            seat = t.after(seat)
        return seat

    def still_in(self, t: Table) -> list[int]:
        return [s for s in range(int(t.players)) if self.place == NONE or not t[self.place + s]]

    def distance_to_go(self, t: Table, seat: i64) -> i64:
        level: i64 = 0 if self.level == NONE else t[self.level + seat]
        return t.hands[seat].size + level * (level - 1) // 2
