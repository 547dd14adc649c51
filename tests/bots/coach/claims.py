"""Each sentence that a reason may hold, and how to check it on the true game."""

import re

from bots.coach import facts
from bots.coach.facts import CONTRACTS, fewest_plays, lacking, number, rank, zone

from dozen.catalogue.rose_mau.language import ANYTIME

RANK_WORDS = {"ace": 1, "jack": 11, "queen": 12, "king": 13} | {str(n): n for n in range(2, 11)}
SLOTS = {
    "#": (r"(-?\d+(?:\.\d)?)", lambda c, s: float(s) if "." in s else int(s)),
    "RANK": (r"an? (ace|jack|queen|king|\d+)", lambda c, s: RANK_WORDS[s]),
    "SUIT": (r"(clubs|diamonds|hearts|spades)", lambda c, s: s[0].upper()),
    "SEAT": (r"\{(\d+)\}", lambda c, s: int(s)),
    "CARD": (r"(\w+[♣♦♥♠]|Joker|Wild|Draw 2|[A-Za-z]+ \d+)", lambda c, s: c.card(s)),
    "CONTRACT": (f"({'|'.join(CONTRACTS)})", lambda c, s: s),
    "WHO": (
        r"(every rival|\{\d+\}(?:(?:, | and )\{\d+\})*)",
        lambda c, s: [int(seat) for seat in re.findall(r"\d+", s)] or c.rivals,
    ),
    "OTHER": (r"(?:“[^”]+”|[Tt]he next best turn)()", lambda c, s: s),
}


def compared(measure, sign):
    """For a sentence that gives this turn's figure, and then the next best's."""
    return lambda c, n, other: (
        (measure(c), measure(c.rival)) == (n, other) and (n - other) * sign > 0
    )


def shed(c):
    return len(c.hand) - len(c.kept)


def cards_left(c, seat, state=None):
    piles = ["hand", "support", "random"] if c.game == "damn" else ["hand"]
    return sum(len(zone(state or c.state, f"{pile}{seat}")) for pile in piles)


def prisoners(c, seat):
    return len(zone(c.state, f"prison{seat}") + zone(c.state, f"stuck{seat}"))


def hunted(c):
    return [
        rank(card) for seat in range(c.state.players) for card in zone(c.state, f"hunted{seat}")
    ]


def jack_odds_are(c, one_in):
    tops = [zone(c.view.sample(seed), "stock")[-1] for seed in range(100)]
    expected = 100 / one_in
    return (
        abs(sum(top in ("JH", "JD") for top in tops) - expected) < 4 * expected**0.5 + expected / 3
    )


def wins_by_calling(c):
    trial = c.end.clone()
    trial.play("call", c.seat)
    rounds = [e for e in trial.view(c.seat).log(c.view.log_length) if e["kind"] == "round"]
    return bool(rounds) and rounds[0]["winner"] == c.seat


def go_together(c, one, other):
    is_near = abs(rank(one) - rank(other)) == 1 or c.game == "stalin"
    is_linked = rank(one) == rank(other) or (one[-1] == other[-1] and is_near)
    return one in c.kept and other in c.kept and is_linked


def fits_stalins_pile(c, card):
    under, top = ["", *zone(c.state, "pile")][-2:]
    sums = [rank(under) + rank(top), rank(under) * rank(top)] if under else []
    return card[-1] == top[-1] or rank(card) in [rank(top), *[n for n in sums if n <= 10]]


def captors(c):
    return sum(facts.captures(rank(card), rank(c.played[0])) for card in c.hidden)


def could_not_capture(c, seat):
    """In Twelve, a miss is followed by a draw, of which nobody can know anything."""
    log, hand = c.state.view(seat).log(), c.state.view(seat).hand
    last = max(at for at, e in enumerate(log) if e["kind"] == "move" and e["seat"] == seat)
    since = [e for e in log[last:] if e["kind"] == "cards" and e["to"] == f"hand{seat}"]
    held = set(hand) - {card for entry in since for card in entry["cards"]}
    return c.end.to_move == seat and not any(
        facts.captures(rank(x), rank(c.played[0])) for x in held
    )


