"""Rose Mau: how a card stands with the seat's own guesses, never with the secret rules."""

from dozen.bots.coach import Points, Turn, deed, label, more
from dozen.bots.coach.reasons import general
from dozen.bots.coach.reasons.general import NEARS, OUT, among
from dozen.engine import bits
from dozen.engine.words import fill, say, say_n, who

from .language import ANYTIME, Code
from .lawbook import WRITE
from .policy import guesses, playable
from .rules import PLAYING, RoseMau

_LONG_SHOT, _LIKELY, _SURE = range(3)
_GUESSED = [
    say("It is a long shot, but a refusal costs only 1 card."),
    say("Fits most of the coach's guesses at the rules."),
    say("Fits all of the coach's guesses at the rules."),
]


def points(turn: Turn) -> Points:
    assert isinstance(turn.rules, RoseMau)
    game, t = turn.rules, turn.before
    if t[game.phase] != PLAYING:
        if turn.moves[-1].kind == WRITE:
            if len(turn.moves) > 1 and game.laws.in_force(t):
                # Translators: {striking} is a button's words, such as "Cross out rule 2".
                words = say("{striking}. New rule: {rule}", striking=turn.moves[0].label)
            else:
                words = say("New rule: {rule}")
            yield label(fill(words, rule=turn.moves[-1].label))
        # The last move deals, but the rules are the dealer's own, and no card decides them.
        if turn.after[game.phase] == PLAYING and playable(game.laws.in_force(turn.after)):
            words = say("Sets a fair puzzle, in which every card can still be followed.")
            yield deed(words, amount=0)
        return
    # Whether a card stays is secret, so little can be read off the table after the turn.
    yield from general.nearly_out(turn)
    yield from _attempt(turn, guesses(turn.view)) if turn.played else _draw(turn, game)


def _draw(turn: Turn, game: RoseMau) -> Points:
    t, codes = turn.before, guesses(turn.view)
    tops = [t.stacks[1 + pile].top() for pile in range(t[game.piles])]
    goods = [[code.good_cards(top) for code in codes] for top in tops]
    votes = max(_votes(card, good) for card in t.hands[turn.seat].cards() for good in goods)
    if not votes and turn.seat == t.dealer:
        yield deed(say("No card in the hand fits the secret rules."))
    elif not votes:
        yield deed(say("No card in the hand fits any of the coach's guesses at the rules."))
    elif 2 * votes <= len(codes):
        yield deed(say("No card in the hand is likely to fit, and a draw shows none."))


def _attempt(turn: Turn, codes: list[Code]) -> Points:
    t, move = turn.before, turn.moves[0]
    kept, top = t.hands[turn.seat].cards(), t.stacks[1 + move.target].top()
    kept.remove(move.card)
    on_turn, is_dealer = t.turn == turn.seat, turn.seat == t.dealer
    goods = [code.good_cards(top) if on_turn else code.cards_with(ANYTIME) for code in codes]
    votes = _votes(move.card, goods)
    odds = _SURE if votes == len(codes) else _LIKELY if 2 * votes > len(codes) else _LONG_SHOT
    if not kept:
        yield deed(say("Goes out, if the card is accepted."), OUT, NEARS)
    if not on_turn:
        yield deed(say("Tries a card out of turn."))
    if not is_dealer:
        yield deed(_GUESSED[odds], "odds", odds)
    elif votes:
        yield deed(say("Fits the secret rules."))
        yield from _effects(turn)
    sure = -1
    for code in codes:
        sure &= code.good_cards(move.card)
    sequels = len(among(kept, sure))
    if odds == _SURE:
        words = say_n(
            "Keeps {n} card that should follow it, not {other}.",
            "Keeps {n} cards that should follow it, not {other}.",
        )
        yield more("sequels", sequels, words)


def _effects(turn: Turn) -> Points:
    """The dealer knows the rules, and so what a card will do."""
    for seat in [] if turn.ends_round else turn.rivals:
        if drawn := turn.drawn_by(seat):
            yield deed(general.picks_up(who(seat), drawn), "draws", drawn)
    if turn.before.turn == turn.after.turn == turn.seat and not turn.ends_round:
        yield deed(say("Earns another turn."))


def _votes(card: int, goods: list[int]) -> int:
    return sum(bits.has(good, card) for good in goods)
