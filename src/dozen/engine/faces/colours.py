"""The colours of an inventor's cards, from the words that people use for them."""

import re
from typing import Final

Rgb = tuple[int, int, int]

_TABLE: Final = """
blue=2363c6 red=c22733 green=1c7a46 purple=6b3fa8 orange=c4520c teal=12737b pink=c2357c
brown=7a4a26 yellow=f7c62f black=23262d grey=5d6570 gray=5d6570 white=eceae2 gold=d9a521
silver=cfd4da violet=8a3fd1 lilac=c8a2d8 lavender=b9aeea mauve=a9719f indigo=3f2f91 navy=17295e
cyan=35c5e0 aqua=4fd6d0 turquoise=35c9b8 sky=86c5f0 azure=2b8be6 lime=9bd630 olive=6b701f
mint=9be3bd emerald=12875a jade=1f9c74 forest=1b4f2b magenta=c21fb0 fuchsia=d6219b rose=e0668c
crimson=a8122f scarlet=d92b16 ruby=a3123f maroon=6e1522 burgundy=70172f plum=6e2d63 coral=f5806b
salmon=f59a88 peach=fbc39d amber=f0a818 mustard=cfa616 cream=f5eccb ivory=f7f3df beige=e0d2b0
tan=c9a673 sand=dfc68f khaki=b8ab72 bronze=96642a copper=b05f2c rust=a3431a charcoal=3a3f47
slate=51627a
"""
_NAMED: Final = dict(pair.split("=") for pair in _TABLE.split())
# How far a word takes a colour towards white, or if negative towards black.
_SHADES: Final = {"light": 0.55, "pale": 0.7, "pastel": 0.6, "dark": -0.45, "deep": -0.3}
_WORD: Final = re.compile(rf"\b({'|'.join(_SHADES)})?({'|'.join(_NAMED)})?s?\b")
_SPARE: Final = ["blue", "red", "green", "purple", "orange", "teal", "pink", "brown", "yellow"]
_CLEARLY_APART: Final = 60
_PALEST_INK: Final = 0.19  # the luminance that white words can still be read on


def colour_named(words: str) -> Rgb | None:
    """From "red", "Dark green", "sky blue", "Red dragons" or "#f80"."""
    text = words.casefold()
    if code := re.fullmatch(r"#([0-9a-f]{3}|[0-9a-f]{6})", text):
        return _rgb(code[1] if len(code[1]) == 6 else re.sub("(.)", r"\1\1", code[1]))
    found = _WORD.findall(text)
    names = [name for _, name in found if name]
    shades = [_SHADES[shade] for shade, _ in found if shade]
    if not names:
        return None
    first, last = _rgb(_NAMED[names[0]]), _rgb(_NAMED[names[-1]])
    colour = _mixed(first, last, 0.5 if names[0] in _SPARE else 0.0)  # "blue-green", "navy blue"
    if not shades:
        return colour
    return _mixed(colour, (255, 255, 255) if shades[0] > 0 else (0, 0, 0), abs(shades[0]))


def spare_colour(taken: list[Rgb]) -> Rgb:
    """The first that is clearly unlike those taken, or else the least like them."""
    spares = [_rgb(code) for code in _NAMED.values()]
    gaps = [min([_CLEARLY_APART, *[_gap(spare, other) for other in taken]]) for spare in spares]
    return spares[gaps.index(max(gaps))]


def ink_of(colour: Rgb) -> Rgb:
    """The colour, darkened until it can be read on white."""
    while _luminance(colour) > _PALEST_INK:
        colour = _mixed(colour, (0, 0, 0), 0.1)
    return colour


def as_hex(colour: Rgb) -> str:
    return "#" + bytes(colour).hex()


def _rgb(code: str) -> Rgb:
    return int(code[:2], 16), int(code[2:4], 16), int(code[4:], 16)


def _mixed(one: Rgb, other: Rgb, share: float) -> Rgb:
    red, green, blue = [round(a + (b - a) * share) for a, b in zip(one, other, strict=True)]
    return red, green, blue


def _gap(one: Rgb, other: Rgb) -> int:
    return max([abs(a - b) for a, b in zip(one, other, strict=True)])


def _luminance(colour: Rgb) -> float:
    red, green, blue = [float((part / 255) ** 2.2) for part in colour]
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
