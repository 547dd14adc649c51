"""What a viewer is sent of a party and its table, asked for or pushed."""
