"""Parties and their tables, on the standard library. Make a `Lobby`, and ask the API of it."""
