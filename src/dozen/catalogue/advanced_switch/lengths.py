"""Median minutes, by players. Written by `python -m benchmarks.games`."""

LENGTHS = {"quick": {4: 10}, "full": {4: 41}}
