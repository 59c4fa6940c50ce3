"""What every request goes through: the cookie, guards, limits, addresses and static files."""
