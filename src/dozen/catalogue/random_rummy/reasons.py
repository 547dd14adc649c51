"""Random Rummy12: what a turn lays down, or what it does for the nearest contract."""

from dozen.bots.coach import Points, Turn, deed, fewer, label, more
from dozen.bots.coach.reasons import general
from dozen.bots.coach.reasons.general import FORCED, GOES_OUT, GOING_OUT, OUT
from dozen.engine import bits
from dozen.engine.cards import rank_of
from dozen.engine.parts.bag import Bag
from dozen.engine.words import capital, fill, say, say_n, who

from . import menu
from .aims import PRIZES
from .contracts import Contract, replacements, shortfall
from .deck import DRAW2, JOKER, VALUES, WILD
from .policy import addable
from .rules import CONTRACTS_MADE, LAYING, RandomRummy
from .turn_name import turn_name

_FEW_LEFT = 3
_SPECIALS = {
    WILD: say("A wild stands for any number."),
    DRAW2: say("A Draw 2 gives 2 more cards to any hand."),
    JOKER: say("The joker takes 50 off the score, once a contract is laid down."),
}


def points(turn: Turn) -> Points:
    assert isinstance(turn.rules, RandomRummy)
    game, t, kind = turn.rules, turn.before, turn.moves[0].kind
    yield label(turn_name(turn, game))
    down = {seat: t.hands[seat].size for seat in turn.rivals if t[game.laid_down + seat]}
    yield from general.nearly_out(turn, down, _FEW_LEFT)
    if kind in (menu.DRAW, menu.PASS):
        yield from _declining(turn, game)
        return
    laid = _laid(turn, game)
    yield from _laying(turn, game, laid)
    if kind in (menu.PICK_UP, menu.BUY):
        yield from _taking(turn, game, laid)
    if swaps := sum(move.kind == menu.SWAP for move in turn.moves):
        words = say_n("Wins {n} wild from the table.", "Wins {n} wilds from the table.", n=swaps)
        yield deed(words, "swaps", swaps)
    if turn.ends_round:
        return
    is_down, last = bool(laid or t[game.laid_down + turn.seat]), turn.moves[-1]
    if last.kind == menu.ATTACK and turn.drawn_by(last.target) == 2:
        if last.target != turn.seat:
            yield deed(general.picks_up(who(last.target), 2), "attack")
        elif not is_down:
            yield deed(say("Draws 2 more cards to build with."), "attack")
    elif last.kind == menu.END and is_down:
        yield from _shedding(turn)
    elif last.kind == menu.DISCARD:
        yield from _shedding(turn) if is_down else _building(turn, game)
        if turn.after.melds:
            is_safe = last.card < WILD and not bits.has(addable(turn.after), last.card)
            words = say("Discards a card that fits no set or run on the table.")
            yield more("gift", is_safe, words)


def _laid(turn: Turn, game: RandomRummy) -> list[int]:
    """The contracts that the turn completes, in order."""
    t = turn.before
    begun = [t[game.contract]] if t[game.phase] == LAYING else []
    chosen = begun + [move.value for move in turn.moves if move.kind == menu.CONTRACT]
    return [index for index in chosen if bits.has(turn.after[game.completed + turn.seat], index)]


def _laying(turn: Turn, game: RandomRummy, laid: list[int]) -> Points:
    what = game.contracts[laid[0]].phrase if len(laid) == 1 else fill(CONTRACTS_MADE, n=len(laid))
    # Going out counts for more than any number of contracts.
    if turn.wins_round:
        words = say("Lays down {contract}, and goes out.", contract=what) if laid else GOING_OUT
        yield deed(words, OUT, GOES_OUT + len(laid))
    elif laid:
        yield deed(
            say("Lays down {contract}.", contract=what), OUT, len(laid) / len(game.contracts)
        )
    if laid:
        yield more("waits", 0, "")  # never said, but a turn that holds back is set against it
    if len(laid) == 1:
        yield more("hard", PRIZES[laid[0]], say("Gets the harder contract out of the way."))


