"""The arithmetic of a club: a round's points, a season's total, and head starts."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean
from typing import TypeVar

POINTS = (10, 7, 5, 4, 3, 2)  # by place; every other finisher gets one
ONE_DROPPED_IN = 3  # rounds
GIVEN_BACK = 0.8  # of a member's gap to the field

Who = TypeVar("Who")
Tally = Counter[int]  # how many of a season's rounds gave a member each number of points


def round_points(scores: Mapping[Who, int]) -> dict[Who, int]:
    """Each member's points. Those who tie all get the points of the place that they share."""
    ranked = sorted(scores.values())
    places = {member: ranked.index(score) for member, score in scores.items()}
    return {member: POINTS[at] if at < len(POINTS) else 1 for member, at in places.items()}


def dropped(tally: Tally, rounds: int) -> Tally:
    """The points that are dropped from so many closed rounds. A missed round is worth 0."""
    earned = tally + Tally({0: rounds - tally.total()})
    worst, left = Tally(), rounds // ONE_DROPPED_IN
    for points in sorted(earned):
        worst[points] = min(earned[points], left)
        left -= worst[points]
    return +worst


def season_points(tally: Tally, rounds: int) -> int:
    return sum(points * count for points, count in (tally - dropped(tally, rounds)).items())


def mark_dropped(latest: Sequence[int], tally: Tally, rounds: int) -> list[bool]:
    """Which of the latest rounds' points are dropped. Between equals, it is the later."""
    left, marks = dropped(tally, rounds), []
    for points in reversed(latest):
        marks.append(left[points] > 0)
        left[points] -= 1
    return marks[::-1]


def head_starts(rounds: Iterable[Mapping[int, float]], holes: int) -> dict[int, int]:
    """Each member's head start, from recent rounds' mean scores a hole. The strongest gets none."""
    gaps = defaultdict[int, list[float]](list)
    for scores in rounds:
        if len(scores) > 1:
            field = fmean(scores.values())
            for member, score in scores.items():
                gaps[member].append(score - field)
    means = {member: fmean(each) for member, each in gaps.items()}
    best = min(means.values(), default=0)
    starts = {member: round(GIVEN_BACK * (gap - best) * holes) for member, gap in means.items()}
    return {member: start for member, start in starts.items() if start}
