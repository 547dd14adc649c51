"""The games: one module each, with its rules page beside it."""
