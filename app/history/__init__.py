"""Your rounds: those to resume, those to look back on, and what they add up to."""
