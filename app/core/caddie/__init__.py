"""Judging play with what a player can see: each deal's par, and what each move costs."""
