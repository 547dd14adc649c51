"""Median minutes, by players. Written by `python -m benchmarks.games`."""

LENGTHS = {"quick": {2: 10}, "full": {2: 46}}
