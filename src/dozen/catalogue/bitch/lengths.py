"""Median minutes, by players. Written by `python -m benchmarks.games`."""

from dozen.rulebook.lengths import Minutes

LENGTHS = {"quick": {3: Minutes(10)}, "full": {3: Minutes(33)}}
