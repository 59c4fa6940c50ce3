"""The tour: 36 chosen courses in six regions, and the stars that a player has won on them."""
