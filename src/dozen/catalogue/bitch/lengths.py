"""Median minutes, by the number of players. Written by `python -m benchmarks.lengths`."""

from dozen.rulebook.lengths import Minutes

LENGTHS = {
    "quick": {
        2: Minutes(9, levels=(7, 7, 7, 6, 6)),
        3: Minutes(9, levels=(6, 6, 5, 6, 6)),
        4: Minutes(12, levels=(7, 7, 6, 5, 5)),
        5: Minutes(13, levels=(7, 8, 6, 6, 6)),
    },
    "full": {
        2: Minutes(25, levels=(20, 22, 20, 17, 17)),
        3: Minutes(32, levels=(21, 22, 20, 17, 17)),
        4: Minutes(42, levels=(25, 26, 23, 17, 17)),
        5: Minutes(55, levels=(26, 34, 28, 21, 21)),
    },
}
