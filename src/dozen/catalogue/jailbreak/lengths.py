"""Median minutes, by players. Written by `python -m benchmarks.games`."""

LENGTHS = {"quick": {4: 4}, "full": {4: 4}}
