"""What `smart` teaches itself about a game that brings no rules of thumb."""
