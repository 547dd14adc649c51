"""The twelve games. Each folder is all of one game, and hands it over as a `Game`."""

from dozen.catalogue import (
    advanced_switch,
    bitch,
    crazy_pairs,
    damn,
    jailbreak,
    one_left,
    random_rummy,
    rose_mau,
    stalin,
    twelve,
    twelve_days,
    zodiac,
)

BUILT_IN = (
    twelve.GAME,
    jailbreak.GAME,
    twelve_days.GAME,
    random_rummy.GAME,
    damn.GAME,
    one_left.GAME,
    crazy_pairs.GAME,
    advanced_switch.GAME,
    zodiac.GAME,
    bitch.GAME,
    stalin.GAME,
    rose_mau.GAME,
)
