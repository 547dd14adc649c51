"""What games are made of: families, rules pages, lessons and score pads."""
