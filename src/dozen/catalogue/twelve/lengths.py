"""Median minutes, by players. Written by `python -m benchmarks.games`."""

LENGTHS = {"quick": {4: 9}, "full": {4: 26}}
