"""Median minutes, by the number of players. Written by `python -m benchmarks.lengths`."""

from dozen.rulebook.lengths import Minutes

LENGTHS = {
    "quick": {
        2: Minutes(8, levels=(6, 6, 6, 5, 5)),
        3: Minutes(8, levels=(4, 4, 4, 4, 4)),
        4: Minutes(6, levels=(3, 3, 3, 3, 3)),
        5: Minutes(6, levels=(2, 2, 2, 2, 2)),
        6: Minutes(4, levels=(2, 1, 1, 1, 1)),
    },
    "full": {
        2: Minutes(24, levels=(14, 18, 16, 13, 13)),
        3: Minutes(15, levels=(8, 8, 8, 7, 7)),
        4: Minutes(12, levels=(6, 5, 5, 5, 5)),
        5: Minutes(10, levels=(4, 4, 3, 4, 4)),
        6: Minutes(9, levels=(3, 3, 3, 3, 3)),
    },
}
