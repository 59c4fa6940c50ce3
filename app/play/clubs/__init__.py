"""A club as immutable values: its schedule, its rounds, its members and their points."""
