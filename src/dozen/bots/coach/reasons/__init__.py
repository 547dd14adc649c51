"""What can be said about a turn of any game, and of any game of a family."""
