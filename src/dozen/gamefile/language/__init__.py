"""What the game files of every family share: keys, cards, mistakes and the page."""
