"""Saved games, which every feature builds on: their model, their addresses and their deals."""
