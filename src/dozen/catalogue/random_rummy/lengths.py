"""Median minutes, by the number of players. Written by `python -m benchmarks.lengths`."""

from dozen.rulebook.lengths import Minutes

LENGTHS = {
    "quick": {
        2: Minutes(16, levels=(10, 10, 10, 9, 9)),
        3: Minutes(14, levels=(8, 8, 7, 7, 7)),
        4: Minutes(18, levels=(8, 7, 7, 7, 7)),
        5: Minutes(21, levels=(7, 7, 7, 7, 7)),
        6: Minutes(24, levels=(8, 7, 7, 7, 7)),
    },
    "full": {
        2: Minutes(37, levels=(19, 19, 19, 18, 18)),
        3: Minutes(28, levels=(15, 16, 15, 13, 13)),
        4: Minutes(35, levels=(14, 14, 14, 12, 12)),
        5: Minutes(41, levels=(13, 14, 13, 13, 13)),
        6: Minutes(47, levels=(13, 14, 14, 13, 13)),
    },
}
