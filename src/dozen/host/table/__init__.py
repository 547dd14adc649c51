"""One game of a party: its seats, its moves and its timers."""
