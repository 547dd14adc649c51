"""Median minutes, by players. Written by `python -m benchmarks.games`."""

from dozen.rulebook.lengths import Minutes

LENGTHS = {"quick": {4: Minutes(5)}, "full": {4: Minutes(21)}}
