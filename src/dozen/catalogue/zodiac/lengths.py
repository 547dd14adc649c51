"""Median minutes, by players. Written by `python -m benchmarks.games`."""

LENGTHS = {"quick": {3: 9}, "full": {3: 15}}
