"""What can be won, and the rules by which it is. A prize's level only ever rises."""
