"""Median minutes, by the number of players. Written by `python -m benchmarks.lengths`."""

from dozen.rulebook.lengths import Minutes

LENGTHS = {
    "quick": {
        2: Minutes(8, levels=(7, 6, 7, 5, 5)),
        3: Minutes(8, levels=(4, 3, 4, 5, 5)),
        4: Minutes(11, levels=(6, 6, 5, 4, 4)),
        5: Minutes(17, levels=(7, 7, 7, 5, 5)),
        6: Minutes(24, levels=(11, 8, 7, 7, 7)),
        7: Minutes(24, levels=(10, 11, 8, 8, 8)),
        8: Minutes(34, levels=(8, 13, 10, 12, 12)),
        9: Minutes(43, levels=(13, 11, 14, 11, 11)),
    },
    "full": {
        2: Minutes(13, levels=(10, 10, 9, 10, 10)),
        3: Minutes(22, levels=(10, 8, 10, 8, 8)),
        4: Minutes(24, levels=(10, 8, 8, 8, 8)),
        5: Minutes(36, levels=(12, 9, 11, 7, 7)),
        6: Minutes(34, levels=(10, 11, 8, 8, 8)),
        7: Minutes(44, levels=(9, 8, 11, 8, 8)),
        8: Minutes(31, levels=(12, 9, 10, 9, 9)),
        9: Minutes(59, levels=(10, 9, 13, 9, 9)),
    },
}
