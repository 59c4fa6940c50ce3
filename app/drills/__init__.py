"""Drills: single turns in which the obvious run is a mistake. The day's first try counts."""
