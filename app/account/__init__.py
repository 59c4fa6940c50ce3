"""What the site holds about a player: their name, preferences, devices, and a copy of it all."""
