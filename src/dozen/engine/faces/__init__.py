"""An inventor's own cards: what each says, and how it is printed."""
