"""Median minutes, by the number of players. Written by `python -m benchmarks.lengths`."""

from dozen.rulebook.lengths import Minutes

LENGTHS = {
    "quick": {
        2: Minutes(3, levels=(2, 2, 2, 2, 2)),
        3: Minutes(4, levels=(3, 2, 2, 2, 2)),
        4: Minutes(5, levels=(3, 3, 3, 2, 2)),
        5: Minutes(6, levels=(3, 3, 3, 3, 3)),
        6: Minutes(8, levels=(3, 3, 3, 3, 3)),
        7: Minutes(9, levels=(4, 3, 3, 3, 3)),
        8: Minutes(9, levels=(4, 3, 3, 3, 3)),
    },
    "full": {
        2: Minutes(12, levels=(9, 9, 8, 8, 8)),
        3: Minutes(16, levels=(10, 10, 9, 9, 9)),
        4: Minutes(21, levels=(12, 11, 10, 9, 9)),
        5: Minutes(26, levels=(12, 12, 11, 10, 10)),
        6: Minutes(30, levels=(14, 13, 12, 11, 11)),
        7: Minutes(34, levels=(14, 13, 12, 11, 11)),
        8: Minutes(35, levels=(14, 12, 12, 11, 11)),
    },
}
