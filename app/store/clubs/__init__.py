"""Clubs in the database. A change loads a ledger, gets a new one, and saves the difference."""
