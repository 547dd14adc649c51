"""Median minutes, by the number of players. Written by `python -m benchmarks.lengths`."""

from dozen.rulebook.lengths import Minutes

LENGTHS = {
    "quick": {
        2: Minutes(7, levels=(4, 5, 4, 5, 5)),
        3: Minutes(15, levels=(7, 7, 6, 7, 7)),
        4: Minutes(12, levels=(5, 6, 5, 5, 5)),
    },
    "full": {
        2: Minutes(46, levels=(23, 26, 27, 28, 28)),
        3: Minutes(50, levels=(24, 25, 29, 23, 23)),
        4: Minutes(54, levels=(26, 24, 24, 24, 24)),
    },
}
