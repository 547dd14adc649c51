"""Median minutes, by the number of players. Written by `python -m benchmarks.lengths`."""

from dozen.rulebook.lengths import Minutes

LENGTHS = {
    "quick": {
        2: Minutes(16, levels=(11, 11, 10, 9, 9)),
        3: Minutes(14, levels=(9, 9, 8, 7, 7)),
        4: Minutes(18, levels=(9, 8, 8, 8, 8)),
        5: Minutes(21, levels=(8, 9, 9, 8, 8)),
        6: Minutes(24, levels=(9, 9, 8, 8, 8)),
    },
    "full": {
        2: Minutes(37, levels=(20, 20, 20, 19, 19)),
        3: Minutes(28, levels=(17, 17, 16, 14, 14)),
        4: Minutes(35, levels=(16, 16, 16, 14, 14)),
        5: Minutes(41, levels=(16, 16, 16, 15, 15)),
        6: Minutes(47, levels=(16, 17, 16, 16, 16)),
    },
}
