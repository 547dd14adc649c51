"""Median minutes, by the number of players. Written by `python -m benchmarks.lengths`."""

from dozen.rulebook.lengths import Minutes

LENGTHS = {
    "quick": {
        2: Minutes(9, levels=(6, 7, 6, 6, 6)),
        3: Minutes(9, levels=(5, 6, 5, 5, 5)),
        4: Minutes(12, levels=(6, 5, 5, 4, 4)),
        5: Minutes(13, levels=(6, 6, 5, 4, 4)),
    },
    "full": {
        2: Minutes(25, levels=(18, 21, 18, 15, 15)),
        3: Minutes(32, levels=(18, 19, 17, 15, 15)),
        4: Minutes(42, levels=(20, 21, 19, 14, 14)),
        5: Minutes(55, levels=(20, 27, 22, 16, 16)),
    },
}
