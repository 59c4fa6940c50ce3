"""How a hole's score is marked against its par."""

FAR = 3  # under par
SQUARES = ((0, "🟩"), (2, "🟨"), (5, "🟧"))  # by the most over par
CLEARED_SQUARE, WORST_SQUARE = "⛳", "🟥"


def mark(score: int, par: int) -> str:
    """The CSS class of a hole's score. A cleared table is a success, whatever its par."""
    if score <= 0 or score <= par - FAR:
        return "great"
    return "good" if score <= par else ""


def square(score: int, par: int) -> str:
    if score <= 0:
        return CLEARED_SQUARE
    return next((square for most, square in SQUARES if score - par <= most), WORST_SQUARE)
