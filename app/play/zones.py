"""The time zones that we know."""

from functools import cache
from zoneinfo import ZoneInfo, available_timezones, reset_tzpath

# With no folder to search, zoneinfo reads our pinned `tzdata`. The host's files may be years old.
reset_tzpath([])
ZoneInfo.clear_cache()


@cache
def zone_names() -> set[str]:
    return available_timezones() - {"Factory"}  # which stands for a zone that was never set
