"""What the courses and the shapes are called, and the scenery that each course has."""

from flask_babel import _, pgettext

from app.core.engine.code import RoundCode
from app.core.engine.shapes import Shape
from app.core.tour import CODES
from app.tour.regions import COURSE_NAMES, REGIONS, Region


def course_name(code: RoundCode) -> str:
    return str(COURSE_NAMES[CODES.index(code)]) if code.is_on_tour else _name_of_week(code.seed)


def scenery(code: RoundCode) -> str:
    """The CSS class that gives a page the course's colours. The weeks take the regions' in turn."""
    region = Region.of(code) if code.is_on_tour else REGIONS[code.seed % len(REGIONS)]
    return f"land-{region.number}"


def shape_name(shape: Shape) -> str:
    names: dict[str, str] = {
        "hill": _("The Hill"),
        "valley": _("The Valley"),
        "steps": _("The Steps"),
        "islands": _("The Islands"),
        "diamond": _("The Diamond"),
        "bridge": _("The Bridge"),
        "castle": _("The Battlements"),
        "peaks": _("The Twin Peaks"),
        "wave": _("The Wave"),
        "heart": _("The Heart"),
        "arrow": _("The Arrow"),
        "bow": _("The Bow Tie"),
        "flag": _("The Flag"),
        "icicles": _("The Icicles"),
        "canyon": _("The Canyon"),
    }
    return names[shape.name]


def _name_of_week(week: int) -> str:
    """The lengths of the two lists share no factor, so a name comes back only after 221 weeks."""
    animals = (
        pgettext("in a course's name", "Otter"),
        pgettext("in a course's name", "Heron"),
        pgettext("in a course's name", "Badger"),
        pgettext("in a course's name", "Fox"),
        pgettext("in a course's name", "Stork"),
        pgettext("in a course's name", "Bear"),
        pgettext("in a course's name", "Swan"),
        pgettext("in a course's name", "Hare"),
        pgettext("in a course's name", "Falcon"),
        pgettext("in a course's name", "Wolf"),
        pgettext("in a course's name", "Beaver"),
        pgettext("in a course's name", "Raven"),
        pgettext("in a course's name", "Deer"),
        pgettext("in a course's name", "Frog"),
        pgettext("in a course's name", "Lynx"),
        pgettext("in a course's name", "Crane"),
        pgettext("in a course's name", "Squirrel"),
    )
    animal = animals[week % len(animals)]
    places: tuple[str, ...] = (
        _("%(animal)s Creek", animal=animal),
        _("%(animal)s Hill", animal=animal),
        _("%(animal)s Valley", animal=animal),
        _("%(animal)s Wood", animal=animal),
        _("%(animal)s Meadow", animal=animal),
        _("%(animal)s Lake", animal=animal),
        _("%(animal)s Bay", animal=animal),
        _("%(animal)s Island", animal=animal),
        _("%(animal)s Rock", animal=animal),
        _("%(animal)s Springs", animal=animal),
        _("%(animal)s Bridge", animal=animal),
        _("%(animal)s Trail", animal=animal),
        _("%(animal)s Falls", animal=animal),
    )
    return places[week % len(places)]
