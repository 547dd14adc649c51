"""Median minutes, by players. Written by `python -m benchmarks.games`."""

from dozen.rulebook.lengths import Minutes

LENGTHS = {"quick": {5: Minutes(11)}, "full": {5: Minutes(18)}}
