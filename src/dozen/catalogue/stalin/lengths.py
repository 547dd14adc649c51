"""Median minutes, by players. Written by `python -m benchmarks.games`."""

LENGTHS = {"quick": {4: 1}, "full": {4: 1}}
