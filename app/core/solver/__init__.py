"""The exact best score of any position, and what the game builds on it."""
