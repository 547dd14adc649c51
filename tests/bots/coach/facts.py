"""What a whole turn really does, found by playing it on a copy of the true game.

Cards are their names here. Nothing is imported from the coach, a policy or a game's rules, so
that a mistake of theirs is not made a second time.
"""

import re
from collections import Counter
from functools import cache, cached_property
from itertools import chain, combinations_with_replacement, product

RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
WILD_RANKS = {"one-left": 1, "advanced-switch": 1, "zodiac": 8, "crazy-pairs": 8}
WILD_RANKS["homemade-mau-mau"] = 11


class Case:
    """A position and a turn. `rival` is the case of the next best turn."""

    def __init__(self, state, seat, moves, rival=()):
        self.state, self.seat, self.moves, self.game = state, seat, moves, state.game.id
        self.rival = Case(state, seat, rival) if rival else None
        self.view, self.end = state.view(seat), state.clone()
        self.rivals = [s for side in state.sides if seat not in side for s in side]
        self.hand, self.played, self.is_forced = self.view.hand, [], True
        for move in moves:
            choices = self.end.view(seat).to_dict()["choices"]
            own = [c for c in choices if c["role"] not in ("talk", "penalize", "call", "catch")]
            self.is_forced &= len(own) == 1
            self.played += next(c["cards"] for c in choices if c["move"] == move)
            self.before_last = self.end.clone()
            self.end.play(move, seat)
        self.log = self.end.view(seat).log(self.view.log_length)
        self.result = next((entry for entry in self.log if entry["kind"] == "round"), None)
        self.log = self.log[: self.log.index(self.result)] if self.result else self.log

    @cached_property
    def shown(self):
        return self.view.to_dict()

    @cached_property
    def kept(self):
        """The hand afterwards, but for the cards that it drew unseen."""
        kept, own = Counter(self.hand), f"hand{self.seat}"
        for entry in self.transfers:
            if entry["from"] == own:
                kept -= Counter(entry["cards"]) if entry["cards"] else kept
            elif entry["to"] == own and not re.match("stock|aside$|support", entry["from"]):
                kept += Counter(entry["cards"])
        return list(kept.elements())

    @property
    def transfers(self):
        return [entry for entry in self.log if entry["kind"] == "cards"]

    @property
    def went_out(self):
        left = self.result and self.result["cards_left"][self.seat]
        return bool(self.result) and self.result["winner"] == self.seat and not left

    @property
    def can_play_a_card(self):
        return any(choice["cards"] for choice in self.shown["choices"])

    @property
    def top(self):
        return zone(self.state, "pile")[-1]

    @property
    def hidden(self):
        """Every card that is face down to the seat."""
        down = [each["id"] for each in self.shown["zones"] if not each["face_up"]]
        return [card for name in down for card in zone(self.state, name)]

    def size(self, seat):
        return len(self.state.view(seat).hand)

    def moved(self, source, target):
        found = [e for e in self.transfers if re.match(source, e["from"])]
        return sum(entry["count"] for entry in found if re.match(target, entry["to"]))

    def drew(self, seat):
        return self.moved("stock" if self.noted("switch") else "stock|aside", f"hand{seat}$")

    def noted(self, *names):
        return [e["seat"] for e in self.log if e["kind"] == "note" and e["name"] in names]

    def did(self, word):
        return sum(move.split()[0] == word for move in self.moves)

    def value(self, name, after=False, owner=None):
        """A value as the table shows it."""
        shown = self.end.view(self.seat).to_dict() if after else self.shown
        found = [v["text"] for v in shown["values"] if (v["name"], v["owner"]) == (name, owner)]
        return found[0] if found else ""

    def card(self, words):
        deck = self.state.rules.deck
        return deck.names[[label.lower() for label in deck.labels].index(words.lower())]

    # The eights family.

    def is_wild(self, card):
        level = self.state.scores[self.seat] if self.game == "bitch" else None
        return card == "JOKER" or rank(card) == WILD_RANKS.get(self.game, level)

    @property
    def wilds(self):
        return [card for card in self.kept if self.is_wild(card)]

    @property
    def suit(self):
        named = self.value("suit", after=True)
        return named.split()[-1][0].upper() if named else zone(self.end, "pile")[-1][-1]

    @property
    def suits(self):
        return len({card[-1] for card in self.kept if not self.is_wild(card)})

    # Random Rummy12.

    def contracts_made(self, state):
        rows = state.view(self.seat).to_dict()["sheet"]["rows"]
        return {row["label"].split(". ")[1].lower(): self.seat in row["seats"] for row in rows}

    @cached_property
    def todo(self):
        return [words for words, made in self.contracts_made(self.state).items() if not made]

    @cached_property
    def laid(self):
        made = self.contracts_made(self.end)
        return [words for words in self.todo if made[words]]

    def gap(self, cards):
        return min(lacking(contract, cards) for contract in self.todo)


