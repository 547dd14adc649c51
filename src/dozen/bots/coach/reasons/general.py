"""What holds in any game, and the points that several games share."""

from collections.abc import Iterable, Mapping

from dozen.bots.coach.points import Points, deed, fewer, more, threat
from dozen.bots.coach.turns import Turn
from dozen.engine import bits
from dozen.engine.words import fill, say, say_n, who

# Topics on which a game may have better words of its own.
OUT = "out"
FORCED = "forced"
SHED = "shed"

# How much a turn does on the topic OUT.
NEARS, GOES_OUT, WINS = 1, 2, 3

NEARLY_OUT = 2  # cards

# Translators: as in all of a hint's reasons, the subject is the suggested turn.
GOING_OUT = say("Goes out.")
_STUCK = say("No card in the hand can be played now.")


def endings(turn: Turn) -> Points:
    if turn.is_sure and turn.after.winners == turn.rules.allies[turn.seat]:
        yield deed(say("Wins the game."), OUT, WINS)


def calls(turn: Turn) -> Points:
    debtor = turn.before.debtor
    if turn.numbers[0] == turn.rules.catch:
        yield deed(say("{seat} forgot to call, and can be caught.", seat=who(debtor)))
    elif turn.wins_round:
        yield deed(say("Wins the round."), OUT, GOES_OUT)
    else:
        yield deed(say("Until the call is made, a rival can catch it."))


def points(turn: Turn) -> Points:
    if turn.is_sure:
        better = more if turn.rules.score_sign > 0 else fewer
        yield better(
            "score", turn.after.scores[turn.seat], say("Makes the score {n}, not {other}.")
        )
    if turn.is_forced:
        yield deed(say("It is the only move."), FORCED)


def another_move(turn: Turn) -> Points:
    """A bid or the like may be followed by the same seat's move without having earned it."""
    before, after = turn.before, turn.after
    is_again = after.turn == turn.seat and after.turns > before.turns and not turn.ends_round
    if is_again and turn.is_sure and not (turn.moves[-1].role or before.awaited):
        yield say("Moves again straight away.")


def stuck(turn: Turn, words: str = _STUCK) -> Points:
    """For a turn that begins with a draw or the like."""
    legal = [turn.rules.moves[move] for move in turn.view.choices().listed()]
    is_choosing_suit = turn.moves[0].role == "suit"
    if turn.before.hands[turn.seat].size and not (is_choosing_suit or any(m.cards for m in legal)):
        yield deed(words, FORCED)


def shedding(turn: Turn) -> Points:
    shed = max(turn.before.hands[turn.seat].size - len(turn.kept), 0)
    yield more(
        SHED,
        shed,
        say_n(
            "Sheds {n} card, where the next best sheds {other}.",
            "Sheds {n} cards, where the next best sheds {other}.",
            n=shed,
        ),
        say_n(
            "Sheds {n} card, where the next best sheds none.",
            "Sheds {n} cards, where the next best sheds none.",
            n=shed,
        ),
    )


def nearly_out(turn: Turn, left: Mapping[int, int] | None = None, few: int = NEARLY_OUT) -> Points:
    """The rival with the fewest cards `left`, by default in hand, if those are `few`."""
    if left is None:
        left = {seat: turn.before.hands[seat].size for seat in turn.rivals}
    short = [seat for seat, cards in left.items() if 0 < cards <= few]
    if short and not turn.ends_round:
        seat = min(short, key=left.__getitem__)
        words = say_n("Watch {seat}, with {n} card left.", "Watch {seat}, with {n} cards left.")
        yield threat(fill(words, seat=who(seat), n=left[seat]))


def picks_up(seats: str, cards: int) -> str:
    return say_n(
        "Makes {seats} pick up {n} card.", "Makes {seats} pick up {n} cards.", seats=seats, n=cards
    )


def set_of(cards: Iterable[int]) -> int:
    return sum(1 << card for card in set(cards))


def among(cards: Iterable[int], members: int) -> list[int]:
    return [card for card in cards if bits.has(members, card)]