def replies(c):
    """In Damn: hidden cards that follow the one played, but for those seen to go elsewhere."""
    zones = [z for z in c.view.table.zones() if z.spec.name in ("stock", f"support{c.seat}")]
    memos = [memo for memo in (z.memo(c.seat) for z in zones) if memo]
    gone = {c.state.rules.deck.names[card] for memo in memos for card in memo.cards()}
    return [x for x in c.hidden if x not in gone and facts.follows(rank(x), rank(c.played[0]))]


def cost_of_a_flip(c):
    flip = facts.Case(c.state, c.seat, ["flip"])
    return cards_left(c, c.seat, flip.end) - cards_left(c, c.seat)


def answers(c):
    return sum(any(facts.follows(rank(x), rank(own)) for own in c.kept) for x in replies(c))


def is_lowest(c):
    rivals = [int(card) for seat in c.rivals for card in zone(c.state, f"played{seat}")]
    return bool(c.played) and all(int(c.played[0]) <= low for low in rivals)


def about_to_go_out(c, seat):
    own = min(map(int, zone(c.state, f"played{seat}")))
    lows = [int(x) for other in range(c.state.players) for x in zone(c.state, f"played{other}")]
    return not c.size(seat) and own == min(lows)


def accepted(state, seat, move):
    trial, seen = state.clone(), state.view(seat).log_length
    trial.play(move, seat)
    return trial.view(seat).log(seen)[0]["trial"]["accepted"]


def votes(c, move):
    """The share of the seat's guesses at the secret rules by which a card would be accepted."""
    card, _, pile = move.partition(" on ")
    numbers, codes = c.state.rules.deck.numbers, c.view.beliefs().codes
    top = numbers[zone(c.state, f"pile{pile}")[-1]]
    on_turn = c.view.to_move in (c.seat, None)
    goods = [code.good_cards(top) if on_turn else code.cards_with(ANYTIME) for code in codes]
    return sum(cards >> numbers[card] & 1 for cards in goods) / len(codes)


def attempts(c):
    return [choice["move"] for choice in c.shown["choices"] if choice["cards"]]


def sequels(c):
    """The other cards of the hand that every guess allows on the card played."""
    names, codes = c.state.rules.deck.numbers, c.view.beliefs().codes
    rest = list(c.hand)
    rest.remove(c.played[0])
    return sum(all(g.good_cards(names[c.played[0]]) >> names[x] & 1 for g in codes) for x in rest)


def is_fair(c):
    code = c.state.rules.laws.code(c.end.table)
    return all(code.good_cards(top) & ~(1 << top) for top in range(52))


def height(card):
    return 14 if rank(card) == 1 else rank(card)


def trick(c):
    """The cards played to it so far, from the lead on."""
    moves = [e for e in c.view.log() if e["kind"] in ("move", "start", "note")]
    cards = []
    for entry in moves:
        is_card = entry["kind"] == "move" and rank(entry["move"]) > 0
        cards = [*cards, entry["move"]] if is_card else []
    return cards


def beats(c):
    cards, trump = [*trick(c), c.played[0]], c.value("trump")[:1].upper()
    best = max(cards, key=lambda x: (x[-1] == trump, x[-1] == cards[0][-1], height(x)))
    return len(cards) > 1 and best == c.played[0]


def tricks_needed(c):
    side = next(side for side in c.state.sides if c.seat in side)
    return sum(int(c.value("bid", owner=s)) - int(c.value("tricks", owner=s) or 0) for s in side)


def versus(c, sign):
    one, other = c.played[0], c.rival.played[0]
    return one[-1] == other[-1] and (height(one) - height(other)) * sign > 0


def passes(c, sign):
    return (sum(map(height, c.played)) - sum(map(height, c.rival.played))) * sign > 0


def takes(c, card):
    return c.top == card and c.moves[0] in ("pickup", "buy")


def declines(c, card):
    return c.top == card and c.moves[0] in ("draw", "pass")


