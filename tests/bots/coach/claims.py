"""Each thing that a reason may claim, and how to check it on the true game, hidden cards and all.

The checks read the words, and use nothing of the coach's own.
"""

import re

from bots.coach import facts
from bots.coach.facts import NUMBERS, WILD, WILD_RANKS, Case, lacking, rank

from dozen.catalogue.random_rummy.contracts import CONTRACTS

RANKS = {"ace": 1, "jack": 11, "queen": 12, "king": 13} | {str(n): n for n in range(2, 11)}
SUITS = ["club", "diamond", "heart", "spade"]
SLOTS = {
    "N": (
        rf"({'|'.join(NUMBERS)}|\d+)\b",
        lambda c, s: int(s) if s.isdigit() else NUMBERS.index(s),
    ),
    "R": (r"(ace|jack|queen|king|\d+)\b", lambda c, s: RANKS[s]),
    "S": (r"(club|diamond|heart|spade)s?", lambda c, s: SUITS.index(s)),
    "P": (r"\{(\d+)\}", lambda c, s: int(s)),
    "C": (r"(\w+[♣♦♥♠]|Joker|Wild|Draw 2|[a-z]+ \d+)", lambda c, s: c.rules.deck.labels.index(s)),
    "K": (
        f"({'|'.join(each.words.lower() for each in CONTRACTS)})",
        lambda c, s: next(each for each in CONTRACTS if each.words.lower() == s),
    ),
    "W": (
        r"(every rival|\{\d+\} \(\w+ cards? left\)|\{\d+\}(?:(?:, | and )\{\d+\})*)",
        lambda c, s: c.named(s),
    ),
}


