"""Each way to play is one object. The table, the summary and the lists ask it what to do.

`Way` is an ordinary round, and each other way overrides what it does differently. A new way needs
its kind of code, its class, a line here, and a template if its summary is its own.
"""

from app.clubs.models import my_weeks
from app.clubs.models.week import Week
from app.core.engine.code import RoundCode
from app.core.engine.kinds import (
    CLASSIC_FIRST_ROUND,
    DAILY,
    FIRST_ROUND,
    LONG_DAILY,
    TOUR,
    TOUR_HOLE,
    WEEKLY,
    WEEKLY_HOLE,
)
from app.ways.club_week import ClubWeek
from app.ways.course import LoneHole, TourCourse, WeeklyCourse
from app.ways.daily import Daily, LongDaily
from app.ways.quick_deal import QuickDeal
from app.ways.way import FirstRound, Way
from app.web import visitor

_BY_KIND = {
    DAILY: Daily,
    LONG_DAILY: LongDaily,
    FIRST_ROUND: FirstRound,
    CLASSIC_FIRST_ROUND: FirstRound,
    TOUR: TourCourse,
    WEEKLY: WeeklyCourse,
    TOUR_HOLE: LoneHole,
    WEEKLY_HOLE: LoneHole,
}


def way_of(code: RoundCode, week: Week | None = None) -> Way:
    """`week` is the round's week in one of the visitor's clubs, if that is known."""
    if week:
        return ClubWeek(week)
    return _BY_KIND.get(code.kind, QuickDeal if code.kind.is_quick else Way)(code)


def visitors_way(code: RoundCode, *, caught_up: bool = False) -> Way:
    """Look in the visitor's clubs too. A club must have caught up for its results to be shown."""
    week = None if code.kind in _BY_KIND else my_weeks.week_of(visitor.device(), code)
    return way_of(code, week.caught_up() if week and caught_up else week)
