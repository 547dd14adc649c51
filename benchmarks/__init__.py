"""Benchmarks. `make bench` runs the main ones; each also runs as `python -m benchmarks.NAME`."""