# Capital letters are the SLOTS. Where one claim begins another, the longer comes first.
CLAIMS = {
    # Any game.
    "is the only move": facts.is_only_move,
    "looks as good as any other move|did better in trial games": lambda c: (
        len(c.view.legal_moves) > 0 and not facts.is_only_move(c)
    ),
    "keeps the game going": lambda c: not c.end.winners,
    "(?:the call )?wins the game": lambda c: c.end.winners == [c.seat],
    "call before a rival catches you": lambda c: c.state.owes_call == c.seat,
    "P forgot to call, so a catch makes them pick up": lambda c, p: (
        c.state.owes_call == p and (c.drew(p) or c.noted("nothing to draw"))
    ),
    "(?:plays|sheds) your last N cards": lambda c, n: n == len(c.hand) == len(c.played),
    "(?:plays|sheds) your last card": lambda c: len(c.hand) == len(c.played) == 1,
    "plays N cards?": lambda c, n: n == len(c.played),
    "improves your score by N": lambda c, n: (
        abs(c.end.scores[c.seat] - c.state.scores[c.seat]) == n
    ),
    "earns another turn": lambda c: c.end.to_move == c.seat and not c.result,
    "goes out unless a rival plays as low": lambda c: not c.kept and facts.lowest_so_far(c),
    "goes out": facts.went_out,
    "(?:draws|passes|gambles on a flip|picks up the pile|ends the turn), as no card in your hand "
    "can be played": lambda c: facts.is_stuck(c) and not c.played,
    # The eights family.
    "sheds N cards": lambda c, n: c.shed == n,
    "sheds a card that would count against your score": lambda c: (
        c.result["cards_left"][c.seat] == len(c.hand) - 1
    ),
    "sheds one more card": lambda c: c.shed == 1 and "done" in c.view.legal_moves,
    "sheds a card": lambda c: c.shed == 1,
    "sheds a red card on the rogue pile": lambda c: c.did("rogue") and c.played[0] % 4 in (1, 2),
    "plays the only card that fits": lambda c: facts.is_only_move(c) and len(c.played) == 1,
    "needs only the call to win": facts.wins_by_calling,
    "drops to level N": lambda c, n: c.end.scores[c.seat] == n == c.state.scores[c.seat] - 1,
    "takes the penalty of N cards?, as no card in your hand can be played": lambda c, n: (
        facts.is_stuck(c) and c.t[c.rules.penalty] == n
    ),
    "takes the penalty of N cards?": lambda c, n: c.did("take") and c.t[c.rules.penalty] == n,
    "blocks the penalty of N cards?": lambda c, n: c.t[c.rules.penalty] == n and c.noted("block"),
    "trades your N cards? for a hand of N": lambda c, old, new: (
        (old, new) == (len(c.kept), c.after.hands[c.seat].size)
    ),
    "passes all the hands to the right": lambda c: c.noted("switch"),
    r"gets down to one card \(remember to call!\)": lambda c: (
        c.end.owes_call == c.seat and c.after.hands[c.seat].size == 1
    ),
    "makes W pick up N cards? and miss a turn": lambda c, who, n: (
        all(c.drew(seat) == n for seat in who) and facts.loses_a_turn(c, who)
    ),
    "makes W pick up N cards?": lambda c, who, n: all(c.drew(seat) == n for seat in who),
    "makes every rival pick up a card": lambda c: all(c.drew(seat) == 1 for seat in c.rivals),
    "makes W miss a turn": facts.loses_a_turn,
    "(?:sends|passes on) a penalty of N cards? to W": lambda c, n, who: (
        [c.end.to_move] == who and c.after[c.rules.penalty] == n
    ),
    "turns play away from W": lambda c, who: [c.t.after(c.seat)] == who != [c.end.to_move],
    "keeps N wild cards for the end": lambda c, n: len(c.wilds) == n,
    "keeps your wild R for the end": lambda c, r: list(map(rank, c.wilds)) == [r],
    "keeps your joker for the end": lambda c: c.wilds == [52],
    "saves a red card for the rogue pile": lambda c: any(card % 4 in (1, 2) for card in c.kept),
    "saves your strong C": lambda c, card: card in c.kept and c.rules.card_note(c.t, c.seat, card),
    "holds C and C to play together": facts.go_together,
    r"leaves S \(P is short of them\)": lambda c, suit, p: (
        (c.suit, c.end.to_move) == (suit, p)
        and sum(
            card % 4 == suit and rank(card) != WILD_RANKS[c.state.game.id]
            for card in c.after.hands[p].cards()
        )
        <= 1
    ),
    r"leaves S to follow \(N in your hand\)": lambda c, suit, n: (
        c.suit == suit and len(c.plain(suit)) == n
    ),
    r"gets rid of C \(costly to be caught with\)": lambda c, card: card in c.played,
    "can still follow N suits": lambda c, n: sum(bool(c.plain(suit)) for suit in range(4)) == n,
    "gets rid of your only S": lambda c, suit: [x for x in c.hand if x % 4 == suit] == c.played,
    # Twelve.
    "captures N cards by matching": lambda c, n: (
        c.moved("pile", "captured") == n and rank(c.top) == rank(c.played[0])
    ),
    "captures N cards by making 12": lambda c, n: (
        c.moved("pile", "captured") == n and min(rank(c.top), 11) + min(rank(c.played[0]), 11) == 12
    ),
    "leaves an? R, which (?:only )?N unseen cards? can capture": lambda c, r, n: (
        rank(c.after.pile.top()) == r
        and sum(facts.captures(rank(card), r) for card in c.unseen) == n
    ),
    "leaves what P could not capture last time": lambda c, p: (
        c.end.to_move == p
        and not any(
            facts.captures(rank(card), rank(c.played[0]))
            for card in [*c.t.hands[p].cards()]
            if card not in facts.last_drawn(c, p)
        )
    ),
    "holds another R": lambda c, r: rank(c.played[0]) == r and r in map(rank, c.kept),
    "keeps a hand that captures N of the 13 ranks": lambda c, n: (
        facts.covers(c.kept, facts.captures) == n
    ),
    # Jailbreak.
    "opens the hunt": lambda c: c.did("hunt") and not c.hunted,
    "has only an? R to beat so far": lambda c, r: c.did("hunt") and max(map(rank, c.hunted)) == r,
    "tries for N cards? on the table": lambda c, n: c.did("hunt") and len(c.hunted) == n,
    "stays out of a hunt led by an? R": lambda c, r: (
        c.did("pass") and max(map(rank, c.hunted)) == r
    ),
    r"fears no red jack \(none is in the stock\)": lambda c: not {41, 42} & set(c.zone("stock")),
    "risks (?:only )?N prisoners?": lambda c, n: len(c.zone("prison", c.seat)) == n,
    r"risks little \(about 1 card in N is a red jack\)": lambda c, n: (
        n >= 10 and c.jack_odds_are(n)
    ),
    r"protects your N prisoners? \(about 1 card in N is a red jack\)": lambda c, own, n: (
        len(c.zone("prison", c.seat)) == own and c.jack_odds_are(n)
    ),
    r"protects your N prisoners? \(the next is probably a red jack\)": lambda c, own: (
        len(c.zone("prison", c.seat)) == own and c.jack_odds_are(1.3)
    ),
    "chases P, who holds N more": lambda c, p, n: (
        len(c.zone("prison", p)) - len(c.zone("prison", c.seat)) == n
    ),
    # 12 Days of Christmas.
    "wins the trick": lambda c: c.noted("trick") == [c.seat],
    "is the lowest play so far": facts.lowest_so_far,
    "breaks up no set or straight": lambda c: all(
        facts.breaks_up(c, move) for move in c.view.legal_moves if move != "pass"
    ),
    "gets rid of your hard-to-play N": lambda c, n: n - 1 in c.played and n - 1 > max(c.kept),
    "keeps your N to win a later trick": lambda c, n: min(c.kept) == n - 1,
    "leaves a hand that takes N plays? to shed": lambda c, n: (
        facts.fewest_plays(tuple(c.kept)) == n
    ),
    # Damn.
    "gambles on a flip, as your hand is empty": lambda c: c.did("flip") and not c.hand,
    "gambles on a flip while the pile is only N cards?": lambda c, n: (
        c.did("flip") and c.t.pile.size == n
    ),
    "gambles on a flip": lambda c: c.did("flip"),
    "flips for free, as any card fits an empty pile": lambda c: (
        c.top is None and not c.noted("pile taken")
    ),
    "avoids a flip that risks the pile of N cards": lambda c, n: (
        "flip" in c.view.legal_moves and c.t.pile.size == n
    ),
    "leaves an? R, which (?:only )?N unseen cards? can follow": lambda c, r, n: (
        rank(c.played[0]) == r
        and n == sum(facts.follows(rank(card), r) for card in facts.not_placed(c))
    ),
    "saves an? R for the likely reply": lambda c, r: (
        r in map(rank, c.kept)
        and any(
            facts.follows(rank(x), r) and facts.follows(rank(x), rank(c.played[0]))
            for x in c.unseen
        )
    ),
    "keeps a hand that follows N of the 13 ranks": lambda c, n: (
        facts.covers(c.hand + c.played if c.did("keep") else c.kept, facts.follows) == n
    ),
    # Random Rummy12.
    "(?:takes|buys) a wild, which stands for any number": lambda c: c.top == WILD,
    "(?:takes|buys) a Draw 2, to use on your own hand or a rival's": lambda c: c.top == WILD + 1,
    "(?:takes|buys) the joker, worth 50 off your score after laying down": lambda c: (
        c.top == WILD + 2
    ),
    "(?:takes|buys) C, which fits a meld on the table": lambda c, card: (
        c.top == card and facts.fits_a_meld(c.t, card)
    ),
    "(?:takes|buys) C, making N of that number": lambda c, card, n: (
        c.top == card and sum(rank(x) == rank(card) for x in c.offered) == n
    ),
    "(?:takes|buys) C(?:, for more to choose from)?": lambda c, card: (
        c.top == card and c.moved("pile", f"hand{c.seat}")
    ),
    "is then N cards? from K": lambda c, n, k: (
        k in c.todo and lacking(k, c.offered) == n < lacking(k, c.kept)
    ),
    "completes K": lambda c, k: (
        k in c.todo and (lacking(k, c.kept), lacking(k, c.offered)) == (1, 0)
    ),
    r"builds a second contract \(K\)": lambda c, k: (
        k in c.todo and lacking(k, [*c.spare_cards(), c.top]) < lacking(k, c.spare_cards())
    ),
    "draws, as there is no discard to take": lambda c: c.view.legal_moves == ["draw"],
    "(?:draws|passes), as C fits no meld on the table": lambda c, card: (
        c.top == card and not facts.fits_a_meld(c.t, card)
    ),
    "(?:draws|passes), as your hand already makes K": lambda c, k: (
        k in c.todo and not lacking(k, c.hand)
    ),
    "(?:draws|passes), as C is no help towards K": lambda c, card, k: (
        c.top == card and k in c.todo and lacking(k, c.offered) == lacking(k, c.hand)
    ),
    "(?:draws|passes), for a chance of something better than C": lambda c, card: c.top == card,
    "lays down N contracts at once": lambda c, n: (
        len(c.todo) - len(Case(c.end, c.seat, []).todo) == n
    ),
    "lays down K": lambda c, k: set(c.todo) - set(Case(c.end, c.seat, []).todo) == {k},
    "wins N wilds? from the table": lambda c, n: c.moved("meld", f"hand{c.seat}") == n,
    "adds N cards? to melds": lambda c, n: c.did("add") == n,
    "draws two more cards to build with before laying down": lambda c: (
        c.drew(c.seat) == 2 and not c.after[c.rules.laid_down + c.seat]
    ),
    "draws two more cards": lambda c: c.drew(c.seat) == 2,
    "discards a card that fits no meld": lambda c: not facts.fits_a_meld(c.after, c.played[-1]),
    "throws away N points": lambda c, n: (
        n == (25 if c.played[-1] == WILD else 5 if rank(c.played[-1]) < 10 else 10)
    ),
    "holds back K(?:, hoping to lay two at once)?": lambda c, k: (
        k in c.todo and not lacking(k, c.after.hands[c.seat].cards())
    ),
    "discards a spare card": lambda c: (
        min(lacking(k, c.kept) for k in c.todo) == min(lacking(k, c.hand) for k in c.todo)
    ),
    "stays N cards? from K": lambda c, n, k: (
        k in c.todo and lacking(k, c.after.hands[c.seat].cards()) == n
    ),
    # Rose Mau.
    "sets a fair puzzle, in which every card can still be followed": facts.is_fair,
    "sets a new puzzle": lambda c: c.did("rule"),
    "draws, without showing a card": lambda c: c.did("draw"),
    "draws, as no card in your hand fits your rules": lambda c: (
        not any(c.accepts(m) for m in c.view.legal_moves if c.cards_of(m))
    ),
    "draws, as no card in your hand fits any guess at the rules so far": Case.fits_no_guess,
    "gets in out of turn": lambda c: c.state.to_move != c.seat,
    "matches the suit": lambda c: any(c.played[0] % 4 == top % 4 for top in facts.tops(c)),
    "matches the rank": lambda c: any(rank(c.played[0]) == rank(top) for top in facts.tops(c)),
    "fits your rules": lambda c: c.seat == c.t.dealer and c.accepts(c.moves[0]),
    "fits every guess at the rules so far": lambda c: c.votes() == 1,
    "fits most guesses at the rules so far": lambda c: c.votes() > 0.5,
    r"is a long shot \(but a refusal only costs one card\)": lambda c: (
        c.votes() <= 0.5 and (not c.noted("bad card") or c.drew(c.seat) <= 1)
    ),
    "keeps C, which can follow it": lambda c, card: (
        card in c.kept and c.rules.laws.code(c.t).good_cards(c.played[0]) >> card & 1
    ),
    # Bare verbs come last.
    "draws": lambda c: c.did("draw"),
    "passes": lambda c: c.did("pass"),
    "ends the turn": lambda c: c.did("done"),
}


def compiled(claim):
    slot = re.compile(rf"\b[{''.join(SLOTS)}]\b")
    pattern = slot.sub(lambda found: SLOTS[found[0]][0], claim)
    return re.compile(rf"(?:{pattern})(?:, and |, |\.$)"), slot.findall(claim)


PATTERNS = {claim: compiled(claim) for claim in CLAIMS}


def check(case, why):
    """Check every claim of a sentence, and return which they were. No word may be left over."""
    rest, made = why[0].lower() + why[1:], []
    while rest:
        matches = [(claim, PATTERNS[claim][0].match(rest)) for claim in CLAIMS]
        claim, found = next((each for each in matches if each[1]), (None, None))
        assert found, f"Nothing checks {rest!r}."
        slots = zip(PATTERNS[claim][1], found.groups(), strict=True)
        values = [SLOTS[slot][1](case, words) for slot, words in slots]
        assert CLAIMS[claim](case, *values), (
            f"{found[0]!r} is untrue of {case.moves} in\n{case.view}"
        )
        made.append(claim)
        rest = rest[found.end() :]
    return made
