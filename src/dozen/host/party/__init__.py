"""The people who play together, from the first link to the podium."""
