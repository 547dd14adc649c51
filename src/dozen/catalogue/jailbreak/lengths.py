"""Median minutes, by the number of players. Written by `python -m benchmarks.lengths`."""

from dozen.rulebook.lengths import Minutes

LENGTHS = {
    "quick": {
        2: Minutes(6, levels=(4, 3, 4, 3, 3)),
        3: Minutes(4, levels=(2, 2, 2, 2, 2)),
        4: Minutes(4, levels=(2, 2, 2, 2, 2)),
        5: Minutes(3, levels=(1, 1, 1, 1, 1)),
        6: Minutes(3, levels=(1, 1, 1, 1, 1)),
        7: Minutes(3, levels=(1, 1, 1, 1, 1)),
        8: Minutes(3, levels=(1, 1, 1, 1, 1)),
    },
    "full": {
        2: Minutes(6, levels=(4, 3, 4, 3, 3)),
        3: Minutes(4, levels=(2, 2, 2, 2, 2)),
        4: Minutes(4, levels=(2, 2, 2, 2, 2)),
        5: Minutes(3, levels=(1, 1, 1, 1, 1)),
        6: Minutes(3, levels=(1, 1, 1, 1, 1)),
        7: Minutes(3, levels=(1, 1, 1, 1, 1)),
        8: Minutes(3, levels=(1, 1, 1, 1, 1)),
    },
}
