"""A made-up language for tests: 40% longer, with three plurals, and without one plain letter."""

import re
from gettext import NullTranslations
from string import ascii_letters

from dozen.locale.passages import JINJA, NOT_WORDS, WORDS_IN_JINJA

CODE = "en-XA"
FORMS = 3
LONGER = 0.4

_ACCENTS = str.maketrans(ascii_letters, "áƀçðéƒĝĥíĵķĺɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ")
_KEPT = re.compile(rf"({JINJA}|{NOT_WORDS}|\{{\w*\}})", re.DOTALL)
_COUNT = re.compile(r'(count\([^,]+, )"([^"]+)"\)')


class Pseudo(NullTranslations):
    def gettext(self, message: str) -> str:
        return _with_you(garbled(message))

    def pgettext(self, context: str, message: str) -> str:
        return self.gettext(message)

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return _with_you(counted(msgid1, msgid2, plural(n)))


def plural(count: int) -> int:
    """As in Polish."""
    return 0 if count == 1 else 1 if 2 <= count % 10 <= 4 and count % 100 // 10 != 1 else 2


def counted(one: str, many: str, form: int) -> str:
    return garbled(many if form else one).replace("{n}", "{n}" + "¹²³"[form])


def garbled(text: str) -> str:
    pieces = _KEPT.split(text)
    pieces[::2] = map(_stretched, pieces[::2])
    pieces[1::2] = [_in_jinja(p) if p[:2] in ("{{", "{%") else p for p in pieces[1::2]]
    return "".join(pieces)


def _stretched(text: str) -> str:
    """Each word grows by its share, and by that of the spaces before it."""
    grown = 0

    def stretch(word: re.Match[str]) -> str:
        nonlocal grown
        more = round(word.end() * LONGER) - grown
        grown += more
        return (word[0] + word[0][-1].lower() * more).translate(_ACCENTS)

    return re.sub("[A-Za-z]+", stretch, text)


def _in_jinja(code: str) -> str:
    code = WORDS_IN_JINJA.sub(lambda f: f'"{garbled(f[1])}"' if f[1] else f[0], code)
    return _COUNT.sub(r'\1"\2¹", "\2²", "\2³")', code)


def _with_you(text: str) -> str:
    """So that a front end has to settle a choice wherever a real language could give it one."""
    return text.replace("{seat}", "{seat|Ýóúú|{seat}}")
