"""An eights game's definition, and what it makes of each card."""

from collections.abc import Mapping
from functools import cached_property, partial
from typing import Any

from dozen.engine import Setup, bits
from dozen.engine.words import say, say_n
from dozen.gamefile.eights import effects as verbs
from dozen.gamefile.eights import settings
from dozen.gamefile.eights.effects import PICK_UP, VERBS, Effect, allowed_by, read_effects
from dozen.gamefile.language.design import Design, Line, check_lines
from dozen.gamefile.language.settings import NO
from dozen.rulebook.families.matches import ANY_CARD, Matches
from dozen.rulebook.families.phrases import points_goal

LONGEST_ROUND = 5000


class EightsDesign(Design):
    family = "eights"
    sections = settings.SECTIONS
    value = settings.VALUE
    tables = ("cards", "values")

    def __init__(self, definition: Mapping[Any, Any]) -> None:
        super().__init__(definition)
        self.matches = Matches(self.deck)
        self.powers = self.lines("cards", partial(read_effects, self.pack))
        check_lines("cards", sum(len(line.says) for line in self.powers))

    @cached_property
    def effects(self) -> list[dict[str, Effect]]:
        """For each card, what it does, by verb."""
        return [self._effects_of(card) for card in range(len(self.deck.names))]

    def having(self, verb: str) -> int:
        """The set of the deck's cards with an effect."""
        return self._cards_by_verb[verb]

    def amount(self, card: int, verb: str) -> int:
        return self.effects[card][verb].amount if verb in self.effects[card] else 0

    def followers(self, card: int) -> int:
        """The set of cards that can be added to this one in a turn."""
        several, loners, deck = self["turn.several"], self.having(verbs.ALONE), self.deck
        if several == NO or bits.has(loners, card):
            return 0
        found = 0 if several == settings.RUN else self.pack.same_rank(card)
        has_number = not deck.faces or deck.faces[card].number is not None
        if several != settings.SAME_RANK and deck.suits[card] >= 0 and has_number:
            for other in bits.listed(self.matches.of_suit(deck.suits[card])):
                found |= (abs(deck.ranks[other] - deck.ranks[card]) == 1) << other
        return found & ~loners

    def answers(self, card: int) -> int:
        """The set of cards that can be stacked on this card's pick-up, or can block it."""
        stack, least = self["pick_up.stack"], self.amount(card, PICK_UP)
        if not least:
            return 0
        stacking = sum(
            1 << other
            for other in bits.listed(self.having(PICK_UP) if stack != NO else 0)
            if (stack != settings.SAME_RANK or bits.has(self.pack.same_rank(card), other))
            and (stack != settings.AS_MANY or self.amount(other, PICK_UP) >= least)
        )
        return stacking | self._aimed_at(card, verbs.BLOCK)

    def invited(self, card: int) -> int:
        """The set of those cards that go only on certain others, and do go on this one."""
        return self._aimed_at(card, verbs.GOES_ON)

    def nameable(self, card: int, heeds_limits: bool = True) -> int:
        """The set of the ranks that a card can ask for, or else of the suits that it can name."""
        asks, allowed = verbs.ASK in self.effects[card], allowed_by(self.effects[card])
        classes = self.pack.ranks if asks else self.pack.suits
        if not asks and (allowed == ANY_CARD or not heeds_limits):
            return (1 << len(classes)) - 1
        allowed &= self.in_deck
        return sum(1 << index for index, cards in enumerate(classes) if cards.members & allowed)

    @property
    def forbids_a_suit(self) -> bool:
        """Whether some wild card lets no card of a suit follow it."""
        wilds = self.in_deck if self["going_out.countdown"] == settings.WILD_LEVEL else 0
        wilds |= self.having(verbs.WILD)
        return any(self.nameable(card) != self.nameable(card, False) for card in bits.listed(wilds))

    @property
    def passes_hands(self) -> bool:
        return bool(self.having(verbs.PASS_HANDS) | self.having(verbs.PASS_LEFT))

    @property
    def longest_round(self) -> int:
        """In moves, or 0 for no limit. Forced play can go round for ever."""
        return LONGEST_ROUND if self["draw.must_play"] and self.version() > 1 else 0

    @property
    def limits_all_rounds(self) -> bool:
        """Whether the limit is on all the rounds so far, together.

        A file of version 1 has no register for when its round began, and one more would change
        its observations.
        """
        return bool(self["draw.must_play"]) and self.version() == 1

    def numbered(self, number: int) -> int:
        return sum(1 << card for card, rank in enumerate(self.deck.ranks) if rank == number)

    def never_last(self, players: int) -> int:
        for_two = self.members("going_out.not_on_for_two") if players == 2 else 0
        return self.members("going_out.not_on") | for_two

    def hand_sizes(self, players: int) -> list[int]:
        for_two = self["deal.cards_for_two"] if players == 2 else 0
        return self.by_round or [for_two or self["deal.cards"]]

    def rounds(self, setup: Setup) -> int:
        """How many a table plays at most, or 0 if only its target or its one round decides."""
        asked = setup.number("rounds") if "rounds" in setup.options else 0
        return asked or (
            0 if setup.number("target") or not self.by_round[1:] else len(self.by_round)
        )

    def goal(self, setup: Setup) -> str:
        target, rounds = setup.number("target"), self.rounds(setup)
        is_low = self["score.counts"] == settings.AGAINST_HOLDER
        if rounds or (target and is_low):
            return points_goal(is_low, target, rounds)
        if target:
            return say_n("Be first to {n} point.", "Be first to {n} points.", n=target)
        if self["going_out.countdown"] != NO:
            return say("Be first to get rid of your cards, at every level.")
        return say("Be first to get rid of your cards.")

    def usual_value(self, card: int) -> int:
        return self.pack.usual_value(card)

    def version(self) -> int:
        later = [self[key] != s.kind.default for key, s in self.each_setting() if s.since > 1]
        later += [effect.is_later for line in self.powers for effect in line.says]
        is_later = any(later) or self.deck.faces or self["deal.up_card"] == settings.MEETS
        return super().version() if is_later else 1

    def definition(self) -> dict[str, Any]:
        found = super().definition()
        powers = {line.cards.words: [effect.text for effect in line.says] for line in self.powers}
        values = found.pop("values")
        return found | {"cards": powers, "values": values}

    @cached_property
    def _cards_by_verb(self) -> dict[str, int]:
        found = dict.fromkeys(VERBS, 0)
        for card in bits.listed(self.in_deck):
            for verb in self.effects[card]:
                found[verb] |= 1 << card
        return found

    def _aimed_at(self, card: int, verb: str) -> int:
        """The set of cards whose effect names this card, or names none."""
        return sum(
            1 << other
            for other in bits.listed(self.having(verb))
            if bits.has(self.effects[other][verb].cards.members or ANY_CARD, card)
        )

    def _effects_of(self, card: int) -> dict[str, Effect]:
        by_verb: dict[str, list[tuple[Line, Effect]]] = {}
        for line in self.powers:
            for effect in line.says:
                by_verb.setdefault(effect.verb, []).append((line, effect))
        found = {verb: self.narrowest(card, claims) for verb, claims in by_verb.items()}
        return {verb: effect for verb, effect in found.items() if effect}
