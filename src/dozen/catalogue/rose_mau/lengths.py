"""Median minutes, by the number of players. Written by `python -m benchmarks.lengths`."""

from dozen.rulebook.lengths import Minutes

LENGTHS = {
    "quick": {
        2: Minutes(8, levels=(6, 6, 6, 5, 5)),
        3: Minutes(8, levels=(4, 3, 3, 4, 4)),
        4: Minutes(11, levels=(5, 5, 4, 3, 3)),
        5: Minutes(17, levels=(5, 5, 5, 4, 4)),
        6: Minutes(24, levels=(8, 6, 6, 5, 5)),
        7: Minutes(24, levels=(8, 9, 6, 6, 6)),
        8: Minutes(34, levels=(7, 10, 8, 9, 9)),
        9: Minutes(43, levels=(10, 8, 10, 8, 8)),
    },
    "full": {
        2: Minutes(13, levels=(9, 9, 8, 9, 9)),
        3: Minutes(22, levels=(8, 7, 9, 7, 7)),
        4: Minutes(24, levels=(8, 7, 7, 7, 7)),
        5: Minutes(36, levels=(10, 7, 9, 6, 6)),
        6: Minutes(34, levels=(8, 9, 7, 6, 6)),
        7: Minutes(44, levels=(7, 6, 8, 6, 6)),
        8: Minutes(31, levels=(9, 6, 7, 7, 7)),
        9: Minutes(59, levels=(8, 7, 9, 7, 7)),
    },
}
