"""How a hole's score is marked against its par."""

# As golfers mark a card: a ring for a good score and a box for a poor one, doubled if it is far.
FAR = 3
SQUARES = ((0, "🟩"), (2, "🟨"), (5, "🟧"))  # by the most strokes over par
WORST_SQUARE = "🟥"


def mark(score: int, par: int) -> str:
    """As CSS classes. A cleared table is a success, whatever its par."""
    if score <= 0 or score <= par - FAR:
        return "ringed twice"
    if score >= par + FAR:
        return "boxed twice"
    return "ringed" if score < par else "boxed" if score > par else ""


def square(score: int, par: int) -> str:
    over = score - par if score > 0 else 0
    return next((square for most, square in SQUARES if over <= most), WORST_SQUARE)
