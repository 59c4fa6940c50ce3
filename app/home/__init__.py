"""The two pages that sum up a player's games: Today, and Your rounds."""
