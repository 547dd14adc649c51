"""Median minutes, by the number of players. Written by `python -m benchmarks.lengths`."""

from dozen.rulebook.lengths import Minutes

LENGTHS = {
    "quick": {
        2: Minutes(7, levels=(4, 4, 4, 4, 4)),
        3: Minutes(15, levels=(6, 6, 5, 6, 6)),
        4: Minutes(12, levels=(4, 5, 4, 4, 4)),
    },
    "full": {
        2: Minutes(46, levels=(21, 24, 24, 26, 26)),
        3: Minutes(50, levels=(20, 21, 24, 19, 19)),
        4: Minutes(54, levels=(21, 19, 20, 19, 19)),
    },
}
