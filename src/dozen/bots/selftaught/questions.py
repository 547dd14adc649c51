"""Where each feature of a move has its weight.

A feature is a sort of move, a question about it, and one of up to 64 answers. Each name here is
the offset of a question, and `moves.py` has the answers.
"""

from typing import Final

from dozen.bots.selftaught.outline import MOST_REGISTERS, MOST_ROWS, MOST_SHARED

_Q: Final = 64

# The cards of a move, beside the rest of the hand.
RANK: Final = 1 * _Q
SUIT: Final = 2 * _Q
CARD: Final = 3 * _Q
HEIGHT_BY_STAGE: Final = 4 * _Q
HEIGHT_BY_PATTERN: Final = 5 * _Q
FELLOWS: Final = 6 * _Q
SUIT_LENGTH: Final = 7 * _Q
RUN: Final = 8 * _Q
ENDS: Final = 9 * _Q
WANTING: Final = 10 * _Q
REST_OF_SUIT: Final = 11 * _Q
OF_HEAVIEST: Final = 12 * _Q

# The seat that it is aimed at, and what it names.
AIM: Final = 13 * _Q
AIMED_HAND: Final = 14 * _Q
AIMED_SCORE: Final = 15 * _Q
ASKED: Final = 16 * _Q
NAMED_RANK: Final = 17 * _Q
NAMED_NEXT_RANK: Final = 18 * _Q
NAMED_SUIT: Final = 19 * _Q

# The place that it concerns.
COVERED: Final = 20 * _Q
FILLS_GAP: Final = 21 * _Q
PLACE_SIZE: Final = 22 * _Q
HEIGHTS: Final = 23 * _Q
STEP: Final = 24 * _Q
RANK_IN_GAP: Final = 25 * _Q
MAKES_PAIR: Final = 26 * _Q
BREAKS_PAIR: Final = 29 * _Q
PAIR_SPAN: Final = 3 * _Q

# The position, whatever the move.
ALWAYS: Final = 32 * _Q
STAGE: Final = 33 * _Q
PATTERN: Final = 34 * _Q
LONE_CARD: Final = 35 * _Q
PIPS: Final = 36 * _Q
HIGH_CARDS: Final = 37 * _Q
GAPS: Final = 38 * _Q
UNMATCHED: Final = 39 * _Q
HEAVIEST_PIPS: Final = 40 * _Q

# In a game of few cards: the one that a move leaves in the hand, and the one that it guesses at.
KEPT: Final = 41 * _Q
GUESS: Final = 42 * _Q
GUESS_LEFT: Final = 43 * _Q

# Each group of cards in sight: the seat's rows, the shared zones, four of rivals' rows, and melds.
BY_GROUP: Final = 44 * _Q
RIVALS: Final = MOST_ROWS + MOST_SHARED
GROUPS: Final = RIVALS + 5
GAP: Final = 1 * _Q
PAIRS: Final = 2 * _Q
TOP: Final = 3 * _Q
FIT: Final = 4 * _Q
SIZE: Final = 5 * _Q
LEAST: Final = 6 * _Q
MOST: Final = 7 * _Q
PAIRS_MINE: Final = LEAST + 16
SUITS_ME: Final = MOST + 16
GROUP: Final = 8 * _Q

# Each register.
BY_REGISTER: Final = BY_GROUP + GROUPS * GROUP
TRUE_CLAIM: Final = 16
AS_SUIT: Final = 1 * _Q
VALUE: Final = 2 * _Q
AS_RANK: Final = 3 * _Q
AS_NEXT_RANK: Final = 4 * _Q
REGISTER: Final = 5 * _Q

PER_SORT: Final = BY_REGISTER + MOST_REGISTERS * REGISTER
