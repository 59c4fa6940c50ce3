"""Skill: what a player's choices cost a hole, as a score out of 100."""

from collections.abc import Iterable, Sequence
from itertools import chain, islice

from app.core.caddie.analysis import Analysis

POINTS_A_CARD = 9  # which puts the longest run at about 65, and any card that fits at about 50
RECENT_HOLES = 72
HOLES_FOR_A_RANK = 9  # fewer say more about the deals than about the player
RANKS = (0, 50, 60, 70, 80, 90)  # the skill at which each begins
WEAK, STRONG = 60, 75  # under the one a good result is luck, and from the other a poor one is


def skill(holes: Sequence[Analysis]) -> int | None:
    """The skill over these holes, or None if hints left less than half a hole's choices."""
    own = sum(hole.own for hole in holes)
    if own < 0.5:
        return None
    return max(0, round(100 - POINTS_A_CARD * sum(hole.lost for hole in holes) / own))


def recent_skill(rounds: Iterable[Sequence[Analysis]]) -> int | None:
    """The skill over the latest holes, or None if they are too few. The latest round is first."""
    holes = list(islice(chain.from_iterable(rounds), RECENT_HOLES))
    return skill(holes) if len(holes) >= HOLES_FOR_A_RANK else None


def luck(skill: int, scores: Sequence[int], pars: Sequence[int]) -> str:
    """Whether the cards were "kind" or "unkind", or "" if the result agrees with the skill."""
    is_good = max(scores) <= 0 or sum(scores) <= sum(pars) + len(scores)
    if is_good:
        return "kind" if skill < WEAK else ""
    return "unkind" if skill >= STRONG else ""


def rank(skill: int) -> int:
    """The place in RANKS of the rank that this skill has."""
    return sum(skill >= start for start in RANKS) - 1
