"""Today: what is waiting for someone who has come back."""
