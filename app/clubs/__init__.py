"""Clubs: a round each week for a family or friends, and standings over a season."""
