"""The one line that tells someone who has come back what is waiting for them."""

from flask_babel import _
from markupsafe import Markup

from app.engine.code import RoundCode
from app.engine.kinds import DAILY, SHORT_DAILY
from app.store import clubs, games
from app.web.display import links
from app.web.plumbing import visitor


def waiting_line() -> str:
    """A club's round, or else today's daily. Empty once they are all played."""
    device, today = visitor.device(), visitor.now().date()
    for club, is_waiting in clubs.memberships(device):
        if is_waiting:
            text = Markup(_("<bdi>%(club)s</bdi> has a round waiting for you.")) % {
                "club": club.name
            }
            return _link(links.round_url(club.current.code), text)
    if games.has_finished(device, [RoundCode.of_day(today, kind) for kind in (SHORT_DAILY, DAILY)]):
        return ""
    return _link(links.today_url(SHORT_DAILY), _("Today’s three holes are waiting for you."))


def _link(url: str, text: str) -> str:
    return Markup('<a id="waiting" href="{}">{}</a>').format(url, text)
