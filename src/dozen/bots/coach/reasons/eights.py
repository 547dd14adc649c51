"""The eights family: what a turn sheds, whom it hurts, and what it keeps and leaves."""

from collections.abc import Iterator, Mapping
from itertools import combinations

from dozen.bots.coach.reasons.points import (
    NEARLY_OUT,
    Point,
    among,
    count,
    deed,
    last_cards,
    name,
    set_of,
    some,
    target,
)
from dozen.bots.coach.turns import Turn
from dozen.bots.search.tells import lacks
from dozen.bots.smart.eights import Plan, Shedding
from dozen.engine import bits
from dozen.engine.cards import SUIT_WORDS, of_suit, suit_of
from dozen.engine.layout import NONE
from dozen.engine.text.prose import listed
from dozen.rulebook.families.eights import DRAW, PASS, TAKE

_COSTLY = 15  # points


def points(
    turn: Turn,
    policy: Shedding,
    must_play: bool = False,
    deeds: Mapping[int, str] | None = None,
    guard: str = "",
) -> list[Point]:
    """With `must_play`, nobody may draw while holding the suit, so that a draw gives it away.

    `deeds` has words for the game's own kinds of move, and `guard` for a card worth keeping back.
    """
    if turn.noted("misfit"):
        return []
    if turn.played and not turn.kept:
        return _going_out(turn)
    if turn.ends_round:
        return []
    found = [*_deeds(turn, policy, deeds or {}), *_harm(turn, policy)]
    if not (turn.is_forced or _hands_passed(turn) or turn.noted("take back")):
        found += [
            *_kept(turn, policy, guard),
            *_left(turn, policy, must_play),
            *_shed(turn, policy),
        ]
    return found or [deed("sheds a card")] * len(turn.played)


def _hands_passed(turn: Turn) -> str:
    """Which way, if they did."""
    return "right" if turn.noted("switch") else "left" if turn.noted("switch left") else ""


def _going_out(turn: Turn) -> list[Point]:
    found = [deed(f"sheds {last_cards(len(turn.played))}")]
    if turn.goes_out:
        is_known = turn.after.winners == 1 << turn.seat and not turn.after.touched
        found.append(deed("wins the game" if is_known else "goes out"))
    elif turn.noted("claim"):
        found.append(deed("needs only the call to win"))
    return found + [deed(f"drops to level {level}") for _, level in turn.noted("level down")]


def _deeds(turn: Turn, policy: Shedding, deeds: Mapping[int, str]) -> Iterator[Point]:
    game, first, seat = policy.family, turn.moves[0], turn.seat
    shed = len(turn.played) - sum(cards for _, cards in turn.noted("take back"))
    stuck = not any(game.moves[move].cards for move in turn.view.choices().listed())
    if shed > 1:
        yield deed(f"sheds {some(shed)}")
    elif first.kind in deeds:
        yield deed(deeds[first.kind])
    elif shed and turn.is_forced:
        yield deed("plays the only card that fits")
    elif shed and "done" in turn.view.legal_moves:
        yield deed("sheds one more card")
    elif not shed and first.role != "suit":
        if first.kind == TAKE:
            does = f"takes the penalty of {some(turn.before[game.penalty])}"
        else:
            does = {DRAW: "draws", PASS: "passes"}.get(first.kind, "ends the turn")
            does = {"challenge": "challenges", "announce": "calls ahead"}.get(first.text, does)
        yield deed(f"{does}, as no card in your hand can be played" if stuck else does)
    for _, cards in turn.noted("block"):
        yield deed(f"blocks the penalty of {some(cards)}")
    if _hands_passed(turn) and not turn.noted("twin"):
        mine, theirs = len(turn.kept), turn.after.hands[seat].size
        if theirs < mine:
            yield deed(f"trades your {some(mine)} for a hand of {count(theirs)}")
        else:
            yield deed(f"passes all the hands to the {_hands_passed(turn)}")
    if turn.after.debtor == seat and len(turn.kept) == 1:
        yield deed("gets down to one card (remember to call!)")


