"""Median minutes, by the number of players. Written by `python -m benchmarks.lengths`."""

from dozen.rulebook.lengths import Minutes

LENGTHS = {
    "quick": {
        2: Minutes(10, levels=(7, 8, 7, 7, 7)),
        3: Minutes(11, levels=(5, 6, 6, 6, 6)),
        4: Minutes(12, levels=(4, 4, 4, 5, 5)),
        5: Minutes(7, levels=(2, 3, 3, 3, 3)),
        6: Minutes(4, levels=(2, 2, 2, 2, 2)),
        7: Minutes(5, levels=(2, 2, 2, 2, 2)),
        8: Minutes(5, levels=(2, 2, 2, 2, 2)),
        9: Minutes(5, levels=(2, 2, 2, 2, 2)),
        10: Minutes(6, levels=(2, 2, 2, 2, 2)),
    },
    "full": {
        2: Minutes(46, levels=(19, 28, 29, 26, 26)),
        3: Minutes(30, levels=(12, 15, 15, 14, 14)),
        4: Minutes(24, levels=(9, 11, 10, 10, 10)),
        5: Minutes(17, levels=(7, 8, 8, 8, 8)),
        6: Minutes(16, levels=(6, 6, 6, 6, 6)),
        7: Minutes(15, levels=(4, 5, 5, 5, 5)),
        8: Minutes(9, levels=(2, 4, 3, 4, 4)),
        9: Minutes(7, levels=(2, 2, 3, 2, 2)),
        10: Minutes(6, levels=(2, 2, 2, 2, 2)),
    },
}
