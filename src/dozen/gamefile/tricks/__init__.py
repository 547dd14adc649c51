"""Game files of the tricks family."""
