from datetime import UTC, date, datetime

from app.core.calendar import has_begun


def test_a_day_begins_fourteen_hours_ahead_of_utc():
    assert not has_begun(date(2026, 3, 30), datetime(2026, 3, 29, 9, 59, tzinfo=UTC))
    assert has_begun(date(2026, 3, 30), datetime(2026, 3, 29, 10, 0, tzinfo=UTC))
