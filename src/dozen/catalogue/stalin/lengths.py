"""Median minutes, by the number of players. Written by `python -m benchmarks.lengths`."""

from dozen.rulebook.lengths import Minutes

LENGTHS = {
    "quick": {
        4: Minutes(8, levels=(4, 4, 4, 4, 4)),
        5: Minutes(9, levels=(4, 4, 4, 4, 4)),
        6: Minutes(10, levels=(5, 5, 4, 3, 3)),
        7: Minutes(12, levels=(5, 5, 5, 5, 5)),
        8: Minutes(12, levels=(5, 5, 5, 4, 4)),
        9: Minutes(13, levels=(6, 5, 5, 5, 5)),
        10: Minutes(15, levels=(6, 6, 5, 5, 5)),
    },
    "full": {
        4: Minutes(1, levels=(1, 1, 1, 1, 1)),
        5: Minutes(1, levels=(1, 1, 1, 1, 1)),
        6: Minutes(1, levels=(1, 1, 1, 1, 1)),
        7: Minutes(1, levels=(1, 1, 1, 1, 1)),
        8: Minutes(2, levels=(1, 1, 1, 1, 1)),
        9: Minutes(1, levels=(1, 1, 1, 1, 1)),
        10: Minutes(1, levels=(1, 1, 1, 1, 1)),
    },
}
