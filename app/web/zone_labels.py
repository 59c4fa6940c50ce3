"""Time zones as people know them: by a country and a city, in their own language."""

from functools import cache
from importlib.resources import files

from babel.core import get_global
from babel.dates import get_timezone_location

from app.web.language import language, locale

NO_COUNTRY = (None, "001", "ZZ")  # CLDR's codes for the whole world and for an unknown region


def zones_by_label(chosen: str) -> dict[str, str]:
    """The zones to choose from, in order. The chosen zone takes the place of its aliases."""
    return dict(sorted((_cities(language()) | {_label(chosen, language()): chosen}).items()))


@cache
def _cities(language: str) -> dict[str, str]:
    table = files("tzdata").joinpath("zoneinfo/zone.tab").read_text("utf-8").splitlines()
    names = ["UTC", *(line.split("\t")[2] for line in table if not line.startswith("#"))]
    return {_label(name, language): name for name in names}


def _label(name: str, language: str) -> str:
    territory = get_global("zone_territories").get(get_global("zone_aliases").get(name, name))
    if territory in NO_COUNTRY:
        return name
    city = get_timezone_location(name, locale(language), return_city=True)
    return f"{locale(language).territories[territory]} – {city}"
