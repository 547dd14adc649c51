"""Median minutes, by the number of players. Written by `python -m benchmarks.lengths`."""

from dozen.rulebook.lengths import Minutes

LENGTHS = {
    "quick": {
        2: Minutes(6, levels=(4, 5, 4, 4, 4)),
        3: Minutes(9, levels=(4, 4, 4, 4, 4)),
        4: Minutes(10, levels=(4, 4, 4, 4, 4)),
        5: Minutes(13, levels=(4, 4, 5, 4, 4)),
        6: Minutes(15, levels=(4, 5, 5, 4, 4)),
        7: Minutes(20, levels=(4, 5, 5, 5, 5)),
        8: Minutes(22, levels=(5, 5, 5, 6, 6)),
        9: Minutes(28, levels=(5, 5, 6, 6, 6)),
        10: Minutes(30, levels=(5, 5, 6, 8, 8)),
    },
    "full": {
        2: Minutes(34, levels=(17, 22, 21, 21, 21)),
        3: Minutes(37, levels=(17, 17, 18, 17, 17)),
        4: Minutes(40, levels=(15, 17, 17, 17, 17)),
        5: Minutes(49, levels=(15, 17, 16, 16, 16)),
        6: Minutes(52, levels=(16, 17, 17, 17, 17)),
        7: Minutes(62, levels=(16, 16, 17, 17, 17)),
        8: Minutes(80, levels=(16, 17, 18, 20, 20)),
        9: Minutes(104, levels=(17, 17, 19, 23, 23)),
        10: Minutes(122, levels=(17, 19, 23, 29, 29)),
    },
}
