from datetime import UTC, date, datetime

import pytest

from app.core.calendar import has_begun
from app.daily.days import streak


def test_a_day_begins_fourteen_hours_ahead_of_utc():
    assert not has_begun(date(2026, 3, 30), datetime(2026, 3, 29, 9, 59, tzinfo=UTC))
    assert has_begun(date(2026, 3, 30), datetime(2026, 3, 29, 10, 0, tzinfo=UTC))


@pytest.mark.parametrize(
    ("days", "length"),
    [
        ([], 0),
        ([30], 1),
        ([28, 29, 30], 3),
        ([27, 28, 29], 3),
        ([26, 27, 28], 0),
        ([27, 29, 30], 2),
    ],
)
def test_a_streak_counts_calendar_days_across_a_clock_change(days, length):
    now = datetime(2026, 3, 30, 13, tzinfo=UTC)
    assert streak({date(2026, 3, day) for day in days}, now) == length


def test_the_earliest_date_has_no_day_before_it():
    assert streak({date.min}, datetime(2026, 3, 30, tzinfo=UTC)) == 0
