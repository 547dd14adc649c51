"""When moves are made: those of bots, and a catch that waits for a call."""
