"""Game files of the Crazy Eights family."""
