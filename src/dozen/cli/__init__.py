"""The dozen command."""
