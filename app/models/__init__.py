"""Players and their saved games, which every feature builds on."""