def _taking(turn: Turn, game: RandomRummy, laid: list[int]) -> Points:
    t, card = turn.before, turn.before.pile.top()
    hand, taken = t.hands[turn.seat].cards(), capital(game.deck.labels[card])
    if laid:
        has_swapped = any(move.kind == menu.SWAP for move in turn.moves)
        if not has_swapped and _missing(game.contracts[laid[0]], hand):
            yield say("{card} is the card that was missing.", card=taken)
    elif card in _SPECIALS:
        yield _SPECIALS[card]
    elif t[game.laid_down + turn.seat]:
        if any(move.kind in (menu.ADD, menu.SWAP) and move.card == card for move in turn.moves):
            yield say("{card} goes straight onto the table.", card=taken)
    elif turn.kept.count(card) > hand.count(card):
        gaps = {each: _missing(each, turn.kept) for each in _todo(turn, game)}
        helped = [each for each, gap in gaps.items() if gap < _missing(each, hand)]
        alike = sum(held < WILD and rank_of(held) == rank_of(card) for held in turn.kept)
        if helped:
            goal = min(helped, key=gaps.__getitem__)
            if gaps[goal]:
                words = say_n(
                    "{card} brings the hand within {n} card of {contract}.",
                    "{card} brings the hand within {n} cards of {contract}.",
                )
            else:
                words = say("{card} completes {contract}.")
            yield fill(words, card=taken, n=gaps[goal], contract=goal.phrase)
        elif alike > 1:
            yield say_n(
                "{card} makes {n} card of that number.",
                "{card} makes {n} cards of that number.",
                card=taken,
                n=alike,
            )
        elif turn.moves[0].kind == menu.BUY and len(gaps) > 1:
            yield say("A bigger hand has more chance of laying down 2 contracts at once.")


def _declining(turn: Turn, game: RandomRummy) -> Points:
    t = turn.before
    if not t[game.offer]:
        yield deed(say("There is no discard to take."), FORCED)
        return
    card = t.pile.top()
    offered = capital(game.deck.labels[card])
    if card >= WILD:
        return
    if t[game.laid_down + turn.seat]:
        swaps = [bits.has(replacements(meld), card) for meld in t.melds if meld.owner != turn.seat]
        if not (bits.has(addable(t), card) or any(swaps)):
            yield say("{card} fits no set or run on the table.", card=offered)
        return
    nearest, gap = _nearest(turn, game, turn.kept)
    if not gap:
        words = say("The hand makes {contract} without {card}.")
        yield fill(words, contract=nearest.phrase, card=game.deck.labels[card])
    elif _nearest(turn, game, [*turn.kept, card])[1] == gap:
        words = say("{card} is no help towards {contract}, the nearest contract.")
        yield fill(words, contract=nearest.phrase, card=offered)


def _shedding(turn: Turn) -> Points:
    words = say_n("Leaves {n} card in hand, not {other}.", "Leaves {n} cards in hand, not {other}.")
    yield fewer("left", len(turn.kept), words)
    worth = sum(VALUES[card] for card in turn.kept)
    words = say_n(
        "Leaves {n} penalty point in hand, not {other}.",
        "Leaves {n} penalty points in hand, not {other}.",
    )
    yield fewer("worth", worth, words)


def _building(turn: Turn, game: RandomRummy) -> Points:
    nearest, gap = _nearest(turn, game, turn.kept)
    goal, card = nearest.phrase, turn.played[-1]
    if not gap:
        yield fewer("gap", 0, say("Keeps all the cards for {contract}.", contract=goal))
        if len(_todo(turn, game)) > 1:
            hope = say(
                "Holds back {contract}, hoping to lay down 2 contracts at once.", contract=goal
            )
            yield more("waits", 1, hope)
            yield deed(hope, "waits", 0)
    elif turn.moves[0].kind != menu.PICK_UP:
        words = say_n(
            "Stays {n} card short of {contract}, against {other} for the next best.",
            "Stays {n} cards short of {contract}, against {other} for the next best.",
        )
        yield fewer("gap", gap, fill(words, contract=goal))
        words = say_n("Stays {n} card short of {contract}.", "Stays {n} cards short of {contract}.")
        yield deed(fill(words, n=gap, contract=goal), "gap", 0)
    if turn.moves[0].kind == menu.DISCARD and card < WILD:
        is_lone = all(held >= WILD or rank_of(held) != rank_of(card) for held in turn.kept)
        words = say("Discards the hand's only {number}.", number=rank_of(card))
        yield more("lone", is_lone, words)


def _todo(turn: Turn, game: RandomRummy) -> list[Contract]:
    done = turn.before[game.completed + turn.seat]
    return [each for index, each in enumerate(game.contracts) if not bits.has(done, index)]


def _nearest(turn: Turn, game: RandomRummy, cards: list[int]) -> tuple[Contract, int]:
    gaps = [(contract, _missing(contract, cards)) for contract in _todo(turn, game)]
    return min(gaps, key=lambda each: each[1])


def _missing(contract: Contract, cards: list[int]) -> int:
    """How many cards a hand lacks, its wilds counted in. A contract needs one real card."""
    bag = Bag()
    for card in cards:
        bag.add(card)
    wilds = min(cards.count(WILD), contract.size - 1)
    return max(shortfall(contract, bag, contract.size) - wilds, 0)
