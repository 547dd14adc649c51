"""Median minutes, by players. Written by `python -m benchmarks.games`."""

from dozen.rulebook.lengths import Minutes

LENGTHS = {"quick": {2: Minutes(10)}, "full": {2: Minutes(46)}}
