"""Median minutes, by the number of players. Written by `python -m benchmarks.lengths`."""

from dozen.rulebook.lengths import Minutes

LENGTHS = {
    "quick": {
        2: Minutes(3, levels=(2, 2, 2, 2, 2)),
    },
    "full": {
        2: Minutes(3, levels=(2, 2, 2, 2, 2)),
    },
}
