"""The tour's six regions, and their courses. Each region has one idea, on which its holes turn."""

from typing import NamedTuple

from flask_babel import lazy_gettext as _

from app.core.engine.code import RoundCode
from app.core.tour import CODES, CODES_BY_REGION, IN_A_REGION


class Region(NamedTuple):
    number: int
    name: object  # a lazy string, which is translated when it is shown
    idea: object

    @classmethod
    def of(cls, code: RoundCode) -> "Region":
        return REGIONS[CODES.index(code) // IN_A_REGION]

    @property
    def codes(self) -> list[RoundCode]:
        return CODES_BY_REGION[self.number]


REGIONS = (
    Region(
        1,
        _("The Meadows"),
        _("A run can turn round: 5, 6, 7, 6, 5. Look for the longest before you tap."),
    ),
    Region(
        2,
        _("The Forest"),
        _("One tall column is hard to finish. When two cards fit, take from the taller."),
    ),
    Region(
        3,
        _("The Castle"),
        _("A King only goes on a Queen, and an Ace on a 2. Play them whenever you can."),
    ),
    Region(
        4,
        _("The Desert"),
        _("Every card needs a neighbour to go on. Keep a card back if another depends on it."),
    ),
    Region(
        5,
        _("The Coast"),
        _("You may draw while a card still fits. Stop short if that sets up a better run."),
    ),
    Region(
        6,
        _("The Peaks"),
        _("Every card that you have not seen is still to come. Count them, and leave runs ready."),
    ),
)


# Six to a region.
COURSE_NAMES = (
    *(_("Daisy Field"), _("Willow Pond"), _("Clover Lane")),
    *(_("The Orchard"), _("Old Mill"), _("Honey Hill")),
    *(_("Fern Gate"), _("Fox Hollow"), _("Tall Pines")),
    *(_("Owl Wood"), _("Mossy Bridge"), _("Giant Oak")),
    *(_("Drawbridge"), _("Rose Garden"), _("Jester’s Lawn")),
    *(_("Queen’s Walk"), _("The Tower"), _("King’s Crown")),
    *(_("Cactus Flats"), _("Red Canyon"), _("The Oasis")),
    *(_("Camel Trail"), _("Mirage"), _("Golden Dunes")),
    *(_("Shell Beach"), _("Gull Rock"), _("Old Harbour")),
    *(_("Pirate Cove"), _("The Lighthouse"), _("Stormy Cape")),
    *(_("Base Camp"), _("Eagle Pass"), _("The Glacier")),
    *(_("Frozen Lake"), _("North Face"), _("The Summit")),
)
