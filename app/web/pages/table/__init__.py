"""A round's own address, which shows its table and then its summary."""
