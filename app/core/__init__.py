"""The game itself, which knows neither Flask nor SQL."""
