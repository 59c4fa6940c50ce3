"""Skill: what a player's choices cost a hole, as a score out of 100."""

from collections.abc import Iterable, Sequence
from itertools import chain, islice

from app.core.caddie.analysis import Analysis

POINTS_A_CARD = 9  # which puts the longest run at about 70, and any card that fits at about 50
RECENT_HOLES = 72
HOLES_FOR_A_RANK = 9  # fewer say more about the deals than about the player
RANKS = (0, 50, 60, 70, 80, 90)  # the skill at which each begins


def skill(holes: Sequence[Analysis]) -> int | None:
    """None if hints made so many of the choices that less than half a hole's are left."""
    own = sum(hole.own for hole in holes)
    if own < 0.5:
        return None
    return max(0, round(100 - POINTS_A_CARD * sum(hole.lost for hole in holes) / own))


def recent_skill(rounds: Iterable[Sequence[Analysis]]) -> int | None:
    """From the latest round backwards. None until there are holes enough."""
    holes = list(islice(chain.from_iterable(rounds), RECENT_HOLES))
    return skill(holes) if len(holes) >= HOLES_FOR_A_RANK else None


def rank(skill: int) -> int:
    """Its place in RANKS."""
    return sum(skill >= start for start in RANKS) - 1
