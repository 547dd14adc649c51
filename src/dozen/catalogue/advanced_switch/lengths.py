"""Median minutes, by the number of players. Written by `python -m benchmarks.lengths`."""

from dozen.rulebook.lengths import Minutes

LENGTHS = {
    "quick": {
        2: Minutes(6, levels=(4, 5, 5, 4, 4)),
        3: Minutes(9, levels=(5, 4, 5, 4, 4)),
        4: Minutes(10, levels=(5, 5, 5, 5, 5)),
        5: Minutes(13, levels=(5, 6, 6, 5, 5)),
        6: Minutes(15, levels=(6, 6, 6, 6, 6)),
        7: Minutes(20, levels=(6, 6, 6, 7, 7)),
        8: Minutes(22, levels=(6, 7, 7, 8, 8)),
        9: Minutes(28, levels=(7, 7, 8, 8, 8)),
        10: Minutes(30, levels=(7, 7, 9, 11, 11)),
    },
    "full": {
        2: Minutes(34, levels=(19, 24, 23, 22, 22)),
        3: Minutes(37, levels=(19, 20, 20, 20, 20)),
        4: Minutes(40, levels=(18, 20, 20, 20, 20)),
        5: Minutes(49, levels=(19, 21, 20, 20, 20)),
        6: Minutes(52, levels=(20, 21, 22, 21, 21)),
        7: Minutes(62, levels=(21, 21, 22, 23, 23)),
        8: Minutes(80, levels=(21, 23, 24, 26, 26)),
        9: Minutes(104, levels=(23, 24, 27, 31, 31)),
        10: Minutes(122, levels=(23, 27, 32, 41, 41)),
    },
}
