"""Median minutes, by players. Written by `python -m benchmarks.games`."""

LENGTHS = {"quick": {5: 11}, "full": {5: 18}}