# What is true of the position, or of every move in it, and so is no reason for one of them.
SETTING = {
    "Watch SEAT, with # cards? left": lambda c, p, n: p in c.rivals and cards_left(c, p) == n,
    "Watch SEAT, with # more in prison": lambda c, p, n: (
        prisoners(c, p) - prisoners(c, c.seat) == n
    ),
    "Watch SEAT, about to go out": about_to_go_out,
    "A pile of # cards is at stake": lambda c, n: len(zone(c.end, "pile")) == n,
    "The bid needs # more tricks?": lambda c, n: tricks_needed(c) == n,
    "The bid needs no more tricks": lambda c: tricks_needed(c) <= 0,
    "This is for when your turn has come": lambda c: c.view.to_move is None,
    "It is the only move": lambda c: c.is_forced,
    "The coach found no better move": lambda c: c.rival is None,
    "No card in the hand can be played now": lambda c: c.hand and not c.can_play_a_card,
    "No card in the hand can answer the penalty": lambda c: (
        c.value("penalty") and not c.can_play_a_card
    ),
    "There is no discard to take": lambda c: c.view.legal_moves == ["draw"],
}

# How the trial games came out. `test_reasons.py` holds these to the hint's figures.
VERDICTS = {
    "It is a close choice, and OTHER looks about as good": lambda c, _: c.rival,
    "Did better than OTHER in trial games": lambda c, _: c.rival,
    "Did better than OTHER in trial games, but perhaps by luck": lambda c, _: c.rival,
}

# These hold both turns' figures, or compare the two.
COMPARISONS = {
    "Makes the score #, not #": lambda c, n, other: (
        (c.end.scores[c.seat], c.rival.end.scores[c.seat]) == (n, other) and n != other
    ),
    "Sheds # cards?, where the next best sheds (?!0)#": compared(shed, 1),
    "Sheds # cards?, where the next best sheds none": lambda c, n: compared(shed, 1)(c, n, 0),
    "Keeps # wild cards for later, not #": compared(lambda c: len(c.wilds), 1),
    "Can still follow # suits?, not #": compared(lambda c: len({x[-1] for x in c.kept}), 1),
    "Can follow # suits? without a wild card, not #": compared(lambda c: c.suits, 1),
    "Keeps a hand that captures # of the 13 ranks, not #": compared(
        lambda c: facts.covers(c.kept, facts.captures), 1
    ),
    "Only # unseen cards? can capture RANK, against # for the next best": lambda c, n, r, other: (
        rank(c.played[0]) == r and compared(captors, -1)(c, n, other)
    ),
    "Leaves a hand that takes # plays? to shed, not #": compared(
        lambda c: fewest_plays(c.kept), -1
    ),
    "Breaks up no set or straight": lambda c: (
        c.did("pass") and fewest_plays(c.rival.kept) >= fewest_plays(c.hand)
    ),
    "Keeps a hand that follows # of the 13 ranks, not #": compared(
        lambda c: facts.covers(c.hand + c.played if c.did("keep") else c.kept, facts.follows), 1
    ),
    "Rivals may hold # cards? to follow RANK, against # for the next best": lambda c, n, r, other: (
        rank(c.played[0]) == r and compared(lambda c: len(replies(c)), -1)(c, n, other)
    ),
    "Keeps an answer to # of the cards that could follow, not #": compared(answers, 1),
    "Keeps # cards? that should follow it, not #": compared(sequels, 1),
    "Leaves # cards? in hand, not #": compared(lambda c: len(c.end.view(c.seat).hand), -1),
    "Leaves # penalty points in hand, not #": compared(
        lambda c: facts.penalty_points(c.end.view(c.seat).hand), -1
    ),
    "Stays # cards? short of CONTRACT, against # for the next best": lambda c, n, k, other: (
        lacking(k, c.kept) == n and compared(lambda c: c.gap(c.kept), -1)(c, n, other)
    ),
    "Gets the harder contract out of the way": lambda c: (
        len(c.laid) == len(c.rival.laid) == 1 and c.laid != c.rival.laid
    ),
    "Makes trumps of # cards? in hand, not #": compared(
        lambda c: sum(card[-1] == c.moves[0][-1] for card in c.hand), 1
    ),
    "Passes on higher cards than the next best does": lambda c: passes(c, 1),
    "Passes on lower cards than the next best does": lambda c: passes(c, -1),
    "By rule of thumb the hand takes # tricks, and this bid is nearer to that": lambda c, n: (
        n <= len(c.hand) and abs(int(c.moves[0][4:]) - n) < abs(int(c.rival.moves[0][4:]) - n)
    ),
    "Keeps the higher card for later": lambda c: versus(c, -1),
    "Plays the lower card, which is easier to beat": lambda c: versus(c, -1),
    "Gets rid of the higher card": lambda c: versus(c, 1),
}

