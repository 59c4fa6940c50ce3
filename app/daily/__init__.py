"""The rounds of the day, by the player's own calendar. Their tables are any round's."""