def _harm(turn: Turn, policy: Shedding) -> Iterator[Point]:
    game, before, after, seat = policy.family, turn.before, turn.after, turn.seat
    rivals = [other for other in range(before.players) if other != seat]
    skipped = {other for other, _ in turn.noted("skip") + turn.noted("zodiac card")}
    struck: dict[tuple[int, bool], list[int]] = {}  # by cards drawn, and whether a turn is lost
    for other in rivals:
        struck.setdefault((turn.drawn_by(other), other in skipped), []).append(other)
    for (drawn, misses), seats in struck.items():
        blows = [f"pick up {some(drawn)}"] * (drawn > 0) + ["miss a turn"] * misses
        who = target(turn, seats[0]) if len(seats) == 1 else listed([name(each) for each in seats])
        if blows:
            words = (
                f"makes {'every rival' if seats[1:] and seats == rivals else who} {listed(blows)}"
            )
            yield Point(f"hurts {seats}", words, drawn + misses)
    if after.turn == seat:
        if after.turns > before.turns:
            yield Point("again", "earns another turn")
    elif game.penalty != NONE and after[game.penalty]:
        verb = "passes on" if before[game.penalty] else "sends"
        words = f"{verb} a penalty of {some(after[game.penalty])} to {target(turn, after.turn)}"
        yield Point("penalty", words, after[game.penalty])
    elif after.direction != before.direction:
        spared = before.after(seat)
        if after.turn != spared and before.hands[spared].size <= NEARLY_OUT:
            yield Point("reverse", f"turns play away from {target(turn, spared)}")


def _kept(turn: Turn, policy: Shedding, guard: str) -> Iterator[Point]:
    labels, wild_set = turn.rules.deck.labels, policy.wilds(turn.before, turn.seat, 0)
    wilds = among(turn.kept, wild_set)
    if len(wilds) > 1:
        yield Point("wilds", f"keeps {count(len(wilds))} wild cards for the end", len(wilds))
    elif wilds:
        matches, wild = policy.matches, labels[wilds[0]]
        if matches.is_standard:
            rank = matches.rank_of(wilds[0])
            wild = f"wild {matches.a_rank(rank).split()[1]}" if rank else "joker"
        yield Point("wilds", f"keeps your {wild} for the end")
    plain = set_of(turn.kept) & ~wild_set
    attackers = policy.attackers(Plan(turn.before, turn.seat, wild_set))
    if policy.taste.guard > 0 and (guards := bits.listed(plain & attackers)):
        words = guard or f"your strong {labels[guards[-1]]}"
        yield Point("guards", f"saves {words}", len(guards))
    linked = bits.listed(policy.linked(plain))
    for one, other in combinations(linked, 2):
        if policy.linked(set_of([one, other])):
            words = f"holds {labels[one]} and {labels[other]} to play together"
            yield Point("links", words, len(linked))
            break


def _left(turn: Turn, policy: Shedding, must_play: bool) -> Iterator[Point]:
    """The suit that the next player has to follow."""
    game, t, seat, matches = policy.family, turn.after, turn.seat, policy.matches
    if game.suit != NONE:
        suit = t[game.suit]
    else:
        is_ours = t.pile.size and t.pile.top() in turn.played
        suit = suit_of(t.pile.top()) if is_ours else matches.any_suit
    if suit == matches.any_suit or not (turn.played or turn.moves[0].role == "suit"):
        return
    cards = matches.of_suit(suit) & ~policy.wilds(turn.before, seat, 0)
    words = matches.suit_words(suit)
    follows = t.turn != seat and not turn.drawn_by(t.turn) and must_play
    if follows and t.hands[t.turn].size > 1 and lacks(turn.view, policy, t.turn, cards):
        yield Point("tell", f"leaves {words} ({name(t.turn)} is short of them)")
    elif own := len(among(turn.kept, cards)):
        yield Point("suit", f"leaves {words} to follow ({count(own)} in your hand)", own)


def _shed(turn: Turn, policy: Shedding) -> Iterator[Point]:
    """What the game's rules of thumb like about losing these cards."""
    wilds, matches = policy.wilds(turn.before, turn.seat, 0), policy.matches
    for card in sorted(turn.played, key=lambda card: -policy.values[card])[:1]:
        if policy.values[card] >= _COSTLY:
            words = f"gets rid of {turn.rules.deck.labels[card]} (costly to be caught with)"
            yield Point("points", words, policy.values[card])
    suits = {matches.suit_of(card) for card in among(turn.kept, ~wilds & ~matches.suitless)}
    if policy.taste.suits > 0 and len(suits) > 2:
        yield Point("suits", f"can still follow {count(len(suits))} suits", len(suits))
    elif policy.taste.suits < 0 and len(turn.played) == 1:
        suit = suit_of(turn.played[0])
        if not among(turn.kept, of_suit(suit)):
            yield Point("lone", f"gets rid of your only {SUIT_WORDS[suit][:-1]}")