# True of one turn. Such a sentence sets it apart if it is false of the next best.
FACTS = {
    "Wins the game": lambda c: c.seat in c.end.winners,
    "Wins the round": lambda c: c.result and c.result["winner"] == c.seat,
    "Goes out": lambda c: c.went_out or c.seat in c.noted("out"),
    "Moves again straight away": lambda c: c.end.to_move == c.seat and not c.result,
    "SEAT forgot to call, and can be caught": lambda c, p: (
        c.state.owes_call == p and c.did("catch")
    ),
    "Until the call is made, a rival can catch it": lambda c: c.state.owes_call == c.seat,
    # The eights family.
    "Empties the hand": lambda c: c.played and not c.kept,
    "Empties the hand, and drops to level #": lambda c, n: (
        not c.kept and c.end.scores[c.seat] == n == c.state.scores[c.seat] - 1
    ),
    "Leaves 1 card, so remember to call": lambda c: (
        c.end.owes_call == c.seat and len(c.end.view(c.seat).hand) == 1
    ),
    "Blocks the penalty of # cards?": lambda c, n: (
        c.value("penalty") == str(n) and c.noted("block")
    ),
    "Makes WHO pick up # cards? and miss a turn": lambda c, who, n: all(
        c.drew(seat) == n and seat in c.noted("skip", "zodiac card") for seat in who
    ),
    "Makes WHO pick up # cards?": lambda c, who, n: all(c.drew(seat) == n for seat in who),
    "Makes WHO miss a turn": lambda c, who: set(who) <= set(c.noted("skip")),
    "Sends a penalty of # cards? to SEAT": lambda c, n, p: (
        c.end.to_move == p and c.value("penalty", after=True) == str(n)
    ),
    "Turns play away from SEAT": lambda c, p: (
        (c.seat + c.state.table.direction) % c.state.players == p != c.end.to_move
        and c.end.table.direction != c.state.table.direction
    ),
    "Trades a hand of # cards? for one of #": lambda c, old, new: (
        c.noted("switch") and (old, new) == (len(c.hand) - 1, len(c.end.view(c.seat).hand))
    ),
    "Makes all the hands change owners": lambda c: c.noted("switch"),
    r"Keeps a wild card \(CARD\) for later": lambda c, card: c.wilds == [card],
    "Keeps a joker, which can also block a penalty": lambda c: "JOKER" in c.kept,
    "Saves the strong CARD for later": lambda c, card: card in c.kept and card in c.shown["notes"],
    "Holds CARD and CARD, to play together": go_together,
    "Leaves SUIT, a weak suit for SEAT": lambda c, suit, p: (
        (c.suit, c.end.to_move) == (suit, p)
        and sum(x[-1] == suit and not c.is_wild(x) for x in c.end.view(p).hand) <= 1
    ),
    "Leaves SUIT as the suit, with # in hand": lambda c, suit, n: (
        c.suit == suit and sum(card[-1] == suit for card in c.kept) == n
    ),
    "Gets rid of CARD, which is costly to be caught with": lambda c, card: (
        card in c.played and card not in c.kept
    ),
    "Forces SEAT to play a jack, a queen or a king, or draw": lambda c, p: (
        c.end.to_move == p and c.value("demand", after=True)
    ),
    # Stalin.
    "The whole hand is played, so only the call is still needed": lambda c: (
        not c.kept and c.end.owes_call == c.seat and wins_by_calling(c)
    ),
    "Sheds a red card on the rogue pile": lambda c: c.did("rogue") and c.played[0][-1] in "DH",
    "No card in the hand fits the play pile": lambda c: (
        not c.played and not any(fits_stalins_pile(c, card) for card in c.hand)
    ),
    "Plays no more than the 3 cards that may stay on the pile": lambda c: not c.noted("take back"),
    "Saves a red card for the rogue pile": lambda c: any(card[-1] in "DH" for card in c.kept),
    # Twelve.
    "Captures # cards by matching": lambda c, n: (
        c.moved("pile", "captured") == n and rank(c.top) == rank(c.played[0])
    ),
    "Captures # cards by making 12": lambda c, n: (
        c.moved("pile", "captured") == n and min(rank(c.top), 11) + min(rank(c.played[0]), 11) == 12
    ),
    "Earns another turn": lambda c: c.end.to_move == c.seat and not c.result,
    "No unseen card can capture RANK": lambda c, r: rank(c.played[0]) == r and not captors(c),
    "Leaves what SEAT could not capture last time": could_not_capture,
    # Jailbreak.
    "Only a hunter can win this hunt's cards": lambda c: c.did("hunt") and not hunted(c),
    "Goes for # cards?, with RANK to beat": lambda c, n, r: (
        c.did("hunt") and (len(hunted(c)), max(hunted(c))) == (n, r)
    ),
    "Stays out of a hunt that RANK is winning": lambda c, r: c.did("pass") and max(hunted(c)) == r,
    "No red jack is in the stock": lambda c: not {"JH", "JD"} & set(zone(c.state, "stock")),
    "There are no prisoners to lose": lambda c: not prisoners(c, c.seat),
    "Risks # prisoners?: about 1 card in # is a red jack": lambda c, own, n: (
        c.did("hunt") and prisoners(c, c.seat) == own and jack_odds_are(c, n)
    ),
    "Protects # prisoners?: about 1 card in # is a red jack": lambda c, own, n: (
        c.did("pass") and prisoners(c, c.seat) == own and jack_odds_are(c, n)
    ),
    "Protects # prisoners?: the next card is probably a red jack": lambda c, own: (
        c.did("pass") and prisoners(c, c.seat) == own and jack_odds_are(c, 1.3)
    ),
    # 12 Days of Christmas.
    "Goes out, unless a rival plays as low": lambda c: not c.kept and is_lowest(c),
    "Wins the trick": lambda c: c.noted("trick") == [c.seat],
    "Takes the lead in the trick": is_lowest,
    "Keeps an? #, to win a later trick": lambda c, n: min(map(int, c.kept), default=0) == n,
    "Gets rid of every #: high cards are hard to play": lambda c, n: (
        str(n) in c.played and all(int(day) < n for day in c.kept)
    ),
    # Damn.
    "The flip is safe, since any card fits an empty pile": lambda c: (
        c.did("flip") and not zone(c.state, "pile") and not c.noted("pile taken")
    ),
    "Gambles while the pile is only # cards?": lambda c, n: (
        c.did("flip") and len(zone(c.state, "pile")) == n
    ),
    "Avoids a flip, which could mean taking # cards? more": lambda c, n: (
        not c.did("flip") and cost_of_a_flip(c) in (n, -1)
    ),
    "No rival can follow RANK": lambda c, r: rank(c.played[0]) == r and not replies(c),
    # Random Rummy12.
    "Lays down CONTRACT": lambda c, k: c.laid == [k] and not c.went_out,
    "Lays down # contracts": lambda c, n: len(c.laid) == n and not c.went_out,
    "Lays down CONTRACT, and goes out": lambda c, k: c.laid == [k] and c.went_out,
    "Lays down # contracts, and goes out": lambda c, n: len(c.laid) == n and c.went_out,
    "CARD is the card that was missing": lambda c, card: (
        takes(c, card)
        and any(lacking(k, c.hand) > lacking(k, [*c.hand, card]) == 0 for k in c.laid)
    ),
    "A wild stands for any number": lambda c: takes(c, "WILD"),
    "A Draw 2 gives 2 more cards to any hand": lambda c: takes(c, "DRAW2"),
    "The joker takes 50 off the score, once a contract is laid down": lambda c: takes(c, "JOKER"),
    "CARD goes straight onto the table": lambda c, card: (
        takes(c, card)
        and any(card in e["cards"] and e["to"].startswith("meld") for e in c.transfers)
    ),
    "CARD brings the hand within # cards? of CONTRACT": lambda c, card, n, k: (
        takes(c, card)
        and not c.laid
        and k in c.todo
        and lacking(k, c.kept) == n < lacking(k, c.hand)
    ),
    "CARD completes CONTRACT": lambda c, card, k: (
        takes(c, card) and k in c.todo and (lacking(k, c.hand), lacking(k, c.kept)) == (1, 0)
    ),
    "CARD makes # cards of that number": lambda c, card, n: (
        takes(c, card) and sum(number(x) == number(card) for x in c.kept) == n
    ),
    "A bigger hand has more chance of laying down 2 contracts at once": lambda c: (
        c.did("buy") and len(c.todo) > 1
    ),
    "CARD fits no set or run on the table": lambda c, card: (
        declines(c, card) and not facts.fits_a_meld(c.state, card)
    ),
    "The hand makes CONTRACT without CARD": lambda c, k, card: (
        declines(c, card) and k in c.todo and not lacking(k, c.hand)
    ),
    "CARD is no help towards CONTRACT, the nearest contract": lambda c, card, k: (
        declines(c, card) and lacking(k, c.hand) == c.gap(c.hand) == c.gap([*c.hand, card])
    ),
    "Wins # wilds? from the table": lambda c, n: c.moved("meld", f"hand{c.seat}") == n,
    "Draws 2 more cards to build with": lambda c: c.drew(c.seat) == 2 and not c.laid,
    "Discards a card that fits no set or run on the table": lambda c: (
        c.did("discard") and not facts.fits_a_meld(c.end, c.played[-1])
    ),
    "Keeps all the cards for CONTRACT": lambda c, k: k in c.todo and not lacking(k, c.kept),
    "Holds back CONTRACT, hoping to lay down 2 contracts at once": lambda c, k: (
        not c.laid and k in c.todo and len(c.todo) > 1 and not lacking(k, c.kept)
    ),
    "Stays # cards? short of CONTRACT": lambda c, n, k: (
        not c.laid and lacking(k, c.kept) == n == c.gap(c.kept)
    ),
    "Discards the hand's only #": lambda c, n: (
        c.did("discard") and [x for x in c.hand if number(x) == n] == c.played[-1:]
    ),
    # Rose Mau.
    "Sets a fair puzzle, in which every card can still be followed": is_fair,
    "No card in the hand fits the secret rules": lambda c: (
        not c.played and not any(accepted(c.state, c.seat, move) for move in attempts(c))
    ),
    "No card in the hand fits any of the coach's guesses at the rules": lambda c: (
        not c.played and not any(votes(c, move) for move in attempts(c))
    ),
    "No card in the hand is likely to fit, and a draw shows none": lambda c: (
        not c.played and all(votes(c, move) <= 0.5 for move in attempts(c))
    ),
    "Goes out, if the card is accepted": lambda c: (
        c.played == c.hand and c.went_out == accepted(c.state, c.seat, c.moves[0])
    ),
    "Tries a card out of turn": lambda c: c.state.to_move != c.seat,
    "Fits the secret rules": lambda c: c.played and accepted(c.state, c.seat, c.moves[0]),
    "Fits all of the coach's guesses at the rules": lambda c: (
        c.played and votes(c, c.moves[0]) == 1
    ),
    "Fits most of the coach's guesses at the rules": lambda c: (
        c.played and votes(c, c.moves[0]) > 0.5
    ),
    "It is a long shot, but a refusal costs only 1 card": lambda c: (
        c.played and (not c.noted("bad card") or c.drew(c.seat) <= 1)
    ),
    # The tricks family.
    "Takes the trick": lambda c: c.noted("trick") == [c.seat],
    "Beats the cards so far": beats,
    "Can't take the trick": lambda c: trick(c) and not beats(c),
    "Leads a card that nobody can beat in its suit": lambda c: (
        not any(
            card[-1] == c.played[0][-1] and height(card) > height(c.played[0])
            for seat in range(c.state.players)
            if seat != c.seat
            for card in c.state.view(seat).hand
        )
    ),
    "Gets rid of CARD, which costs # points?": lambda c, card, n: (
        c.played == [card] and n == (13 if card == "QS" else 1 if card[-1] == "H" else 0)
    ),
}

