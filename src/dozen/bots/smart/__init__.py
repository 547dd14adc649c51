"""Rules of thumb for each game. Their weights were fitted by self-play."""
