"""Players that are given a view and return a move, and the driver that seats them."""
