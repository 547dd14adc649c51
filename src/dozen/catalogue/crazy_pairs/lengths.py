"""Median minutes, by the number of players. Written by `python -m benchmarks.lengths`."""

from dozen.rulebook.lengths import Minutes

LENGTHS = {
    "quick": {
        2: Minutes(10, levels=(7, 7, 7, 7, 7)),
        3: Minutes(11, levels=(5, 5, 5, 5, 5)),
        4: Minutes(12, levels=(3, 4, 4, 4, 4)),
        5: Minutes(7, levels=(2, 2, 3, 2, 2)),
        6: Minutes(4, levels=(2, 2, 1, 1, 1)),
        7: Minutes(5, levels=(2, 2, 1, 2, 2)),
        8: Minutes(5, levels=(2, 1, 1, 1, 1)),
        9: Minutes(5, levels=(2, 2, 1, 1, 1)),
        10: Minutes(6, levels=(2, 1, 1, 1, 1)),
    },
    "full": {
        2: Minutes(46, levels=(18, 26, 27, 24, 24)),
        3: Minutes(30, levels=(10, 13, 14, 13, 13)),
        4: Minutes(24, levels=(7, 9, 9, 9, 9)),
        5: Minutes(17, levels=(6, 6, 6, 6, 6)),
        6: Minutes(16, levels=(4, 5, 5, 5, 5)),
        7: Minutes(15, levels=(3, 4, 4, 4, 4)),
        8: Minutes(9, levels=(2, 3, 3, 3, 3)),
        9: Minutes(7, levels=(2, 2, 2, 2, 2)),
        10: Minutes(6, levels=(2, 1, 2, 1, 1)),
    },
}
