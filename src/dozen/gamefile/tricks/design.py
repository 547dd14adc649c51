"""A trick game's definition, and the `House` that it describes."""

import re
from collections.abc import Mapping
from typing import Any

from dozen.engine import Option, Setup, bits
from dozen.engine.errors import BadSetup, quote
from dozen.gamefile.language.design import Design
from dozen.gamefile.language.mistakes import at
from dozen.gamefile.language.phrases import Cards
from dozen.gamefile.language.settings import NO, Setting
from dozen.gamefile.tricks import settings
from dozen.rulebook.families.tricks import Contract, House, Tricks

_DIRECTION = Setting("", Option.choice("to", "left", settings.DIRECTIONS, ""))
_STAYING = {"hold": "none", "keep": "none", "no pass": "none"}


class TricksDesign(Design):
    family = "tricks"
    sections = settings.SECTIONS
    value = settings.VALUE

    def __init__(self, definition: Mapping[Any, Any]) -> None:
        super().__init__(definition)
        with at("pass", "to"):
            ways = [_STAYING.get(way.casefold(), way) for way in _items(self["pass.to"])]
            self.directions: list[Any] = [_DIRECTION.read(way) for way in ways or ["left"]]
        self.settings["pass"]["to"] = ", ".join(self.directions)
        with at("tricks", "order"):
            self.order = [
                rank for item in _items(self["tricks.order"]) for rank in self._ranks(item)
            ]

    @property
    def ranks(self) -> list[Cards]:
        """The deck's, in the usual order: aces high, and names above numbers."""
        ranks = self.pack.ranks if self.deck.faces else [*self.pack.ranks[1:], self.pack.ranks[0]]
        return [rank for rank in ranks if rank.members & self.in_deck]

    @property
    def players(self) -> range:
        fewest, most = self["players.min"], self["players.max"]
        if self["players.partners"]:
            return range(max(fewest + fewest % 2, 4), most + 1, 2)
        return range(fewest, most + 1)

    @property
    def hands(self) -> list[int]:
        return self.by_round or [self["deal.cards"]] * bool(self["deal.cards"])

    def house(self, target: int, rounds: int) -> House:
        fixed = self.members("tricks.trump_suit")
        return House(
            hands=tuple(self.hands),
            following=self["tricks.follow"],
            trumps=self["tricks.trumps"],
            trump_suit=self.deck.suits[bits.lowest(fixed)] if fixed else 0,
            order=tuple(self.deck.ranks[bits.lowest(r.members)] for r in self.order or self.ranks),
            partners=self["players.partners"],
            passed=self["pass.cards"],
            directions=tuple(self.directions),
            contract=None if self["bids.take"] == NO else self._contract(),
            first_card=self.members("lead.first"),
            not_first_trick=self.members("lead.not_on_first_trick"),
            unbroken=self.members("lead.not_until_broken"),
            breakers=self.members("lead.broken_by"),
            per_trick=self["score.per_trick"],
            book=self["score.book"],
            values=tuple(self.worth) if any(self.worth) else (),
            moon=self["score.moon"],
            low_wins=self["score.wins"] == settings.LOWEST,
            target=target,
            rounds=rounds or (0 if target else max(len(self.hands), 1)),
        )

    def _contract(self) -> Contract:
        bids = self.settings["bids"]
        return Contract(
            exact=bids["take"] == settings.EXACTLY,
            hook=bids["hook"],
            made=bids["made"],
            per_bid=bids["per_trick_bid"],
            per_extra=bids["per_extra_trick"],
            failed_per_bid=bids["lost_per_trick_bid"],
            failed_per_trick_off=bids["lost_per_trick_off"],
            nil=bids["nil"],
            bags=bids["bags"],
            bag_penalty=bids["bag_penalty"],
        )

    def _ranks(self, item: str) -> list[Cards]:
        """One rank, or a range of them."""
        members = self.pack.read(item).members
        found = [rank for rank in self.ranks if rank.members & members]
        if not found or any(rank.members & self.in_deck & ~members for rank in found):
            raise BadSetup(f"{quote(item)} is no rank of this deck. List whole ranks, low to high.")
        if not self.deck.faces and re.match(r"(?i)\s*(a|aces?)\b", item):
            return [found[-1], *found[:-1]]  # an ace that opens a range is low
        return found


class FileTricks(Tricks):
    def __init__(self, setup: Setup) -> None:
        design = TricksDesign(setup.game.definition or {})
        house = design.house(setup.number("target"), setup.number("rounds"))
        super().__init__(setup, design.deck, house)


def _items(text: str) -> list[str]:
    return [item.strip() for item in re.split(r"[,;<]|\bthen\b", text) if item.strip()]
