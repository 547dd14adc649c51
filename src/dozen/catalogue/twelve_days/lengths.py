"""Median minutes, by players. Written by `python -m benchmarks.games`."""

LENGTHS = {"quick": {4: 5}, "full": {4: 21}}
