"""What the tour's courses are called."""

from flask_babel import lazy_gettext as _

# Six to a region.
NAMES = (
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
