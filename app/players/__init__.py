"""Players and their devices. A player has no row until they change something."""