# Judged by what the seat knows, so the hidden cards may make them true of the next best too.
BY_WHAT_IS_KNOWN = ("Leaves what", "Leads a card", "Fits ", "No red jack", "There are no prisoners")

CLAIMS = SETTING | VERDICTS | COMPARISONS | FACTS
_SLOT = re.compile("|".join(SLOTS))
PATTERNS = {
    claim: re.compile(_SLOT.sub(lambda found: SLOTS[found[0]][0], claim) + "[.!]")
    for claim in CLAIMS
}


def claims_in(case, why):
    """Each sentence's claim, and the values in it. No word may be left over."""
    for sentence in re.findall(r"(?:“[^”]*”|\d\.\d|[^.!])+[.!]?", why):
        matches = [(claim, PATTERNS[claim].fullmatch(sentence.strip())) for claim in CLAIMS]
        claim, found = next((each for each in matches if each[1]), (None, None))
        assert found, f"Nothing checks {sentence!r}."
        slots = zip(_SLOT.findall(claim), found.groups(), strict=True)
        yield claim, [SLOTS[slot][1](case, words) for slot, words in slots]


def check(case, why):
    """Check that a reason is true, and tells its turn from the next best. Returns its claims."""
    claims = list(claims_in(case, why))
    where = f"{why!r} of {case.moves}, beside {case.rival and case.rival.moves}, in\n{case.view}"
    for claim, values in claims:
        assert CLAIMS[claim](case, *values), f"Untrue: {claim!r} in {where}"
    made = [claim for claim, _ in claims]
    assert case.rival is None or any(
        claim in VERDICTS
        or claim in COMPARISONS
        or claim.startswith(BY_WHAT_IS_KNOWN)
        or (claim in FACTS and not FACTS[claim](case.rival, *values))
        for claim, values in claims
    ), f"All as true of the next best: {where}"
    if case.went_out and not case.did("call"):
        assert re.search("[Gg]oes out|Wins the", why), f"Going out is not mentioned: {where}"
    if case.game == "random-rummy" and case.laid:
        assert "Lays down" in why, f"Laying down is not mentioned: {where}"
    return made


def check_label(case, label):
    """It names the cards and contracts of the turn, and each meld by what shows in it."""
    assert not re.search(r"(?i)\bmeld \d", label), label
    deck, words = case.state.rules.deck, label.lower()
    if case.game == "random-rummy":
        assert all(contract in words for contract in case.laid), label
        singly = [m for m in case.moves if m.split()[0] in ("add", "swap", "discard")]
        cards = [move.split()[1].split("=")[0] for move in singly]
        cards += [case.top] if case.moves[0] in ("pickup", "buy") else []
        laid = facts.melds(case.before_last if case.result else case.end)
        for low, high in re.findall(r"the run (\d+)-(\d+)", label):
            assert any({int(low), int(high)} <= set(meld["numbers"]) for meld in laid), label
        for each in re.findall(r"\b(\d+)s\b", label):
            assert any(set(meld["numbers"]) == {int(each)} for meld in laid), label
    else:
        cards = [] if case.game == "twelve-days" else case.played
    assert all(deck.labels[deck.numbers[card]].lower() in words for card in cards), label
