"""Median minutes, by players. Written by `python -m benchmarks.games`."""

LENGTHS = {"quick": {2: 2}, "full": {2: 2}}
