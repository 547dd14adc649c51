"""The words for standard cards. Each list is by suit, or by rank less one."""

from dozen.engine.words.message import say, say_as
from dozen.engine.words.phrases import joined

SUIT_SIGNS = ["♣", "♦", "♥", "♠"]
SUIT_WORDS = [
    say_as("suit", "clubs"),
    say_as("suit", "diamonds"),
    say_as("suit", "hearts"),
    say_as("suit", "spades"),
]
A_SUIT = [
    say_as("a card of a suit", "a club"),
    say_as("a card of a suit", "a diamond"),
    say_as("a card of a suit", "a heart"),
    say_as("a card of a suit", "a spade"),
]
CORNERS = [
    say_as("corner letter", "A"),
    *[str(number) for number in range(2, 11)],
    say_as("corner letter", "J"),
    say_as("corner letter", "Q"),
    say_as("corner letter", "K"),
]
A_RANK = [
    say_as("a card of a rank", "an ace"),
    *[say_as("a card of a rank", "a {number}", number=number) for number in range(2, 8)],
    say_as("a card of a rank", "an 8"),
    *[say_as("a card of a rank", "a {number}", number=number) for number in (9, 10)],
    say_as("a card of a rank", "a jack"),
    say_as("a card of a rank", "a queen"),
    say_as("a card of a rank", "a king"),
]
LABELS = [
    rank + sign if rank.isdecimal() else joined("", [rank, sign])
    for rank in CORNERS
    for sign in SUIT_SIGNS
]
JOKER_LABEL = say("Joker")
A_CARD = say("a card")
