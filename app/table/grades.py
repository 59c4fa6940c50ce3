"""A hole's square in a pasted result. Its colour goes by par, so that it gives no deal away."""

SQUARES = ((0, "🟩"), (2, "🟨"), (5, "🟧"))  # by the most over par
CLEARED_SQUARE, WORST_SQUARE = "⛳", "🟥"
BLANK_SQUARE = "⬜"  # where all that matters is that the hole was not won


def square(score: int, par: int) -> str:
    if score <= 0:
        return CLEARED_SQUARE
    return next((square for most, square in SQUARES if score - par <= most), WORST_SQUARE)
