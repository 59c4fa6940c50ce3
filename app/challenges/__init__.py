"""A challenge is two players at one round, because one of them opened the other's invite."""
