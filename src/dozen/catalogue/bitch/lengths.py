"""Median minutes, by players. Written by `python -m benchmarks.games`."""

LENGTHS = {"quick": {3: 10}, "full": {3: 33}}