def zone(state, name):
    """A zone's true cards, the top one last."""
    found = [each for each in state.table.zones() if each.spec.name == name]
    return [state.rules.deck.names[card] for each in found for card in each.cards()]


def melds(state):
    return [each for each in state.view(None).to_dict()["zones"] if each["layout"] == "meld"]


def rank(card):
    return RANKS.index(card[:-1]) + 1 if card[:-1] in RANKS else 0


def captures(one, other):
    return one == other or min(one, 11) + min(other, 11) == 12


def follows(one, other):
    return (one - other) % 13 in (1, 12)


def covers(cards, fits):
    return sum(any(fits(rank(card), top) for card in cards) for top in range(1, 14))


def fewest_plays(cards):
    return _fewest_plays(tuple(sorted(map(int, cards))))


@cache
def _fewest_plays(days):
    """By brute force, over every set and straight that the hand holds."""
    held = Counter(days)
    plays = [[day] * size for day in held for size in range(1, held[day] + 1)]
    plays += [list(range(low, high + 1)) for low in held for high in held if high > low]
    rests = [held - Counter(play) for play in plays if days[-1] in play and Counter(play) <= held]
    return 1 + min(_fewest_plays(tuple(sorted(rest.elements()))) for rest in rests) if days else 0


def _sets(size, numbers=range(1, 13)):
    return [[number] * size for number in numbers]


def _runs(size):
    return [list(range(low, low + size)) for low in range(1, 14 - size)]


def _ways(*parts):
    return {tuple(sorted(chain(*each))) for each in product(*parts)}


# Every list of numbers that makes each contract.
CONTRACTS = {
    "two sets of 4": _ways(_sets(4), _sets(4)),
    "three sets of 3": _ways(_sets(3), _sets(3), _sets(3)),
    "two sets of 5": _ways(_sets(5), _sets(5)),
    "a set of 4 and a run of 4": _ways(_sets(4), _runs(4)),
    "four sets of 2": {way * 2 for way in combinations_with_replacement(range(1, 13), 4)},
    "an even set of 3 and an odd set of 3": _ways(
        _sets(3, range(2, 13, 2)), _sets(3, range(1, 13, 2))
    ),
    "two runs of 4": _ways(_runs(4), _runs(4)),
    "two runs of 5": _ways(_runs(5), _runs(5)),
    "a run of 7 in one colour": _ways(_runs(7)),
    "a run of 8": _ways(_runs(8)),
    "a run of 10": _ways(_runs(10)),
    "eight cards of 9 or higher": set(combinations_with_replacement(range(9, 13), 8)),
}
_NEEDS = {words: [list(Counter(way).items()) for way in ways] for words, ways in CONTRACTS.items()}


def number(card):
    return int(card[1:]) if card[1:].isdigit() else 0


def lacking(contract, cards):
    return _lacking(contract, tuple(sorted(cards)))


@cache
def _lacking(contract, cards):
    size, short = len(next(iter(CONTRACTS[contract]))), []
    for colours in "RBGY" if "colour" in contract else ["RBGY"]:
        held = Counter(number(card) for card in cards if card[0] in colours)
        short += [sum(n - held[at] for at, n in need if n > held[at]) for need in _NEEDS[contract]]
    return max(min(short) - min(cards.count("WILD"), size - 1), 0)


def fits_a_meld(state, card):
    """Unsure only of melds whose looks leave it open, which are taken not to fit."""
    for meld in melds(state):
        numbers, colours = meld["numbers"], {each[0] for each in meld["cards"] if each != "WILD"}
        if len(set(numbers)) == 1:
            fits = number(card) == numbers[0]
        elif numbers == list(range(numbers[0], numbers[-1] + 1)):
            may_be_one_colour = len(numbers) >= 7 and len(colours) == 1 and card[0] not in colours
            fits = number(card) in (numbers[0] - 1, numbers[-1] + 1) and not may_be_one_colour
        else:
            fits = number(card) >= 9
        if fits and number(card):
            return True
    return False


def penalty_points(cards):
    special = {"WILD": 25, "DRAW2": 20, "JOKER": 50}
    return sum(special.get(card, 5 if number(card) < 10 else 10) for card in cards)
