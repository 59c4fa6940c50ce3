"""The table of cards that rounds, retries, drills and reviews share: its form and its words."""
