"""Playing a round: getting to one, its table, its presses and its summary."""
