"""The prizes that follow from other prizes: streaks, trophies, looks and feats.

Given only a part of what a player holds, these rules award too little and never too much. So a
move loads only what its own game bears on, while a merge and an upgrade give them everything.
"""

from collections import Counter
from datetime import date

from app.core.calendar import DAY, days_of_month
from app.core.engine.code import RoundCode
from app.core.prizes.goals import GOALS
from app.core.prizes.prize import (
    BEST_MEDAL,
    HOLES,
    STREAK,
    TOUR_COURSES,
    TOUR_STARS,
    WON,
    Levels,
    Prize,
    Sort,
    better_of,
)
from app.core.tour import CODES, CODES_BY_REGION

TROPHY_DAYS = 20  # with a medal, in one month
# A day can be played a day late, when the two after it may have been played. Travel adds another.
LATER_DAYS = 3

STARS_OF_THE_TOUR = [star for code in CODES for star in Prize.stars(code)]
COURSES_OF_THE_TOUR = [Prize.course(code) for code in CODES]
_REGIONS = {
    Prize.region(number): set(map(Prize.course, codes)) for number, codes in CODES_BY_REGION.items()
}
_MEDALS = (Sort.MEDAL, Sort.NINE_HOLE_MEDAL)


def counts_for_streak(day: date, today: date) -> bool:
    """Whether that day's daily is played in time. It can be played early, from another zone."""
    return day >= today - DAY


def bearing_on(code: RoundCode) -> list[Prize]:
    """What a game of this round adds up with, apart from the records."""
    if code.is_on_tour:
        return [*STARS_OF_THE_TOUR, *COURSES_OF_THE_TOUR, *_REGIONS]
    if not (day := code.day):
        return []
    near = range(max(1, day.toordinal() - 1), day.toordinal() + LATER_DAYS + 1)
    streak = [Prize.streak_day(date.fromordinal(each)) for each in near]
    return [*streak, *medals_of(days_of_month(day)), Prize.month(day)]


def medals_of(days: list[date]) -> list[Prize]:
    return [*map(Prize.medal, days), *map(Prize.nine_hole_medal, days)]


def added_up(held: Levels) -> Levels:
    """These prizes, with all that follow from them."""
    held = better_of(held, _streaks(held), _medals(held), _tour(held))
    reached = (goal for goal in GOALS if held.get(goal.record, 0) >= goal.needed)
    return better_of(held, {goal.prize: WON for goal in reached})


def joined(one: Levels, other: Levels) -> Levels:
    """What two players hold once they are one: the better of each prize, and both their holes."""
    holes = one.get(HOLES, 0) + other.get(HOLES, 0)
    return added_up(better_of(one, other, {HOLES: holes} if holes else {}))


def _streaks(held: Levels) -> Levels:
    days = {day: prize for prize in held if prize.sort is Sort.DAY and (day := prize.day)}
    lengths: dict[int, int] = {}
    for day, prize in sorted(days.items()):
        lengths[day.toordinal()] = max(held[prize], lengths.get(day.toordinal() - 1, 0) + 1)
    streaks = {prize: lengths[day.toordinal()] for day, prize in days.items()}
    return streaks | {STREAK: max(lengths.values())} if days else {}


def _medals(held: Levels) -> Levels:
    """The months' trophies, and the best medal of all."""
    medals = {prize: level for prize, level in held.items() if prize.sort in _MEDALS}
    months = Counter(map(Prize.month, {day for medal in medals if (day := medal.day)}))
    trophies = {month: WON for month, days in months.items() if days >= TROPHY_DAYS}
    return trophies | {BEST_MEDAL: max(medals.values())} if medals else {}


def _tour(held: Levels) -> Levels:
    counts = {
        TOUR_COURSES: len(held.keys() & COURSES_OF_THE_TOUR),
        TOUR_STARS: len(held.keys() & STARS_OF_THE_TOUR),
    }
    regions = {region: WON for region, courses in _REGIONS.items() if courses <= held.keys()}
    return regions | {record: count for record, count in counts.items() if count}
