"""What a medal is called."""

from flask_babel import _

from app.core.prizes.medals import Medal


def medal_name(medal: Medal) -> str:
    return (_("Bronze"), _("Silver"), _("Gold"))[medal - 1]


def medal_headline(medal: Medal) -> str:
    return (_("Bronze medal"), _("Silver medal!"), _("Gold medal!"))[medal - 1]


def medal_emoji(medal: Medal) -> str:
    return "🥉🥈🥇"[medal - 1]
