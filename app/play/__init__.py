"""What people do with the game: presses, names and typed codes. No Flask and no SQL."""
