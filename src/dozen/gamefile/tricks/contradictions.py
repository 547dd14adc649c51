"""Rules of a trick game that make sense one at a time, but not together."""

from collections.abc import Iterator

from dozen.engine.text.prose import plural
from dozen.engine.words import listed
from dozen.gamefile.language.contradictions import missing, uncovered
from dozen.gamefile.language.mistakes import Cure, Mistake, mistake
from dozen.gamefile.language.settings import LARGEST_HAND, NO
from dozen.gamefile.tricks import settings as say
from dozen.gamefile.tricks.design import TricksDesign

_BID_POINTS = ["made", "per_trick_bid", "per_extra_trick", "nil"]
_BID_POINTS += ["lost_per_trick_bid", "lost_per_trick_off"]


def contradictions(design: TricksDesign) -> Iterator[Mistake]:
    for check in (_players, _deal, _trumps, _order, _bids, _score):
        yield from check(design)


def _players(design: TricksDesign) -> Iterator[Mistake]:
    counts = design.players
    if not counts and design["players.min"] <= design["players.max"]:
        cures = {"players.max": max(design["players.max"] + 1, 4), "players.partners": False}
        yield mistake("players.partners", "Two sides need 4, 6, 8 or 10 players.", cures)
    odd = [count for count in counts if count % 2]
    if odd and design["pass.cards"] and "across" in design.directions:
        others = ", ".join(way for way in design.directions if way != "across")
        cause = f"With {odd[0]} players nobody sits across."
        yield mistake("pass.to", cause, {"pass.to": others or "left"})
    if design["pass.cards"] and set(design.directions) == {"none"}:
        cures = {"pass.to": "left"}
        yield mistake("pass.to", "No round passes the cards that pass.cards asks for.", cures)


def _deal(design: TricksDesign) -> Iterator[Mistake]:
    if design.by_round and design["deal.cards"]:
        cause = "It gives the size of a hand, and so does deal.by_round."
        yield mistake("deal.cards", cause, {"deal.cards": 0, "deal.by_round": ""})
    if not design.players:
        return
    fewest, most, size = design.players[0], design.players[-1], len(design.deck.cards)
    key = "deal.by_round" if design.by_round else "deal.cards"
    yield from uncovered(design, key, most, max(design.hands, default=1), 0)
    if not design.hands and size // fewest > LARGEST_HAND:
        cause = f"All the cards make hands of {size // fewest}, and {LARGEST_HAND} is the most."
        yield mistake(key, cause, {key: min(size // most, 13)})
    largest = max(design.hands, default=size // most)
    if design["pass.cards"] > largest > 0:
        cause = f"A hand has only {plural(largest)}."
        yield mistake("pass.cards", cause, {"pass.cards": largest})
    if design["score.book"] >= largest > 0:
        cause = f"No trick would score, as a round has only {largest}."
        yield mistake("score.book", cause, {"score.book": largest // 2})


def _trumps(design: TricksDesign) -> Iterator[Mistake]:
    trumps, suit = design["tricks.trumps"], design.members("tricks.trump_suit")
    suits = [suit for suit in design.pack.suits if suit.members & design.in_deck]
    if trumps != say.NO_TRUMPS and not suits:
        yield mistake("tricks.trumps", "No card has a suit.", {"tricks.trumps": say.NO_TRUMPS})
    elif trumps == say.FIXED and suit not in [each.members & design.in_deck for each in suits]:
        cures = {"tricks.trump_suit": suits[-1].words, "tricks.trumps": say.TURNED_UP}
        yield mistake("tricks.trump_suit", "Fixed trumps need the name of one suit.", cures)
    if trumps == say.NO_TRUMPS and design["tricks.follow"] == "suit, else trump":
        cause = 'It asks for a trump, but tricks.trumps is "none".'
        cures = {"tricks.follow": "suit", "tricks.trumps": say.TURNED_UP}
        yield mistake("tricks.follow", cause, cures)


def _order(design: TricksDesign) -> Iterator[Mistake]:
    order = design.order
    if twice := [rank.words for place, rank in enumerate(order) if rank in order[:place]]:
        yield mistake("tricks.order", f"It has the {twice[0]} twice.", {"tricks.order": ""})
    elif order and (absent := [rank.words for rank in design.ranks if rank not in order]):
        cause = f"It has no place for the {listed(absent[:5])}."
        yield mistake("tricks.order", cause, {"tricks.order": ""})


def _bids(design: TricksDesign) -> Iterator[Mistake]:
    if design["bids.take"] == NO:
        return
    if not any(design[f"bids.{key}"] for key in _BID_POINTS):
        cures = {"bids.made": 10, "bids.take": NO}
        yield mistake("bids.take", "A bid would be worth nothing, made or not.", cures)
    if design["bids.bags"] and not design["bids.bag_penalty"]:
        cures = {"bids.bag_penalty": 100, "bids.bags": 0}
        yield mistake("bids.bags", "Bags cost nothing while bids.bag_penalty is 0.", cures)
    if design["score.wins"] == say.LOWEST:
        cause = "The lowest score wins, so everyone would try to fail their bid."
        yield mistake("score.wins", cause, {"score.wins": say.HIGHEST})


def _score(design: TricksDesign) -> Iterator[Mistake]:
    for line in design.values:
        yield from missing(design, line.cards, Cure(line.place))
    worth = [design.worth[card] for card in design.deck.cards]
    if not (any(worth) or design["score.per_trick"] or design["bids.take"] != NO):
        cause = "Nothing scores: no trick, no card and no bid."
        yield mistake("score.per_trick", cause, {"score.per_trick": 1})
    if design["score.moon"] and max(worth, default=0) <= 0:
        yield mistake("score.moon", "No card is worth points to take.", {"score.moon": False})
    elif design["score.moon"] and design["score.wins"] == say.HIGHEST:
        cause = "It would give the others points, and the highest score wins."
        yield mistake("score.moon", cause, {"score.wins": say.LOWEST, "score.moon": False})
