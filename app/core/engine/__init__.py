"""The game itself: immutable values, no I/O, and nothing but the standard library."""
