"""The many ways that people type a move, folded into one."""

import re
import unicodedata
from typing import Final

_LONGEST: Final = 200
_SIGNS: Final = str.maketrans("♣♧♦♢♥♡♠♤×–—", "ccddhhssx--", "\ufe0e\ufe0f\ufeff\u200b")
_CARD_WORD: Final = re.compile(r"\b((club|diamond|heart|spade)s?|ace|jack|queen|king)\b")
_TEN: Final = re.compile(r"\bt(?=[cdhs]\b)")
_SPACED_SIGN: Final = re.compile(r" ?([=-]) ?|(?<=\d) ?(x) ?(?=\d)")
_SPACED_CARD: Final = re.compile(r"\b(10|[2-9ajqkt]) (?:of )?([cdhs])\b")


def fold(text: str) -> str:
    """A key that is equal for `10H`, `th`, `10♥` and ` 10 of hearts`."""
    if len(text) > _LONGEST:
        return text
    text = unicodedata.normalize("NFKC", text).casefold().translate(_SIGNS)
    text = _CARD_WORD.sub(lambda found: found.group()[0], " ".join(text.split()))
    text = _SPACED_SIGN.sub(r"\1\2", _SPACED_CARD.sub(r"\1\2", text))
    return _TEN.sub("10", text)
