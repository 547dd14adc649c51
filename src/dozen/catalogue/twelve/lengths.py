"""Median minutes, by the number of players. Written by `python -m benchmarks.lengths`."""

from dozen.rulebook.lengths import Minutes

LENGTHS = {
    "quick": {
        2: Minutes(8, levels=(5, 5, 5, 5, 5)),
        3: Minutes(9, levels=(4, 4, 4, 4, 4)),
        4: Minutes(9, levels=(4, 4, 4, 4, 4)),
        5: Minutes(8, levels=(3, 3, 3, 3, 3)),
        6: Minutes(6, levels=(3, 2, 3, 3, 3)),
        7: Minutes(5, levels=(2, 2, 2, 2, 2)),
    },
    "full": {
        2: Minutes(23, levels=(15, 15, 15, 15, 15)),
        3: Minutes(27, levels=(13, 13, 13, 13, 13)),
        4: Minutes(26, levels=(11, 11, 11, 11, 11)),
        5: Minutes(23, levels=(9, 9, 9, 9, 9)),
        6: Minutes(19, levels=(8, 8, 8, 8, 8)),
        7: Minutes(16, levels=(6, 6, 6, 6, 6)),
    },
}
