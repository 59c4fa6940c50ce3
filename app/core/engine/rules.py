"""What fits on what. The three rule sets differ only at the King and the Ace."""

from enum import StrEnum
from functools import cache

from app.core.engine.cards import ACE, KING


class Rules(StrEnum):
    STANDARD = "standard"
    WRAP = "wrap"
    STRICT = "strict"


@cache
def ranks_that_fit(rules: Rules, top: int) -> tuple[int, ...]:
    """The ranks that may be played onto a top card of this rank.

    >>> ranks_that_fit(Rules.STANDARD, 7), ranks_that_fit(Rules.STRICT, KING)
    ((6, 8), ())
    """
    if rules is Rules.STRICT and top == KING:
        return ()
    if rules is Rules.WRAP:
        return (KING if top == ACE else top - 1, ACE if top == KING else top + 1)
    return tuple(rank for rank in (top - 1, top + 1) if ACE <= rank <= KING)
