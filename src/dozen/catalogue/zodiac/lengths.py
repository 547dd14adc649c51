"""Median minutes, by the number of players. Written by `python -m benchmarks.lengths`."""

from dozen.rulebook.lengths import Minutes

LENGTHS = {
    "quick": {
        2: Minutes(8, levels=(7, 6, 6, 6, 6)),
        3: Minutes(8, levels=(5, 5, 5, 4, 4)),
        4: Minutes(6, levels=(4, 3, 3, 3, 3)),
        5: Minutes(6, levels=(2, 2, 2, 2, 2)),
        6: Minutes(4, levels=(2, 2, 2, 2, 2)),
    },
    "full": {
        2: Minutes(24, levels=(15, 20, 17, 14, 14)),
        3: Minutes(15, levels=(9, 9, 9, 8, 8)),
        4: Minutes(12, levels=(7, 6, 6, 6, 6)),
        5: Minutes(10, levels=(4, 5, 4, 4, 4)),
        6: Minutes(9, levels=(4, 4, 3, 3, 3)),
    },
}
