"""Time zones by the names that people know: a country and a city, in their own language."""

from functools import cache
from importlib.resources import files

from babel.core import get_global
from babel.dates import get_timezone_location

from app.web.language import language, locale


def offered(chosen: str) -> dict[str, str]:
    """By label, in order. The chosen zone takes the place of its other names."""
    return dict(sorted((_cities(language()) | {_label(chosen, language()): chosen}).items()))


@cache
def _cities(language: str) -> dict[str, str]:
    table = files("tzdata").joinpath("zoneinfo/zone.tab").read_text("utf-8").splitlines()
    names = ["UTC", *(line.split("\t")[2] for line in table if not line.startswith("#"))]
    return {_label(name, language): name for name in names}


def _label(name: str, language: str) -> str:
    territory = get_global("zone_territories").get(get_global("zone_aliases").get(name, name))
    if territory in (None, "001"):  # no country, but the whole world
        return name
    city = get_timezone_location(name, locale(language), return_city=True)
    return f"{locale(language).territories[territory]} – {city}"
